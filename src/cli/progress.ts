export interface Progress {
  show(line: string): void;
  clear(): void;
}

const PAUSE_MS = 100;

/** One line on standard error that is rewritten in place. It is silent unless that is a terminal. */
export function progressLine(): Progress {
  const { stderr } = process;
  let shownAt = 0;
  return {
    show(line) {
      if (!stderr.isTTY || Date.now() - shownAt < PAUSE_MS) return;
      shownAt = Date.now();
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    },
    clear() {
      if (shownAt > 0) stderr.write("\r\x1b[K");
      shownAt = 0;
    },
  };
}
