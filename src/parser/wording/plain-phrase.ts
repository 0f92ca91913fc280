import type { Game } from "../../engine/game.js";
import { takeable } from "../../engine/handlers/items.js";
import { type Phrase, phraseOf, plainPhrase } from "../../engine/phrase.js";
import { responds } from "../../engine/rules/triggers.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { ownersOf } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { Fit, match, mentionsIn } from "../names/matching.js";
import { keyed } from "./phrase-cache.js";

/** Verbs that take a list, in which a comma is an "and". */
const LISTING = new Set(["take", "drop", "put", "examine", "equip", "unequip", "open", "close"]);

/** Verbs that the words after them give another sense. The pattern's groups, if it has any, are the words to keep. */
const OTHER_SENSES: readonly (readonly [said: RegExp, rest: RegExp, verb: string])[] = [
  [/^set$/, /^(?!fire ).+ to(?: |$)/, "turn"],
  [/^(slide|slip|swing)$/, /^down ./, "climb"],
  [/^(squeeze|wriggle|slip|duck|edge|dash|creep)$/, /^(?:through|into|past|under|between)\b/, "go"],
  [/^knock$/, /^(.*?)\b(?:off|down|over)\b(.*)$/, "push"],
  [
    /^(turn|flip|flick|skip|open)$/,
    /^(?:over |back )?to (.*(?:page|leaf|chapter|entry|end|back)\b.*)$/,
    "examine",
  ],
  [
    /^(feel|grope|reach|fish|rummage|root|poke)$/,
    /^(?:a?round|about) (?:in|under|behind|inside|among) (.+)$/,
    "search",
  ],
  [/^feel$/, /^(?:down|behind|under|in|inside|along|between) (.+)$/, "search"],
  [/^(bring|lead|guide|escort|drag|haul|lug)$/, /^.+ (?:back )?to ./, "take"],
  [/^(float|fly|soar|drift|rise|sink|ride|swing|slide)$/, /^(?:back )?(up|down)(?: to .+)?$/, "go"],
  [/^(chase|drive|send)$/, /^(?:away|off) (.+)$/, "threaten"],
  [/^let$/, /^down (.+)$/, "dip"],
  [/^call$/, /\b(?:lift|elevator|ferry|train|car)$/, "summon"],
  [/^(peek|peer|glance|gaze)$/, /^(?:north|south|east|west|up|down)\w*$/, "examine"],
  [/^lean$/, /^(?:over|out)\b(.*)$/, "look through"],
];

function inOtherSense(said: string, rest: readonly string[]): Required<Phrase> | null {
  for (const [wording, pattern, verb] of OTHER_SENSES) {
    const found = wording.test(said) && pattern.exec(rest.join(" "));
    if (!found) continue;
    const kept = found.slice(1).join(" ").split(" ").filter(Boolean);
    return { verb, said, rest: found.length > 1 ? kept : rest };
  }
  return null;
}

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
  const { verb, rest, plain, key, said = verb } = keyed(line);
  const other = inOtherSense(said, rest);
  if (other) return other;
  const edge =
    /^(look|peer|gaze)$/.test(said) && rest.includes("over") && rest.slice(rest.indexOf("over") + 1);
  if (edge && isKind(edge, "edge")) return { verb: "look through", said, rest: edge };
  // "unwrap the notes from the pole"
  const source = rest.findIndex((word) => word === "from" || word === "off");
  const isLoose =
    source > 0 && source < rest.length - 1 && match(rest.slice(0, source), takeable(game)).fit >= Fit.noun;
  if (
    isLoose &&
    game.world.format > 1 &&
    /^(open|untie|cut|pull|lift|fish|peel|rescue|un\w+)$/.test(plain.verb) &&
    !responds(game, key)
  )
    return { verb: "take", said, rest: rest.slice(0, source) };
  const shown = game.world.format > 1 && asShown(game, said, rest);
  if (shown) return { verb: "show", said: "show", rest: shown };
  // "speak the name Nakht"
  if (
    said === "speak" &&
    verb === "talk" &&
    rest.length > 0 &&
    mentionsIn(rest, [...inSight(game), ...game.world.people]).every(({ from }) => from > 0)
  )
    return { verb: "say", said, rest };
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

/** "read the last page to Dad" and "let Dad see the book", as the words of a `show`. */
function asShown(game: Game, said: string, rest: readonly string[]): string[] | null {
  const [whom] = /^(read|let)$/.test(said) ? mentionsIn(rest, peopleHere(game)) : [];
  if (!whom) return null;
  const name = rest.slice(whom.from, whom.to);
  const what =
    said === "let"
      ? whom.from === 0 && /^(read|see|look|have|hold)$/.test(rest[whom.to] ?? "") && rest.slice(whom.to + 1)
      : rest[whom.from - 1] === "to"
        ? rest.slice(0, whom.from - 1)
        : whom.from === 0 && rest.slice(whom.to);
  if (!what || what.length === 0) return null;
  const [named] = mentionsIn(what, game.itemsHeld);
  const [owner] = named ? named.things : ownersOf(game, what.slice(-1));
  return owner ? [...(owner.spellings[0] ?? []), "to", ...name] : null;
}

function startsHope(words: readonly string[]): boolean {
  return /^(for|in (exchange|return|trade))\b/.test(words.join(" "));
}
