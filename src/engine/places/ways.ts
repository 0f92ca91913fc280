import type { Command } from "../commands/command.js";
import type { Game } from "../game.js";
import type { Item } from "../model/item.js";
import type { Exit, Location, Lock } from "../model/location.js";
import { holds } from "../rules/condition.js";
import { is, keyAtHand } from "../things/item-states.js";
import { COMPASS, DIRECTIONS, type Direction } from "./directions.js";
import { locksBetween, type Place } from "./geography.js";

/** A link as it stands now. */
export interface Way {
  readonly by: Direction | Exit;
  readonly to: Place;
  /** What shuts it now. */
  readonly lock: Lock | null;
}

/** The line for a step each way, which is also the key of the rules about it. */
export const STEP_KEYS = Object.fromEntries(DIRECTIONS.map((way) => [way, `go ${way}`])) as Readonly<
  Record<Direction, string>
>;

function lockBetween(game: Game, from: Location, into: Location): Lock | null {
  for (const lock of locksBetween(from, into)) if (!(lock.until && holds(game, lock.until))) return lock;
  return null;
}

export function exitByKey(game: Game, from: Location, key: string): Exit | undefined {
  for (const exit of from.features.exits)
    for (const { keys } of exit.cues) if (keys.includes(key) && holds(game, exit.when)) return exit;
  return undefined;
}

export function wayThrough(game: Game, from: Location, exit: Exit): Way {
  return { by: exit, to: game.geography.placeOf(exit.to), lock: lockBetween(game, from, exit.to) };
}

/** Null where there is no place to step to. An exit named for the direction comes before the grid. */
export function wayTo(game: Game, from: Place, direction: Direction): Way | null {
  const { location } = from;
  const exit = exitByKey(game, location, STEP_KEYS[direction]);
  if (exit) return wayThrough(game, location, exit);
  const to = game.geography.beside(from, direction);
  return to && { by: direction, to, lock: lockBetween(game, location, to.location) };
}

/** Every way out of a place, open or shut. */
export function waysFrom(game: Game, from: Place): Way[] {
  const ways: Way[] = [];
  for (const direction of COMPASS) {
    const way = wayTo(game, from, direction);
    if (way) ways.push(way);
  }
  const byCompass = ways.map(({ by }) => by);
  for (const exit of from.location.features.exits) {
    if (holds(game, exit.when) && !byCompass.includes(exit)) ways.push(wayThrough(game, from.location, exit));
  }
  return ways;
}

/** "north", or the name of the exit. */
export function wayName({ by }: Pick<Way, "by">): string {
  return typeof by === "string" ? by : by.name;
}

export function closedDoorOn(game: Game, { by }: Way): Item | null {
  return typeof by !== "string" && by.door && !is(game, by.door, "open") ? by.door : null;
}

/** Whether the hero could walk it, opening and unlocking its door on the way. */
export function isPassable(game: Game, way: Way): boolean {
  const door = closedDoorOn(game, way);
  return !way.lock && !(door && is(game, door, "locked") && !keyAtHand(game, door));
}

/** Whether the player is told of it: walls and secrets are left out. */
export function isEvident(game: Game, { by, lock }: Way): boolean {
  if (lock && (!lock.until || lock.hidden)) return false;
  return typeof by === "string" || holds(game, by.menu);
}

/** Where a fleeing hero may end up: never through a closed door, nor where no way leads back. */
export function escapes(game: Game): Place[] {
  const { place } = game.state;
  const isOpen = (way: Way): boolean => !way.lock && !closedDoorOn(game, way);
  const leadsBack = (way: Way): boolean => isOpen(way) && way.to.location === place.location;
  const open = waysFrom(game, place).filter(
    (way) =>
      isOpen(way) && way.to !== place && isEvident(game, way) && waysFrom(game, way.to).some(leadsBack),
  );
  return [...new Set(open.map(({ to }) => to))];
}

/** The command that a player would give to take a way, so that rules about it still apply. */
export function stepBy(by: Way["by"]): Command {
  return typeof by === "string"
    ? { verb: "go", direction: by }
    : { verb: "phrase", key: by.cues[0]?.keys[0] ?? "" };
}
