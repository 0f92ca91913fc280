import type { EnemyKind } from "../battle/enemy-kind.js";
import { effectsOfEnemy } from "../battle/enemy-kind.js";
import type { Location } from "../model/location.js";
import { remembered } from "../remembered.js";
import type { World } from "../world.js";
import { ALWAYS, type Condition } from "./condition.js";
import { destinationOf, type Effect, endingOf } from "./effect.js";
import type { Rule } from "./rule.js";

/** A list of effects, and what sets it off. */
export type EffectSource = {
  /** Must hold when it is set off. A question's effects come later, when it may no longer hold. */
  readonly when: Condition;
  readonly effects: readonly Effect[];
  /** Where the hero is as it begins; null for anywhere. */
  readonly at: Location | null;
} & (
  | { readonly kind: "rule" | "wrong-answer"; readonly rule: Rule }
  | { readonly kind: "enemy"; readonly enemy: EnemyKind }
);

/** The only location where a rule can be set off; null for anywhere. */
export function locationOfRule({ trigger, at }: Rule): Location | null {
  return trigger.kind === "enter" ? trigger.location : at;
}

/** Everything in a world that can set effects off. No effect is ever applied that is not in this list. */
export const effectSourcesOf: (world: World) => readonly EffectSource[] = remembered(
  listSources,
  ({ rules }) => rules,
);

function listSources({ rules, enemies }: World): EffectSource[] {
  const sources: EffectSource[] = [];
  for (const rule of rules) {
    const { when, then, ask } = rule;
    const at = locationOfRule(rule);
    sources.push({ kind: "rule", rule, when, at, effects: then });
    if (ask?.penalty.length) sources.push({ kind: "wrong-answer", rule, when, at, effects: ask.penalty });
  }
  for (const enemy of enemies.values())
    sources.push({ kind: "enemy", enemy, when: ALWAYS, effects: effectsOfEnemy(enemy), at: null });
  const teleports = sources.some(({ effects }) => effects.some(destinationOf));
  // A teleport may come between a question and its answer.
  return teleports
    ? sources.map((source) => ("rule" in source && source.rule.ask ? { ...source, at: null } : source))
    : sources;
}

/** Whether there are items to deliver, or a finish to reach. */
export function hasGoal({ geography, goal, boss, floorPlans }: World): boolean {
  // Drawn open country has a finish only for a boss to guard.
  return goal.length > 0 || (geography ? geography.has("finish") : boss !== null || floorPlans.length > 0);
}

/** Whether the world offers any way to win, reachable or not. */
export function hasWin(world: World): boolean {
  const wins = (effect: Effect): boolean => endingOf(effect)?.result === "win";
  return hasGoal(world) || effectSourcesOf(world).some(({ effects }) => effects.some(wins));
}
