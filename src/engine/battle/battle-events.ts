import type { Blow, Vitals } from "../model/entity.js";
import type { Item, Potion, Spell, Weapon } from "../model/item.js";

/** Why a command about a battle, gear or a market changed nothing. */
export type BattleRefusal =
  | { readonly code: "no-battle" | "no-escape" | "no-market" | "not-shopping" | "no-target" }
  | { readonly code: "no-use" | "not-gear" | "not-stocked" | "no-price"; readonly item: Item }
  | {
      readonly code: "too-poor" | "too-green" | "in-use" | "not-in-use" | "known" | "not-theirs";
      readonly item: Item;
      readonly hero: number;
    }
  | { readonly code: "hands-full"; readonly item: Weapon; readonly hero: number }
  | { readonly code: "no-mana"; readonly item: Spell; readonly hero: number }
  | { readonly code: "unhurt" | "not-their-turn"; readonly hero: number }
  | { readonly code: "fallen"; readonly name: string };

/** What happens in battles and markets, and to gear. */
export type BattleEvent =
  | { readonly type: "entered-market" | "left-market" }
  | { readonly type: "drank"; readonly hero: Vitals; readonly potion: Potion; readonly healed: number }
  | { readonly type: "equipped" | "unequipped"; readonly hero: Vitals; readonly item: Item }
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
  | { readonly type: "level"; readonly name: string; readonly level: number };
