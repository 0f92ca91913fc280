import { completionsOf, sharedStart } from "../play/completion.js";
import type { Prompt } from "../play/prompt.js";
import { LONGEST_LINE } from "../play/session.js";
import { glyphsOf } from "../view/rich/layout.js";
import type { Stroke } from "./keyboard.js";

const SYNONYMS = new Map([
  ["ctrl-a", "home"],
  ["ctrl-e", "end"],
  ["ctrl-b", "left"],
  ["ctrl-f", "right"],
  ["ctrl-p", "up"],
  ["ctrl-n", "down"],
  ["ctrl-d", "delete"],
  ["alt-b", "ctrl-left"],
  ["alt-f", "ctrl-right"],
  ["alt-left", "ctrl-left"],
  ["alt-right", "ctrl-right"],
  ["alt-backspace", "ctrl-w"],
]);

/** The line that the player is making: typed, recalled, completed or picked from the menu. */
export class LineEditor {
  /** The text on each side of the cursor. */
  private left = "";
  private right = "";
  /** The menu entry that the pointer is on. The typed text waits behind it. */
  chosen: number | null = null;
  /** What Tab is stepping through. */
  candidates: readonly string[] = [];
  /** How far Left and Right move in the menu. */
  stride = 1;
  /** How far back in the history, and what had been typed before going there. */
  private recalled = 0;
  private unsent = "";

  constructor(
    readonly prompt: Prompt,
    private readonly history: readonly string[],
  ) {}

  get before(): string {
    return this.chosen === null ? this.left : (this.prompt.menu[this.chosen]?.line ?? "");
  }

  get after(): string {
    return this.chosen === null ? this.right : "";
  }

  get line(): string {
    return this.before + this.after;
  }

  press(stroke: Stroke): void {
    const key = SYNONYMS.get(stroke.key) ?? stroke.key;
    if (this.chosen !== null && this.browse(key, this.chosen)) return;
    if (key === "tab" || key === "shift-tab") {
      this.complete(key === "tab" ? 1 : -1);
      return;
    }
    this.candidates = [];
    if ("text" in stroke) {
      // Enough of a line that is too long is kept for the game to see that it is.
      this.left = (this.left + stroke.text).slice(0, LONGEST_LINE + 1);
    } else if (key === "up") this.recall(1);
    else if (key === "down" && this.recalled > 0) this.recall(-1);
    else if (key === "down" && this.prompt.menu.length > 0) this.chosen = 0;
    else this.edit(key);
  }

  /** Returns false for a key that leaves the menu and then has its usual effect. */
  private browse(key: string, chosen: number): boolean {
    const last = this.prompt.menu.length - 1;
    const moves = new Map([
      ["down", chosen === last ? 0 : chosen + 1],
      ["up", chosen === 0 ? null : chosen - 1],
      ["right", Math.min(last, chosen + this.stride)],
      ["pagedown", Math.min(last, chosen + this.stride)],
      ["left", Math.max(0, chosen - this.stride)],
      ["pageup", Math.max(0, chosen - this.stride)],
      ["home", 0],
      ["end", last],
      ["escape", null],
      ["backspace", null],
    ]);
    if (!moves.has(key)) this.set(key === "text" ? "" : this.line);
    this.chosen = moves.get(key) ?? null;
    return moves.has(key) || key === "tab";
  }

  private edit(key: string): void {
    const { left, right, line } = this;
    const glyph = { left: glyphsOf(left).at(-1)?.length ?? 0, right: glyphsOf(right)[0]?.length ?? 0 };
    const wordStart = left.trimEnd().lastIndexOf(" ") + 1;
    const move = (to: number): void => this.set(line.slice(0, to), line.slice(to));
    if (key === "left") move(left.length - glyph.left);
    else if (key === "right") move(left.length + glyph.right);
    else if (key === "ctrl-left") move(wordStart);
    else if (key === "ctrl-right") move(left.length + (/^ *[^ ]*/.exec(right)?.[0].length ?? 0));
    else if (key === "home") move(0);
    else if (key === "end") move(line.length);
    else if (key === "backspace") this.left = left.slice(0, left.length - glyph.left);
    else if (key === "delete") this.right = right.slice(glyph.right);
    else if (key === "ctrl-w") this.left = left.slice(0, wordStart);
    else if (key === "ctrl-u") this.left = "";
    else if (key === "ctrl-k") this.right = "";
    else if (key === "escape") {
      this.set("");
      this.recalled = 0;
    }
  }

  private recall(step: number): void {
    if (this.recalled + step > this.history.length) return;
    if (this.recalled === 0) this.unsent = this.line;
    this.recalled += step;
    this.set(this.history[this.history.length - this.recalled] ?? this.unsent);
  }

  /** Fills in what is certain, and from there steps through the rest. */
  private complete(step: number): void {
    if (this.candidates.length === 0) {
      const found = completionsOf(this.left, this.prompt);
      const certain = sharedStart(found);
      if (found.length > 1) this.candidates = found;
      const grows = certain.length > this.left.trimStart().length;
      if (grows || found.length === 1) this.left = certain;
      if (grows || found.length < 2) return;
    }
    const at = this.candidates.indexOf(this.left);
    this.left = this.candidates.at(at < 0 && step < 0 ? -1 : (at + step) % this.candidates.length) ?? "";
  }

  private set(left: string, right = ""): void {
    this.left = left;
    this.right = right;
  }
}
