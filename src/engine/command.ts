import type { Item, Spell } from "./model/item.js";
import type { Location, Person, Scenery } from "./model/location.js";
import type { HeroState } from "./state.js";
import type { Direction } from "./verbs.js";

export type Sight = Item | Person | Scenery;

/** What can be looked up without changing anything. */
export type Topic = "inventory" | "info" | "score" | "goals" | "exits" | "map" | "menu" | "help";

/** Heroes and enemies are given by their index. */
export type Command =
  | { readonly verb: "go"; readonly direction: Direction }
  /** To a location, or to the nearest cell with a letter. */
  | { readonly verb: "travel"; readonly to: Location | string }
  | { readonly verb: "take" | "drop"; readonly item: Item }
  | {
      readonly verb: "use" | "drink" | "equip" | "swap" | "unequip" | "buy" | "sell" | "hand";
      readonly item: Item;
      readonly hero: number;
    }
  /** `among` other things, so that the reply must name it. */
  | { readonly verb: "examine"; readonly thing: Sight; readonly among?: true }
  | { readonly verb: "talk"; readonly person: Person }
  /** A rule's command or an exit's name, by its key. */
  | { readonly verb: "phrase"; readonly key: string }
  | { readonly verb: "attack"; readonly enemy: number }
  | { readonly verb: "cast"; readonly spell: Spell; readonly enemy: number }
  | { readonly verb: "answer"; readonly text: string }
  | { readonly verb: "name"; readonly name: string }
  | { readonly verb: "size"; readonly size: number }
  | { readonly verb: "recruit"; readonly hero: HeroState }
  | { readonly verb: "show"; readonly topic: Topic }
  | { readonly verb: "goto"; readonly location: Location }
  | { readonly verb: "conjure"; readonly item: Item }
  | { readonly verb: "look" | "back" | "fight" | "run" | "market" | "leave" | "quit" };
