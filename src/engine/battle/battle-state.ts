import type { Range } from "../dice.js";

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
}

export interface Battle {
  /** The fallen stay, so that each enemy keeps its number. */
  readonly enemies: readonly EnemyState[];
  readonly round: number;
  /** The hero who acts next. */
  readonly turn: number;
}
