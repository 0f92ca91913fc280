import type { Game } from "../../engine/game.js";
import { whyNotDrink } from "../../engine/handlers/gear.js";
import { onSale, whyNotBuy } from "../../engine/handlers/market.js";
import type { Hero } from "../../engine/model/hero.js";
import type { Advice } from "./dungeon.js";
import { isRemedy } from "./shopping.js";

/** The share of full HP under which a hero should be mended before the next battle. */
const HURT = 0.5;

export const HOW_TO_MEND =
  "A healing potion raises a fallen hero or heals a hurt one, and a won battle restores everyone.";

/** Those who are down or badly hurt, the worst first. */
export function patientsOf({ heroes }: Game): Hero[] {
  return heroes.filter(({ hp, maxHp }) => hp < maxHp * HURT).sort((a, b) => a.hp - b.hp);
}

/** A healing potion for one of them, from anyone's pack or else from this market. Null if there is none to be had. */
export function mend(game: Game): Advice | null {
  for (const patient of patientsOf(game)) {
    const why = `${patient.name} is ${patient.standing ? "badly hurt" : "down"}. ${HOW_TO_MEND}`;
    const heroes = [patient, ...game.heroes.filter(({ index }) => index !== patient.index)];
    for (const hero of heroes) {
      const item = hero.inventory.find((each) => isRemedy(each) && !whyNotDrink(game, hero, each, patient));
      const ally = hero === patient ? {} : { ally: patient.index };
      if (item) return { command: { verb: "drink", item, hero: hero.index, ...ally }, why };
    }
    const remedies = onSale(game)
      .filter(isRemedy)
      .filter(({ level }) => level <= patient.record.level)
      .sort((a, b) => b.amount - a.amount);
    for (const hero of heroes) {
      const item = remedies.find((each) => !whyNotBuy(hero, each));
      if (item) return { command: { verb: "buy", item, hero: hero.index }, why };
    }
  }
  return null;
}
