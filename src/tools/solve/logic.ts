import type { Location } from "../../engine/model/location.js";
import { ALWAYS, type Condition, type Effect, effectsOf, placeOf, type Rule } from "../../engine/rules/rule.js";
import type { EnemyKind, World } from "../../engine/world.js";

export type Test = Exclude<Condition, { kind: "not" | "all" | "any" }>;

/** Each simple test in a condition, and whether the condition wants it to hold. */
export function testsIn(condition: Condition, wanted = true): [Test, boolean][] {
  if (condition.kind === "not") return testsIn(condition.condition, !wanted);
  if ("conditions" in condition) return condition.conditions.flatMap((part) => testsIn(part, wanted));
  return [[condition, wanted]];
}

/** Says whether a test holds, or null if it may go either way. */
export type Knowledge = (test: Test) => boolean | null;

export const IGNORANCE: Knowledge = () => null;

/** A condition's truth as far as it is known. */
export function verdict(condition: Condition, known: Knowledge): boolean | null {
  if (condition.kind === "not") {
    const inner = verdict(condition.condition, known);
    return inner === null ? null : !inner;
  }
  if (!("conditions" in condition)) return known(condition);
  const decisive = condition.kind === "any";
  let result: boolean | null = !decisive;
  for (const part of condition.conditions) {
    const value = verdict(part, known);
    if (value === decisive) return decisive;
    if (value === null) result = null;
  }
  return result;
}

/** The names of the parts of the state that a test reads or an effect writes. */
export function factsOf(part: Test | Effect): string[] {
  if ("items" in part) return part.items.map(({ id }) => `item ${id}`);
  if ("enemy" in part) return [`defeated ${part.enemy.id}`];
  if ("name" in part)
    return [`${part.kind === "count" || part.kind === "add" ? "count" : "flag"} ${part.name}`];
  if (part.kind === "visited") return [`visited ${part.location.index}`];
  return part.kind === "gold" ? ["gold"] : [];
}

/** Where something can happen; null for anywhere. */
export type Places = readonly Location[] | null;

/** A list of effects, and what sets it off: a rule, a wrong answer to its riddle, or an enemy's defeat. */
export interface Deed {
  readonly rule: Rule | null;
  readonly penalty: boolean;
  readonly enemy: EnemyKind | null;
  readonly when: Condition;
  readonly effects: readonly Effect[];
  /** Where the hero is as it begins. */
  readonly places: Places;
}

export function homesOf(world: World, enemy: EnemyKind): Location[] {
  return world.locations.filter(({ features }) => features.enemies.includes(enemy));
}

export function deedsOf(world: World): Deed[] {
  const enemies = [...world.enemies.values()];
  const all = [...world.rules.flatMap(effectsOf), ...enemies.flatMap(({ then }) => then)];
  const teleports = all.some(({ kind }) => kind === "teleport");
  const deeds: Deed[] = [];
  for (const rule of world.rules) {
    const place = placeOf(rule);
    // A question that the hero did not ask for may be answered after a teleport.
    const drifts = teleports && rule.ask !== null && rule.trigger.kind !== "command";
    const deed = { rule, enemy: null, when: rule.when, places: place && !drifts ? [place] : null };
    deeds.push({ ...deed, penalty: false, effects: rule.then });
    if (rule.ask?.penalty.length) deeds.push({ ...deed, penalty: true, effects: rule.ask.penalty });
  }
  for (const enemy of enemies) {
    const calls = (effect: Effect): boolean => "enemy" in effect && effect.enemy === enemy;
    const callers = deeds.filter(({ effects }) => effects.some(calls));
    const roams =
      !world.start ||
      world.bestiary.includes(enemy) ||
      enemies.some(({ then }) => then.some(calls)) ||
      callers.some((deed) => placesAfter(deed) === null);
    const places = roams
      ? null
      : [...homesOf(world, enemy), ...callers.flatMap(({ places }) => places ?? [])];
    deeds.push({ rule: null, penalty: false, enemy, when: ALWAYS, effects: enemy.then, places });
  }
  return deeds;
}

/** Where the hero may be while a deed's effects are applied. */
export function placesAfter({ effects, places }: Deed): Places {
  return effects.slice(0, -1).some(mayTeleport) ? null : places;
}

function mayTeleport(effect: Effect): boolean {
  if (effect.kind !== "rout") return effect.kind === "teleport";
  return effect.enemy.then.some(({ kind }) => kind === "teleport" || kind === "rout");
}

/** Works something out once for each key. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

/** Whether there are items to deliver, or a finish to reach. */
export function hasGoal({ start, goal, floors, boss }: World): boolean {
  if (start) return goal.length > 0;
  return floors.at(-1)?.letters.includes("f") ?? boss !== null;
}

/** Whether the world offers no way to win at all. */
export function isAimless(world: World): boolean {
  const ends = ({ effects }: Deed): boolean =>
    effects.some((effect) => effect.kind === "end" && effect.ending.result === "win");
  return !hasGoal(world) && !deedsOf(world).some(ends);
}
