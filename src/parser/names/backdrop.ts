import type { Game } from "../../engine/game.js";
import { isFurnishedWith } from "../../engine/grammar.js";
import { placeText } from "../../engine/handlers/looking.js";
import { Item } from "../../engine/model/item.js";
import type { Scenery } from "../../engine/model/location.js";
import { type Thing, wordsOf } from "../../engine/phrase.js";
import { roomText } from "../../engine/places/floor-plan.js";
import { ALWAYS } from "../../engine/rules/condition.js";
import { textsOf, worded } from "../../engine/rules/wording.js";
import { inSight, isDark, type Sight } from "../../engine/things/sight.js";
import { holdersOf } from "../../engine/things/whereabouts.js";
import { headingOf } from "../../engine/verbs.js";
import { isKind } from "./kinds.js";
import { Fit, match, PREPOSITIONS } from "./matching.js";
import { sentencesOf, tellsOf } from "./prose.js";
import { hasRead, lastSeenIn, tellingsOf, wasJustShown } from "./recollection.js";

/** What any place has. */
const EVERYWHERE = new Set("view air ceiling floor ground sky wall walls room surroundings".split(" "));
const DOOR_PART = /^(door)?(handle|knob|hinges?|frame|latch|keyhole)$/;
const NO_NOUNS = new Set("all are but has have her him its not one that them this was you".split(" "));

export function couldBeNoun(words: readonly string[]): boolean {
  const last = words.at(-1) ?? "";
  const linked = words.some((word) => word !== "of" && PREPOSITIONS.has(word));
  return (
    !linked &&
    !headingOf(words) &&
    words.join("").length > 2 &&
    !PREPOSITIONS.has(last) &&
    !NO_NOUNS.has(last)
  );
}

export function placeWords(game: Game): string {
  const enemies = game.enemies.flatMap(({ kind }) => [kind.intro, kind.description]).join("\n");
  return [enemies, placeText(game, true), game.location.name, roomText(game, game.state.place)].join("\n");
}

/** All that the player can read about a thing. */
function textOf(game: Game, thing: Sight): string {
  const presence =
    thing.kind === "person" || (thing.kind === "item" && !game.holds(thing))
      ? worded(game, thing.presence)
      : null;
  const now = worded(game, thing.description);
  const before = textsOf(thing.description).filter((text) => text !== now && hasRead(game, text));
  return [thing.spellings.flat().join(" "), now, ...before, presence].join("\n");
}

/** The things in sight whose descriptions tell of these words, as a turnstile's may of its slot. */
export function ownersOf(game: Game, words: readonly string[]): Sight[] {
  return couldBeNoun(words) ? inSight(game).filter((thing) => speaksOf(game, thing, words)) : [];
}

/** Whether what is said of a thing tells of these words. "Hotel matches" says what sort they are, and nothing of a hotel. */
export function speaksOf(game: Game, thing: Sight, words: readonly string[]): boolean {
  const text = textOf(game, thing);
  if (!tellsOf(text, words)) return false;
  const sort = ` ${words.join(" ")} ${thing.spellings[0]?.at(-1)} `;
  return tellsOf(` ${wordsOf(text).join(" ")} `.replaceAll(sort, " "), words);
}

/** Whether the place's own text tells of these words. */
export function isDescribed(game: Game, words: readonly string[]): boolean {
  return tellsOf(placeWords(game), words);
}

/** The sentence of the place's text that tells of these words, if one does. */
export function sentenceAbout(game: Game, words: readonly string[]): string {
  const sentences = sentencesOf(placeWords(game)).filter((sentence) => /[.!?]["”]?$/.test(sentence));
  return sentences.find((sentence) => tellsOf(sentence, words)) ?? "";
}

/** The sentence that tells of these words in the description of a thing, for choice one that is not carried. */
export function ownersSentence(game: Game, words: readonly string[]): string | undefined {
  const isHeld = (thing: Sight): number => Number(thing.kind === "item" && game.holds(thing));
  return ownersOf(game, words)
    .sort((a, b) => isHeld(a) - isHeld(b))
    .flatMap(({ description }) => sentencesOf(worded(game, description) ?? ""))
    .find((sentence) => tellsOf(sentence, words));
}

/** Whether these words are said of a thing, or at least of the place, so that they may go before its name. */
export function describes(game: Game, thing: Sight, words: readonly string[]): boolean {
  return tellsOf(`${textOf(game, thing)} ${placeWords(game)}`, words);
}

/** The one item whose description opens by calling it this ("A gilt errand boy."), or that is "the striped thing". */
export function itemDescribedAs(game: Game, words: readonly string[]): Sight | undefined {
  if (words.length > 1 && /^(thing|one|object)$/.test(words.at(-1) ?? "")) {
    // What the place's text calls "something silver" is not the silver key in hand.
    const isElsewhere = isDescribed(game, ["something", ...words.slice(0, -1)]);
    const owners = ownersOf(game, words.slice(0, -1)).filter(
      (thing) => thing.kind !== "item" || !game.holds(thing) || !isElsewhere,
    );
    const [item, other] = owners.filter(({ kind }) => kind === "item");
    if (item && !other && owners.length === 1) return item;
  }
  if (game.world.format === 1 || isDescribed(game, words) || game.world.lexicon.meanings(words).length > 0)
    return undefined;
  const [item, other] = ownersOf(game, words).filter((thing) => {
    const { kind, description, spellings } = thing;
    // "A bundle of field notes"
    const told = wordsOf(textOf(game, thing)).join(" ");
    if (kind === "item" && spellings.some((name) => told.includes(`${words.join(" ")} of ${name.join(" ")}`)))
      return true;
    const [, called = ""] =
      /^an? ((?:[\w'-]+ ){0,3}?[\w'-]+)(?:[.,]|$| (?:with|that|of|in) )/i.exec(
        worded(game, description) ?? "",
      ) ?? [];
    return kind === "item" && wordsOf(called).at(-1) === words.at(-1);
  });
  return other ? undefined : item;
}

const FIXTURE = /\b(?:an?|the|your) ((?:\S+ ){1,3}?)(?:goes|hangs|dangles|leads|runs|stretches)\b/gi;

/** Whether the place's text has one of these as a fixture: "A long rope goes down". */
export function isStrungHere(game: Game, words: readonly string[]): boolean {
  const fixtures = placeText(game, true).matchAll(FIXTURE);
  return [...fixtures].some(([, name = ""]) => ` ${wordsOf(name).join(" ")}`.endsWith(` ${words.join(" ")}`));
}

/** What a thing of its sort has, though no text says so. */
function hasPart(thing: Sight, part: string): boolean {
  if (thing.kind === "person") return /^(face|eyes?|head|hair|hands?|feet|clothes)$/.test(part);
  if (DOOR_PART.test(part) && thing.spellings[0]?.at(-1) === "door") return true;
  if (thing.kind !== "item") return false;
  const { lockable, openable, holds } = thing.traits;
  return /^(lock|keyhole)$/.test(part)
    ? lockable
    : /^(lid|hinges?)$/.test(part) && openable && Boolean(holds);
}

/** An item that has been seen and is now out of play lives on wherever a text has it: the lamp, in its bracket. */
function isUsedUp(game: Game, thing: Thing): boolean {
  return (
    thing instanceof Item &&
    !thing.ware &&
    holdersOf(game, thing).length === 0 &&
    lastSeenIn(game, thing.name) !== undefined
  );
}

const backdrops = new WeakSet<object>();

/** Scenery for what the text mentions and the world makes nothing of. With `lately`, what has just happened here counts too. */
export function backdropNamed(game: Game, words: readonly string[], lately = false): Scenery | null {
  if (!couldBeNoun(words) || isDark(game)) return null;
  // What a description says of a thing that is elsewhere does not bring it here.
  const elsewhere = game.world.lexicon
    .meanings(words)
    .filter((thing) => "kind" in thing && thing.kind !== "scenery");
  // Nor is scenery carried about in the description of something in hand.
  const isKnown = game.world.lexicon.meanings(words).length > 0;
  // But a well may have a rope of its own, though another is for sale.
  const told =
    elsewhere.length > 0 && !elsewhere.every((thing) => isUsedUp(game, thing))
      ? elsewhere.every((thing) => thing instanceof Item && thing.start !== game.location) &&
        isStrungHere(game, words)
      : isDescribed(game, words) ||
        (lately && !isKnown && wasJustShown(game, words)) ||
        ownersOf(game, words).some((thing) => !isKnown || thing.kind !== "item" || !game.holds(thing));
  if (
    !told &&
    !inSight(game).some((thing) => hasPart(thing, words.join(""))) &&
    !EVERYWHERE.has(words.join(" "))
  )
    return null;
  return backdropOf(game, words);
}

/** Scenery for words that are part of these things' names, if the place's text also uses them by themselves. */
export function describedApart(
  game: Game,
  words: readonly string[],
  things: readonly Sight[],
): Scenery | null {
  const rest = things
    .flatMap(({ spellings }) => spellings)
    .reduce(
      (text, name) => text.replaceAll(` ${name.join(" ")} `, " "),
      ` ${wordsOf(placeWords(game)).join(" ")} `,
    );
  const isApart = things.every(({ kind }) => kind === "item") && couldBeNoun(words) && tellsOf(rest, words);
  return isApart && !isDark(game) ? backdropOf(game, words) : null;
}

/** What is "labelled" has labels, and what is "carpeted" a carpet. */
export function isImplied(game: Game, words: readonly string[]): boolean {
  const stem = words.join(" ").replace(/e?s$|e$/, "");
  if (isFurnishedWith(game.location.name ?? "", words.join(" "))) return true;
  if (stem === "window") return /\b(glass|glazed|panes?|curtains?|sill)\b/i.test(placeWords(game));
  if (
    stem.length > 3 &&
    wordsOf(placeWords(game)).some(
      (word) =>
        word.length > stem.length + 3 && (word.startsWith(stem) || word.replace(/s$/, "").endsWith(stem)),
    )
  )
    return true;
  if (stem === "water") return wordsOf(placeWords(game)).some((word) => isKind([word], "water"));
  return (
    stem.length > 2 &&
    ["ed", "y"]
      .flatMap((end) => [stem + end, stem + stem.at(-1) + end])
      .some((word) => isDescribed(game, [word]))
  );
}

/** "Hortense" keeps her capital, if a text gives it one in the middle of a sentence or a person has it. */
export function properName(game: Game, said: string): string | undefined {
  const texts = [
    placeText(game, true),
    ...inSight(game).map((thing) => textOf(game, thing)),
    ...[...tellingsOf(game, said.split(" "))].map(({ sentence }) => sentence),
  ].join("\n");
  const names = [...texts.matchAll(/(?<=[a-z,] )(?<!\b(?:[Tt]he|[Aa]n?) )[A-Z][a-z]+\b(?! [A-Z])/g)]
    .map(([name]) => name)
    // A word that the place's text also has in small letters is no name.
    .filter((name) => !placeText(game, true).includes(name.toLowerCase()));
  return [...game.world.people.map(({ name }) => name), ...names].find(
    (name) => name.toLowerCase() === said.toLowerCase(),
  );
}

export function backdropOf(game: Game, words: readonly string[]): Scenery {
  // The apostrophe of "Ned's cap" is gone by now, so the owner is left out.
  const [first = "", ...others] = words;
  const isOwner =
    others.length > 0 &&
    first.endsWith("s") &&
    match([first.slice(0, -1)], [...game.world.people, ...inSight(game)]).fit >= Fit.part;
  const said = (isOwner ? others : words).join(" ");
  const proper = properName(game, said);
  const backdrop: Scenery = {
    kind: "scenery",
    name: proper ?? said,
    article: proper ? "none" : undefined,
    spellings: [words],
    description: [],
    when: ALWAYS,
    hidden: true,
  };
  backdrops.add(backdrop);
  return backdrop;
}

export function isBackdrop(thing: object): boolean {
  return backdrops.has(thing);
}
