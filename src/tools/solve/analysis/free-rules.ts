import type { Change } from "../../../engine/rules/effect.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Relevance } from "./relevance.js";

/**
 * The commands that cost nothing and can only help: all that they do is raise flags and counters that nothing
 * lowers, and that nothing wants low. A search plays one as soon as it can, and tries nothing else first.
 */
export function freeRulesOf(relevance: Relevance): Set<Rule> {
  const { world, readings, changes, total } = relevance;
  const spoiled = new Set([
    ...readings.filter(({ more }) => !more).map(({ fact }) => fact.id),
    ...changes.filter(({ direction }) => direction !== "raises").map(({ fact }) => fact.id),
  ]);
  const onlyHelps = (change: Change): boolean =>
    !relevance.touches(change) ||
    ((change.fact.kind === "flag" || change.fact.kind === "count") && !spoiled.has(change.fact.id));
  const isFree = (rule: Rule): boolean =>
    rule.trigger.kind === "command" &&
    rule.chance >= 1 &&
    !rule.ask &&
    rule.gift.length === 0 &&
    !relevance.overriding.has(rule) &&
    rule.then.every((effect) => effect.changes.every(onlyHelps));
  return new Set(total || world.clock === "actions" ? [] : [...relevance.rules].filter(isFree));
}
