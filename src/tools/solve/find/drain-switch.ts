import { ALWAYS, holds } from "../../../engine/rules/condition.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Simulation, Step } from "../search/simulation.js";
import { usefulActions } from "../search/successors.js";

/** Two free commands that stop a meter from draining and start it again, as for a lamp. */
export interface DrainSwitch {
  readonly off: Step;
  readonly on: Step;
}

/** How often a switch is sought for a drain before it is taken to have none. */
const MOST_SEARCHES = 10;

const known = new WeakMap<Rule, DrainSwitch | number>();

/** The switch for a drain that is running now, if there is one. */
export function drainSwitchOf(simulation: Simulation): DrainSwitch | null {
  const { game, analysis, world } = simulation;
  for (const { drain } of world.clock === "steps" ? analysis.model.resources : []) {
    const before = known.get(drain) ?? 0;
    if (drain.when === ALWAYS || !holds(game, drain.when) || before === MOST_SEARCHES) continue;
    const found = typeof before === "number" ? search(simulation, drain) : before;
    known.set(drain, found ?? Number(before) + 1);
    if (found) return found;
  }
  return null;
}

function search(simulation: Simulation, { when }: Rule): DrainSwitch | null {
  const { game, keys } = simulation;
  const start = game.snapshot();
  const outcomesOf = (state: typeof start) =>
    usefulActions(simulation, state).map((step) => {
      game.restore(state);
      simulation.play(step.command);
      return { step, after: game.snapshot(), stops: game.state.moves === start.moves && !holds(game, when) };
    });
  const [found] = outcomesOf(start)
    .filter(({ stops, step }) => stops && step.command.verb !== "drop")
    .flatMap(({ step: off, after }) =>
      outcomesOf(after).flatMap(({ step: on, after: again }) =>
        keys.exact(again) === keys.exact(start) ? { off, on } : [],
      ),
    );
  game.restore(start);
  return found ?? null;
}
