import type { FactKind } from "../../../engine/rules/facts.js";
import type { GraphNode } from "./and-or-graph.js";
import type { RelaxedRules } from "./relaxed-rules.js";
import type { Relevance } from "./relevance.js";

const KINDS: readonly FactKind[] = ["flag", "held", "worn", "on", "defeated"];

/**
 * What can only help, though a relaxed win may do without it: a flag that calls off a guard, or a charm against a
 * trap. They are the flags that stay set, and the facts that the relaxed game never asks for.
 */
export function sideGoalsOf({ readings, changes }: Relevance, { model, facts }: RelaxedRules): GraphNode[] {
  const known = model.graph.nodes.length;
  const lost = new Set(changes.flatMap(({ fact, direction }) => (direction === "raises" ? [] : fact.id)));
  const goals = readings.flatMap(({ fact, more }) => {
    if (!more || !KINDS.includes(fact.kind)) return [];
    const node = facts.isTrue(fact);
    return node.index >= known || (fact.kind === "flag" && !lost.has(fact.id)) ? node : [];
  });
  model.finish();
  return [...new Set(goals)];
}
