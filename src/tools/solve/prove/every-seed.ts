import type { Snapshot, Status } from "../../../engine/state.js";
import { parse } from "../../../parser/parse.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Budget } from "../budget.js";
import { charge } from "../search/problem.js";
import { Simulation } from "../search/simulation.js";
import { healthOf, type StateKeys } from "../search/state-keys.js";

const MOST_STATES = 5000;

/**
 * Every state that typing these lines can end in, whatever the dice. Null if there are too many to follow,
 * or if one of them is `unwanted`.
 */
export function endsOf(
  analysis: Analysis,
  lines: readonly string[],
  unwanted: Status,
  budget: Budget,
  from?: Snapshot,
): Snapshot[] | null {
  const simulation = new Simulation(analysis, analysis.harmNeverHelps ? "extremes" : "all");
  const { game, keys } = simulation;
  let states = from ? [from] : simulation.openings();
  for (const line of lines) {
    const next = new Map<string, Snapshot>();
    const blows = new Set<string>();
    for (const state of states) {
      game.restore(state);
      const parsed = state.status === "playing" ? parse(game, line).parsed : null;
      const commands = parsed?.kind === "commands" ? parsed.commands : [];
      if (commands.length > 1 || (parsed && parsed.kind !== "commands" && parsed.kind !== "remark"))
        return null;
      const outcomes = commands[0] ? simulation.outcomes(state, commands[0], blows) : [{ state }];
      for (const { state: after } of outcomes) {
        if (after.status === unwanted) return null;
        next.set(
          after.status === "playing" ? keys.exact(after) : `${after.moves} ${after.extraMoves}`,
          after,
        );
      }
      if (!simulation.exhaustive || next.size > MOST_STATES) return null;
      if (!charge(budget, simulation) && states.length > 1) return null;
    }
    states = analysis.harmNeverHelps ? extremesAmong([...next.values()], keys) : [...next.values()];
  }
  return states.some(({ status }) => status === unwanted) ? null : states;
}

/** Of states that differ only in HP, the most hurt and the least. */
function extremesAmong(states: Snapshot[], keys: StateKeys): Snapshot[] {
  const groups = new Map<string, [Snapshot, Snapshot]>();
  for (const state of states.sort((a, b) => healthOf(a) - healthOf(b))) {
    const key = `${keys.situation(state)}${state.place.index} ${state.moves} ${state.extraMoves}`;
    groups.set(key, [groups.get(key)?.[0] ?? state, state]);
  }
  return [...new Set([...groups.values()].flat())];
}
