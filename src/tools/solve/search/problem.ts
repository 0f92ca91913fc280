import type { Snapshot } from "../../../engine/state.js";
import type { Budget } from "../budget.js";
import type { Simulation, Step } from "./simulation.js";

/** A game to be won: on which dice and under which move limit, and from where. */
export interface SearchProblem {
  readonly simulation: Simulation;
  /** More than one only where the dice fork. */
  readonly starts: readonly Snapshot[];
}

export interface Route {
  readonly steps: readonly Step[];
  /** The game's count of moves at the win. */
  readonly moves: number;
}

/** What playing a command and visiting a node of the relaxed game cost, against 1 for keeping a state. */
const COMMAND_COST = 0.06;
const NODE_COST = 0.0015;

/** Charges the budget for the states kept, and for all the work done since the last charge. False once it has run out. */
export function charge(budget: Budget, simulation: Simulation, states = 0): boolean {
  const { graph } = simulation.analysis.model;
  budget.spend(states + simulation.work * COMMAND_COST + graph.work * NODE_COST);
  simulation.work = graph.work = 0;
  return !budget.over;
}
