import chalk from "chalk";
import { PROMPT } from "../play/transcript.js";
import type { Fighter } from "../view/blocks.js";
import { clipped, fitting, flowed, glyphsOf, type Page, widthOf } from "../view/rich/layout.js";
import { MenuGrid } from "../view/rich/menu.js";
import { drawStatus, rule } from "../view/rich/status.js";
import type { LineEditor } from "./line-editor.js";

/** The panel as it stands: its rows above the prompt, and the prompt's row on each side of the cursor. */
export interface Frame {
  readonly above: readonly string[];
  readonly before: string;
  readonly after: string;
}

export interface Occasion {
  readonly enemies: readonly Fighter[];
  /** Whether to say which keys do what. */
  readonly cued: boolean;
  /** The rows of the latest reply, which stand just above. */
  readonly replyRows: number;
}

const CUES = {
  typing: ["Type a command or number", "↓ menu", "↑ history", "Tab completes"],
  browsing: ["Arrows move", "Enter picks", "Esc leaves"],
};

export function promptMark(): string {
  return `${chalk.bold.cyan(PROMPT.trim())} `;
}

/** What stands under the story while the game waits: the status, the menu and the line being typed. */
export class Panel {
  private readonly status: readonly string[];
  private readonly menu: MenuGrid;
  private readonly folded: MenuGrid;
  private readonly width: number;

  constructor(
    private readonly editor: LineEditor,
    private readonly page: Page,
    private readonly occasion: Occasion,
  ) {
    const { standing, menu } = editor.prompt;
    const { width, height } = page;
    this.width = width;
    this.status = standing ? drawStatus(standing, occasion.enemies, width) : [rule("", width)];
    const labels = menu.map(({ label }) => label);
    this.menu = new MenuGrid(
      labels,
      width,
      Math.max(2, Math.floor(height / 3)),
      menu.map(({ idle }) => idle),
    );
    // While a party is picked the roster is the thing to see, so the menu waits to be asked for.
    this.folded = standing ? this.menu : new MenuGrid(labels, width, 1);
    editor.stride = this.menu.rows;
  }

  frame(): Frame {
    const { chosen } = this.editor;
    const menu = (chosen === null ? this.folded : this.menu).draw(chosen);
    const body = [...this.status, ...menu, ...this.help()];
    const hidden = this.occasion.replyRows + body.length + 2 > this.page.height;
    const rows = [hidden ? chalk.dim(clipped("(Scroll up for the start.)", this.width)) : "", ...body];
    // Rows that scrolled out of the window could not be rubbed out again.
    return { above: rows.slice(Math.max(0, rows.length - this.page.height + 2)), ...this.typing() };
  }

  private help(): string[] {
    const { candidates, chosen, before, prompt } = this.editor;
    if (candidates.length > 0) {
      const coming = candidates.slice(Math.max(0, candidates.indexOf(before)));
      return [chalk.dim(clipped(`Tab: ${coming.join(" · ")}`, this.width))];
    }
    if (!this.occasion.cued || prompt.menu.length === 0) return [];
    const cues = chosen === null ? CUES.typing : CUES.browsing;
    return flowed(cues, this.width, " · ").map((line) => chalk.dim(line));
  }

  /** A long line slides sideways under the cursor, so that the prompt is always one row. */
  private typing(): Pick<Frame, "before" | "after"> {
    const room = this.width - PROMPT.length - 1;
    const { before, after } = this.editor;
    const share = room - Math.min(widthOf(after), room >> 2);
    const tail = (): string[] => fitting(glyphsOf(before.slice(-8 * room)).reverse(), share - 1).reverse();
    const shown = widthOf(before) <= share ? before : `…${tail().join("")}`;
    return { before: promptMark() + shown, after: clipped(after, room - widthOf(shown)) };
  }
}
