import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { worded } from "../../engine/rules/wording.js";
import { inSight } from "../../engine/things/sight.js";
import { placeWords } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { clausesOf, Fit, match } from "../names/matching.js";
import { type Parsed, remark } from "../parsed.js";
import { foldOntoRule } from "./folding.js";
import { Likeness } from "./likeness.js";

const HANDLING = /^(push|pull|turn|turn on|turn off|throw|lift|put|use)$/;
const HANDLING_WORDS = /^(move|lower|reset|reverse|change)$/;
const SETTING = /\b(?:set|points?|pointing|turned|stands?) (?:to|at) (?:the )?([^.,;]+)/gi;

/**
 * Any way of working a lever, a switch or the like, where no rule has that one: `set lever to DOCK`, or `push lever`
 * for `pull lever`. Format 1 keeps its released moves.
 */
export function workControl(game: Game, { verb, rest, said }: Required<Phrase>): Parsed | null {
  if (game.world.format === 1 || !(HANDLING.test(verb) || HANDLING_WORDS.test(said))) return null;
  const seen = inSight(game);
  const [object, goal] = clausesOf(rest, seen).filter(({ words }) => words.length > 0);
  if (!object || (goal && !/^(to|towards?)$/.test(goal.links.at(-1) ?? ""))) return null;
  const words = object.words.filter(
    (word) =>
      !/^(back|over|again|forwards?|left|right)$/.test(word) || match(object.words, seen).fit >= Fit.part,
  );
  const { things } = match(words, seen);
  const names = [words, ...things.flatMap(({ spellings }) => spellings)];
  if (!names.some((name) => isKind(name, "control"))) return null;
  const [thing, other] = things;
  if (thing && !other && goal) {
    const state = goal.words.join(" ");
    const settings = `${worded(game, thing.description)}. ${placeWords(game)}`.matchAll(SETTING);
    if ([...settings].some(([, setting = ""]) => setting.toLowerCase() === state))
      return remark(reply(game, "already", { thing, state: `set to ${state}` }));
  }
  return foldOntoRule(game, { verb: "use", rest: words, said }, Likeness.guessed);
}
