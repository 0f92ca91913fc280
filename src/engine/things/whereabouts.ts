import type { Game } from "../game.js";
import { firstKey, get, type IntMap, put } from "../int-map.js";
import type { Hero } from "../model/hero.js";
import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import { withItem, withoutItem } from "../state.js";
import { is, make } from "./item-states.js";
import { setStock, stockAt } from "./stock.js";

/** A market's stock. */
export interface Stall {
  readonly kind: "stall";
  readonly location: Location;
}

/** Where an item can be: on a location's floor, in or on another item, with a hero, or for sale. */
export type Holder = Location | Item | Hero | Stall;

/** How many things may be nested, each in the next. */
export const DEEPEST_NESTING = 100;

/** Weights may be fractions, whose sums are not exact. */
const WEIGHT_TOLERANCE = 1e-9;

export function stallAt(location: Location): Stall {
  return { kind: "stall", location };
}

/** The ids of what it holds directly, in order. */
export function idsIn(game: Game, holder: Holder): readonly number[] {
  switch (holder.kind) {
    case "location":
      return get(game.state.lying, holder.index) ?? holder.startingItems;
    case "item":
      return get(game.state.inside, holder.id) ?? holder.startingItems;
    case "hero":
      return holder.record.pack;
    case "stall":
      return stockAt(game, holder.location);
  }
}

/** What it holds directly. */
export function contentsOf(game: Game, holder: Holder): Item[] {
  return game.itemsOf(idsIn(game, holder));
}

/** These items, each followed by what it holds at any depth. Unless `shutToo`, closed containers show nothing. */
export function withContents(game: Game, items: Item[], shutToo: boolean): Item[] {
  if (!game.world.nesting) return items;
  const all: Item[] = [];
  const add = (item: Item): void => {
    all.push(item);
    if (item.traits.holds && (shutToo || is(game, item, "open")))
      for (const id of idsIn(game, item)) add(game.world.items[id] as Item);
  };
  for (const item of items) add(item);
  return all;
}

/** Whether an item is among these, or inside one of them at any depth. */
export function isAmong(game: Game, item: Item, ids: readonly number[]): boolean {
  const { nesting, items } = game.world;
  if (!nesting) return ids.includes(item.id);
  for (const id of ids) {
    const other = items[id] as Item;
    if (other === item || (other.traits.holds && isIn(game, item, other))) return true;
  }
  return false;
}

/** At any depth. A door is in both of its locations. */
export function isIn(game: Game, item: Item, holder: Holder): boolean {
  if (item.traits.door) return holder.kind === "location" && holder.features.doors.includes(item);
  return isAmong(game, item, idsIn(game, holder));
}

/** What holds an item directly; null if it is nowhere. Of a ware's many copies, the one nearest the hero counts. */
export function holderOf(game: Game, item: Item): Holder | null {
  const { state, world, location } = game;
  const has = (holder: Holder): boolean => idsIn(game, holder).includes(item.id);
  const within = (table: IntMap<readonly number[]>): number | undefined =>
    firstKey(table, (ids) => ids.includes(item.id));
  const near = game.heroes.find(has) ?? (has(location) ? location : null);
  if (near) return near;
  if (item.startsIn && item.startsIn !== "hero" && has(item.startsIn)) return item.startsIn;
  if (item.ware) {
    const box = [...game.itemsHeld, ...game.itemsHere].find(has);
    if (box) return box;
  }
  const box = world.items[within(state.inside) ?? -1];
  if (box) return box;
  const floor = within(state.lying);
  if (floor !== undefined) return game.geography.location(floor);
  return item.cost === null ? null : (world.markets.map(stallAt).find(has) ?? null);
}

/** The holders around an item, from the nearest to the outermost. */
export function holdersOf(game: Game, item: Item): Holder[] {
  const holder = holderOf(game, item);
  return !holder ? [] : holder.kind === "item" ? [holder, ...holdersOf(game, holder)] : [holder];
}

/** Moves an item, with all that it holds. Null is nowhere, or for a ware, a new copy. */
export function moveItem(game: Game, item: Item, from: Holder | null, to: Holder | null): void {
  if (from) {
    if (from.kind === "hero") from.stopUsing(item);
    setIds(game, from, withoutItem(idsIn(game, from), item.id));
    make(game, item, "worn", false);
  }
  if (to) setIds(game, to, withItem(idsIn(game, to), item.id));
}

function setIds(game: Game, holder: Holder, ids: readonly number[]): void {
  const { state } = game;
  if (holder.kind === "hero") holder.update({ pack: ids });
  else if (holder.kind === "stall") setStock(game, holder.location, ids);
  else {
    // What is as it was at the start is forgotten, so that equal states look equal.
    const first = holder.startingItems;
    const changed = ids.length === first.length && ids.every((id, at) => id === first[at]) ? undefined : ids;
    if (holder.kind === "item") state.inside = put(state.inside, holder.id, changed);
    else state.lying = put(state.lying, holder.index, changed);
  }
}

/** Why an item can never go in or on another as things stand: it would be inside itself, or nested too deep. */
export function nestingFault(game: Game, item: Item, box: Item): "inside-itself" | "too-deep" | null {
  if (item === box || isIn(game, box, item)) return "inside-itself";
  const height = (each: Item): number => 1 + Math.max(0, ...contentsOf(game, each).map(height));
  const depth = 1 + holdersOf(game, box).filter(({ kind }) => kind === "item").length;
  return depth + height(item) > DEEPEST_NESTING ? "too-deep" : null;
}

/** The weight of these items and all that they hold. */
export function weightOf(game: Game, items: Item[]): number {
  return withContents(game, items, true).reduce((sum, { weight }) => sum + weight, 0);
}

/** Whether a weight is within a limit, if there is one. */
export function isWithin(weight: number, limit: number | null): boolean {
  return limit === null || weight <= limit + WEIGHT_TOLERANCE;
}
