import type { Blow, Vitals } from "../model/entity.js";
import type { Item, Potion, Spell, Weapon } from "../model/item.js";
import type { Direction } from "../places/directions.js";
import type { Ability } from "./ability.js";
import type { EnemyState, HeroState } from "./battle-state.js";
import type { Concern } from "./concerns.js";
import type { EnemyKind } from "./enemy-kind.js";
import type { Reward } from "./formulas.js";
import type { Risks } from "./risk.js";

/** Why a command about a battle, gear or a market changed nothing. */
export type BattleRefusal =
  | { readonly code: "no-battle" | "no-escape" | "no-market" | "not-shopping" | "no-target" | "no-defending" }
  | { readonly code: "no-use" | "not-gear" | "not-stocked" | "no-price" | "not-empty"; readonly item: Item }
  | {
      readonly code: "too-poor" | "level-too-low" | "in-use" | "not-in-use" | "known" | "not-theirs";
      readonly item: Item;
      readonly hero: number;
    }
  | { readonly code: "hands-full"; readonly item: Weapon; readonly hero: number }
  | { readonly code: "no-mana"; readonly item: Spell; readonly hero: number }
  | { readonly code: "unhurt" | "not-their-turn"; readonly hero: number }
  | { readonly code: "fallen"; readonly name: string };

/** What a party can expect of a hunt. */
export interface Posting extends Reward {
  readonly quarry: EnemyKind;
  readonly risks: Risks;
}

/** What can be examined in a battle or a market. Enemies and heroes are given by their index. */
export type Subject =
  | { readonly enemy: number }
  | { readonly hero: number }
  | { readonly ware: Item }
  | { readonly quarry: EnemyKind };

/** What happens in battles and markets, to gear, and on the squares of a dungeon. */
export type BattleEvent =
  | { readonly type: "entered-market" | "left-market" }
  | {
      readonly type: "drank";
      readonly hero: HeroState;
      readonly potion: Potion;
      readonly healed: number;
      /** The ally whose potion it was. */
      readonly from: Vitals | null;
      readonly cured: boolean;
    }
  | { readonly type: "equipped" | "unequipped"; readonly hero: Vitals; readonly item: Item }
  | { readonly type: "bought" | "sold"; readonly hero: Vitals; readonly item: Item; readonly price: number }
  | { readonly type: "inspected"; readonly subject: Subject }
  /** `spare` marks a spell that every hero has already. */
  | { readonly type: "found"; readonly item: Item; readonly spare: boolean }
  | { readonly type: "floor-name"; readonly name: string }
  | {
      readonly type: "appeared";
      readonly enemy: EnemyState;
      readonly level: number;
      readonly trait: string | null;
      readonly text: string | null;
    }
  | {
      readonly type: "blow";
      readonly by: "hero" | "enemy";
      readonly blow: Blow;
      /** Whichever side it was on. */
      readonly enemy: EnemyState;
      readonly spell: Spell | null;
      readonly ability: Ability | null;
    }
  /** The author's words for a wind-up, or for an ability as it is used. */
  | { readonly type: "ability"; readonly enemy: EnemyState; readonly text: string }
  | { readonly type: "interrupted" | "countered"; readonly enemy: EnemyState; readonly ability: Ability }
  | { readonly type: "reeling"; readonly enemy: EnemyState }
  /** It has healed another, or else itself. */
  | {
      readonly type: "mended";
      readonly enemy: EnemyState;
      readonly other: EnemyState | null;
      readonly healed: number;
    }
  | { readonly type: "defended" | "poisoned"; readonly hero: Vitals }
  | { readonly type: "poison"; readonly hero: Vitals; readonly damage: number }
  | {
      readonly type: "round";
      readonly round: number;
      readonly heroes: readonly Vitals[];
      readonly enemies: readonly Vitals[];
    }
  | { readonly type: "handed-back"; readonly concern: Concern }
  | { readonly type: "turned-to-run" | "caught" | "stalemate" }
  /** `direction` is null for an exit with a name of its own. `random` is whether there was more than one way. */
  | {
      readonly type: "fled";
      readonly direction: Direction | null;
      readonly back: boolean;
      readonly random: boolean;
    }
  | ({ readonly type: "victory" } & Reward)
  | {
      readonly type: "level";
      readonly name: string;
      readonly level: number;
      readonly before: HeroState;
      readonly after: HeroState;
    }
  /** The last two come of trial battles, which only a game with a player to tell goes to the trouble of. */
  | { readonly type: "boss-odds"; readonly wins: number; readonly careful: boolean }
  | { readonly type: "hunts"; readonly postings: readonly Posting[] };
