import chalk from "chalk";
import type { Reply, Session } from "../play/session.js";
import { echoOf, PROMPT } from "../play/transcript.js";
import type { Fighter } from "../view/blocks.js";
import { broken, glyphsOf, type Page, rowsTaken, widest } from "../view/rich/layout.js";
import { drawStory } from "../view/rich/story.js";
import { battleBlock } from "../view/status.js";
import { colourLevel } from "./colour.js";
import { askCommand } from "./command-prompt.js";
import type { Display } from "./display.js";
import type { Keyboard, Stroke } from "./keyboard.js";
import type { LineEditor } from "./line-editor.js";
import { type Frame, Panel, promptMark } from "./panel.js";

const MEASURE = 80;
const WIDEST_PANEL = 110;
const NARROWEST = 12;
/** The keys are named under this many menus, and again for a player who seems lost. */
const CUED_TURNS = 4;
const CLEAR_WINDOW = "\x1b[H\x1b[2J";

/** The story goes into the scrollback for good; the panel under it is rubbed out and drawn afresh each turn. */
export class RichDisplay implements Display {
  private readonly screen = process.stdout;
  /** The latest turn, and its rows while they still stand just above the panel. */
  private turn: { readonly reply: Reply; readonly echo: string | null } | null = null;
  private story: readonly string[] = [];
  private frame: Frame | null = null;
  private cuesLeft = CUED_TURNS;

  constructor(
    private readonly session: Session,
    private readonly keyboard: Keyboard,
    private readonly width: number | undefined,
  ) {
    chalk.level = colourLevel();
  }

  show(reply: Reply, said?: { readonly meant: string }): void {
    if (said && this.session.game.state.partySetup === null) this.cuesLeft = Math.max(0, this.cuesLeft - 1);
    this.turn = { reply, echo: said ? echoOf(said.meant).slice(PROMPT.length + 1, -1) : null };
    this.tell(this.rubbingOut([]));
  }

  ask(editor: LineEditor): Promise<Stroke> {
    const { page, enemies, cued, story, turn } = this;
    const replyRows = story.length - (turn?.echo === null ? 1 : 2);
    const width = Math.min(page.width, this.width ?? WIDEST_PANEL);
    const panel = new Panel(editor, { ...page, width }, { enemies, cued, replyRows });
    const frame = (): Frame => {
      this.frame = panel.frame();
      return this.frame;
    };
    return askCommand({ keyboard: this.keyboard, editor, frame }, this.screen);
  }

  refresh(why: "resized" | "cleared" | "resumed"): void {
    if (why === "resized") {
      // The latest turn is laid out again too. One whose top has left the window can't be wholly
      // rubbed out, so it is told again only if the terminal has folded it.
      const { width, height } = this.page;
      if (this.rowsUp(this.story) < height || widest(this.story) > width)
        this.tell(this.rubbingOut(this.story));
      else this.screen.write(this.rubbingOut([]));
      return;
    }
    this.frame = null;
    this.tell(why === "cleared" ? CLEAR_WINDOW : "");
  }

  close(words: string | null): void {
    this.screen.write(this.rubbingOut([]) + (words === null ? "" : `\n${words}\n`));
  }

  private get page(): Page {
    const window = this.screen.columns || this.width || MEASURE;
    const width = Math.max(NARROWEST, Math.min(window, this.width ?? window));
    return { width, height: this.screen.rows || 24, measure: Math.min(width, this.width ?? MEASURE) };
  }

  private get enemies(): readonly Fighter[] {
    const block = battleBlock(this.session.game);
    return block.kind === "battle" ? block.enemies : [];
  }

  private get cued(): boolean {
    const { outcome, events = [] } = this.turn?.reply ?? {};
    const helped = events.some((event) => event.type === "show" && event.topic === "help");
    return this.cuesLeft > 0 || outcome === "unknown" || helped;
  }

  /** Writes the latest turn, in one piece with the codes that make way for it. */
  private tell(codes: string): void {
    if (!this.turn) return;
    const { reply, echo } = this.turn;
    const { page } = this;
    const command = broken(echo ?? "", page.measure - PROMPT.length).map(
      (row, at) => (at === 0 ? promptMark() : "  ") + chalk.bold(row),
    );
    this.story = ["", ...(echo === null ? [] : command), ...drawStory(reply.blocks, page)];
    this.screen.write(`${codes}${this.story.join("\n")}\n`);
  }

  /** How far above the cursor these rows and the panel begin. A terminal folds long rows when it narrows. */
  private rowsUp(rows: readonly string[]): number {
    const columns = this.screen.columns || Number.POSITIVE_INFINITY;
    const { above = [], before = "", after = "" } = this.frame ?? {};
    const upToCursor = before + (glyphsOf(after)[0] ?? "");
    return [...rows, ...above, upToCursor].reduce((sum, row) => sum + rowsTaken(row, columns), -1);
  }

  /** The codes that erase the panel, and these rows above it. */
  private rubbingOut(rows: readonly string[]): string {
    const up = Math.min(this.rowsUp(rows), this.page.height - 1);
    const codes = this.frame || up > 0 ? `\r\x1b[J${"\x1b[A\x1b[2K".repeat(up)}` : "";
    this.frame = null;
    return codes;
  }
}
