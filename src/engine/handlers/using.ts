import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Hero } from "../model/hero.js";
import { Armor, type Item, Potion } from "../model/item.js";
import { is, make } from "../things/item-states.js";
import { contentsOf, moveItem } from "../things/whereabouts.js";
import { whyNotReach } from "./containers.js";
import { equip, unequip } from "./gear.js";
import { takingFirst } from "./implicit.js";

function bearerOf(game: Game, item: Item): Hero {
  return game.heroes.find((hero) => hero.holds(item)) ?? game.hero;
}

export function wear(game: Game, item: Item): Refusal | null {
  const refusal = whyNotReach(game, item);
  if (refusal) return refusal;
  if (!item.traits.wearable) return { code: "cannot", verb: "wear", item };
  if (is(game, item, "worn")) return { code: "already", state: "worn", item };
  return takingFirst(game, item, () => {
    if (item instanceof Armor) return equip(game, bearerOf(game, item).index, item, false);
    make(game, item, "worn", true);
    game.tell({ type: "wore", item });
    return null;
  });
}

/** Takes off what is worn. */
export function doff(game: Game, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  if (!is(game, item, "worn")) return { code: "not-worn", item };
  if (item instanceof Armor) return unequip(game, bearerOf(game, item).index, item);
  make(game, item, "worn", false);
  game.tell({ type: "doffed", item });
  return null;
}

export function flipSwitch(game: Game, item: Item, on: boolean): Refusal | null {
  const refusal = whyNotReach(game, item);
  if (refusal) return refusal;
  if (!item.traits.switchable) return { code: "cannot", verb: on ? "turn on" : "turn off", item };
  if (is(game, item, "on") === on) return { code: "already", state: on ? "on" : "off", item };
  make(game, item, "on", on);
  game.tell({ type: on ? "switched-on" : "switched-off", item });
  return null;
}

/** Food that heals does so. What was in or on it falls to the floor. */
export function eat(game: Game, item: Item): Refusal | null {
  const refusal = whyNotReach(game, item);
  if (refusal) return refusal;
  if (!item.traits.edible) return { code: "cannot", verb: "eat", item };
  return takingFirst(game, item, () => {
    const hero = bearerOf(game, item);
    const before = hero.hp;
    for (const inner of contentsOf(game, item)) moveItem(game, inner, item, game.location);
    if (item instanceof Potion) hero.drink(item);
    else moveItem(game, item, hero, null);
    game.tell({ type: "ate", item });
    if (hero.hp !== before) game.tell({ type: "health", hero: hero.record, amount: hero.hp - before });
    return null;
  });
}
