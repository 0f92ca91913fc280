import { setImmediate } from "node:timers/promises";
import { type Prompt, promptOf } from "../play/prompt.js";
import type { Reply, Session } from "../play/session.js";
import { INPUT_ENDED } from "../play/transcript.js";
import { text } from "../view/blocks.js";
import { type Display, interrupts } from "./display.js";
import { Keyboard } from "./keyboard.js";
import { LineEditor } from "./line-editor.js";
import { PlainDisplay } from "./plain-display.js";

export interface ScreenOptions {
  /** No escape codes or box drawing. */
  readonly plain: boolean;
  /** In place of the window's. */
  readonly width: number | undefined;
  /** Called after each line is played. Returns a notice for the player, if it has one. */
  afterTurn(): string | null;
  /** What to tell a player who leaves before the end, if anything. */
  farewell(): string | null;
}

/** Plays at a keyboard until the player leaves. `interrupted` is Ctrl-C. */
export async function playOnScreen(
  session: Session,
  opening: Reply,
  options: ScreenOptions,
): Promise<"left" | "interrupted"> {
  const rich = !options.plain && process.stdout.isTTY && process.env.TERM !== "dumb";
  // Raw before the slow loading, so that the terminal doesn't echo what is typed meanwhile.
  const keyboard = new Keyboard(process.stdin, rich ? process.stdout : null);
  let display: Display | undefined;
  let lastWords: string | null = null;
  try {
    display = rich
      ? new (await import("./rich-display.js")).RichDisplay(session, keyboard, options.width)
      : new PlainDisplay(session, keyboard, options.width, options.plain && process.stdout.isTTY);
    display.show(opening);
    const history: string[] = [];
    while (!session.closed) {
      const editor = new LineEditor(promptOf(session), history);
      const key = await compose(editor, keyboard, display);
      if (key === "ctrl-c") return "interrupted";
      if (key !== "enter") {
        lastWords = [INPUT_ENDED, options.farewell()].filter(Boolean).join(" ");
        break;
      }
      const typed = editor.line;
      const meant = meaningOf(typed, editor.prompt);
      if (meant.trim() !== "" && meant !== history.at(-1)) history.push(meant);
      const reply = session.play(typed);
      const notice = options.afterTurn();
      const farewell = session.closed ? options.farewell() : null;
      const blocks = [...reply.blocks];
      if (notice !== null) blocks.push(text("refusal", notice));
      if (farewell !== null) blocks.push(text("notice", farewell));
      display.show({ ...reply, blocks }, { typed, meant });
      // A long paste must not keep signals and later keys waiting.
      await setImmediate();
    }
    return "left";
  } finally {
    display?.close(lastWords);
    keyboard.close();
  }
}

/** Returns the key that finished the line. A line that was typed ahead needs no prompt drawn for it. */
async function compose(editor: LineEditor, keyboard: Keyboard, display: Display): Promise<string> {
  for (;;) {
    const stroke = keyboard.take() ?? (await display.ask(editor));
    if (!interrupts(stroke, editor)) editor.press(stroke);
    else if (stroke.key === "resize") display.refresh("resized");
    else if (stroke.key === "ctrl-l") display.refresh("cleared");
    else if (stroke.key === "ctrl-z") {
      display.close(null);
      keyboard.suspend();
      display.refresh("resumed");
    } else return stroke.key;
  }
}

/** The command that a menu number stands for, or the line as it was typed. */
function meaningOf(typed: string, { menu }: Prompt): string {
  return (/^\s*\d+\s*$/.test(typed) && menu[Number(typed) - 1]?.line) || typed;
}
