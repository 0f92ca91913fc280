import type { Location } from "../../engine/model/location.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { World } from "../../engine/world.js";
import { append } from "./features.js";
import { addTo } from "./names.js";

type RuleIndex = Pick<World, "rulesByKey" | "roamingRules" | "actionRules" | "periodicRules" | "timerRules">;

/** Files each rule where its trigger will look for it, so that a turn never goes through them all. */
export function indexRules(rules: readonly Rule[]): RuleIndex {
  const rulesByKey = new Map<string, Rule[]>();
  const actionRules = new Map<Location | null, Rule[]>();
  const timerRules = new Map<string, Rule[]>();
  const roamingRules: Rule[] = [];
  const periodicRules: Rule[] = [];
  const fileByPlace = (rule: Rule): void => {
    if (rule.person) return;
    if (rule.at) append(rule.at, "commandRules", rule);
    else roamingRules.push(rule);
  };
  for (const rule of rules) {
    const { trigger } = rule;
    if (trigger.kind === "command") {
      fileByPlace(rule);
      for (const { keys } of trigger.cues) {
        for (const key of keys) {
          const known = rulesByKey.get(key);
          if (!known) rulesByKey.set(key, [rule]);
          else if (known[known.length - 1] !== rule) known.push(rule);
        }
      }
    } else if (trigger.kind === "action") {
      fileByPlace(rule);
      addTo(actionRules, rule.at, rule);
    } else if (trigger.kind === "enter") append(trigger.location, "enterRules", rule);
    else if (trigger.kind === "every") periodicRules.push(rule);
    else if (trigger.kind === "timer") addTo(timerRules, trigger.timer, rule);
    // A reply is found through its question.
    else trigger.kind satisfies "reply";
  }
  return { rulesByKey, roamingRules, actionRules, periodicRules, timerRules };
}
