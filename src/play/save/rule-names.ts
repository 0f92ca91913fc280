import type { Location } from "../../engine/model/location.js";
import { remembered } from "../../engine/remembered.js";
import type { Rule, Trigger } from "../../engine/rules/rule.js";
import type { World } from "../../engine/world.js";

/** What saves call each of a world's rules, by its index. A name stays the same when other rules are added. */
export const ruleNamesOf = remembered((rules: readonly Rule[]): readonly string[] => {
  const taken = new Map<string, number>();
  return rules.map((rule) => {
    const name = nameOf(rule);
    const twins = taken.get(name) ?? 0;
    taken.set(name, twins + 1);
    return twins === 0 ? name : `${name} #${twins + 1}`;
  });
});

/** The rules of which a state can hold anything. */
export function rulesKept({ rules }: World): { readonly index: number; readonly name: string }[] {
  const names = ruleNamesOf(rules);
  return rules.flatMap(({ index, once, ask }) =>
    once || ask ? { index, name: names[index] as string } : [],
  );
}

/** Its trigger, then what it does: a save can still find a rule after either half is edited. */
function nameOf(rule: Rule): string {
  const at = homeOf(rule);
  const outcome = JSON.stringify(rule.outcome)
    .replace(/["{}[\]]/g, "")
    .slice(0, 80);
  return `${triggerName(rule.trigger)}${at ? ` at ${at.reference}` : ""} => ${outcome}`;
}

/** A person's rule is named for where they stand, even if they can be made to leave. */
function homeOf({ at, person }: Rule): Location | null {
  if (!person) return at;
  return person.route.length === 1 ? (person.route[0] ?? null) : null;
}

function triggerName(trigger: Trigger): string {
  switch (trigger.kind) {
    case "command":
      return trigger.cues[0]?.line ?? "";
    case "action":
      return `action ${trigger.actions?.join(", ") ?? "any"}`;
    case "enter":
      return `enter ${trigger.location.reference}`;
    case "every":
      return `every ${trigger.moves}`;
    case "timer":
      return `timer ${trigger.timer}`;
    case "reply":
      return `${triggerName(trigger.to.trigger)} / ${trigger.replies[0]}`;
  }
}
