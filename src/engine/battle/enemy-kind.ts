import type { Range } from "../dice.js";
import type { Article } from "../phrase.js";
import type { Effect } from "../rules/effect.js";

export type Breed = "dragon" | "exoskeleton" | "spirit";

/** What an enemy is rolled from: an entry of world.yaml, or a row of a monster table. */
export interface EnemyKind {
  readonly id: string;
  readonly names: readonly string[];
  readonly article?: Article | undefined;
  readonly plural?: boolean | undefined;
  readonly breed: Breed | null;
  readonly level: number;
  readonly hp: Range;
  readonly damage: Range;
  readonly defence: number;
  readonly dodge: number;
  /** Paid on top of a party battle's usual reward. */
  readonly gold: number;
  readonly description: string | null;
  /** Said when it appears. */
  readonly intro: string | null;
  /** Said, and done, when it is beaten. */
  readonly say: string | null;
  readonly then: readonly Effect[];
}

/** Every effect that an enemy of this kind can set off. */
export function effectsOfEnemy({ then }: EnemyKind): readonly Effect[] {
  return then;
}
