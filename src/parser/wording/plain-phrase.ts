import type { Game } from "../../engine/game.js";
import { type Phrase, phraseOf, plainPhrase } from "../../engine/phrase.js";
import { inSight } from "../../engine/things/sight.js";
import { Fit, match } from "../names/matching.js";
import { inOtherSense } from "./other-senses.js";
import { keyed } from "./phrase-cache.js";

/** Verbs that take a list, in which a comma is an "and". */
const LISTING = new Set(["take", "drop", "put", "examine", "equip", "unequip", "open", "close"]);

/** "load the crate into the van", which is about no saved game, as a `put`. */
function asPut(game: Game, line: string, rest: readonly string[]): string | null {
  const into = rest.findIndex((word) => /^(in|into|on|onto|with)$/.test(word));
  const sides = into > 0 ? [rest.slice(0, into), rest.slice(into + 1)] : [];
  return sides.some((words) => match(words, inSight(game)).fit >= Fit.part)
    ? line.replace(/^\S+ (?:(.+) with (.+))?/, (_, box, load) => (box ? `put ${load} in ${box}` : "put "))
    : null;
}

/** A line with its plain verb, allowing for the names of what is in sight. */
export function plainOf(game: Game, line: string): Required<Phrase> {
  const phrase = keyed(line);
  const { verb, rest, plain, said = verb } = phrase;
  const other = inOtherSense(game, phrase);
  if (other) return other;
  const put = said === "load" && asPut(game, line, rest);
  if (put) return plainOf(game, put);
  // What is hoped for is no part of a search, or of a gift.
  const from =
    plain.verb === "search" ? 0 : plain.verb === "give" ? Math.max(rest.lastIndexOf("to"), 1) : rest.length;
  const hope = rest.findIndex((_, at) => at > from && startsHope(rest.slice(at)));
  if (hope > 0) return plainPhrase({ verb, said, rest: rest.slice(0, hope) });

  const isList = LISTING.has(plain.verb) && line.includes(",");
  if (plain.rest === rest && !isList) return plain;
  // In "take Back Door Key", "back" is no part of the verb.
  if (rest.length > 1 && match(rest, inSight(game)).fit >= Fit.part)
    return { ...plainPhrase({ verb, said, rest: [] }), rest };
  return isList ? plainPhrase(phraseOf(line.replaceAll(",", " and "))) : plain;
}

function startsHope(words: readonly string[]): boolean {
  return /^(for|in (exchange|return|trade))\b/.test(words.join(" "));
}
