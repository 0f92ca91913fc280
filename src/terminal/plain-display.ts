import { promptOf } from "../play/prompt.js";
import type { Reply, Session } from "../play/session.js";
import { echoOf, PROMPT } from "../play/transcript.js";
import type { Block } from "../view/blocks.js";
import { plainText } from "../view/plain.js";
import { glyphsOf, widthOf } from "../view/rich/layout.js";
import { withoutMaps } from "../view/surroundings.js";
import { type Display, interrupts } from "./display.js";
import type { Keyboard, Stroke } from "./keyboard.js";
import type { LineEditor } from "./line-editor.js";
import { wrapped } from "./wrap.js";

/** Text that only ever grows, with no escape codes: for a screen reader, a dumb terminal or a file. */
export class PlainDisplay implements Display {
  /** The glyphs that stand after the prompt, and how many of them are left of the cursor. */
  private echoed: readonly string[] = [];
  private cursor = 0;
  private prompted = false;
  /** With the game going to a file or a pipe, the player's typing is still shown to the player. */
  private readonly echo = [process.stdout, process.stderr].find(({ isTTY }) => isTTY);

  constructor(
    private readonly session: Session,
    private readonly keyboard: Keyboard,
    private readonly width: number | undefined,
    /** Say in words what would be drawn, for a screen reader. */
    private readonly spoken: boolean,
  ) {}

  show(reply: Reply, said?: { readonly typed: string; readonly meant: string }): void {
    if (said) {
      const { typed, meant } = said;
      this.settle(
        echoOf(typed === meant ? typed : `${typed.trim()} (${meant})`).slice(PROMPT.length + 1, -1),
      );
    }
    const { game, closed } = this.session;
    const labels = game.playing || closed ? [] : promptOf(this.session).menu.map(({ label }) => label);
    const offer: Block[] = labels.length > 0 ? [{ kind: "menu", labels }] : [];
    const text = plainText([...(this.spoken ? this.inWords(reply) : reply.blocks), ...offer]);
    const width = this.width ?? process.stdout.columns;
    process.stdout.write(width ? wrapped(text, width) : text);
  }

  async ask(editor: LineEditor): Promise<Stroke> {
    this.prompt();
    for (;;) {
      this.retype(editor.before, editor.after);
      const stroke = await this.keyboard.next();
      if (interrupts(stroke, editor)) return stroke;
      editor.press(stroke);
    }
  }

  /** Nothing that was written is ever drawn again. */
  refresh(): void {}

  close(words: string | null): void {
    if (this.prompted || words !== null) this.settle("");
    if (words !== null) process.stdout.write(`${words}\n`);
  }

  private inWords({ blocks, events }: Reply): Block[] {
    const { game } = this.session;
    const wantsMap = events.some((event) => event.type === "show" && event.topic === "map");
    const labels = promptOf(this.session).menu.map(({ label, idle }) =>
      idle && !label.endsWith(")") ? `${label} (blocked)` : label,
    );
    return (wantsMap ? blocks : withoutMaps(game, blocks)).map((block) =>
      block.kind === "menu" && block === blocks.at(-1) ? { ...block, labels } : block,
    );
  }

  private prompt(): void {
    if (!this.prompted) process.stdout.write(`\n${PROMPT}`);
    this.prompted = true;
  }

  /** Ends the prompt's line with these words on it. */
  private settle(line: string): void {
    this.prompt();
    const { isTTY } = process.stdout;
    this.retype(isTTY ? line : "", "");
    process.stdout.write(isTTY ? "\n" : `${line}\n`);
    this.echoed = [];
    this.cursor = 0;
    this.prompted = false;
  }

  /** Changes the line on the screen by backspaces alone, and as little as it can, since each change is read aloud. */
  private retype(before: string, after: string): void {
    const { echoed, cursor } = this;
    const glyphs = glyphsOf(before + after);
    let same = 0;
    while (same < cursor && glyphs[same] === echoed[same]) same++;
    const back = (over: string): string => "\b".repeat(widthOf(over));
    const blanks = " ".repeat(Math.max(0, widthOf(echoed.join("")) - widthOf(before + after)));
    const fresh = glyphs.slice(same).join("") + blanks;
    this.echo?.write(back(echoed.slice(same, cursor).join("")) + fresh + back(after + blanks));
    this.echoed = glyphs;
    this.cursor = glyphsOf(before).length;
  }
}
