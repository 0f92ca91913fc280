import type { Location } from "../../engine/model/location.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { World } from "../../engine/world.js";
import { append } from "./features.js";
import { addTo } from "./names.js";

type RuleIndex = Pick<World, "rulesByKey" | "roamingRules" | "actionRules" | "periodicRules" | "timerRules">;

/** Files each rule where its trigger will look for it, so that a turn never goes through them all. */
export function indexRules(rules: readonly Rule[], format: number): RuleIndex {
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
  const fileByKey = (key: string, rule: Rule): void => {
    if (rulesByKey.get(key)?.at(-1) !== rule) addTo(rulesByKey, key, rule);
  };
  const vagueTopics: [string, Rule][] = [];
  for (const rule of rules) {
    const { trigger } = rule;
    if (trigger.kind === "command") {
      fileByPlace(rule);
      for (const { keys } of trigger.cues) {
        const isVague = format > 1 && rule.topic !== null && keys.length > 2;
        for (const key of keys)
          if (isVague && key !== keys[0]) vagueTopics.push([key, rule]);
          else fileByKey(key, rule);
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
  // A topic "lever" answers for every lever, but after one that names the white lever.
  // Format 1 keeps its released order.
  for (const [key, rule] of vagueTopics) fileByKey(key, rule);
  return { rulesByKey, roamingRules, actionRules, periodicRules, timerRules };
}
