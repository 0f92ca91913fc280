/** Something wrong or guessed in a world's files, and where. */
export interface Problem {
  readonly severity: "error" | "warning";
  /** Relative to the world's folder, with forward slashes. */
  readonly file: string;
  /** Counts from 1; null for a problem with the whole file. */
  readonly line: number | null;
  readonly message: string;
  /** The likely fix, as a sentence. */
  readonly fix?: string;
  /** The world can't be built, so play refuses it. Other errors only fail `check`. */
  readonly fatal?: boolean;
  /** The problem is only that this location is in no cell, so it is void if something else leads there. */
  readonly offMap?: number;
  /** The problem is only that there is no map, so it is void if world.yaml has `rooms`. */
  readonly noMap?: boolean;
}
