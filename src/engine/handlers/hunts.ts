import type { EnemyKind } from "../battle/enemy-kind.js";
import type { Reward } from "../battle/formulas.js";
import { SeededDice } from "../dice.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Location } from "../model/location.js";
import type { Place } from "../places/geography.js";
import { waysFrom } from "../places/ways.js";
import { remembered } from "../remembered.js";
import { holds } from "../rules/condition.js";
import type { World } from "../world.js";
import { engage, rollGroup } from "./encounters.js";
import { marketsOf, whyNotTrade } from "./market.js";
import { rewardFor } from "./rewards.js";
import { isKnown } from "./travel.js";

const POSTINGS = 3;
/** How many hunts beyond its own a market looks for its worst notice. */
const REACH = 3;

/** The enemies that markets post hunts for, in the order that they were written. */
export const huntsOf: (world: World) => readonly EnemyKind[] = remembered(
  ({ enemies }) => [...enemies.values()].filter(({ hunt }) => hunt),
  ({ enemies }) => enemies,
);

/** The hunts as this game has them: shuffled within each third, by dice that no battle shares. */
function huntOrder({ world, state }: Game): EnemyKind[] {
  const hunts = huntsOf(world);
  const dice = SeededDice.from(state.seed ^ 0x85ebca6b);
  const edge = (third: number): number => Math.floor((third * hunts.length) / 3);
  return [0, 1, 2].flatMap((third) => dice.shuffled(hunts.slice(edge(third), edge(third + 1))));
}

/**
 * A market's notices. The hunts are spread over the markets in order, the mildest nearest to the start, and each
 * market adds a worse one from farther on. So a party that has cleared a board must travel.
 */
export function postedHunts(game: Game, market: Location = game.location): EnemyKind[] {
  if (!market.features.market || huntsOf(game.world).length === 0) return [];
  const [hunts, markets] = [huntOrder(game), marketsOf(game.geography)];
  const rank = markets.indexOf(market);
  const edge = (at: number): number => Math.floor((at * Math.max(0, hunts.length - 2)) / markets.length);
  const end = edge(rank + 1) + 2;
  const open = [...hunts.slice(edge(rank), end), ...hunts.slice(end).slice(0, REACH).slice(-1)].filter(
    ({ id, hunt }) => hunt && !game.state.defeated.has(id) && holds(game, hunt.when),
  );
  return open.length > POSTINGS ? [...open.slice(0, POSTINGS - 1), ...open.slice(-1)] : open;
}

/** The nearest market with a notice up, among those that the player has seen. */
export function nearestNotices(game: Game): Place | undefined {
  const reached = new Set([game.state.place]);
  for (const place of reached) {
    if (postedHunts(game, place.location).length > 0) return place;
    for (const { to } of waysFrom(game, place)) if (isKnown(game, to)) reached.add(to);
  }
  return undefined;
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
