import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";

export function withOdds(_game: Game, events: readonly GameEvent[]): readonly GameEvent[] {
  return events;
}
