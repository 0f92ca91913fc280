import type { HeroState } from "../../engine/battle/battle-state.js";
import type { SeededDice } from "../../engine/dice.js";
import { equip, gainFrom } from "../../engine/handlers/gear.js";
import { Armor, type Item, Potion, Spell, Weapon } from "../../engine/model/item.js";
import { moveItem } from "../../engine/things/whereabouts.js";
import type { World } from "../../engine/world.js";
import { shop } from "../advice/shopping.js";
import type { Arena, Heroes } from "./arena.js";
import type { Group } from "./report.js";

export const EVERY_PARTY: Group = { size: null, level: null };
/** A roster of many levels is sampled, to keep the table short. */
const MOST_LEVELS = 6;

/** The sizes that a party can have, then the levels that it can start at. */
export function groupsOf({ party }: World): Group[] {
  if (!party || party.members) return [{ size: party?.members?.length ?? 1, level: null }];
  const sizes = new Set([1, 2, 3, party.most].filter((size) => size <= party.most));
  const levels = [...new Set(party.roster.map(({ level }) => level))].sort((a, b) => a - b);
  const shown = Math.min(levels.length, MOST_LEVELS);
  const sampled = Array.from({ length: shown > 1 ? shown : 0 }, (_, at) => ({
    size: null,
    level: levels[Math.round((at * (levels.length - 1)) / (shown - 1))] as number,
  }));
  return [...[...sizes].map((size) => ({ size, level: null })), ...sampled];
}

/** Parties of a group. Each hero who can lead one does so in turn, with companions drawn by lot. */
export function drawParties(
  { world, start }: Arena,
  group: Group,
  count: number,
  dice: SeededDice,
): Heroes[] {
  const { party } = world;
  if (!party || party.members) return [start.heroes];
  const pool = party.roster.filter(({ level }) => level <= (group.level ?? level));
  const leaders = dice.shuffled(pool.filter(({ level }) => level === (group.level ?? level)));
  return Array.from({ length: count }, (_, at) => {
    const leader = leaders[at % leaders.length] as HeroState;
    const size = group.size ?? dice.roll({ min: 1, max: Math.min(party.most, pool.length) });
    return [leader, ...dice.shuffled(pool.filter((hero) => hero !== leader)).slice(0, size - 1)];
  });
}

/** The party after a visit to the market nearest to the start, if there is one. */
export function shopped(arena: Arena, heroes: Heroes, wanted?: (item: Item) => boolean): Heroes {
  const game = arena.restart(heroes);
  if (arena.market) game.state.place = game.geography.placeOf(arena.market);
  shop(game, wanted);
  return game.state.heroes;
}

/** The party with the finest weapons, armour, spells and potions that its levels allow, whatever they cost. */
export function finest(arena: Arena, heroes: Heroes): Heroes {
  const game = arena.restart(heroes);
  const isLeft = (item: Item): boolean => item.ware || !game.holds(item);
  for (const hero of game.heroes) {
    const usable = arena.world.items.filter((item) => item.potent && item.level <= hero.record.level);
    const strongest = (sort: typeof Weapon | typeof Armor): Item | undefined =>
      usable
        .filter((item) => item instanceof sort && isLeft(item) && gainFrom(hero, item) > 0)
        .sort((a, b) => gainFrom(hero, b) - gainFrom(hero, a))[0];
    for (const sort of [Armor, Weapon, Weapon]) {
      const item = strongest(sort);
      if (!item) continue;
      moveItem(game, item, null, hero);
      equip(game, hero.index, item, true);
    }
    for (const item of usable)
      if ((item instanceof Spell || item instanceof Potion) && isLeft(item)) moveItem(game, item, null, hero);
  }
  return game.state.heroes;
}

/** A hero who has levelled up as far as this. */
export function raised(arena: Arena, record: HeroState, level: number): Heroes {
  const { hero } = arena.restart([record]);
  while (hero.record.level < level) hero.levelUp();
  return [{ ...hero.record, experience: 0 }];
}
