import type { Item } from "./model/item.js";
import type { Location, Person } from "./model/location.js";
import type { Ending, EnemyKind } from "./world.js";

/** `items` are all those of one name; any of them will do. */
export type Condition =
  | { readonly kind: "has" | "here"; readonly items: readonly Item[] }
  | { readonly kind: "flag"; readonly name: string }
  | { readonly kind: "visited"; readonly location: Location }
  | { readonly kind: "defeated" | "fighting"; readonly enemy: EnemyKind }
  | { readonly kind: "count"; readonly name: string; readonly atLeast: number }
  | { readonly kind: "gold"; readonly atLeast: number }
  | { readonly kind: "not"; readonly condition: Condition }
  | { readonly kind: "all" | "any"; readonly conditions: readonly Condition[] };

export const ALWAYS: Condition = { kind: "all", conditions: [] };
export const NEVER: Condition = { kind: "any", conditions: [] };

export type Effect =
  | { readonly kind: "give" | "place" | "remove"; readonly items: readonly Item[] }
  | { readonly kind: "set" | "clear"; readonly name: string }
  | { readonly kind: "add"; readonly name: string; readonly by: number }
  | { readonly kind: "score" | "moves" | "heal" | "hurt" | "gold"; readonly amount: number }
  | { readonly kind: "teleport"; readonly location: Location }
  | { readonly kind: "fight" | "rout"; readonly enemy: EnemyKind }
  | { readonly kind: "end"; readonly ending: Ending };

/** Text that depends on the state: the first version whose condition holds is used. */
export type Wording = readonly { readonly when: Condition; readonly text: string }[];

/** One way to type a rule's command or an exit's name. */
export interface Cue {
  readonly line: string;
  /** The line's own key, then those that name the same things otherwise. */
  readonly keys: readonly [string, ...string[]];
}

export type Trigger =
  | { readonly kind: "command"; readonly cues: readonly Cue[] }
  | { readonly kind: "enter"; readonly location: Location }
  | { readonly kind: "every"; readonly moves: number };

export interface Riddle {
  readonly question: string;
  readonly answers: readonly string[];
  readonly tries: number | null;
  readonly wrong: string | null;
  /** What a wrong answer costs. */
  readonly penalty: readonly Effect[];
}

export interface Rule {
  readonly index: number;
  /** What saves call it: stays the same when other rules are added. */
  readonly name: string;
  /** In world.yaml. */
  readonly line: number | null;
  readonly trigger: Trigger;
  readonly at: Location | null;
  readonly when: Condition;
  readonly once: boolean;
  readonly menu: Condition;
  readonly ask: Riddle | null;
  readonly say: Wording;
  readonly then: readonly Effect[];
  readonly otherwise: Wording;
  /** Set when the rule is something to ask a person about. */
  readonly topic: { readonly person: Person; readonly about: string } | null;
}

export interface Lock {
  readonly line: number | null;
  readonly from: Location | null;
  /** Null for a wall. */
  readonly until: Condition | null;
  readonly say: Wording;
  /** While it is shut, it is not listed among the exits. */
  readonly hidden: boolean;
}

/** A way out by name, such as `up`. Taking it is a move. */
export interface Exit {
  readonly name: string;
  readonly cues: readonly Cue[];
  readonly to: Location;
  /** Until this holds there is no such exit. */
  readonly when: Condition;
  readonly menu: Condition;
  readonly say: Wording;
}

/** Where a rule works; null for anywhere. */
export function placeOf({ trigger, at }: Rule): Location | null {
  return trigger.kind === "enter" ? trigger.location : at;
}

/** All that a rule can do, after a wrong answer too. */
export function effectsOf({ then, ask }: Rule): Effect[] {
  return [...then, ...(ask?.penalty ?? [])];
}
