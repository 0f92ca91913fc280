import type { Snapshot } from "../../../engine/state.js";
import type { Budget } from "../budget.js";
import { replay } from "../find/replay.js";
import { walk, waysNow } from "../find/walking.js";
import { charge, type Route } from "../search/problem.js";
import type { Simulation, Step } from "../search/simulation.js";

/** A long route is tried from only so many of its steps. */
const MOST_TRIES = 100;

/**
 * The best win from `now` that comes of a route that won from `start`. A player who has kept to it has the rest.
 * One who has strayed walks back to some point of it, and plays what still works from there.
 */
export function rejoined(
  simulation: Simulation,
  start: Snapshot,
  steps: readonly Step[],
  now: Snapshot,
  budget: Budget | null,
): Route | null {
  const { game, keys, analysis } = simulation;
  game.restore(start);
  const states = steps.map(({ command }) => {
    const state = game.snapshot();
    simulation.play(command);
    return state;
  });
  const key = keys.position(now);
  // A step may change only the dice, so the latest match is tried first.
  for (let at = steps.length - 1; at >= 0; at--) {
    const state = states[at] as Snapshot;
    const rest =
      state.place === now.place && keys.position(state) === key && replay(simulation, now, steps.slice(at));
    if (rest) return rest;
  }
  game.restore(now);
  const ways = waysNow(simulation);
  let best: Route | null = null;
  for (
    let at = steps.length - 1;
    budget && at >= 0 && charge(budget, simulation);
    at -= Math.ceil(steps.length / MOST_TRIES)
  ) {
    const { place } = states[at] as Snapshot;
    const back = walk(
      simulation,
      now,
      ways,
      analysis.places.siteAt(place.index),
      () => game.state.place === place,
    );
    const route = back.arrived && replay(simulation, now, [...back.steps, ...steps.slice(at)]);
    if (route && route.moves < (best?.moves ?? Infinity)) best = route;
  }
  return best;
}
