import type { BattleRefusal } from "../../engine/battle/battle-events.js";
import type { Game } from "../../engine/game.js";
import { shelvesOf } from "../../engine/handlers/market.js";
import type { Hero } from "../../engine/model/hero.js";
import { reply } from "../../engine/replies.js";
import { listed } from "../../engine/text.js";
import { the } from "../words.js";

export function battleRefusalText(game: Game, why: BattleRefusal): string {
  const hero = game.heroes["hero" in why ? why.hero : 0] as Hero;
  const alone = !game.world.party;
  const who = (you: string, they: string): string => (alone ? `You ${you}` : `${hero.name} ${they}`);
  switch (why.code) {
    case "no-use":
      return `You find no use for ${the(why.item)} here.`;
    case "not-gear":
      return `You can't wield or wear ${the(why.item)}.`;
    case "not-stocked":
      return shelvesOf(game).includes(why.item)
        ? `${why.item.name}: sold out.`
        : `This market has no ${why.item.name} for sale.`;
    case "not-empty":
      return `Empty ${the(why.item)} first.`;
    case "no-price":
      return `The market has no interest in ${the(why.item)}.`;
    case "too-poor":
      return `${who("have", "has")} ${hero.record.gold} gold, and ${the(why.item)} costs ${why.item.cost}.`;
    case "level-too-low":
      return `${who("are", "is")} level ${hero.record.level}, and ${the(why.item)} needs level ${why.item.level}.`;
    case "in-use":
      return `${who("are", "is")} already using ${the(why.item)}.`;
    case "not-in-use":
      return `${who("are", "is")} not using ${the(why.item)}.`;
    case "known":
      return `${who("already know", "already knows")} ${why.item.name}.`;
    case "not-theirs":
      return `${hero.name} has no ${why.item.name}.`;
    case "hands-full": {
      const held = listed(hero.weapons.map(the));
      const needs = why.item.hands === 2 ? "both hands" : "a free hand";
      return `${who("hold", "holds")} ${held}, and ${the(why.item)} needs ${needs}. Unequip first, or "swap to ${why.item.name}".`;
    }
    case "no-mana":
      return `${who("have", "has")} ${hero.record.mp} MP, and ${why.item.name} takes ${why.item.mana} mana.`;
    case "unhurt":
      return `${who("are", "is")} at full health; it will keep for later.`;
    case "not-their-turn":
      return `It is ${game.hero.name}'s turn, not ${hero.name}'s.`;
    case "fallen":
      return `${why.name} has already fallen.`;
    default:
      return reply(game, why.code);
  }
}
