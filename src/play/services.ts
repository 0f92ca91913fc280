import type { GameMap } from "../engine/model/game-map.js";
import type { Snapshot } from "../engine/state.js";
import type { World } from "../engine/world.js";

/** How a game was started. A transcript replays only with the same. */
export interface Setup {
  readonly seed: number;
  readonly name?: string | undefined;
  /** Heroes' names. */
  readonly party?: readonly string[] | undefined;
  /** In place of the world's limit. */
  readonly moves?: number | undefined;
}

export interface Hint {
  /** Where to go or what to think about; or that the game can't be won, and how many undos mend that. */
  readonly nudge: string;
  /** The next command, if one is known. */
  readonly line: string | null;
  /** The author's own hints for the first open task, which come first. */
  readonly authored?: { readonly task: number; readonly hints: readonly string[] } | undefined;
}

/** `past` holds the states that `undo` leads back through, oldest first. */
export type HintSource = (world: World, state: Snapshot, past: readonly Snapshot[]) => Hint;

/** One world's saves. Any method may throw a PlayerError. */
export interface SaveStore {
  names(): string[];
  /** Null if there is no such save. */
  read(name: string): string | null;
  write(name: string, text: string): void;
  /** The game that a terminal last kept by itself. */
  resumable(): string | null;
  /** That game is now the one in hand. */
  resumed?(): void;
}

/** Something that a player asked for can't be done. Its message is for the player. */
export class PlayerError extends Error {}

/** What the wiring lends to a game. Without one of these, the commands that need it say so. */
export interface Services {
  /** What its saves call this world; its title if not given. */
  readonly worldName?: string | undefined;
  /** A person is typing, at a terminal or in a browser. */
  readonly interactive?: boolean | undefined;
  /** Options such as `--start` that a transcript needs besides the setup. */
  readonly worldOptions?:
    | { readonly start?: string | undefined; readonly goal?: string | undefined }
    | undefined;
  readonly map?: GameMap | undefined;
  readonly hints?: HintSource | undefined;
  readonly saveStore?: SaveStore | undefined;
  /** Writes a new file, and never over an old one. */
  readonly writeScript?: ((path: string, text: string) => void) | undefined;
  /** Turns on the author's commands. */
  readonly debug?: { reload(): World } | undefined;
}
