import type { Game } from "../game.js";
import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import { isDark } from "../things/sight.js";
import { holderOf, holdersOf, idsIn, isIn, moveItem, nestingFault } from "../things/whereabouts.js";
import { deliver } from "./turn.js";

// Each of these is given all the items of one name, and moves one of them.

/** Takes one of the items from wherever it is, if one is not `inPlace` already. One that is nowhere is preferred. */
function withdraw(game: Game, items: readonly Item[], inPlace: (item: Item) => boolean): Item | undefined {
  const wanted = items.filter((item) => item.ware || !inPlace(item));
  const isSpare = (item: Item): boolean => (holderOf(game, item)?.kind ?? "stall") === "stall";
  const item = wanted.length > 1 ? (wanted.find(isSpare) ?? wanted[0]) : wanted[0];
  if (item && !item.ware) moveItem(game, item, holderOf(game, item), null);
  return item;
}

/** Onto the floor if nobody can carry it. */
export function give(game: Game, items: readonly Item[]): void {
  const item = withdraw(game, items, (other) => game.holds(other));
  if (item) {
    const bearer = game.heroes.find((hero) => hero.canCarry(item));
    moveItem(game, item, null, bearer ?? game.location);
    game.tell({ type: bearer ? "given" : "too-heavy", item });
  }
  deliver(game);
}

export function place(game: Game, items: readonly Item[]): void {
  const { location } = game;
  const item = withdraw(game, items, ({ id }) => idsIn(game, location).includes(id));
  if (item) {
    moveItem(game, item, null, location);
    if (!isDark(game)) game.tell({ type: "placed", item });
  }
  deliver(game);
}

/** Heeds no lid or capacity, but puts nothing inside itself. */
export function relocate(game: Game, items: readonly Item[], to: Location | Item): void {
  const staysPut = (item: Item): boolean =>
    idsIn(game, to).includes(item.id) || (to.kind === "item" && nestingFault(game, item, to) !== null);
  const item = withdraw(game, items, staysPut);
  if (!item) return;
  moveItem(game, item, null, to);
  const outermost = to.kind === "item" ? holdersOf(game, to).at(-1) : to;
  deliver(game, outermost?.kind === "location" ? outermost : game.location);
}

/** A carried one goes first, then one here, then one anywhere. */
export function remove(game: Game, items: readonly Item[]): void {
  const item =
    items.find((each) => game.holds(each)) ??
    items.find((each) => isIn(game, each, game.location)) ??
    items.find((each) => !each.ware && holderOf(game, each));
  if (item) moveItem(game, item, holderOf(game, item), null);
}
