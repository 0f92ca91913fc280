import type { Command } from "./command.js";
import { holds } from "./conditions.js";
import { neighbour } from "./floor.js";
import type { Game } from "./game.js";
import type { Location } from "./model/location.js";
import type { Exit, Lock } from "./rule.js";
import { DIRECTIONS, type Direction } from "./verbs.js";

/** A way out of a spot: a step on the grid or a named exit. */
export interface Way {
  readonly by: Direction | Exit;
  readonly to: number;
  /** What shuts it now. */
  readonly lock: Lock | null;
}

export const STEP_KEYS: Readonly<Record<Direction, string>> = {
  north: "go north",
  south: "go south",
  east: "go east",
  west: "go west",
};

export function lockBetween(game: Game, from: Location | null, into: Location | null): Lock | null {
  if (!into || from === into) return null;
  for (const lock of into.features.locks) {
    if ((!lock.from || lock.from === from) && !(lock.until && holds(game, lock.until))) return lock;
  }
  return null;
}

export function exitByKey(game: Game, from: Location | null, key: string): Exit | undefined {
  return from?.features.exits.find(
    (exit) => exit.cues.some(({ keys }) => keys.includes(key)) && holds(game, exit.when),
  );
}

export function wayThrough(game: Game, from: Location | null, exit: Exit): Way {
  return { by: exit, to: exit.to.spot, lock: lockBetween(game, from, exit.to) };
}

/** Null where there is no place to step to. An exit named for the direction comes before the grid. */
export function wayTo(game: Game, spot: number, direction: Direction): Way | null {
  const { map } = game;
  const from = map.locationAt(spot);
  const exit = exitByKey(game, from, STEP_KEYS[direction]);
  if (exit) return wayThrough(game, from, exit);
  const to = spot < 0 ? -1 : neighbour(map.floor, spot, direction);
  return map.isBlocked(to) ? null : { by: direction, to, lock: lockBetween(game, from, map.locationAt(to)) };
}

/** Every way out of a spot, open or shut. */
export function waysFrom(game: Game, spot: number): Way[] {
  const ways: Way[] = [];
  for (const direction of DIRECTIONS) {
    const way = wayTo(game, spot, direction);
    if (way) ways.push(way);
  }
  const from = game.map.locationAt(spot);
  for (const exit of from?.features.exits ?? []) {
    if (holds(game, exit.when) && !ways.some(({ by }) => by === exit))
      ways.push(wayThrough(game, from, exit));
  }
  return ways;
}

/** Whether the player is told of it: walls and secrets are left out. */
export function isEvident(game: Game, { by, lock }: Way): boolean {
  if (lock && (!lock.until || lock.hidden)) return false;
  return typeof by === "string" || holds(game, by.menu);
}

/** Where a fleeing hero may end up: never through a one-way door. */
export function escapes(game: Game): number[] {
  const { spot } = game.state;
  const here = game.location;
  const leadsBack = ({ to, lock }: Way): boolean =>
    !lock && (to === spot || (here !== null && game.map.locationAt(to) === here));
  const open = waysFrom(game, spot).filter(
    (way) => !way.lock && way.to !== spot && isEvident(game, way) && waysFrom(game, way.to).some(leadsBack),
  );
  return [...new Set(open.map(({ to }) => to))];
}

/** The command that a player would give to take a way, so that rules about it still apply. */
export function stepBy(by: Way["by"]): Command {
  return typeof by === "string"
    ? { verb: "go", direction: by }
    : { verb: "phrase", key: by.cues[0]?.keys[0] ?? "" };
}
