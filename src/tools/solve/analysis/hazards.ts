import type { Link, Place } from "../../../engine/places/geography.js";
import { STEP_KEYS } from "../../../engine/places/ways.js";
import { type Condition, testsIn } from "../../../engine/rules/condition.js";
import { destinationOf, endingOf } from "../../../engine/rules/effect.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { World } from "../../../engine/world.js";
import { blockersOf, worksAt } from "./overrides.js";

/** While this holds of a hero at that place, a rule is likely to spoil a step. It guides; no proof rests on it. */
export interface Hazard {
  readonly when: Condition;
  readonly at: Place;
}

export function isFatal({ then, ask }: Rule): boolean {
  return !ask && then.some((effect) => endingOf(effect)?.result === "lose");
}

/** The rules that refuse a step along a link, or that kill or send back a hero who takes it. */
export function hazardsOn(world: World, from: Place, { by, to }: Link): Hazard[] {
  if (world.rules.length === 0) return [];
  const direction = typeof by === "string" ? by : by.direction;
  const key = typeof by === "string" ? STEP_KEYS[by] : (by.cues[0]?.keys[0] ?? "");
  const refusals = blockersOf(world, [key], ["go", direction ?? ""])
    .filter(({ rule }) => worksAt(rule, from.location))
    .map(({ when }) => ({ when, at: from }));
  const isLocal = ({ at, when }: Rule): boolean =>
    at === to.location ||
    (at === null &&
      testsIn(when).some(
        ([{ fact }]) =>
          (fact.kind === "dark" && to.location.features.dark) ||
          (fact.kind === "at" && fact.subject === to.location),
      ));
  const traps = [
    ...(to.location === from.location ? [] : to.location.features.enterRules).filter(
      (rule) => isFatal(rule) || (!rule.once && !rule.ask && rule.then.some(destinationOf)),
    ),
    ...world.periodicRules.filter((rule) => isFatal(rule) && isLocal(rule)),
  ];
  return [...refusals, ...traps.map(({ when }) => ({ when, at: to }))];
}
