import type { Game } from "../../engine/game.js";
import { whyNotDrink } from "../../engine/handlers/gear.js";
import type { Hero } from "../../engine/model/hero.js";
import { Potion, Spell } from "../../engine/model/item.js";
import type { Advice } from "./dungeon.js";
import { isRemedy } from "./shopping.js";

/** A remedy is worth drinking when this much of it would be used. */
const LITTLE_WASTED = 0.7;

function drinking(game: Game, isWanted: (potion: Potion, hero: Hero) => boolean, why: string): Advice | null {
  for (const hero of game.heroes) {
    const item = hero.inventory.find(
      (each) => each instanceof Potion && isWanted(each, hero) && !whyNotDrink(game, hero, each),
    );
    if (item) return { command: { verb: "drink", item, hero: hero.index }, why };
  }
  return null;
}

/** A remedy for a hero who has less than this share of their HP. */
export function drinkRemedy(game: Game, below: number): Advice | null {
  const isWanted = (potion: Potion, { hp, maxHp }: Hero): boolean =>
    isRemedy(potion) && hp < maxHp * below && maxHp - hp >= Math.min(potion.amount, maxHp) * LITTLE_WASTED;
  return drinking(game, isWanted, "Heal before the fight: a potion costs no turn now.");
}

export function restoreMana(game: Game): Advice | null {
  const isWanted = ({ attributes }: Potion, { inventory }: Hero): boolean =>
    attributes.includes("mana") && inventory.some((item) => item instanceof Spell);
  return drinking(game, isWanted, "Mana can go past full, and you will want it all.");
}

export function drinkLasting(game: Game): Advice | null {
  const lasts = ({ attributes }: Potion): boolean =>
    !attributes.includes("health") && !attributes.includes("mana");
  return drinking(game, lasts, "What this potion raises stays raised, so there is no reason to wait.");
}
