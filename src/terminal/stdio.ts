import { type BigIntStats, fstatSync, readSync, writeSync } from "node:fs";

// Piped play reads and writes the descriptors directly. That waits for a slow reader by itself,
// and spares loading Node's streams, which take longer than a short game does.

/**
 * Null if the descriptor is closed. Node keeps the result of a plain `fstat` where its `realpath` looks, and after
 * one of a pipe it stops following links, so that linked packages (as pnpm installs them) fail to load.
 */
function statsOf(descriptor: number): BigIntStats | null {
  try {
    return fstatSync(descriptor, { bigint: true });
  } catch {
    return null;
  }
}

export function isTerminal(descriptor: number): boolean {
  const device = statsOf(descriptor)?.isCharacterDevice() ?? false;
  return device && process.getBuiltinModule("node:tty").isatty(descriptor);
}

export function isFile(descriptor: number): boolean {
  return statsOf(descriptor)?.isFile() ?? false;
}

/** The program at the other end of a pipe has closed it. EOF is how Windows says so. */
export function isClosedPipe(error: unknown): boolean {
  return ["EPIPE", "EOF", "ECONNRESET"].includes((error as NodeJS.ErrnoException | null)?.code ?? "");
}

/** Another process that shares the descriptor may have made it non-blocking, so "not yet" is waited out. */
function retrying(attempt: () => number): number {
  for (let pause = 0.05; ; pause = Math.min(pause * 2, 10)) {
    try {
      return attempt();
    } catch (error) {
      if (!["EAGAIN", "EINTR"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

const OUTPUT_CHUNK = 1 << 16;
/** Few enough lines that they are played before the collector takes them for long-lived, and memory creeps up. */
const INPUT_CHUNK = 1 << 12;

/** Standard input, as it comes. Each chunk is good until the next is asked for. */
export function* chunksOfInput(): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(INPUT_CHUNK);
  for (;;) {
    let length = 0;
    try {
      length = retrying(() => readSync(0, buffer));
    } catch (error) {
      if (!isClosedPipe(error)) throw error;
    }
    if (length === 0) return;
    yield buffer.subarray(0, length);
  }
}

/** Standard output, gathered into large writes: one for each turn would cost more than the turn. */
export class Output {
  private pending = "";
  private buffer = Buffer.alloc(0);
  /** A Windows console takes text, not UTF-8 bytes. */
  private readonly takesText = process.platform === "win32" && isTerminal(1);
  /** The reader has gone away, and what is written is dropped. */
  closed = false;

  write(text: string): void {
    this.pending += text;
    if (this.pending.length >= OUTPUT_CHUNK) this.flush();
  }

  flush(): void {
    const text = this.pending;
    this.pending = "";
    if (this.closed || text === "") return;
    try {
      if (this.takesText) process.stdout.write(text);
      else this.send(text);
    } catch (error) {
      if (!isClosedPipe(error)) throw error;
      this.closed = true;
    }
  }

  private send(text: string): void {
    // One buffer serves for all, since each new one costs its pages afresh.
    if (this.buffer.length < 3 * text.length) this.buffer = Buffer.allocUnsafe(4 * text.length);
    const length = this.buffer.write(text);
    for (let sent = 0; sent < length; )
      sent += retrying(() => writeSync(1, this.buffer, sent, length - sent));
  }
}
