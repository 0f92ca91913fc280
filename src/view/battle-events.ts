import type { BattleEvent } from "../engine/battle/battle-events.js";
import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import type { Terrain } from "../engine/places/floor.js";
import { battleLines } from "./battle.js";
import { type Block, type Tone, text } from "./blocks.js";
import { marketTable } from "./market.js";
import { lyingHere } from "./things.js";
import { powerOf, the } from "./words.js";

export const TERRAIN_TEXTS: Readonly<Record<Terrain, string>> = {
  start: "You are back at the start.",
  open: "The room is empty.",
  monster: "Something lurks here, but it has not seen you.",
  fountain: "There is a potion here. Step back in when you need it.",
  stairs: "The stairs are here. Step back in to take them.",
  finish: "The finish is here. Step back in to face it.",
  market: 'There is a market here. Type "market", or "m", to trade.',
};

function say(tone: Tone, words: string): Block[] {
  return [text(tone, words)];
}

/** Puts battles, gear, markets and the squares of a lettered map into words. */
export function battleEventBlocks(
  game: Game,
  event: BattleEvent | Extract<GameEvent, { type: "room" | "floor" | "fountain" }>,
): Block[] {
  const you = (name: string, first: string, third: string): string =>
    game.world.party ? `${name} ${third}` : `You ${first}`;
  switch (event.type) {
    case "room": {
      const { terrain, items, contents } = event;
      if (game.state.battle && terrain !== "open") return say("prose", "The battle goes on.");
      const outdoors = terrain === "open" && game.world.kind === "party";
      return [
        text("prose", outdoors ? "You are in open country." : TERRAIN_TEXTS[terrain]),
        ...lyingHere(game, items, contents),
      ];
    }
    case "floor":
      return say("good", `You find the stairs, and reach floor ${event.number} of ${event.of}.`);
    case "fountain":
      return event.drunk
        ? say("good", "You find a potion and drink it. Your health is fully restored.")
        : say("prose", "You find a potion, but you are at full health, so you leave it for later.");
    case "drank": {
      const { hero, potion, healed } = event;
      const onlyHeals = potion.attributes.every((attribute) => attribute === "health");
      const gain = onlyHeals ? `+${healed} HP (${hero.hp}/${hero.maxHp})` : powerOf(potion);
      return say(
        "good",
        `${potion.ware ? you(hero.name, "drink", "drinks") : you(hero.name, "finish", "finishes")} ${the(potion)}: ${gain}.`,
      );
    }
    case "equipped":
      return say("prose", `${you(event.hero.name, "equip", "equips")} ${the(event.item)}.`);
    case "unequipped":
      return say("prose", `${you(event.hero.name, "put", "puts")} away ${the(event.item)}.`);
    case "bought":
      return say(
        "good",
        `${you(event.hero.name, "buy", "buys")} ${the(event.item)} for ${event.price} gold.`,
      );
    case "sold":
      return say(
        "good",
        `${you(event.hero.name, "sell", "sells")} ${the(event.item)} for ${event.price} gold.`,
      );
    case "left-market":
      return say("prose", "You leave the market.");
    case "entered-market":
      return marketTable(game);
    default:
      return battleLines(game, event);
  }
}
