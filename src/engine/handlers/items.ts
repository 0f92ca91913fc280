import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Hero } from "../model/hero.js";
import type { Item } from "../model/item.js";
import { type Holder, holderOf, idsIn, isIn, moveItem } from "../things/whereabouts.js";
import { takingOffFirst } from "./implicit.js";

/** The hero who would end up with an item: whoever has it already, inside something, or else the first who can lift it. */
function bearerFor(game: Game, item: Item): Hero | undefined {
  const { heroes } = game;
  const owner = item.ware ? undefined : heroes.find((hero) => isIn(game, item, hero));
  return owner ?? heroes.find((hero) => hero.canCarry(item));
}

/** Where an item in sight would be taken from. */
function sourceOf(game: Game, item: Item): Holder | undefined {
  const has = (holder: Holder): boolean => idsIn(game, holder).includes(item.id);
  const { itemsHere, location } = game;
  if (itemsHere.includes(item)) return has(location) ? location : itemsHere.find(has);
  return game.world.nesting && game.itemsHeld.includes(item) ? game.itemsHeld.find(has) : undefined;
}

/** The items in sight that are neither fixed nor in a hero's own hands. */
export function takeable(game: Game): Item[] {
  const loose = game.itemsHere.filter(({ traits }) => !traits.fixed);
  if (!game.world.nesting) return loose;
  const isInHand = ({ id }: Item): boolean => game.state.heroes.some(({ pack }) => pack.includes(id));
  return loose.concat(game.itemsHeld.filter((item) => !item.traits.fixed && !isInHand(item)));
}

export function canLift(game: Game, item: Item): boolean {
  return game.world.carry === null || bearerFor(game, item) !== undefined;
}

export function take(game: Game, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  const from = sourceOf(game, item);
  if (item.traits.fixed && (from || game.itemsHere.includes(item))) return { code: "fixed", item };
  if (!from) return { code: "not-here", item };
  const bearer = bearerFor(game, item);
  if (!bearer) return { code: "too-heavy", item, hero: 0 };
  moveItem(game, item, from, bearer);
  game.tell({ type: "took", item, from: from.kind === "item" ? from : null });
  return null;
}

export function drop(game: Game, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  if (!game.itemsHeld.includes(item)) return { code: "not-held", item };
  if (item.traits.fixed && !game.heroes.some((hero) => hero.holds(item))) return { code: "fixed", item };
  return takingOffFirst(game, item, () => {
    if (!game.holds(item)) return null;
    const hero = game.heroes.find((each) => each.holds(item));
    moveItem(
      game,
      item,
      hero ?? game.itemsHeld.find((box) => idsIn(game, box).includes(item.id)) ?? holderOf(game, item),
      game.location,
    );
    game.tell({ type: "dropped", item });
    return null;
  });
}

/** Passes an item to another of the party. */
export function hand(game: Game, index: number, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  const taker = game.heroes[index] as Hero;
  const giver = game.heroes.find((hero) => hero.index !== index && hero.holds(item));
  if (!giver) return { code: taker.holds(item) ? "not-here" : "not-held", item };
  if (!taker.canCarry(item)) return { code: "too-heavy", item, hero: index };
  return takingOffFirst(game, item, () => {
    if (!giver.holds(item)) return null;
    moveItem(game, item, giver, taker);
    game.tell({ type: "handed", hero: taker.record, item });
    return null;
  });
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

/** The refusal for a hero who does not have an item in their own hands. */
export function notInHand(game: Game, hero: Hero, item: Item): Refusal {
  const another = game.heroes.some((other) => other.holds(item));
  return another ? { code: "not-theirs", item, hero: hero.index } : { code: "not-held", item };
}
