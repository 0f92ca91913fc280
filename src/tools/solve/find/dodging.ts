import type { GameEvent } from "../../../engine/events.js";
import { testsIn } from "../../../engine/rules/condition.js";

import type { Rule } from "../../../engine/rules/rule.js";
import type { Snapshot } from "../../../engine/state.js";

import { Heap } from "../search/heap.js";
import type { Simulation, Step } from "../search/simulation.js";
import { stepsTo, type Trail } from "../search/successors.js";

/** How many moves a way round may add, and how many states are tried in search of one. */
const LONGEST_DELAY = 8;
const MOST_STATES = 60;

/** A rule that strikes a hero who is in the wrong place at the wrong time, as a patrol's does. */
function isAmbush({ trigger, at, when, then }: Rule): boolean {
  if (
    trigger.kind === "command" ||
    (at === null && trigger.kind !== "enter" && !testsIn(when).some(([{ fact }]) => fact.kind === "with"))
  )
    return false;
  const comesAndGoes = testsIn(when).some(
    ([{ fact }, wanted]) => (wanted && fact.kind === "with") || fact.kind === "count",
  );
  return (
    comesAndGoes &&
    then.some(({ changes }) =>
      changes.some(({ direction, fact }) => direction === "lowers" && fact.kind !== "flag"),
    )
  );
}

export function isMishap({ status }: Snapshot, events: readonly GameEvent[]): boolean {
  return status === "lost" || events.some((event) => event.type === "fired" && isAmbush(event.rule));
}

/**
 * A walk to a place on which nothing goes wrong, by waiting or going round. `stepsFrom` gives the steps that can
 * be taken now, each with the place that it should lead to.
 */
export function safeWalk(
  simulation: Simulation,
  from: Snapshot,
  place: number,
  stepsFrom: () => [Step, number][],
): Step[] | null {
  const { game, analysis } = simulation;
  const distances = analysis.places.distancesTo(analysis.places.siteAt(place), true);
  const bound = ({ moves, place }: Snapshot): number => moves + (distances[place.index] as number);
  const queue = new Heap<Trail & { state: Snapshot }>(
    (a, b) => bound(a.state) - bound(b.state) || b.state.moves - a.state.moves,
  );
  const seen = new Set<string>();
  queue.push({ previous: null, steps: [], state: from });
  for (let node = queue.pop(); node && seen.size < MOST_STATES; node = queue.pop()) {
    if (node.state.place.index === place || node.state.status === "won") return stepsTo(node);
    game.restore(node.state);
    for (const [step, to] of stepsFrom()) {
      game.restore(node.state);
      const { refusal, events } = simulation.play(step.command);
      const { state } = game;
      if (
        refusal ||
        isMishap(state, events) ||
        state.place.index !== to ||
        bound(state) > bound(from) + LONGEST_DELAY
      )
        continue;
      if (seen.size < seen.add(`${to} ${state.moves}`).size)
        queue.push({ previous: node, steps: [step], state });
    }
  }
  return null;
}
