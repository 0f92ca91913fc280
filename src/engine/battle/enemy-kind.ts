import type { Range } from "../dice.js";
import type { Spell } from "../model/item.js";
import type { Article } from "../phrase.js";
import type { FloorPlan } from "../places/floor-plan.js";
import type { Condition } from "../rules/condition.js";
import type { Effect } from "../rules/effect.js";
import type { World } from "../world.js";
import type { Ability } from "./ability.js";

export type Breed = "dragon" | "exoskeleton" | "spirit";

/** What an enemy can be weak to, or resist. */
export type Element = Spell["element"] | "weapons";

/** A posting in the markets. */
export interface Hunt {
  readonly notice: string;
  readonly when: Condition;
}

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
  readonly experience?: number | undefined;
  readonly description: string | null;
  /** Said when it appears. */
  readonly intro: string | null;
  /** By name: a few words that stand in for both the description and the intro. */
  readonly looks?: ReadonlyMap<string, string> | undefined;
  /** What is heard of it from the next square. */
  readonly sound?: string | undefined;
  /** Said, and done, when it is beaten. */
  readonly say: string | null;
  readonly then: readonly Effect[];
  /** Used in turn, one a round. */
  readonly abilities?: readonly Ability[] | undefined;
  readonly weak?: readonly Element[] | undefined;
  readonly resists?: readonly Element[] | undefined;
  /** Those that appear with it. */
  readonly escort?: readonly EnemyKind[] | undefined;
  /** When it is struck down, the rest of its side falls too. */
  readonly linchpin?: boolean | undefined;
  readonly hunt?: Hunt | undefined;
  /** While this holds, it may be met in place of roaming monsters. */
  readonly ambush?: { readonly when: Condition } | undefined;
}

/** Whether it leads a hunt or an ambush. Such a band is scaled to the party, and is beaten only as a whole. */
export function leadsBand({ hunt, ambush }: EnemyKind): boolean {
  return Boolean(hunt ?? ambush);
}

/** Every effect that an enemy of this kind can set off. */
export function effectsOfEnemy({ then, abilities }: EnemyKind): readonly Effect[] {
  return abilities ? [...then, ...abilities.flatMap((ability) => ability.then)] : then;
}

/** The kinds that these effects bring into a battle. */
export function calledBy(effects: readonly Effect[]): EnemyKind[] {
  return effects
    .flatMap(({ changes }) => changes)
    .flatMap(({ fact, direction }) =>
      fact.kind === "fighting" && direction === "raises" ? fact.subject : [],
    );
}

/** The kinds that are met in a hunt, an ambush, an escort or by a floor's plan, and so need no place of their own. */
export function placedByPlan({ enemies, floorPlans }: Pick<World, "enemies" | "floorPlans">): Set<EnemyKind> {
  return new Set([
    ...[...enemies.values()].flatMap((kind) => [...(leadsBand(kind) ? [kind] : []), ...(kind.escort ?? [])]),
    ...floorPlans.flatMap(enemiesOfPlan),
  ]);
}

export function enemiesOfPlan({ monsters, vaults }: FloorPlan): EnemyKind[] {
  return [...monsters, ...vaults.map(({ guard }) => guard)].flat();
}

/** Whether the seed decides what the floors hold. */
export function hasDealtFloors({ floorPlans }: World): boolean {
  return floorPlans.some(({ monsters, loot, vaults }) => monsters.length + loot.length + vaults.length > 0);
}

/** Whether there is more to battles than trading blows. If so, neither `fight` nor the worst dice bound what can happen. */
export function hasTactics(world: World): boolean {
  return (
    world.figures.partingBlow > 0 ||
    hasDealtFloors(world) ||
    [...world.enemies.values()].some(
      (kind) => kind.abilities || kind.escort || leadsBand(kind) || kind.experience,
    )
  );
}
