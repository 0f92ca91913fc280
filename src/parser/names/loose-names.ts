import type { Game } from "../../engine/game.js";
import { synonymsOf } from "../../engine/grammar.js";
import type { Item } from "../../engine/model/item.js";
import { keyOf } from "../../engine/phrase.js";
import { inSight, isDark, type Sight } from "../../engine/things/sight.js";
import {
  backdropNamed,
  backdropOf,
  couldBeNoun,
  isDescribed,
  isImplied,
  itemDescribedAs,
} from "./backdrop.js";
import { namesAnItem } from "./candidates.js";
import { isKind } from "./kinds.js";
import { Fit, match, matchPlural, PREPOSITIONS } from "./matching.js";

const LOOKS = /^(examine|find)$/;

/** What words that are no thing's name may still mean: what a text has told of, or a thing with words added. */
export function looselyNamed(game: Game, words: readonly string[], verb: string): Sight | null {
  const told =
    itemTakenAs(game, words) ?? itemDescribedAs(game, words) ?? backdropNamed(game, words, !LOOKS.test(verb));
  const isScenery =
    game.world.lexicon.meanings(words).every((thing) => "hidden" in thing) && !namesAnItem(game, words);
  if (
    !told &&
    verb !== "find" &&
    !isDark(game) &&
    ((isScenery && isImplied(game, words)) || isAllAround(game, words))
  )
    return backdropOf(game, words);
  if (told || isDark(game) || game.world.lexicon.meanings(words).length > 0 || namesAnItem(game, words))
    return told;
  if (/^(tree|bush|plant)s?$/.test(words[1] ?? "") && isDescribed(game, words.slice(0, 1)))
    return backdropOf(game, words);
  const [alike] =
    words.length === 1 ? synonymsOf(words.join()).flatMap((word) => backdropNamed(game, [word]) ?? []) : [];
  if (alike) return alike;
  const within =
    /^(search|rummage|look in)/.test(verb) ||
    /^(pockets?|lining|inside)$/.test(words.at(-1) ?? "") ||
    (game.world.format > 1 && verb !== "take" && isKind(words, "body"));
  const whole = within && partOf(game, words)?.whole;
  if (whole)
    return whole.kind === "item" || !/^pocket/.test(words.at(-1) ?? "")
      ? whole
      : backdropOf(game, words.slice(-1));
  // "the spiteful machine", unless "spiteful" would tell one thing of this world from another.
  const [added, noun] = [words.slice(0, -1), words.slice(-1)];
  const isIdle = (word: string): boolean =>
    !PREPOSITIONS.has(word) &&
    !/^(me|us|him|her|them|no|not)$/.test(word) &&
    (/^(empty|full|open|closed|broken)$/.test(word) ||
      (!namesAnItem(game, [word]) && match([word], inSight(game)).fit < Fit.part));
  if (added.length === 0 || added.length > 2 || !added.every(isIdle)) return null;
  const { fit, things } = match(noun, inSight(game));
  const [thing, other] = fit >= Fit.noun ? things : [];
  if (!thing) return backdropNamed(game, noun, true);
  return !other && (thing.kind !== "item" || game.world.format > 1) ? thing : null;
}

/** The canal, the boat or the storm may be all about the hero, though no text here says so. */
function isAllAround(game: Game, words: readonly string[]): boolean {
  const { lexicon, locations } = game.world;
  return (
    words.length === 1 &&
    isKind(words, "surroundings") &&
    lexicon.meanings(words).every((thing) => "hidden" in thing && isKind(words, "water", "far", "air")) &&
    !locations.some(({ name }) => name?.toLowerCase().endsWith(words.join()))
  );
}

/** What "pick daisies" put in the hero's hands may still be called that. */
function itemTakenAs(game: Game, words: readonly string[]): Item | undefined {
  const rules =
    (game.world.format > 1 && game.world.rulesByKey.get(keyOf({ verb: "take", rest: words }))) || [];
  const facts = rules.flatMap(({ then }) => then.flatMap(({ changes }) => changes.map(({ fact }) => fact)));
  return game.itemsHeld.find((item) =>
    facts.some(({ kind, subject }) => kind === "held" && subject === item),
  );
}

/** "the desk drawer", "the desk's drawer" and "the drawer of the desk", where there is only the desk. */
export function partOf(game: Game, words: readonly string[]): { whole: Sight; name: string } | null {
  const [name = "", owner] =
    words[1] === "of" ? [words[0], words.slice(2)] : [words.at(-1), words.slice(0, -1)];
  const named = match(owner, inSight(game));
  const { fit, things } = named.fit >= Fit.noun ? named : matchPlural(owner, inSight(game));
  return things[0] && fit >= Fit.noun && couldBeNoun([name]) ? { whole: things[0], name } : null;
}
