import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { entries, put } from "../int-map.js";
import type { Hero } from "../model/hero.js";
import type { Item } from "../model/item.js";
import { withItem, withoutItem } from "../state.js";
import { setStock, stockAt } from "./market.js";

function whyNotTake(game: Game, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  if (!game.lyingAt(game.site).includes(item.id)) return { code: "not-here", item };
  return canLift(game, item) ? null : { code: "too-heavy", item, hero: 0 };
}

export function canLift(game: Game, item: Item): boolean {
  return game.world.carry === null || game.heroes.some((hero) => hero.canCarry(item));
}

export function take(game: Game, item: Item): Refusal | null {
  const refusal = whyNotTake(game, item);
  if (refusal) return refusal;
  setLying(game, game.site, withoutItem(game.lyingAt(game.site), item.id));
  game.heroes.find((hero) => hero.canCarry(item))?.gain(item);
  game.tell({ type: "took", item });
  return null;
}

export function drop(game: Game, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  const holder = game.heroes.find((hero) => hero.holds(item));
  if (!holder) return { code: "not-held", item };
  holder.lose(item);
  lay(game, item);
  game.tell({ type: "dropped", item });
  return null;
}

/** Passes an item to another of the party. */
export function hand(game: Game, index: number, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  const taker = game.heroes[index] as Hero;
  const giver = game.heroes.find((hero) => hero.index !== index && hero.holds(item));
  if (!giver) return { code: taker.holds(item) ? "not-here" : "not-held", item };
  if (!taker.canCarry(item)) return { code: "too-heavy", item, hero: index };
  giver.lose(item);
  taker.gain(item);
  game.tell({ type: "handed", hero: taker.record, item });
  return null;
}

/** Of several items with one name, the one that a player means: deliveries stay put, and get made. */
export function likeliest(game: Game, verb: string, namesakes: readonly Item[]): Item {
  const belongsHere = (item: Item): boolean => item.target === game.location;
  const meant =
    verb === "take"
      ? namesakes.find((item) => !belongsHere(item))
      : (namesakes.find(belongsHere) ?? namesakes.find((item) => !item.target));
  return meant ?? (namesakes[0] as Item);
}

/** Hands over one of the items, from wherever it is; onto the floor if nobody can carry it. */
export function give(game: Game, items: readonly Item[]): void {
  const item = summon(game, items, (other) => game.holds(other));
  if (!item) return;
  const bearer = game.heroes.find((hero) => hero.canCarry(item));
  if (bearer) bearer.gain(item);
  else lay(game, item);
  game.tell({ type: bearer ? "given" : "too-heavy", item });
}

export function place(game: Game, items: readonly Item[]): void {
  const item = summon(game, items, ({ id }) => game.lyingAt(game.site).includes(id));
  if (!item) return;
  lay(game, item);
  game.tell({ type: "placed", item });
}

/** Takes one of the items out of the game: a held one first, then one here, then one anywhere. */
export function remove(game: Game, items: readonly Item[]): void {
  const near = items.find((item) => game.holds(item)) ?? items.find((item) => game.itemsHere.includes(item));
  if (near) withdraw(game, near);
  else items.some((item) => !item.ware && withdraw(game, item));
}

function summon(game: Game, items: readonly Item[], inPlace: (item: Item) => boolean): Item | undefined {
  const wanted = items.filter((item) => item.ware || !inPlace(item));
  const item = wanted.find((other) => siteOf(game, other) === null && !game.holds(other)) ?? wanted[0];
  if (item && !item.ware) withdraw(game, item);
  return item;
}

/** The site where an item lies. */
export function siteOf(game: Game, { id, start }: Item): number | null {
  if (game.lyingAt(game.site).includes(id)) return game.site;
  if (start && game.lyingAt(start.index).includes(id)) return start.index;
  return entries(game.state.lying).find(([, ids]) => ids.includes(id))?.[0] ?? null;
}

function withdraw(game: Game, item: Item): boolean {
  const holder = game.heroes.find((hero) => hero.holds(item));
  if (holder) {
    holder.lose(item);
    return true;
  }
  const site = siteOf(game, item);
  if (site !== null) {
    setLying(game, site, withoutItem(game.lyingAt(site), item.id));
    return true;
  }
  if (item.cost === null) return false;
  const stall = game.world.locations.find(
    ({ features, index }) => features.market && stockAt(game, index).includes(item.id),
  );
  if (stall) setStock(game, stall.index, withoutItem(stockAt(game, stall.index), item.id));
  return stall !== undefined;
}

function lay(game: Game, item: Item): void {
  setLying(game, game.site, withItem(game.lyingAt(game.site), item.id));
}

/** A floor that is as it was at the start is forgotten, so that equal states look equal. */
function setLying(game: Game, site: number, ids: readonly number[]): void {
  const first = game.world.locations[site]?.startingItems ?? [];
  const asAtFirst = ids.length === first.length && ids.every((id, at) => id === first[at]);
  game.state.lying = put(game.state.lying, site, asAtFirst ? undefined : ids);
}
