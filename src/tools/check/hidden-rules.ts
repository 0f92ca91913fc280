import { ALWAYS, type Condition, spelled } from "../../engine/rules/condition.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { World } from "../../engine/world.js";

/** A rule is compared with this many before it. */
const MOST_RIVALS = 200;

/** Each rule that an earlier one is sure to answer in place of, however it is typed; with that earlier one. */
export function hiddenRules({ rulesByKey, actionRules }: World): Map<Rule, Rule> {
  const hidden = new Map<Rule, Rule>();
  const heard = new Set<Rule>();
  const byAction = [...actionRules.values()].flat().sort((a, b) => a.index - b.index);
  for (const rules of [...rulesByKey.values(), byAction]) {
    for (const [at, rule] of rules.entries()) {
      const rival = rules.slice(Math.max(0, at - MOST_RIVALS), at).find((earlier) => hides(earlier, rule));
      if (rival) hidden.set(rule, rival);
      else heard.add(rule);
    }
  }
  for (const rule of heard) hidden.delete(rule);
  return hidden;
}

function hides(earlier: Rule, rule: Rule): boolean {
  const { at, person, once, chance, ask, trigger: first } = earlier;
  if (earlier === rule || once || chance < 1 || ask?.tries || ask?.choices.length) return false;
  if ((at && at !== rule.at) || (person && person !== rule.person)) return false;
  const { trigger } = rule;
  if (first.kind === "action" && trigger.kind === "action") {
    const covers = !first.actions || trigger.actions?.every((verb) => first.actions?.includes(verb));
    if (!covers || !first.except.every((word) => trigger.except.includes(word))) return false;
  }
  return implies(rule.when, earlier.when);
}

/** Whether it is plain from how they are written that `then` holds whenever `given` does. */
function implies(given: Condition, then: Condition): boolean {
  if (then === ALWAYS) return true;
  if (then.kind === "all") return then.conditions.every((part) => implies(given, part));
  if (given.kind === "all") return given.conditions.some((part) => implies(part, then));
  if (given.kind === "test" && then.kind === "test")
    return given.fact.id === then.fact.id && given.min >= then.min && given.max <= then.max;
  return (
    spelled(given) === spelled(then) ||
    (then.kind === "any" && then.conditions.some((part) => implies(given, part)))
  );
}
