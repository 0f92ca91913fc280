import type { BattleEvent, BattleRefusal } from "./battle/battle-events.js";
import type { Topic } from "./commands/command.js";
import type { ImplicitStep } from "./handlers/implicit.js";
import type { Vitals } from "./model/entity.js";
import type { Item, ItemState } from "./model/item.js";
import type { Location } from "./model/location.js";
import type { Person } from "./model/person.js";
import type { Terrain } from "./places/floor.js";
import type { Way } from "./places/ways.js";
import type { Cause } from "./rules/apply.js";
import type { Rule } from "./rules/rule.js";
import type { Sight } from "./things/sight.js";
import type { Ending, Fate } from "./world.js";

/** Why a command changed nothing. */
export type Refusal =
  | {
      readonly code:
        | "game-over"
        | "answer-first"
        | "no-question"
        | "no-such-choice"
        | "in-battle"
        | "no-way-back"
        | "no-route"
        | "no-waiting"
        | "already-there"
        | "nothing-happens"
        | "out-of-tries";
    }
  | { readonly code: "blocked" | "locked"; readonly text: string | null }
  | { readonly code: "futile"; readonly text: string }
  | { readonly code: "not-here" | "not-held"; readonly item: Item }
  | { readonly code: "too-heavy"; readonly item: Item; readonly hero: number }
  | { readonly code: "picked"; readonly name: string }
  | { readonly code: "party-size"; readonly most: number }
  | { readonly code: "rule-loop"; readonly causes: readonly Cause[] }
  | ItemRefusal
  | BattleRefusal;

/** Why an item could not be opened, locked, worn, switched, eaten or put somewhere. */
export type ItemRefusal =
  | { readonly code: "fixed" | "item-locked" | "no-key" | "not-worn"; readonly item: Item }
  | { readonly code: "cannot"; readonly verb: string; readonly item: Item }
  | {
      readonly code: "already";
      readonly state: ItemState | "closed" | "unlocked" | "off";
      readonly item: Item;
    }
  | { readonly code: "wrong-key"; readonly item: Item; readonly key: Item }
  | {
      readonly code: "already-in" | "inside-itself" | "too-deep" | "no-room";
      readonly item: Item;
      readonly box: Item;
    };

/** What is in or on an item. */
export interface Contents {
  readonly holder: Item;
  readonly items: readonly Item[];
}

export type ItemEvent =
  | { readonly type: "took"; readonly item: Item; readonly from: Item | null }
  | {
      readonly type:
        | "dropped"
        | "given"
        | "too-heavy"
        | "placed"
        | "delivered"
        | "closed"
        | "wore"
        | "doffed"
        | "switched-on"
        | "switched-off"
        | "ate";
      readonly item: Item;
    }
  | { readonly type: "opened" | "looked-in"; readonly item: Item; readonly contents: readonly Contents[] }
  | { readonly type: "locked" | "unlocked"; readonly item: Item; readonly key: Item }
  | { readonly type: "put"; readonly item: Item; readonly box: Item }
  | { readonly type: "handed"; readonly hero: Vitals; readonly item: Item };

/** What happened, for the view to put into words. */
export type GameEvent =
  | { readonly type: "said"; readonly text: string }
  | { readonly type: "refused"; readonly why: Refusal }
  | { readonly type: "fired"; readonly rule: Rule }
  | { readonly type: "show"; readonly topic: Topic }
  | { readonly type: "began" | "moved" | "dropped-question" | "waited" | "darkened" }
  /** It stands for the step's own event, which is its `outcome` unless a rule took the step. */
  | { readonly type: "implicit"; readonly step: ImplicitStep; readonly outcome: ItemEvent | null }
  /** `by` is the way out of here that they took or came by, if the hero can see one. */
  | { readonly type: "arrived" | "left"; readonly person: Person; readonly by: Way["by"] | null }
  | {
      readonly type: "place";
      readonly location: Location;
      readonly dark: boolean;
      readonly text: string;
      readonly people: readonly {
        readonly person: Person;
        readonly followed: boolean;
        readonly text: string | null;
      }[];
      readonly items: readonly Item[];
      readonly contents: readonly Contents[];
    }
  | {
      readonly type: "room";
      readonly terrain: Terrain;
      readonly items: readonly Item[];
      readonly contents: readonly Contents[];
    }
  | { readonly type: "floor"; readonly number: number; readonly of: number }
  | { readonly type: "fountain"; readonly drunk: boolean }
  | {
      readonly type: "examined";
      readonly thing: Sight;
      readonly text: string | null;
      readonly among: boolean;
      readonly contents: readonly Contents[];
    }
  | { readonly type: "talked"; readonly person: Person; readonly text: string | null }
  | { readonly type: "topics"; readonly person: Person; readonly topics: readonly string[] }
  | { readonly type: "scored" | "time" | "gold"; readonly amount: number }
  | { readonly type: "meter"; readonly name: string; readonly amount: number }
  | { readonly type: "health"; readonly hero: Vitals; readonly amount: number }
  | { readonly type: "hurry"; readonly left: number; readonly text: string | null }
  | {
      readonly type: "wrong";
      readonly text: string | null;
      readonly triesLeft: number | null;
      readonly rule: Rule;
    }
  | { readonly type: "joined"; readonly name: string }
  | { readonly type: "ended"; readonly fate: Fate | "rule" | "quit"; readonly ending: Ending | null }
  | ItemEvent
  | BattleEvent;

export interface Result {
  readonly refusal: Refusal | null;
  readonly events: readonly GameEvent[];
}
