import type { Game } from "../engine/game.js";
import type { Parsed } from "./parsed.js";

/** What only makes sense in a battle or at a market. Null for any other line. */
export function parseBattleLine(_game: Game, _words: readonly string[]): Parsed | null {
  return null;
}
