import { SeededDice } from "../dice.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Hero } from "../model/hero.js";
import { Armor, type Item, Potion, Spell, Weapon } from "../model/item.js";
import { withItem, withoutItem } from "../state.js";
import { equip, gainFrom } from "./gear.js";

/** The fewest of each potion that a market starts with. Of anything else it has one for each hero. */
const BOTTLES = 3;

export function atMarket(game: Game): boolean {
  const { location } = game;
  return location ? location.features.market !== null : game.map.letterOf(game.state.cell) === "$";
}

export function stockAt(game: Game, site: number): readonly number[] {
  return get(game.state.stocks, site) ?? firstStock(game, site);
}

function firstStock(game: Game, site: number): readonly number[] {
  const first = game.world.locations[site]?.features.market ?? "wares";
  return first === "wares" ? drawStock(game, site) : first;
}

export function setStock(game: Game, site: number, ids: readonly number[]): void {
  game.state.stocks = put(game.state.stocks, site, ids);
}

/** Each different item on sale here. */
export function onSale(game: Game): Item[] {
  return atMarket(game) ? game.itemsOf([...new Set(stockAt(game, game.site))]) : [];
}

/** The rows of the market's table: its own wares, sold out or not, and then what it has bought. */
export function shelvesOf(game: Game): Item[] {
  const { site } = game;
  return atMarket(game)
    ? game.itemsOf([...new Set([...firstStock(game, site), ...stockAt(game, site)])])
    : [];
}

/**
 * Some wares of each sort, spread from the humblest to the grandest so that every hero finds something.
 * The market that a drawn map starts on has the cheapest, so that no seed sends a party out bare.
 */
function drawStock({ world, state, map }: Game, site: number): number[] {
  const dice = SeededDice.from(state.seed ^ Math.imul(site + 1, 0x9e3779b1));
  const home = state.layout !== null && site === map.floor.start;
  const ids: number[] = [];
  for (const sort of [Weapon, Armor, Potion, Spell]) {
    const wares = world.wares.filter((item) => item instanceof sort);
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

export function resalePrice(game: Game, item: Item): number {
  return Math.floor((item.cost ?? 0) * game.world.figures.resale);
}

function whyNotTrade(game: Game): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  return atMarket(game) ? null : { code: "no-market" };
}

export function enterMarket(game: Game): Refusal | null {
  const refusal = whyNotTrade(game);
  if (refusal) return refusal;
  game.state.shopping = true;
  game.tell({ type: "entered-market" });
  return null;
}

export function leaveMarket(game: Game): Refusal | null {
  if (!game.state.shopping) return { code: "not-shopping" };
  game.state.shopping = false;
  game.tell({ type: "left-market" });
  return null;
}

/** What stops this hero from buying an item that is on sale. */
export function whyNotBuy(hero: Hero, item: Item): Refusal | null {
  const who = { item, hero: hero.index };
  if (hero.record.level < item.level) return { code: "too-green", ...who };
  if (item instanceof Spell && hero.holds(item)) return { code: "known", ...who };
  if (hero.record.gold < (item.cost ?? 0)) return { code: "too-poor", ...who };
  return hero.canCarry(item) ? null : { code: "too-heavy", ...who };
}

/** Gear goes straight into use when it beats whatever has to make way for it. */
export function buy(game: Game, index: number, item: Item): Refusal | null {
  const hero = game.heroes[index] as Hero;
  const refusal =
    whyNotTrade(game) ??
    (onSale(game).includes(item) ? whyNotBuy(hero, item) : { code: "not-stocked", item });
  if (refusal) return refusal;
  const price = item.cost ?? 0;
  setStock(game, game.site, withoutItem(stockAt(game, game.site), item.id));
  hero.update({ gold: hero.record.gold - price });
  hero.gain(item);
  game.tell({ type: "bought", hero: hero.record, item, price });
  if (gainFrom(hero, item) > 0) equip(game, index, item, true);
  return null;
}

export function sell(game: Game, index: number, item: Item): Refusal | null {
  const hero = game.heroes[index] as Hero;
  const refusal = whyNotTrade(game);
  if (refusal) return refusal;
  if (!hero.holds(item))
    return game.holds(item) ? { code: "not-theirs", item, hero: index } : { code: "not-held", item };
  if (item.cost === null) return { code: "no-price", item };
  const price = resalePrice(game, item);
  setStock(game, game.site, withItem(stockAt(game, game.site), item.id));
  hero.lose(item);
  hero.update({ gold: hero.record.gold + price });
  game.tell({ type: "sold", hero: hero.record, item, price });
  return null;
}
