import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Hero } from "../model/hero.js";
import { type Item, Spell } from "../model/item.js";
import type { Location } from "../model/location.js";
import type { Geography } from "../places/geography.js";
import { remembered } from "../remembered.js";
import { firstStock, stockAt } from "../things/stock.js";
import { idsIn, moveItem, stallAt } from "../things/whereabouts.js";
import { equip, gainFrom } from "./gear.js";
import { takingOffFirst } from "./implicit.js";
import { notInHand } from "./items.js";

export function atMarket(game: Game): boolean {
  return game.location.features.market !== null;
}

/** The markets, from the nearest to the start to the farthest, locks aside. Those that no way leads to come last. */
export const marketsOf: (geography: Geography) => readonly Location[] = remembered((geography) => {
  const reached = new Set([geography.start]);
  for (const place of reached) for (const { to } of geography.linksFrom(place)) reached.add(to);
  const locations = new Set([...reached, ...geography.places()].map(({ location }) => location));
  return [...locations].filter(({ features }) => features.market);
});

/** Each different item on sale here. */
export function onSale(game: Game): Item[] {
  return atMarket(game) ? game.itemsOf([...new Set(stockAt(game, game.location))]) : [];
}

/** The rows of the market's table: its own wares, sold out or not, and then what it has bought. */
export function shelvesOf(game: Game): Item[] {
  const { location } = game;
  return atMarket(game)
    ? game.itemsOf([...new Set([...firstStock(game, location), ...stockAt(game, location)])])
    : [];
}

export function resalePrice(game: Game, item: Item): number {
  return Math.floor((item.cost ?? 0) * game.world.figures.resale);
}

export function whyNotTrade(game: Game): Refusal | null {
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

type CannotBuy = Refusal & { readonly code: "level-too-low" | "known" | "too-poor" | "too-heavy" };

/** What stops this hero from buying an item that is on sale. */
export function whyNotBuy(hero: Hero, item: Item): CannotBuy | null {
  const who = { item, hero: hero.index };
  if (hero.record.level < item.level) return { code: "level-too-low", ...who };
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
  hero.update({ gold: hero.record.gold - price });
  moveItem(game, item, stallAt(game.location), hero);
  game.tell({ type: "bought", hero: hero.record, item, price });
  if (gainFrom(hero, item) > 0) equip(game, index, item, true);
  return null;
}

export function sell(game: Game, index: number, item: Item): Refusal | null {
  const hero = game.heroes[index] as Hero;
  const refusal = whyNotTrade(game);
  if (refusal) return refusal;
  if (!hero.holds(item)) return notInHand(game, hero, item);
  if (item.cost === null) return { code: "no-price", item };
  if (idsIn(game, item).length > 0) return { code: "not-empty", item };
  return takingOffFirst(game, item, () => {
    if (!hero.holds(item)) return null;
    const price = resalePrice(game, item);
    moveItem(game, item, hero, stallAt(game.location));
    hero.update({ gold: hero.record.gold + price });
    game.tell({ type: "sold", hero: hero.record, item, price });
    return null;
  });
}
