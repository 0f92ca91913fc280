import { listed } from "../../../engine/text.js";
import type { Analysis } from "../analysis/analysis.js";
import { Simulation } from "../search/simulation.js";

/** Why not even the relaxed game can be won, on any dice; null if it can. */
export function obstacleOf(analysis: Analysis): string | null {
  const { world, model, relaxed } = analysis;
  const simulation = new Simulation(analysis, "all");
  const hopeful = simulation.openings().some((state) => {
    simulation.game.restore(state);
    return model.evaluate(simulation.game) || state.status === "won";
  });
  if (hopeful || !simulation.exhaustive) return null;
  if (world.locations.length === 0) return "The finish can't be reached.";
  const unplaced = world.goal.filter(({ target }) => !target).map(({ name }) => name);
  if (unplaced.length > 0) return `There is nowhere to deliver ${listed(unplaced)}.`;
  const undelivered = world.goal.filter((item) => relaxed.items.delivered(item).rank < 0);
  const missing = undelivered.filter((item) => relaxed.items.held(item).rank < 0).map(({ name }) => name);
  if (missing.length > 0) return `There is no way to get ${listed(missing, "or")}.`;
  const cutOff = [...new Set(undelivered.flatMap(({ target }) => target?.label ?? []))];
  return cutOff.length > 0
    ? `There is no way to reach ${listed(cutOff, "or")}.`
    : "No winning ending can be reached.";
}
