import type { GameEvent } from "../../engine/events.js";
import { neighbour } from "../../engine/places/floor.js";
import type { Game } from "../../engine/game.js";
import { DIRECTIONS } from "../../engine/verbs.js";

/** A spot that the hero comes to. */
export interface Stop {
  readonly spot: number;
  /** The moves made by then. */
  readonly move: number;
  /** The command that led here; none for the start, or where the world moved the hero on. */
  readonly by: string | null;
  /** The commands given here, but for the one that leaves. */
  readonly deeds: string[];
}

export interface Route {
  /** Empty when no win is known. */
  readonly stops: readonly Stop[];
  /** What is known of the route, or why there is none. */
  readonly verdict: string;
}

interface Told {
  readonly events: readonly GameEvent[];
}

/** A new game that takes typed lines. */
interface Playable {
  readonly game: Game;
  readonly opening: Told;
  play(line: string): Told;
}

/** Plays the commands on the real game, and notes where they lead. */
export function trace(session: Playable, commands: readonly string[]): Stop[] {
  const { game } = session;
  const stops: Stop[] = [];
  const follow = (events: readonly GameEvent[], line: string | null): void => {
    const from = stops.at(-1);
    const { moves } = game.state;
    const spots = arrivals(game, events, from?.spot ?? game.world.start?.spot ?? -1);
    const walked = from !== undefined && moves > from.move;
    if (line !== null && !walked) from?.deeds.push(line);
    for (const [at, spot] of spots.entries())
      stops.push({ spot, move: moves, by: walked && at === 0 ? line : null, deeds: [] });
  };
  follow(session.opening.events, null);
  for (const line of commands) follow(session.play(line).events, line);
  return stops;
}

/** Where one command took the hero. A teleport or a stair makes it more than one spot. */
function arrivals(game: Game, events: readonly GameEvent[], from: number): number[] {
  const { map, state } = game;
  const floor = map.floors.findLast(({ offset }) => offset <= from);
  const beside = floor ? [from, ...DIRECTIONS.map((direction) => neighbour(floor, from, direction))] : [];
  const near = (fits: (cell: number) => boolean): number | undefined =>
    beside.find((cell) => cell >= 0 && fits(cell));
  const passed = events.flatMap((event, at): number[] => {
    if (event.type === "floor") return [near((cell) => floor?.letters[cell - floor.offset] === "f") ?? from];
    if (event.type !== "place" || !events.slice(at).some(({ type }) => type === "moved")) return [];
    return [near((cell) => map.locationAt(cell) === event.location) ?? event.location.spot];
  });
  return events.some(({ type }) => type === "moved") ? [...passed, state.spot] : [];
}
