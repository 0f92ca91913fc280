import type { Link } from "../places/geography.js";
import type { World } from "../world.js";
import { allOf, anyOf, type Condition, isTrue, NEVER, not } from "./condition.js";
import { fact } from "./facts.js";

/** What must hold for the hero to walk a link: its `if`, its locks, and a key for a locked door. */
export function conditionToPass({ by, locks }: Link): Condition {
  const parts = locks.map(({ until }) => until ?? NEVER);
  if (typeof by === "string") return allOf(parts);
  const { door, when } = by;
  const keys = door?.keys.map((key) => isTrue(fact("held", key))) ?? [];
  const unlocked = door?.traits.lockable ? [anyOf([not(isTrue(fact("locked", door))), ...keys])] : [];
  return allOf([when, ...parts, ...unlocked]);
}

/**
 * Every condition that can change what a command does. Those that only choose words are left out, but for
 * an `else`, which stands in for the built-in verb, and an exit's `menu`, which decides where a hero may flee.
 */
export function conditionsOfPlay({ rules, locations, people, endings }: World): Condition[] {
  return [
    ...rules.flatMap(({ when, otherwise }) => [when, ...otherwise.map((version) => version.when)]),
    ...locations.flatMap(({ features: { dark, locks, exits, scenery } }) => [
      ...(dark ? [dark] : []),
      ...locks.flatMap(({ until }) => until ?? []),
      ...exits.flatMap(({ when, menu }) => [when, menu]),
      ...scenery.map(({ when }) => when),
    ]),
    ...people.flatMap(({ when, follows }) => (follows ? [when, follows] : [when])),
    ...endings.map(({ when }) => when),
  ];
}
