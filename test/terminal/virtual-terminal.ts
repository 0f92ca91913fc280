import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";

/** Only a guard against hangs: every wait ends as soon as the screen is right. */
const PATIENCE = 60_000;

/** A program on a real pseudo-terminal, with an emulator to read its screen from. */
export class VirtualTerminal {
  /** Every byte that the program wrote. */
  raw = "";
  exit: { exitCode: number; signal?: number } | null = null;
  readonly emulator;
  private readonly pty;
  private changed = () => {};

  constructor(file: string, args: string[], { columns = 80, rows = 24, env = {} } = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, scrollback: 20_000, allowProposedApi: true });
    const { NO_COLOR, FORCE_COLOR, ...inherited } = process.env;
    const all = { ...inherited, TERM: "xterm-256color", ...env };
    this.pty = spawn(file, args, { name: all.TERM, cols: columns, rows, env: all });
    this.pty.onData((data) =>
      this.emulator.write(data, () => {
        this.raw += data;
        this.changed();
      }),
    );
    this.pty.onExit((exit) =>
      this.emulator.write("", () => {
        this.exit = exit;
        this.changed();
      }),
    );
  }

  /** The scrollback and the window, a row at a time. */
  get rows(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from({ length: active.length }, (_, at) =>
      active.getLine(at).translateToString(true).trimEnd(),
    );
  }

  get text(): string {
    return this.rows.join("\n").trimEnd();
  }

  get window(): string {
    return this.rows.slice(this.emulator.buffer.active.baseY).join("\n").trimEnd();
  }

  /** The cursor's row, with "|" where the cursor is. */
  get cursorRow(): string {
    const { active } = this.emulator.buffer;
    const row = active.getLine(active.baseY + active.cursorY);
    const after = row.translateToString(true, active.cursorX).trimEnd();
    return `${row.translateToString(false, 0, active.cursorX)}|${after}`;
  }

  /** Whether the terminal has had to fold any row that was too long for it. */
  get folded(): boolean {
    const { active } = this.emulator.buffer;
    return this.rows.some((_, at) => active.getLine(at).isWrapped);
  }

  type(keys: string): void {
    this.pty.write(keys);
  }

  resize(columns: number, rows = this.emulator.rows): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  until(holds: () => boolean, what = String(holds)): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`Never saw ${what}. The screen:\n${this.text.slice(-4000)}`));
      const timer = setTimeout(fail, PATIENCE);
      this.changed = () => {
        const held = holds();
        if (held || this.exit) clearTimeout(timer);
        if (held) resolve();
        else if (this.exit) fail();
      };
      this.changed();
    });
  }

  /** Waits for these words in the window, with the prompt ready under them. */
  sees(words: string, cursorRow = "> |"): Promise<void> {
    return this.until(
      () => this.cursorRow === cursorRow && this.window.includes(words),
      `${words} ${cursorRow}`,
    );
  }

  async ended(): Promise<number> {
    await this.until(() => this.exit !== null, "the program end");
    return this.exit.exitCode;
  }

  kill(signal?: string): void {
    if (!this.exit) this.pty.kill(signal);
  }
}
