import type { Reply } from "../play/session.js";
import type { Stroke } from "./keyboard.js";
import type { LineEditor } from "./line-editor.js";

/** One way of showing a game to a player at a keyboard. */
export interface Display {
  /** Shows a reply, after the line that led to it if there was one. */
  show(reply: Reply, said?: { readonly typed: string; readonly meant: string }): void;
  /** Shows the prompt while the player edits the line, up to the first stroke that `interrupts` it. */
  ask(editor: LineEditor): Promise<Stroke>;
  /** Draws again after a change of the window's size, a wish for a clean screen, or a visit to the shell. */
  refresh(why: "resized" | "cleared" | "resumed"): void;
  /** Leaves the cursor at the start of a clean line, under these last words if there are any. */
  close(words: string | null): void;
}

const INTERRUPTS = new Set(["enter", "ctrl-c", "ctrl-l", "ctrl-z", "resize", "gone"]);

/** Whether a stroke is for the game or the terminal, rather than for the editor. */
export function interrupts({ key }: Stroke, editor: LineEditor): boolean {
  return INTERRUPTS.has(key) || (key === "ctrl-d" && (editor.line === "" || editor.chosen !== null));
}
