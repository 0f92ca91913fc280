import type { BattleEvent } from "../../engine/battle/battle-events.js";
import type { Game } from "../../engine/game.js";
import { resalePrice } from "../../engine/handlers/market.js";
import { Spell } from "../../engine/model/item.js";
import { type Block, text } from "../blocks.js";
import { marketTable, unarmedWarning } from "../market.js";
import { an, powerOf, the } from "../words.js";
import { heroDoes } from "./words.js";

type GearEvent = BattleEvent & {
  readonly type:
    | "drank"
    | "equipped"
    | "unequipped"
    | "bought"
    | "sold"
    | "found"
    | "entered-market"
    | "left-market";
};

export function gearLines(game: Game, event: GearEvent): Block[] {
  switch (event.type) {
    case "drank": {
      const { hero, potion, healed, from, cured } = event;
      const onlyHeals = potion.attributes.every((attribute) => attribute === "health");
      const gain = onlyHeals ? `+${healed} HP (${hero.hp}/${hero.maxHp})` : powerOf(potion);
      const deed = from
        ? `${from.name} gives ${hero.name}`
        : potion.ware
          ? heroDoes(game, hero, "drink")
          : heroDoes(game, hero, "finish", "finishes");
      const brims = potion.attributes.includes("mana") && hero.mp > hero.maxMp;
      const notes = `${cured ? " The poison is gone." : ""}${brims ? " Mana above full keeps until it is spent." : ""}`;
      return [text("good", `${deed} ${the(potion)}: ${gain}.${notes}`)];
    }
    case "equipped":
      return [text("prose", `${heroDoes(game, event.hero, "equip")} ${the(event.item)}.`)];
    case "unequipped":
      return [text("prose", `${heroDoes(game, event.hero, "put")} away ${the(event.item)}.`)];
    case "bought":
    case "sold": {
      const deed = heroDoes(game, event.hero, event.type === "bought" ? "buy" : "sell");
      return [text("good", `${deed} ${the(event.item)} for ${event.price} gold.`)];
    }
    case "found": {
      const { item } = event;
      const name = item instanceof Spell ? `the spell ${item.name}` : an(item);
      const worth = item.cost ? ` (a market would pay ${resalePrice(game, item)} gold)` : "";
      if (event.spare) return [text("good", `You find a spare copy of ${name}${worth}.`)];
      return [text("good", `You find ${name}${item.potent ? ` (${powerOf(item)})` : worth}.`)];
    }
    case "entered-market":
      return marketTable(game);
    case "left-market":
      return [text("prose", "You leave the market."), ...unarmedWarning(game)];
  }
}
