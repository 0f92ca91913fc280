import type { World } from "../../engine/world.js";
import { Analysis } from "./analysis/analysis.js";
import { Budget } from "./budget.js";
import { findDeadEnds } from "./dead-ends/dead-ends.js";
import type { Solution, SolveOptions } from "./solution.js";
import { findWin } from "./win.js";

export type { Solution, SolveOptions } from "./solution.js";

/** The part of the limits that bettering and proving a win may use when dead ends are wanted too. */
const WIN_SHARE = 0.7;

/** Finds a world's shortest win and its dead ends. It claims only what it has established. */
export function solve(world: World, options: SolveOptions = {}): Solution {
  const budget = Budget.of(options);
  const wanted = options.deadEnds !== false;
  const { steps, stoppedBy, ...win } = findWin(
    world,
    budget.share(1, Infinity, "Looking for the shortest win"),
    wanted ? WIN_SHARE : 1,
  );
  const { deadEnds, searched } =
    wanted && steps
      ? findDeadEnds(Analysis.of(world), steps, win.seed, budget.share(1, Infinity, "Looking for dead ends"))
      : { deadEnds: [], searched: "none" as const };
  return {
    ...win,
    deadEnds,
    deadEndsComplete: searched === "all",
    deadEndsSearched: searched,
    states: budget.states,
    stoppedBy,
  };
}
