import type { EnemyKind } from "../battle/enemy-kind.js";
import type { Reward } from "../battle/formulas.js";
import { SeededDice } from "../dice.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { holds } from "../rules/condition.js";
import type { World } from "../world.js";
import { engage, rollGroup } from "./encounters.js";
import { atMarket, whyNotTrade } from "./market.js";
import { rewardFor } from "./rewards.js";

const POSTINGS = 3;

const known = new WeakMap<World["enemies"], readonly EnemyKind[]>();

/** The enemies that markets post hunts for, in the order that they were written. */
export function huntsOf({ enemies }: World): readonly EnemyKind[] {
  const hunts = known.get(enemies) ?? [...enemies.values()].filter(({ hunt }) => hunt);
  known.set(enemies, hunts);
  return hunts;
}

/** This market's notices: one each from the first, middle and last third of the hunts that are open. */
export function postedHunts(game: Game): EnemyKind[] {
  const { world, state, location } = game;
  if (!atMarket(game)) return [];
  const open = huntsOf(world).filter(
    ({ id, hunt }) => hunt && !state.defeated.has(id) && holds(game, hunt.when),
  );
  if (open.length <= POSTINGS) return open;
  // Dice of the market's own, so that reading the notices changes no battle.
  const dice = SeededDice.from(state.seed ^ Math.imul(location.index + 1, 0x85ebca6b) ^ open.length);
  const edge = (at: number): number => Math.floor((at * open.length) / POSTINGS);
  return Array.from({ length: POSTINGS }, (_, at) => dice.pick(open.slice(edge(at), edge(at + 1))));
}

export function hunt(game: Game, quarry: EnemyKind): Refusal | null {
  const refusal = whyNotTrade(game);
  if (refusal) return refusal;
  if (!postedHunts(game).includes(quarry)) return { code: "no-target" };
  engage(game, rollGroup(game, quarry));
  return null;
}

/** What each hero is paid for the band as it is posted. */
export function huntReward({ world, state }: Game, quarry: EnemyKind): Reward {
  const level = Math.max(...state.heroes.map((hero) => hero.level));
  return rewardFor(
    world,
    [quarry, ...(quarry.escort ?? [])].map(({ id }) => ({ kind: id, level })),
  );
}
