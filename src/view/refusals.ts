import { actionsOf } from "../engine/actions/actions.js";
import type { Refusal } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import type { Hero } from "../engine/model/hero.js";
import { listed } from "../engine/text.js";
import { rounded, the } from "./words.js";

const FIXED = {
  "game-over": 'The game is over. You can "undo", "restart" or "quit".',
  "answer-first": "Answer the question first.",
  "no-question": "Nobody has asked you anything.",
  "no-battle": "You are not in a battle.",
  "no-escape": "There is nowhere to run!",
  "no-market": "There is no market here.",
  "not-shopping": 'Say which way to go, or type "quit" to leave the game.',
  "no-way-back": "There is no way back from here.",
  "no-route": "You know of no open way there.",
  "already-there": "You are already there.",
  "nothing-happens": "Nothing happens.",
  "out-of-tries": "You have no tries left.",
  "no-target": "There is no such enemy.",
};

export function refusalText(game: Game, why: Refusal): string {
  const hero = game.heroes["hero" in why ? why.hero : 0] as Hero;
  const alone = !game.world.party;
  const who = (you: string, they: string): string => (alone ? `You ${you}` : `${hero.name} ${they}`);
  switch (why.code) {
    case "in-battle": {
      const rules = actionsOf(game).filter(
        ({ command, standing }) => command.verb === "phrase" && standing === "offered",
      );
      const lines = ["attack", "fight", "run", ...rules.map(({ line }) => line)].map((line) => `"${line}"`);
      return `Not in the middle of a battle. You can ${listed(lines, "or")}.`;
    }
    case "blocked":
      return why.text ?? "You can't go that way.";
    case "locked":
      return why.text ?? "The way is shut.";
    case "not-here":
      return game.holds(why.item) ? `You already have ${the(why.item)}.` : "You don't see that here.";
    case "not-held":
      return `You are not carrying ${the(why.item)}.${game.itemsHere.includes(why.item) ? " Take it first." : ""}`;
    case "no-use":
      return `You find no use for ${the(why.item)} here.`;
    case "not-gear":
      return `You can't wield or wear ${the(why.item)}.`;
    case "not-stocked":
      return `This market has no ${why.item.name} for sale.`;
    case "no-price":
      return `The market has no interest in ${the(why.item)}.`;
    case "too-heavy": {
      const load = `${who("are", "is")} carrying ${rounded(hero.load)} of ${game.world.carry}`;
      return `${load}, and ${the(why.item)} weighs ${why.item.weight}: too heavy.${why.item.weight <= (game.world.carry ?? 0) ? " Drop something first." : ""}`;
    }
    case "too-poor":
      return `${who("have", "has")} ${hero.record.gold} gold, and ${the(why.item)} costs ${why.item.cost}.`;
    case "too-green":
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
    case "picked":
      return `${why.name} is already in the party.`;
    case "party-size":
      return `A party has from 1 to ${why.most} heroes.`;
    case "rule-loop": {
      const lines = listed(why.rules.slice(0, 6).map(({ line }) => `world.yaml:${line}`));
      return `Stopped: the rules at ${lines} keep triggering each other in an endless loop. Nothing has changed. The world's author can break it with "once" or an "if".`;
    }
    default:
      return FIXED[why.code];
  }
}
