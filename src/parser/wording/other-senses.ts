import type { Game } from "../../engine/game.js";
import { takeable } from "../../engine/handlers/items.js";
import type { Phrase } from "../../engine/phrase.js";
import { responds } from "../../engine/rules/triggers.js";
import { followers } from "../../engine/things/people.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { headingOf } from "../../engine/verbs.js";
import { ownersOf } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { Fit, match, mentionsIn } from "../names/matching.js";
import type { Keyed } from "./phrase-cache.js";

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
  [/^(float|fly|soar|drift|rise|sink|ride|swing|slide)$/, /^(?:back )?(up|down)(?: to .+)?$/, "go"],
  [/^(chase|drive|send)$/, /^(?:away|off) (.+)$/, "threaten"],
  [/^let$/, /^down (.+)$/, "dip"],
  [/^(enter|spell|key)$/, /^\S+ (?:on|into) ./, "answer"],
  [/^wish$/, /^(.+?) (?:good|best|happy|merry|safe|luck|well)\b.*$/, "praise"],
  [/^(go|look|rifle)$/, /^through (.*(?:pockets?|papers|things|belongings|drawers))$/, "search"],
  [/^call$/, /\b(?:lift|elevator|ferry|train|car)$/, "summon"],
  [/^(peek|peer|glance|gaze)$/, /^(?:north|south|east|west|up|down)\w*$/, "examine"],
  [/^lean$/, /^(?:over|out)\b(.*)$/, "look through"],
];

type Sense = Required<Phrase> | null;

/** A line whose verb means something else with these words after it, as the plain command that it then is. */
export function inOtherSense(game: Game, phrase: Keyed): Sense {
  const { rest, verb, said = verb } = phrase;
  if (rest.length === 0) return null;
  const plain = byPattern(said, rest) ?? asLookOver(said, rest);
  // These would do what format 1 has always refused.
  if (plain || game.world.format === 1) return plain;
  const meant =
    asTaking(game, phrase.plain) ??
    asErrand(game, said, rest) ??
    asShowing(game, said, rest) ??
    asSaying(game, said, rest);
  return meant && !responds(game, phrase.key) ? meant : null;
}

function byPattern(said: string, rest: readonly string[]): Sense {
  for (const [wording, pattern, verb] of OTHER_SENSES) {
    const found = wording.test(said) && pattern.exec(rest.join(" "));
    if (!found) continue;
    const kept = found.slice(1).join(" ").split(" ").filter(Boolean);
    return { verb, said, rest: found.length > 1 ? kept : rest };
  }
  return null;
}

/** "look over the rail" is not about the rail. */
function asLookOver(said: string, rest: readonly string[]): Sense {
  const edge =
    /^(look|peer|gaze)$/.test(said) && rest.includes("over") && rest.slice(rest.indexOf("over") + 1);
  return edge && isKind(edge, "edge") ? { verb: "look through", said, rest: edge } : null;
}

/** "unwrap the notes from the pole" */
function asTaking(game: Game, { verb, said, rest }: Required<Phrase>): Sense {
  const what = rest.slice(
    0,
    Math.max(
      0,
      rest.slice(0, -1).findIndex((word) => word === "from" || word === "off"),
    ),
  );
  const frees = /^(open|untie|cut|pull|lift|fish|peel|rescue|un\w+)$/.test(verb);
  return frees && match(what, takeable(game)).fit >= Fit.noun ? { verb: "take", said, rest: what } : null;
}

/** "wheel the trolley west" and "lead the pig to the orchard", of what goes where the hero does. */
function asErrand(game: Game, said: string, rest: readonly string[]): Sense {
  if (!/^(push|pull|wheel|carry|lead|guide|escort|drag|haul|lug|roll|bring|take)$/.test(said)) return null;
  const comesAlong = (words: readonly string[]): boolean =>
    match(words, [...game.itemsHeld, ...followers(game)]).fit >= Fit.part;
  if (
    /^(north|south|east|west)/.test(rest.at(-1) ?? "") &&
    headingOf(rest.slice(-1)) &&
    comesAlong(rest.slice(0, -1))
  )
    return { verb: "go", said: "go", rest: rest.slice(-1) };
  const to = rest.indexOf("to");
  return to > 0 &&
    (!/^(push|pull)$/.test(said) || match(rest.slice(to + 1), inSight(game)).fit < Fit.part) &&
    comesAlong(rest.slice(0, to))
    ? { verb: "take", said, rest }
    : null;
}

/** "read the last page to Dad" and "let Dad see the book" */
function asShowing(game: Game, said: string, rest: readonly string[]): Sense {
  const [whom] = /^(read|let)$/.test(said) ? mentionsIn(rest, peopleHere(game)) : [];
  if (!whom || (said === "let" && !/^(read|see|look|have|hold)$/.test(rest[whom.to] ?? ""))) return null;
  const what = rest[whom.from - 1] === "to" ? rest.slice(0, whom.from - 1) : rest.slice(whom.to);
  const [thing] =
    mentionsIn(what, game.itemsHeld)[0]?.things ?? (what.length > 0 ? ownersOf(game, what.slice(-1)) : []);
  if (thing?.kind !== "item") return null;
  return {
    verb: "show",
    said: "show",
    rest: [...(thing.spellings[0] ?? []), "to", ...rest.slice(whom.from, whom.to)],
  };
}

/** "speak the name Nakht" */
function asSaying(game: Game, said: string, rest: readonly string[]): Sense {
  const isSaid =
    said === "speak" && mentionsIn(rest, [...inSight(game), ...game.world.people])[0]?.from !== 0;
  return isSaid ? { verb: "say", said, rest } : null;
}
