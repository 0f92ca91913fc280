import type { Snapshot } from "../../../engine/state.js";
import type { Budget } from "../budget.js";
import { charge, type Route } from "../search/problem.js";
import type { Simulation, Step } from "../search/simulation.js";
import { attempt } from "./replay.js";

/** How many later steps may come to nothing before leaving one out is given up. */
const MOST_FAILURES = 4;

/**
 * A route without the steps that it wins as soon without, nor those that then come to nothing
 * (action elimination: Nakhost and Müller 2010).
 */
export function trimmed(simulation: Simulation, from: Snapshot, route: Route, budget: Budget): Route {
  const { game } = simulation;
  let best = route;
  for (let before = Infinity; best.steps.length < before; ) {
    before = best.steps.length;
    game.restore(from);
    const states = best.steps.map((step) => {
      const state = game.snapshot();
      simulation.play(step.command);
      return state;
    });
    for (let at = before - 1; at >= 0 && charge(budget, simulation); at--) {
      game.restore(states[at] as Snapshot);
      const rest: Step[] = [];
      for (let next = at + 1; game.playing && next - at - rest.length <= MOST_FAILURES + 1; next++) {
        const step = best.steps[next];
        if (!step) break;
        if (attempt(simulation, step)) rest.push(step);
      }
      const { status, moves } = game.state;
      if (status === "won" && moves <= best.moves)
        best = { steps: [...best.steps.slice(0, at), ...rest], moves };
    }
  }
  return best;
}
