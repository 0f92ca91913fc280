import { ALWAYS, type Condition } from "../rules/condition.js";
import type { Effect } from "../rules/effect.js";

/** So many HP, or a share of someone's full HP. */
export type Amount = { readonly points: number } | { readonly share: number };

/** One thing that an enemy can do with a round. The parts combine: a blow may poison, or follow a wind-up. */
export interface Ability {
  readonly name: string;
  readonly when: Condition;
  /** It is chosen only while the enemy has at most this share of its HP. */
  readonly below: number;
  readonly chance: number;
  /** It is chosen as soon as it can be, ahead of the others, and never again in that battle. */
  readonly once: boolean;
  /** Said in a round that is spent getting ready. Null if it needs none. */
  readonly windUp: string | null;
  /** The damage that stops it, if dealt while it is the enemy's intent. */
  readonly interrupt: Amount | null;
  /** The blow, as a multiple of the enemy's damage. 0 for none. */
  readonly power: number;
  /** The blow is shared among the party. */
  readonly everyone: boolean;
  /** Defending is no help against the blow. */
  readonly pierces: boolean;
  /** The enemy regains the HP that the blow takes. */
  readonly drains: boolean;
  /** Lost each round by a hero who takes the blow without defending. */
  readonly poison: Amount | null;
  /** While it is the enemy's intent, weapons do little. */
  readonly guard: boolean;
  /** The power of the blow that answers a weapon, while it is the enemy's intent. */
  readonly counter: number;
  /** Given to the worst hurt on its side. */
  readonly heals: Amount | null;
  readonly say: string | null;
  readonly then: readonly Effect[];
}

export function pointsOf(amount: Amount, { maxHp }: { readonly maxHp: number }): number {
  return "points" in amount ? amount.points : Math.max(1, Math.round(amount.share * maxHp));
}

/** An ordinary blow, and what any other ability has where its author is silent. */
export const PLAIN_ATTACK: Ability = {
  name: "attack",
  when: ALWAYS,
  below: 1,
  chance: 1,
  once: false,
  windUp: null,
  interrupt: null,
  power: 1,
  everyone: false,
  pierces: false,
  drains: false,
  poison: null,
  guard: false,
  counter: 0,
  heals: null,
  say: null,
  then: [],
};
