import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import type { Place } from "../../engine/places/geography.js";
import { hasWin } from "../../engine/rules/effect-sources.js";
import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { Session } from "../../play/session.js";
import { type SolveOptions, solve } from "../solve/solve.js";

/** A place that the hero comes to. */
export interface Stop {
  readonly place: Place;
  /** The moves made by then. */
  readonly move: number;
  /** The command that led here; none for the start, or where the world moved the hero on. */
  readonly by: string | null;
  /** The commands given here, but for the one that leaves. */
  readonly commands: string[];
}

export interface Route {
  /** Empty when no win is known. */
  readonly stops: readonly Stop[];
  /** What is known of the route, or why there is none. */
  readonly verdict: string;
}

/** States, not seconds, so that a world is drawn the same on every machine. */
const STATES = 200_000;

/** The win that a map shows. It is played with `mapSeed`, unless it needs the dice of another. */
export function findRoute(world: World, mapSeed: number, options: SolveOptions = {}): Route {
  const none = (why: string): Route => ({ stops: [], verdict: `No route is drawn: ${why}` });
  if (world.kind === "party")
    return none('a party world is won by its battles, which "adventure balance" measures.');
  if (!hasWin(world)) return none("this world has no goal, and is free to roam.");
  const { result, commands, moves, shortest, seed } = solve(world, {
    states: STATES,
    deadEnds: false,
    ...options,
  });
  if (result === "unwinnable") return none('this world is proved unwinnable. "adventure check" may say why.');
  if (result === "unknown") return none('the search gave up before it found a win. Try "adventure solve".');
  const length = counted(moves ?? 0, "move") + (world.moves === null ? "" : ` (limit ${world.moves})`);
  const proof = shortest ? `proved shortest${seed === null ? "" : " for its seed"}` : "the best found";
  const dice = seed === null ? "" : ` It needs the dice of --seed ${seed}.`;
  const stops = trace(new Session(world, { seed: seed ?? mapSeed, name: world.hero.name }), commands);
  return { stops, verdict: `The winning route takes ${length}, ${proof}.${dice}` };
}

/** Plays the commands on the real game, and notes where they lead. */
export function trace(session: Session, commands: readonly string[]): Stop[] {
  const { game } = session;
  const stops: Stop[] = [];
  const follow = ({ events }: Session["opening"], line: string | null, movesBefore: number): void => {
    const from = stops.at(-1);
    const { moves } = game.state;
    const places = arrivals(game, events, from?.place ?? game.geography.start);
    const walked = places.length > 0 && moves > movesBefore;
    if (line !== null && !walked) from?.commands.push(line);
    for (const [at, place] of places.entries())
      stops.push({ place, move: moves, by: walked && at === 0 ? line : null, commands: [] });
  };
  follow(session.opening, null, game.state.moves);
  for (const line of commands) {
    const { moves } = game.state;
    follow(session.play(line), line, moves);
  }
  return stops;
}

/** Where one command took the hero. A teleport or a stair makes it more than one place. */
function arrivals({ geography, state }: Game, events: readonly GameEvent[], from: Place): Place[] {
  const near = [from, ...geography.linksFrom(from).map(({ to }) => to)];
  const last = events.findLastIndex(({ type }) => type === "moved");
  const passed = events.flatMap((event, at): Place | [] => {
    if (event.type === "floor") return near.find((place) => geography.below(place)) ?? from;
    if (event.type !== "place" || at > last) return [];
    return near.find(({ location }) => location === event.location) ?? geography.placeOf(event.location);
  });
  return last < 0 ? [] : [...passed, state.place];
}
