/** The parser's "Take what?" or "Which key?". */
export interface Query {
  readonly prompt: string;
  readonly options: readonly { readonly label: string; readonly line: string }[];
  /** An answer that is no option is tried after these words. */
  readonly stem: string;
}

/** What the conversation with the player remembers. No rule reads it. */
export interface Dialogue {
  readonly query: Query | null;
  /** The name that `it` stands for. */
  readonly it: string | null;
  /** The names of the things last handled together. */
  readonly them?: readonly string[] | undefined;
  readonly him?: string | undefined;
  readonly her?: string | undefined;
  /** The line that `again` repeats. */
  readonly again: string | null;
  /** A nudge was given, so the next hint is the command itself. */
  readonly nudged: boolean;
  /** How many of a task's own hints have been given. */
  readonly hinted?: { readonly task: number; readonly count: number } | undefined;
}

export const SILENCE: Dialogue = {
  query: null,
  them: undefined,
  him: undefined,
  her: undefined,
  hinted: undefined,
  it: null,
  again: null,
  nudged: false,
};
