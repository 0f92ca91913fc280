import { actionsOf } from "../engine/actions/actions.js";
import type { Refusal } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import type { Hero } from "../engine/model/hero.js";
import type { Item } from "../engine/model/item.js";
import { capitalised, listed } from "../engine/text.js";
import { DEEPEST_NESTING, weightOf } from "../engine/things/whereabouts.js";
import { battleRefusalText } from "./battle-refusals.js";
import { agree, rounded, the } from "./words.js";

/** "The Chest is", "The Waders are". */
function itIs(item: Item): string {
  return `${capitalised(the(item))} ${agree(item, "is", "are")}`;
}

export function refusalText(game: Game, why: Refusal): string {
  switch (why.code) {
    case "game-over":
      return 'The game is over. You can "undo", "restart" or "quit".';
    case "answer-first":
      return "Answer the question first.";
    case "no-question":
      return "Nobody has asked you anything.";
    case "no-such-choice":
      return 'That is not one of the replies. Pick one, or type "back".';
    case "no-way-back":
      return "There is no way back from here.";
    case "no-route":
      return "You know of no open way there.";
    case "no-waiting":
      return "Only walking passes time here.";
    case "already-there":
      return "You are already there.";
    case "nothing-happens":
      return "Nothing happens.";
    case "out-of-tries":
      return "You have no tries left.";
    case "futile":
      return why.text;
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
    case "too-heavy":
      return tooHeavyText(game, game.heroes[why.hero] as Hero, why.item);
    case "fixed":
      return `${itIs(why.item)} fixed in place.`;
    case "item-locked":
      return `${itIs(why.item)} locked.`;
    case "no-key":
      return `You have no key to ${the(why.item)}.`;
    case "wrong-key":
      return `${capitalised(the(why.key))} ${agree(why.key, "doesn't", "don't")} fit ${the(why.item)}.`;
    case "not-worn":
      return `You are not wearing ${the(why.item)}.`;
    case "cannot":
      return `You can't ${why.verb} ${the(why.item)}.`;
    case "already":
      return why.state === "worn"
        ? `You are already wearing ${the(why.item)}.`
        : `${itIs(why.item)} already ${why.state}.`;
    case "already-in":
      return `${itIs(why.item)} already ${why.box.traits.holds} ${the(why.box)}.`;
    case "inside-itself":
      return `You can't put ${the(why.item)} ${why.box.traits.holds} ${why.box === why.item ? "itself" : "something that it holds"}.`;
    case "too-deep":
      return `Things can't be nested more than ${DEEPEST_NESTING} deep.`;
    case "no-room":
      return `There is no room for ${the(why.item)} ${why.box.traits.holds} ${the(why.box)}.`;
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
  const advice = weight <= (carry ?? 0) ? " Drop something first." : "";
  return `${load}, and ${the(item)} ${agree(item, "weighs", "weigh")} ${weight}: too heavy.${advice}`;
}
