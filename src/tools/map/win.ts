import { hasWin } from "../../engine/rules/effect-sources.js";
import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { type SolveOptions, solve } from "../solve/solve.js";

export interface Win {
  /** Null when no win is known. */
  readonly commands: readonly string[] | null;
  /** The one seed that the commands need, if they do. */
  readonly seed: number | null;
  /** What is known of the route, or why there is none. */
  readonly verdict: string;
}

/** States, not seconds, so that a world is drawn the same on every machine. */
const STATES = 200_000;

/** The win that a map shows. */
export function findWin(world: World, options: SolveOptions = {}): Win {
  const none = (why: string): Win => ({ commands: null, seed: null, verdict: `No route is drawn: ${why}` });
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
  return { commands, seed, verdict: `The winning route takes ${length}, ${proof}.${dice}` };
}
