import type { Fact } from "../../../engine/rules/facts.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { GraphNode } from "./and-or-graph.js";
import { timesOf } from "./relaxed-facts.js";
import type { RelaxedRules } from "./relaxed-rules.js";

/** A meter that time drains. It guides the search for a win, and no proof rests on it. */
export interface Resource {
  readonly fact: Fact;
  readonly max: number;
  readonly drains: readonly Rule[];
  /** Reached when it can be refilled enough to last the moves that the evaluation was told to expect. */
  readonly node: GraphNode;
}

export function resourcesOf(rules: RelaxedRules): Resource[] {
  const { world, model } = rules;
  const drains = new Map<string, { fact: Fact; rate: number; rules: Rule[] }>();
  for (const rule of world.periodicRules) {
    const every = rule.trigger.kind === "every" && !rule.once && !rule.at ? rule.trigger.moves : Infinity;
    for (const { fact, by = 0 } of rule.then.flatMap(({ changes }) => changes)) {
      if (by >= 0 || every === Infinity) continue;
      const known = drains.get(fact.id);
      // Of several, the gentlest is the steady one; the others are mishaps.
      drains.set(fact.id, {
        fact,
        rate: Math.min(known?.rate ?? Infinity, -by / every),
        rules: [...(known?.rules ?? []), rule],
      });
    }
  }
  return [...drains.values()].flatMap(({ fact, rate, rules: draining }) => {
    const refills = rules
      .causesOf(fact)
      .filter(
        ({ source, change }) =>
          change.direction !== "lowers" && !(source.kind === "rule" && source.rule.trigger.kind === "every"),
      );
    const max = fact.kind === "count" ? (world.meters.get(fact.subject)?.max ?? Infinity) : Infinity;
    const node = model.graph.add("sum");
    for (const { source, change } of new Map(
      refills.map((cause) => [rules.setOff(cause.source), cause]),
    ).values())
      model.graph.join(node, rules.setOff(source), {
        amount: change.by ?? change.to ?? Infinity,
        times: timesOf(source),
      });
    model.onEvaluate((game) => {
      node.shortfall = Math.min(
        model.horizon * rate - fact.value(game),
        node.gains.reduce((sum, { amount, times }) => sum + amount * times, 0),
      );
      if (node.shortfall <= 0) model.graph.give(node);
    });
    return { fact, max, drains: draining, node };
  });
}
