import { textFile } from "../../loader/decode.js";
import { PROMPT } from "../../play/transcript.js";

/** Where a game first departs from its stored transcript. A side is null when it has ended by then. */
export interface Difference {
  readonly line: number;
  readonly stored: string | null;
  readonly now: string | null;
  /** The command whose reply it is in; null in the opening. */
  readonly after: string | null;
}

export function firstDifference(stored: readonly string[], transcript: string): Difference | null {
  const { lines } = textFile("", transcript);
  let at = 0;
  while (at < stored.length && stored[at] === lines[at]) at++;
  if (at === stored.length && at === lines.length) return null;
  const echo = lines.slice(0, at).findLast((line) => line.startsWith(PROMPT));
  return {
    line: at + 1,
    stored: stored[at] ?? null,
    now: lines[at] ?? null,
    after: echo?.slice(PROMPT.length) ?? null,
  };
}
