/** A place in a world's files. */
export interface Site {
  /** Relative to the world's folder, with forward slashes; or an option such as `--start`. */
  readonly file: string;
  /** Counts from 1; null for the whole file. */
  readonly line: number | null;
}

/** Something wrong or guessed in a world's files, and where. */
export interface Problem extends Site {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The likely fix, as a sentence. Problems of one file with the same fix are of one kind. */
  readonly fix?: string;
  /** The world can't be built, so play refuses it. Other errors only fail `check`. */
  readonly fatal?: boolean;
  /** A reader guessed at a line or skipped it, so its reading of the file is not sure. */
  readonly guessed?: boolean;
  /** The problem is only that this location is in no cell, so it is void if something else leads there. */
  readonly offMap?: number;
  /** The problem is only that there is no map, so it is void if world.yaml has `rooms`. */
  readonly noMap?: boolean;
  /** How many problems of its kind this one stands for, itself included. One if absent. */
  readonly count?: number;
  /** The next few of them, once the problems have been grouped. */
  readonly others?: readonly Pick<Problem, "line" | "message">[];
}
