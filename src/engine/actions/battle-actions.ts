import type { Game } from "../game.js";
import { canDefend, whyNotCast } from "../handlers/combat.js";
import { whyNotDrink, whyNotEquip, whyNotUnequip } from "../handlers/gear.js";
import { postedHunts } from "../handlers/hunts.js";
import { onSale, whyNotBuy } from "../handlers/market.js";
import type { Hero } from "../model/hero.js";
import { Spell } from "../model/item.js";
import { escapes } from "../places/ways.js";
import { idsIn } from "../things/whereabouts.js";
import type { Action } from "./action.js";
import { offer, oneOfEachName } from "./action.js";

export function addBattle(game: Game, actions: Action[]): void {
  const targets = game.enemies.filter((enemy) => enemy.standing).map(({ index }) => index);
  const alone = game.state.battle?.enemies.length === 1;
  for (const enemy of targets)
    actions.push(offer({ verb: "attack", enemy }, alone ? "attack" : `attack ${enemy + 1}`));
  actions.push(offer({ verb: "run" }, "run", escapes(game).length > 0), offer({ verb: "fight" }, "fight"));
  for (const spell of new Set(game.hero.inventory)) {
    if (!(spell instanceof Spell) || whyNotCast(game, spell)) continue;
    for (const enemy of targets) {
      const line = alone ? `cast ${spell.name}` : `cast ${spell.name} on ${enemy + 1}`;
      actions.push(offer({ verb: "cast", spell, enemy }, line));
    }
  }
  if (canDefend(game)) actions.push(offer({ verb: "defend" }, "defend"));
  addPotionsForAllies(game, actions);
}

function addPotionsForAllies(game: Game, actions: Action[]): void {
  const { hero, heroes } = game;
  if (heroes.length === 1) return;
  for (const item of oneOfEachName(game, "use", hero.inventory)) {
    for (const ally of heroes) {
      if (ally.index === hero.index || whyNotDrink(game, hero, item, ally)) continue;
      actions.push(
        offer(
          { verb: "drink", item, hero: hero.index, ally: ally.index },
          `give ${item.name} to ${ally.name}`,
        ),
      );
    }
  }
}

export function addHunts(game: Game, actions: Action[]): void {
  for (const quarry of postedHunts(game))
    actions.push(offer({ verb: "hunt", quarry }, `hunt ${quarry.names[0]}`));
}

export function addTrade(game: Game, actions: Action[]): void {
  const { heroes } = game;
  for (const item of onSale(game)) {
    for (const hero of heroes) {
      const line = `buy ${item.name}${forHero(game, hero)}`;
      actions.push(offer({ verb: "buy", item, hero: hero.index }, line, !whyNotBuy(hero, item)));
    }
  }
  for (const hero of heroes) {
    for (const item of oneOfEachName(game, "sell", hero.inventory)) {
      const line = `sell ${item.name}${forHero(game, hero)}`;
      if (item.cost !== null && idsIn(game, item).length === 0)
        actions.push(offer({ verb: "sell", item, hero: hero.index }, line));
    }
  }
  actions.push(offer({ verb: "leave" }, "leave"));
}

export function addGear(game: Game, hero: Hero, actions: Action[]): void {
  const usable = hero.inventory.filter((item) => item.potent);
  for (const item of oneOfEachName(game, "use", usable)) {
    const add = (verb: "drink" | "equip" | "swap" | "unequip", words: string): void => {
      actions.push(offer({ verb, item, hero: hero.index }, `${words} ${item.name}${forHero(game, hero)}`));
    };
    if (!whyNotDrink(game, hero, item)) add("drink", item.ware ? "drink" : "use");
    if (!whyNotEquip(game, hero, item, false)) add("equip", "equip");
    else if (!whyNotEquip(game, hero, item, true)) add("swap", "swap to");
    if (!whyNotUnequip(game, hero, item)) add("unequip", "unequip");
  }
}

function forHero({ state }: Game, hero: Hero): string {
  return state.heroes.length > 1 && !state.battle ? ` for ${hero.name}` : "";
}
