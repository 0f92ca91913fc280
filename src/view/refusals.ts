import { busyReply } from "../engine/actions/busy.js";
import type { Refusal } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import type { Hero } from "../engine/model/hero.js";
import type { Item } from "../engine/model/item.js";
import { reply } from "../engine/replies.js";
import { listed } from "../engine/text.js";
import { DEEPEST_NESTING, weightOf } from "../engine/things/whereabouts.js";
import { battleRefusalText } from "./battle/refusals.js";
import { rounded } from "./words.js";

export function refusalText(game: Game, why: Refusal): string {
  switch (why.code) {
    case "game-over":
    case "answer-first":
    case "no-question":
    case "no-such-choice":
    case "no-way-back":
    case "no-route":
    case "no-waiting":
    case "already-there":
    case "nothing-happens":
    case "out-of-tries":
      return reply(game, why.code);
    case "futile":
      return why.text;
    case "in-battle":
      return busyReply(game);
    case "blocked":
      return why.text ?? reply(game, "blocked");
    case "locked":
      return why.text ?? reply(game, "way-shut");
    case "not-here":
      return reply(game, game.holds(why.item) ? "already-held" : "not-here", { thing: why.item });
    case "not-held":
      return reply(game, game.itemsHere.includes(why.item) ? "take-it-first" : "not-holding", {
        thing: why.item,
      });
    case "too-heavy":
      return tooHeavyText(game, game.heroes[why.hero] as Hero, why.item);
    case "item-locked":
      return reply(game, why.item.keys.length > 0 ? why.code : "will-not-open", { thing: why.item });
    case "fixed":
    case "no-key":
      return reply(game, why.code, { thing: why.item });
    case "wrong-key":
      return reply(game, why.code, { thing: why.key, other: why.item });
    case "not-worn":
      return reply(game, "unequip-thing", { thing: why.item });
    case "cannot":
      return reply(game, why.code, { thing: why.item, verb: why.verb });
    case "already":
      return reply(game, why.state === "worn" ? "already-worn" : "already", {
        thing: why.item,
        state: why.state,
      });
    case "already-in":
    case "no-room":
    case "inside-itself": {
      const { code, item, box } = why;
      const key = code === "inside-itself" && box !== item ? "inside-its-contents" : code;
      return reply(game, key, { thing: item, where: box.traits.holds ?? "in", other: box });
    }
    case "too-deep":
      return `Things can't be nested more than ${DEEPEST_NESTING} deep.`;
    case "picked":
      return `${why.name} is already in the party.`;
    case "party-size":
      return `A party has from 1 to ${why.most} heroes.`;
    case "rule-loop": {
      const causes = why.causes
        .slice(0, 6)
        .map((cause) =>
          "trigger" in cause
            ? `the rule at world.yaml:${cause.line}`
            : `the "then" of the enemy "${cause.id}"`,
        );
      const loop = causes.length > 1 ? "keep triggering each other" : "keeps triggering itself";
      return `Stopped: ${listed(causes)} ${loop} in an endless loop. Nothing has changed. The world's author can break it with "once" or an "if".`;
    }
    default:
      return battleRefusalText(game, why);
  }
}

function tooHeavyText(game: Game, hero: Hero, item: Item): string {
  const { carry, party } = game.world;
  const weight = rounded(weightOf(game, [item]));
  const load = `${party ? `${hero.name} is` : "You are"} carrying ${rounded(hero.load)} of ${carry}`;
  const advice = weight <= (carry ?? 0) ? ` ${reply(game, "drop-something")}` : "";
  return reply(game, "too-heavy", { load, thing: item, weight }) + advice;
}
