import type { Range } from "../dice.js";
import type { Spell } from "../model/item.js";

export type Calling = "warrior" | "paladin" | "sorcerer";

export interface HeroState {
  readonly name: string;
  readonly calling: Calling | null;
  readonly level: number;
  readonly experience: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly mp: number;
  readonly maxMp: number;
  readonly strength: number;
  readonly dexterity: number;
  readonly agility: number;
  /** Gained from potions; adds to armour. */
  readonly defence: number;
  readonly gold: number;
  /** Item ids in order, gear in use included, but not what is inside them. */
  readonly pack: readonly number[];
  /** The part of the pack that is wielded or worn. */
  readonly gear: readonly number[];
}

/** What an enemy will do once the heroes have acted. */
export interface Intent {
  /** Its place among the kind's abilities. */
  readonly ability: number;
  readonly stage: "wind-up" | "ready" | "interrupted";
  /** The hero that a single blow is aimed at. */
  readonly target: number | null;
  /** The damage that it has taken since, towards an interruption. */
  readonly taken: number;
}

export interface Poison {
  /** Each round. */
  readonly damage: number;
  readonly rounds: number;
}

export interface EnemyState {
  /** A key of `World.enemies`. */
  readonly kind: string;
  readonly name: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly damage: Range;
  readonly defence: number;
  readonly dodge: number;
  /** The figure that each spell has cut, in alphabetical order. */
  readonly cuts?: readonly Spell["cuts"][] | undefined;
  readonly intent?: Intent | undefined;
  /** Where it has got to in its round of abilities. */
  readonly next?: number | undefined;
  /** The abilities marked `once` that it has used. */
  readonly spent?: readonly number[] | undefined;
  /** Its heavy blow was parried, so it is open to attack this round. */
  readonly reeling?: true | undefined;
}

export interface Battle {
  /** The fallen stay, so that each enemy keeps its number. */
  readonly enemies: readonly EnemyState[];
  readonly round: number;
  /** The hero who acts next. */
  readonly turn: number;
  /** The heroes who are defending this round. */
  readonly defending?: readonly number[] | undefined;
  /** `fight` has said this round that a hero could fall. */
  readonly warned?: true | undefined;
  /** By hero. */
  readonly poisoned?: readonly (Poison | null)[] | undefined;
}
