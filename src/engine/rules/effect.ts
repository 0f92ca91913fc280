import type { Game } from "../game.js";
import type { Location } from "../model/location.js";
import type { Ending } from "../world.js";
import { dependsOn, type Fact } from "./facts.js";
import { addToFact, type WritableFact } from "./write-fact.js";

export type Trend = "raises" | "lowers" | "either";

/** What an effect may do to one fact. */
export interface Change {
  readonly fact: Fact;
  readonly direction: Trend;
  /** The amount added, where it is fixed. Bounds, such as a meter's, may cut it short. */
  readonly by?: number;
  /** The value that it is given, where that is fixed. */
  readonly to?: number;
}

/** Something that a rule does. Tools read `changes` and never ask what kind of effect it is. */
export interface Effect {
  /** All that it may change, but for what depends on those facts, and what the rules that it sets off do. */
  readonly changes: readonly Change[];
  apply(game: Game): void;
}

export const raises = (fact: Fact): Change => ({ fact, direction: "raises" });
export const lowers = (fact: Fact): Change => ({ fact, direction: "lowers" });
export const alters = (fact: Fact): Change => ({ fact, direction: "either" });
export const becomes = (fact: Fact, to: number): Change => ({ fact, direction: "either", to });

// An effect that is built from the next five works out its own `changes`, so they can't be wrong.

export function addTo(fact: WritableFact, by: number): Effect {
  return {
    changes: by === 0 ? [] : [{ fact, direction: by > 0 ? "raises" : "lowers", by }],
    apply: (game) => addToFact(game, fact, by),
  };
}

/** Gives a fact a value that is worked out from the one that it has. */
export function update(fact: WritableFact, next: (value: number) => number): Effect {
  return {
    changes: [alters(fact)],
    apply(game) {
      const value = fact.value(game);
      addToFact(game, fact, next(value) - value);
    },
  };
}

export function setTo(fact: WritableFact, to: number): Effect {
  return { changes: [becomes(fact, to)], apply: (game) => addToFact(game, fact, to - fact.value(game)) };
}

/** For a fact that is true or false. */
export function turn(fact: Fact<"flag" | "open" | "locked" | "on">, value: boolean): Effect {
  const to = Number(value);
  return { changes: [{ fact, direction: value ? "raises" : "lowers", to }], apply: setTo(fact, to).apply };
}

export function inTurn(effects: readonly Effect[]): Effect {
  return {
    changes: effects.flatMap(({ changes }) => changes),
    apply(game) {
      for (const effect of effects) effect.apply(game);
    },
  };
}

/** Which way an effect may move a fact, directly or through one that it depends on. Null if it can't. */
export function trendOf({ changes }: Pick<Effect, "changes">, fact: Fact): Trend | null {
  const [first, ...others] = changes.filter((change) => change.fact.id === fact.id);
  if (first)
    return others.every(({ direction }) => direction === first.direction) ? first.direction : "either";
  return changes.some((change) => dependsOn(fact, change.fact)) ? "either" : null;
}

/** Where it moves the hero to, if it does. */
export function destinationOf({ changes }: Effect): Location | null {
  for (const { fact, direction } of changes)
    if (fact.kind === "at" && direction === "raises") return fact.subject;
  return null;
}

/** The ending that it brings about, if it does. */
export function endingOf({ changes }: Effect): Ending | null {
  for (const { fact } of changes) if (fact.kind === "ended") return fact.subject;
  return null;
}

export function passesTime({ changes }: Effect): boolean {
  return changes.some(({ fact }) => fact.kind === "moves");
}
