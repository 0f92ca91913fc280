import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import type { Person } from "../model/person.js";
import type { Condition } from "./condition.js";
import type { Effect } from "./effect.js";
import type { Wording } from "./wording.js";

/** One way to type a rule's command or an exit's name. */
export interface Cue {
  readonly line: string;
  /** The line's own key, then those that name the same things otherwise. */
  readonly keys: readonly [string, ...string[]];
}

export type Trigger =
  | { readonly kind: "command"; readonly cues: readonly Cue[] }
  /** Verbs and directions, as `actionNamed` gives them. Null `actions` is any. */
  | {
      readonly kind: "action";
      readonly actions: readonly string[] | null;
      readonly except: readonly string[];
    }
  | { readonly kind: "enter"; readonly location: Location }
  | { readonly kind: "every"; readonly moves: number }
  | { readonly kind: "timer"; readonly timer: string }
  /** A choice at another rule's question. The first reply is the one offered. */
  | { readonly kind: "reply"; readonly replies: readonly [string, ...string[]]; readonly to: Rule };

/** A riddle, which has `answers`, or a turn of a conversation, which has `choices`. */
export interface Question {
  readonly question: string;
  readonly answers: readonly string[];
  /** Rules whose trigger is a reply. */
  readonly choices: readonly Rule[];
  readonly tries: number | null;
  readonly wrong: string | null;
  /** What a wrong answer costs. */
  readonly penalty: readonly Effect[];
}

/** Whether a wrong answer costs nothing. */
export function isFree({ tries, penalty }: Question): boolean {
  return tries === null && penalty.length === 0;
}

export interface Rule {
  readonly index: number;
  /** Its `then` as it was written, or else its `say`, by which saves know it. */
  readonly outcome: unknown;
  /** In world.yaml. */
  readonly line: number | null;
  readonly trigger: Trigger;
  /** The only location where it works; null for anywhere. */
  readonly at: Location | null;
  readonly when: Condition;
  readonly once: boolean;
  /** From 0 to 1. */
  readonly chance: number;
  readonly menu: Condition;
  readonly ask: Question | null;
  readonly say: Wording;
  readonly then: readonly Effect[];
  readonly otherwise: Wording;
  /** Whose topic or gift it is. It works only where they are. */
  readonly person: Person | null;
  /** What it is to ask them about. */
  readonly topic: string | null;
  /** The items of the name that it takes as a gift. */
  readonly gift: readonly Item[];
}
