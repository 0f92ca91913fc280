import { SeededDice } from "../dice.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import { Armor, Potion, Spell, Weapon } from "../model/item.js";
import type { Location } from "../model/location.js";
import { planOf } from "../places/floor-plan.js";

/** The fewest of each potion that a market starts with. Of anything else it has one for each hero. */
const BOTTLES = 3;

export function stockAt(game: Game, market: Location): readonly number[] {
  return get(game.state.stocks, market.index) ?? firstStock(game, market);
}

export function firstStock(game: Game, market: Location): readonly number[] {
  const first = market.features.market ?? [];
  if (first !== "wares") return first;
  const given = planOf(game, game.geography.placeOf(market))?.stock;
  return given ? given.map(({ id }) => id).sort((a, b) => a - b) : drawStock(game, market);
}

export function setStock(game: Game, market: Location, ids: readonly number[]): void {
  game.state.stocks = put(game.state.stocks, market.index, ids);
}

/**
 * Some wares of each sort, spread from the humblest to the grandest so that every hero finds something.
 * The market that a drawn map starts on has the cheapest, so that no seed sends a party out bare.
 */
function drawStock({ world, state, geography }: Game, market: Location): number[] {
  const dice = SeededDice.from(state.seed ^ Math.imul(market.index + 1, 0x9e3779b1));
  const home = world.geography === null && market === geography.start.location;
  const ids: number[] = [];
  for (const sort of [Weapon, Armor, Potion, Spell]) {
    const wares = world.wares.filter((item) => item instanceof sort && item.cost !== null);
    wares.sort(home ? (a, b) => (a.cost ?? 0) - (b.cost ?? 0) : (a, b) => a.level - b.level);
    const shelves = Math.min(Math.floor(world.figures.stock), wares.length);
    const copies = Math.max(state.heroes.length, sort === Potion ? BOTTLES : 1);
    for (let shelf = 0; shelf < shelves; shelf++) {
      const edge = (at: number): number => (home ? at : Math.floor((at * wares.length) / shelves));
      const { id } = dice.pick(wares.slice(edge(shelf), edge(shelf + 1)));
      ids.push(...Array<number>(copies).fill(id));
    }
  }
  return ids.sort((a, b) => a - b);
}
