import type { Game } from "../../engine/game.js";
import { type Phrase, phraseOf, plainPhrase } from "../../engine/phrase.js";
import { inSight } from "../../engine/things/sight.js";
import { headingOf } from "../../engine/verbs.js";
import { Fit, match } from "../names/matching.js";
import { keyed } from "./phrase-cache.js";

/** Verbs that take a list, in which a comma is an "and". */
const LISTING = new Set(["take", "drop", "put", "examine", "equip", "unequip", "open", "close"]);

/** A line with its plain verb, allowing for the names of what is in sight. */
export function plainOf(game: Game, line: string): Required<Phrase> {
  const { verb, rest, plain, said = verb } = keyed(line);
  const to = rest.lastIndexOf("to");
  if (to > 0 && said === "set" && rest[0] !== "fire") return { verb: "turn", rest, said };
  if (/^(slide|slip|swing)$/.test(said) && rest[0] === "down" && rest.length > 1)
    return { verb: "climb", rest, said };
  // "load the crate into the van" is about no saved game.
  const into = said === "load" ? rest.findIndex((word) => /^(in|into|on|onto|with)$/.test(word)) : -1;
  const sides = into > 0 ? [rest.slice(0, into), rest.slice(into + 1)] : [];
  if (sides.some((words) => match(words, inSight(game)).fit >= Fit.part))
    return plainOf(
      game,
      line.replace(/^\S+ (?:(.+) with (.+))?/, (_, box, load) => (box ? `put ${load} in ${box}` : "put ")),
    );
  if (said === "knock" && rest.some((word) => /^(off|down|over)$/.test(word)))
    return { verb: "push", said, rest: rest.filter((word) => !/^(off|down|over)$/.test(word)) };
  if (
    /^(squeeze|wriggle|slip|duck|edge|dash|creep)$/.test(said) &&
    /^(through|into|past|under|between)$/.test(rest[0] ?? "")
  )
    return { verb: "go", rest, said };
  if (
    said === "feel" &&
    rest.length > 1 &&
    /^(down|behind|under|in|inside|along|between)$/.test(rest[0] ?? "")
  )
    return { verb: "search", rest: rest.slice(1), said: "search" };
  // What is hoped for is no part of a search.
  const hope = plain.verb === "search" ? plain.rest.indexOf("for") : -1;
  if (hope > 0) return { ...plain, rest: plain.rest.slice(0, hope) };
  if (said === "call" && /^(lift|elevator|ferry|train|car)$/.test(rest.at(-1) ?? ""))
    return { verb: "summon", rest, said };
  if (/^(peek|peer|glance|gaze)$/.test(said) && headingOf(rest)) return { verb: "examine", rest, said };
  if (said === "lean" && /^(over|out)$/.test(rest[0] ?? ""))
    return { verb: "examine", rest: rest.slice(1), said };
  // What is hoped for in return is no part of a gift.
  const price =
    plain.verb === "give"
      ? rest.findIndex((_, at) => at > Math.max(to, 1) && startsPrice(rest.slice(at)))
      : -1;
  if (price > 0) return plainPhrase({ verb, said, rest: rest.slice(0, price) });

  const isList = LISTING.has(plain.verb) && line.includes(",");
  if (plain.rest === rest && !isList) return plain;
  // In "take Back Door Key", "back" is no part of the verb.
  if (rest.length > 1 && match(rest, inSight(game)).fit >= Fit.part)
    return { ...plainPhrase({ verb, said, rest: [] }), rest };
  return isList ? plainPhrase(phraseOf(line.replaceAll(",", " and "))) : plain;
}

function startsPrice(words: readonly string[]): boolean {
  return /^(for|in (exchange|return|trade))\b/.test(words.join(" "));
}
