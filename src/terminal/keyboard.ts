import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import type { ReadStream } from "node:tty";

/** A key by its name, such as "enter" or "ctrl-a", or a run of text. */
export type Stroke = { readonly key: string } | { readonly key: "text"; readonly text: string };

/** How long a lone Escape waits, in ms, for the rest of an arrow key. */
const ESCAPE_WAIT = 100;
/** A window that is being dragged to a new size is drawn again once it has been still this long. */
const RESIZE_WAIT = 80;
/** Ctrl-C takes its turn, unless more strokes than this stand before it. */
const BACKLOG = 2000;
const SIGNALS = ["SIGTERM", "SIGHUP"] as const;
const PASTE_MARKS = { on: "\x1b[?2004h", off: "\x1b[?2004l" };

/**
 * The one owner of the terminal's input. It stays raw from the first prompt to the last and queues
 * every key, so that nothing typed or pasted between two prompts is lost or echoed out of place.
 */
export class Keyboard {
  private strokes: Stroke[] = [];
  private wake: (() => void) | null = null;
  private afterReturn = false;
  private settling: NodeJS.Timeout | undefined;
  private pasting = false;
  private readonly unhooks: (() => void)[] = [];

  /** `screen` is where escape codes may be written, if anywhere. */
  constructor(
    private readonly input: ReadStream,
    private readonly screen: NodeJS.WritableStream | null,
  ) {
    emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT } as unknown as Interface);
    // A terminal that has gone away fails every call, even those made while closing.
    input.on("error", () => this.push({ key: "gone" }));
    this.hook(input, "end", () => this.push({ key: "gone" }));
    this.hook(input, "keypress", (text?: string, key?: Key) => this.hear(text, key ?? {}));
    this.hook(process, "SIGINT", () => this.push({ key: "ctrl-c" }));
    this.hook(process, "exit", () => this.close());
    this.hook(process.stdout, "resize", () => {
      clearTimeout(this.settling);
      this.settling = setTimeout(() => this.push({ key: "resize" }), RESIZE_WAIT).unref();
    });
    for (const signal of SIGNALS) {
      this.hook(process, signal, () => {
        this.close();
        process.stdout.write("\n");
        process.kill(process.pid, signal);
      });
    }
    this.seize(true);
  }

  /** The next stroke, if one is waiting. */
  take(): Stroke | undefined {
    return this.strokes.shift();
  }

  async next(): Promise<Stroke> {
    while (this.strokes.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.take() as Stroke;
  }

  /** Hands the terminal back to the shell, and returns when the shell hands it over again. */
  suspend(): void {
    if (process.platform === "win32") return;
    this.seize(false);
    // The whole job, as the terminal itself would stop it: the shell may be waiting on npx.
    process.kill(0, "SIGTSTP");
    this.seize(true);
  }

  close(): void {
    for (const unhook of this.unhooks.splice(0)) unhook();
    this.seize(false);
    this.input.pause();
  }

  private seize(raw: boolean): void {
    this.input.setRawMode(raw);
    this.screen?.write(raw ? PASTE_MARKS.on : PASTE_MARKS.off);
  }

  private hook(source: NodeJS.EventEmitter, event: string, listener: () => void): void {
    source.on(event, listener);
    this.unhooks.push(() => source.off(event, listener));
  }

  private hear(text: string | undefined, { name = "", ctrl, meta, shift }: Key): void {
    const endsPair = this.afterReturn && name === "enter";
    this.afterReturn = name === "return";
    if (endsPair) return;
    if (name === "paste-start" || name === "paste-end") this.pasting = name === "paste-start";
    else if (name === "return" || name === "enter") this.push({ key: "enter" });
    else if (name === "tab" && this.pasting) this.push({ key: "text", text: " " });
    else if (name === "tab") this.push({ key: shift ? "shift-tab" : name });
    else if (name === "escape") this.push({ key: name });
    else if (ctrl || meta) this.push({ key: `${ctrl ? "ctrl" : "alt"}-${name}` });
    else if (text && !/[\p{Cc}\p{Bidi_Control}\ufeff]/u.test(text)) this.push({ key: "text", text });
    else this.push({ key: name });
  }

  private push(stroke: Stroke): void {
    const last = this.strokes.at(-1);
    if (stroke.key === "ctrl-c" && this.strokes.length > BACKLOG) this.strokes = [stroke];
    else if ("text" in stroke && last && "text" in last)
      this.strokes[this.strokes.length - 1] = { key: "text", text: last.text + stroke.text };
    else this.strokes.push(stroke);
    this.wake?.();
  }
}
