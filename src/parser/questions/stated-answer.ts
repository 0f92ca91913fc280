import type { Game } from "../../engine/game.js";
import { wordsOf } from "../../engine/phrase.js";
import { isFree } from "../../engine/rules/rule.js";
import { ruleFor } from "../../engine/rules/triggers.js";
import { inSight } from "../../engine/things/sight.js";
import { mentionsIn, PREPOSITIONS } from "../names/matching.js";
import { numberOf } from "../names/numbers.js";
import { doing, type Meaning } from "../parsed.js";
import { cuesOf } from "../rules/cues.js";
import { keyed } from "../wording/phrase-cache.js";
import { answerMeant } from "./answers.js";

/**
 * A line that sets off a question may hold the answer among its other words: `set the clock to four`. Where a wrong
 * answer costs something, they count whether right or wrong. Format 1 keeps its released moves.
 */
export function withStatedAnswer(game: Game, typed: string, meaning: Meaning): Meaning {
  const [command, more] = meaning.parsed.kind === "commands" ? meaning.parsed.commands : [];
  const rule =
    game.world.format > 1 && command?.verb === "phrase" && !more ? ruleFor(game, command.key) : undefined;
  if (!command || !rule?.ask?.answers.length || rule.topic !== null) return meaning;
  const { rest } = keyed(typed).plain;
  const own = new Set(cuesOf(rule).flatMap(({ line }) => wordsOf(line)));
  for (const word of rule.ask.answers.flatMap(wordsOf)) own.delete(word);
  const mentions = mentionsIn(rest, inSight(game));
  const text = rest
    .filter(
      (word, at) =>
        !own.has(word) && !PREPOSITIONS.has(word) && !mentions.some(({ from, to }) => from <= at && at < to),
    )
    .join(" ");
  const right = text === "" ? undefined : answerMeant(game, rule.ask, text);
  const isGuess =
    /\d/.test(text) || numberOf(text) !== null || (text !== "" && rest.join(" ").endsWith(`to ${text}`));
  return isGuess || (isFree(rule.ask) && right)
    ? { ...meaning, parsed: doing(command, { verb: "answer", text: right ?? text }) }
    : meaning;
}
