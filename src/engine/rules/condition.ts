import type { Game } from "../game.js";
import type { Fact } from "./facts.js";

/** Holds while a fact is from `min` to `max`. */
export interface Test {
  readonly kind: "test";
  readonly fact: Fact;
  readonly min: number;
  readonly max: number;
}

/** Every kind of condition that an author can write comes down to this, so that tools need know no other. */
export type Condition = (
  | Test
  | { readonly kind: "not"; readonly condition: Condition }
  | { readonly kind: "all" | "any"; readonly conditions: readonly Condition[] }
) & {
  /** The key and value in world.yaml that it was made from. */
  readonly written?: readonly [key: string, value: unknown];
};

export const ALWAYS: Condition = { kind: "all", conditions: [] };
export const NEVER: Condition = { kind: "any", conditions: [] };

export function between(fact: Fact, min: number, max: number): Test {
  return { kind: "test", fact, min, max };
}

export function atLeast(fact: Fact, min: number): Test {
  return between(fact, min, Number.POSITIVE_INFINITY);
}

export function isTrue(fact: Fact): Test {
  return atLeast(fact, 1);
}

export function not(condition: Condition): Condition {
  return { kind: "not", condition };
}

export function allOf(parts: readonly Condition[]): Condition {
  const conditions = parts.filter((part) => part !== ALWAYS);
  return conditions.length > 1 ? { kind: "all", conditions } : (conditions[0] ?? ALWAYS);
}

export function anyOf(conditions: readonly Condition[]): Condition {
  return conditions.length > 1 ? { kind: "any", conditions } : (conditions[0] ?? NEVER);
}

export function holds(game: Game, condition: Condition): boolean {
  switch (condition.kind) {
    case "test": {
      const value = condition.fact.value(game);
      return value >= condition.min && value <= condition.max;
    }
    case "not":
      return !holds(game, condition.condition);
    case "all":
      for (const part of condition.conditions) if (!holds(game, part)) return false;
      return true;
    case "any":
      for (const part of condition.conditions) if (holds(game, part)) return true;
      return false;
  }
}

/** Each test in a condition, and whether the condition wants it to hold. */
export function testsIn(condition: Condition, wanted = true): [Test, boolean][] {
  if (condition.kind === "test") return [[condition, wanted]];
  if (condition.kind === "not") return testsIn(condition.condition, !wanted);
  return condition.conditions.flatMap((part) => testsIn(part, wanted));
}

/** A condition's truth, given what is known of its tests. Null where it may go either way. */
export function verdictOn(condition: Condition, known: (test: Test) => boolean | null): boolean | null {
  if (condition.kind === "test") return known(condition);
  if (condition.kind === "not") {
    const inner = verdictOn(condition.condition, known);
    return inner === null ? null : !inner;
  }
  const decisive = condition.kind === "any";
  let result: boolean | null = !decisive;
  for (const part of condition.conditions) {
    const value = verdictOn(part, known);
    if (value === decisive) return decisive;
    if (value === null) result = null;
  }
  return result;
}

function inline(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  return `{${Object.entries(value)
    .map(([key, entry]) => `${key}: ${inline(entry)}`)
    .join(", ")}}`;
}

/** A condition as world.yaml would spell it. */
export function spelled(condition: Condition): string {
  if (condition.written) return `${condition.written[0]}: ${inline(condition.written[1])}`;
  if (condition.kind === "test") return condition.fact.id;
  if (condition.kind === "not") return `not: {${spelled(condition.condition)}}`;
  return `${condition.kind}: [${condition.conditions.map((part) => `{${spelled(part)}}`).join(", ")}]`;
}
