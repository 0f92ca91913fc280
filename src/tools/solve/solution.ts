export interface SolveOptions {
  /** Gives up after this long. */
  readonly seconds?: number | undefined;
  /** Gives up after this many states, which also bounds memory. Given alone, it makes the result repeatable. */
  readonly states?: number | undefined;
  /** False skips the search for dead ends. */
  readonly deadEnds?: boolean | undefined;
  readonly onProgress?: ((line: string) => void) | undefined;
  /** Reads the bytes in use, where the host can. The search stops short of 512 MB. */
  readonly memory?: (() => number) | undefined;
}

/** What can cut a search short. `size` is a world too large to begin on. */
export type Limit = "states" | "seconds" | "memory" | "size";

/** A state, with the game not over, from which no win is possible even with no move limit and the best of dice. */
export interface DeadEnd {
  readonly commands: string[];
  readonly reason: string;
  /** Given when the commands need other dice than those of a piped game. */
  readonly seed?: number;
}

export interface Solution {
  /** `unwinnable` is proved, whatever the dice; `unknown` means that the search gave up. */
  readonly result: "winnable" | "unwinnable" | "unknown";
  readonly moves: number | null;
  /** Whether it was proved that no route has fewer moves. */
  readonly shortest: boolean;
  /** The one seed that the commands need; null if they win under any dice. */
  readonly seed: number | null;
  readonly commands: string[];
  /** The moves left at the win; null with no limit. */
  readonly spare: number | null;
  /** Why there is no win, or why it needs a seed. */
  readonly reason: string | null;
  /** A move limit that is enough, when no win was found within the world's own. */
  readonly movesNeeded: number | null;
  readonly deadEnds: DeadEnd[];
  readonly deadEndsComplete: boolean;
  /** How far the search for dead ends went: everywhere, with one item astray at a time, until the limit, or nowhere. */
  readonly deadEndsSearched: "all" | "one-astray" | "some" | "none";
  /** How many were searched in all. */
  readonly states: number;
  /** What ended the search for a win, or for its proof; null if no limit did. */
  readonly stoppedBy: Limit | null;
}
