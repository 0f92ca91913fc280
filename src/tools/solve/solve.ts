import type { World } from "../../engine/world.js";
import { Budget } from "./budget.js";
import type { Solution, SolveOptions } from "./solution.js";
import { findWin } from "./win.js";

export type { DeadEnd, Limit, Solution, SolveOptions } from "./solution.js";

/** Finds a world's shortest win and its dead ends. It claims only what it has established. */
export function solve(world: World, options: SolveOptions = {}): Solution {
  const budget = Budget.of(options);
  const {
    steps: _,
    stoppedBy,
    ...win
  } = findWin(world, budget.share(1, Infinity, "Looking for the shortest win"));
  return {
    ...win,
    deadEnds: [],
    deadEndsComplete: false,
    deadEndsSearched: "none",
    states: budget.states,
    stoppedBy,
  };
}
