import type { Game } from "../engine/game.js";
import { wayName, waysFrom } from "../engine/places/ways.js";

/** A bearing such as "1 south, 1 west" is read as a route, so a leg that starts into a wall goes last. */
export function openFirst(game: Game, legs: readonly string[]): string[] {
  const ways = waysFrom(game, game.state.place).map(wayName);
  const isOpen = (leg: string): number => Number(ways.some((way) => leg.endsWith(way)));
  return legs.filter(Boolean).sort((a, b) => isOpen(b) - isOpen(a));
}
