import type { Sight, Topic } from "./command.js";
import type { Blow, Vitals } from "./model/entity.js";
import type { Item, Potion, Spell, Weapon } from "./model/item.js";
import type { Location, Person } from "./model/location.js";
import type { Rule } from "./rule.js";
import type { Ending, Fate } from "./world.js";

/** Why a command changed nothing. */
export type Refusal =
  | {
      readonly code:
        | "game-over"
        | "answer-first"
        | "no-question"
        | "in-battle"
        | "no-battle"
        | "no-escape"
        | "no-market"
        | "not-shopping"
        | "no-way-back"
        | "no-route"
        | "already-there"
        | "nothing-happens"
        | "out-of-tries"
        | "no-target";
    }
  | { readonly code: "blocked" | "locked"; readonly text: string | null }
  | {
      readonly code: "not-here" | "not-held" | "no-use" | "not-gear" | "not-stocked" | "no-price";
      readonly item: Item;
    }
  | {
      readonly code:
        | "too-heavy"
        | "too-poor"
        | "too-green"
        | "in-use"
        | "not-in-use"
        | "known"
        | "not-theirs";
      readonly item: Item;
      readonly hero: number;
    }
  | { readonly code: "hands-full"; readonly item: Weapon; readonly hero: number }
  | { readonly code: "no-mana"; readonly item: Spell; readonly hero: number }
  | { readonly code: "unhurt" | "not-their-turn"; readonly hero: number }
  | { readonly code: "fallen" | "picked"; readonly name: string }
  | { readonly code: "party-size"; readonly most: number }
  | { readonly code: "rule-loop"; readonly rules: readonly Rule[] };

/** What happened, for the view to put into words. */
export type GameEvent =
  | { readonly type: "said"; readonly text: string }
  | { readonly type: "refused"; readonly why: Refusal }
  | { readonly type: "fired"; readonly rule: Rule }
  | { readonly type: "show"; readonly topic: Topic }
  | { readonly type: "began" | "moved" | "dropped-question" | "entered-market" | "left-market" }
  | {
      readonly type: "place";
      readonly location: Location;
      readonly text: string;
      readonly people: readonly string[];
      readonly items: readonly Item[];
    }
  | { readonly type: "room"; readonly letter: string; readonly items: readonly Item[] }
  | { readonly type: "floor"; readonly number: number; readonly of: number }
  | { readonly type: "fountain"; readonly drunk: boolean }
  | { readonly type: "took" | "dropped" | "given" | "too-heavy" | "placed"; readonly item: Item }
  | { readonly type: "delivered"; readonly item: Item }
  | {
      readonly type: "examined";
      readonly thing: Sight;
      readonly text: string | null;
      readonly among: boolean;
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
  | { readonly type: "drank"; readonly hero: Vitals; readonly potion: Potion; readonly healed: number }
  | { readonly type: "equipped" | "unequipped" | "handed"; readonly hero: Vitals; readonly item: Item }
  | { readonly type: "bought" | "sold"; readonly hero: Vitals; readonly item: Item; readonly price: number }
  | {
      readonly type: "appeared";
      readonly enemy: Vitals;
      readonly level: number;
      readonly text: string | null;
    }
  | {
      readonly type: "blow";
      readonly by: "hero" | "enemy";
      readonly blow: Blow;
      readonly spell: Spell | null;
    }
  | {
      readonly type: "round";
      readonly round: number;
      readonly heroes: readonly Vitals[];
      readonly enemies: readonly Vitals[];
    }
  | { readonly type: "fled" | "caught" | "stalemate" }
  | { readonly type: "victory"; readonly gold: number; readonly experience: number }
  | { readonly type: "level"; readonly name: string; readonly level: number }
  | { readonly type: "ended"; readonly fate: Fate | "rule" | "quit"; readonly ending: Ending | null };

export interface Result {
  readonly refusal: Refusal | null;
  readonly events: readonly GameEvent[];
}
