import type { Game } from "../../engine/game.js";
import { isTitle, synonymsOf } from "../../engine/grammar.js";
import { likeliest } from "../../engine/handlers/items.js";
import type { Item } from "../../engine/model/item.js";
import { keyOf, type Named } from "../../engine/phrase.js";
import { remembered } from "../../engine/remembered.js";
import { reply } from "../../engine/replies.js";
import { capitalised } from "../../engine/text.js";
import { hiddenThings, inSight, isDark, type Sight } from "../../engine/things/sight.js";
import { asking, type Parsed, puzzled, quoted, remark, withEcho } from "../parsed.js";
import { aboutAbsent } from "./absent.js";
import {
  backdropNamed,
  backdropOf,
  couldBeNoun,
  describedApart,
  describes,
  isDescribed,
  isImplied,
  itemDescribedAs,
  speaksOf,
} from "./backdrop.js";
import { Fit, type Match, match, matchPlural, misspelled, PREPOSITIONS } from "./matching.js";
import { goldReading, meterReading } from "./supplies.js";

/** Where a noun stands in a command, so that a question about it can rebuild the line. */
export interface Slot {
  readonly verb: string;
  /** The words after the noun, such as "for Kalabar". */
  readonly tail?: string;
}

export function isParsed(value: object): value is Parsed {
  return "commands" in value || "query" in value || "understood" in value || "meta" in value;
}

/** Words that tell nothing about which thing is meant, unless a name has them. */
const POINTERS = new Set(
  "this that these those other one thing little small tiny big large huge old".split(" "),
);
/** "the back of the photograph" is the photograph, and "a jar of honey" the honey. */
const SIDES = new Set(
  "back front side top bottom underside edge end base corner surface cover middle contents rest pile heap jar piece pair coil bunch box page pages".split(
    " ",
  ),
);
const NEEDS_HELD = new Set(["drop", "give", "show", "sell", "equip", "swap", "unequip", "cast", "throw"]);

const LOOKS = /^(examine|find)$/;
const HANDLES = /^(take|drop|buy|sell|give|show|put|use|equip|drink)\b/;

const itemsByWord = remembered((items: readonly Item[]) => {
  const index = new Map<string, Item[]>();
  for (const item of items)
    for (const word of new Set(item.spellings.flat()))
      if (!index.get(word)?.push(item)) index.set(word, [item]);
  return index;
});

/** Whether the words are a part of the name of any item in the world. */
export function namesAnItem({ world }: Game, words: readonly string[]): boolean {
  const index = itemsByWord(world.items);
  const [fewest = []] = words.map((word) => index.get(word) ?? []).sort((a, b) => a.length - b.length);
  return fewest.some((item) => match(words, [item]).fit >= Fit.part);
}

/** What the words fit best, looking first among the things that suit the verb. */
export function candidates(game: Game, words: readonly string[], suited: readonly Sight[]): Match<Sight> {
  const first = match(words, suited);
  if (first.fit === Fit.whole && !first.loosely) return first;
  const all = inSight(game);
  const seen = match(words, all);
  const exactItem = seen.fit === Fit.whole && !seen.loosely && seen.things[0]?.kind === "item";
  const isWare = first.things.some((thing) => thing.kind === "item" && thing.ware);
  const best = first.fit >= seen.fit || (first.fit >= Fit.noun && (!exactItem || isWare)) ? first : seen;
  // "Ano" is not "Año" where the world has both.
  if (best.loosely && game.world.lexicon.has(words)) return { fit: Fit.none, things: [] };
  // In the dark, the trunk is not the Trunk Key.
  if (best.fit === Fit.part && match(words, hiddenThings(game)).fit === Fit.whole)
    return { fit: Fit.none, things: [] };
  if (best.fit >= Fit.part) return best;
  const plural = matchPlural(words, suited.length > 0 ? suited : all);
  if (plural.things.length > 0) return plural;
  if (best.things.length > 0) return best;
  const others = matchPlural(words, all);
  return (
    described(game, words, suited, all) ?? (others.things.length > 0 ? others : bySynonym(game, words, all))
  );
}

/** "lamp" for the Lantern, unless the world has a use of its own for the word. */
function bySynonym(game: Game, words: readonly string[], all: readonly Sight[]): Match<Sight> {
  const others = synonymsOf(words.at(-1) ?? "");
  const taken =
    others.length === 0 || game.world.lexicon.meanings(words).length > 0 || isDescribed(game, words);
  const found = (taken ? [] : others).map((other) => match(words.with(-1, other), all));
  const things = [...new Set(found.flatMap(({ fit, things }) => (fit >= Fit.noun ? things : [])))];
  return { fit: things.length > 0 ? Fit.part : Fit.none, things };
}

/** "that cup", or "the silver cup" where the cup's description says that it is silver. */
function described(
  game: Game,
  words: readonly string[],
  suited: readonly Sight[],
  all: readonly Sight[],
): Match<Sight> | null {
  if (words.length < 2 || words.length > 6 || game.world.lexicon.has(words)) return null;
  const of = words.indexOf("of");
  if (SIDES.has(words[of - 1] ?? "") && of < words.length - 1)
    return candidates(game, words.slice(of + 1), suited);
  const plain = words.filter((word) => !POINTERS.has(word));
  if (plain.length < words.length && !namesAnItem(game, words)) return candidates(game, plain, suited);
  for (let from = 1; from < words.length && !PREPOSITIONS.has(words[from - 1] ?? ""); from++) {
    const { fit, things } = match(words.slice(from), [...new Set([...suited, ...all])]);
    const meant =
      fit < Fit.part ? [] : things.filter((thing) => describes(game, thing, words.slice(0, from)));
    if (meant.length > 0) return { fit: Fit.part, things: meant };
  }
  return null;
}

/** Finds the thing that the words name. Otherwise gives what to say or ask. */
export function resolve(
  game: Game,
  words: readonly string[],
  suited: readonly Sight[],
  slot: Slot,
): Sight | Parsed {
  const { fit, things } = candidates(game, words, suited);
  if (things.length === 0)
    return (
      (slot.verb !== "buy" && looselyNamed(game, words, slot.verb)) || notFound(game, words, suited, slot)
    );
  const [one] = things as [Sight];
  // Where the place's text speaks of a hotel, "hotel" is not the Hotel Matches.
  const own = fit === Fit.part && !HANDLES.test(slot.verb) && describedApart(game, words, things);
  if (own) return own;
  const names = [...new Map(things.map((thing) => [thing.spellings[0]?.join(""), thing.name])).values()];
  if (names.length > 1) return which(words, names, (name) => lineFor(slot, name), slot.verb);
  const namesakes = things.filter((thing): thing is Item => thing.kind === "item");
  return namesakes.length > 1 ? likeliest(game, slot.verb, namesakes) : one;
}

/** What words that are no thing's name may still mean: what a text has told of, or a thing with words added. */
function looselyNamed(game: Game, words: readonly string[], verb: string): Sight | null {
  const told =
    itemTakenAs(game, words) ?? itemDescribedAs(game, words) ?? backdropNamed(game, words, !LOOKS.test(verb));
  if (told || isDark(game) || game.world.lexicon.meanings(words).length > 0 || namesAnItem(game, words))
    return told;
  const alike = synonymsOf(words.at(-1) ?? "").find((word) => isDescribed(game, [word]));
  if (alike && words.length === 1) return backdropNamed(game, [alike]);
  if (isImplied(game, words)) return backdropOf(game, words);
  const within =
    /^(search|rummage|look in)/.test(verb) || /^(pockets?|lining|inside)$/.test(words.at(-1) ?? "");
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
    !namesAnItem(game, [word]) &&
    match([word], inSight(game)).fit < Fit.part;
  if (added.length === 0 || added.length > 2 || !added.every(isIdle)) return null;
  const { fit, things } = match(noun, inSight(game));
  const [thing, other] = fit >= Fit.noun ? things : [];
  if (!thing) return backdropNamed(game, noun);
  return !other && (thing.kind !== "item" || game.world.format > 1) ? thing : null;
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

/** "Which key?" */
export function which(
  words: readonly string[],
  names: readonly string[],
  lineOf: (name: string) => string,
  stem: string,
): Parsed {
  const numberIn = (name: string): number => Number(/\d+/.exec(name)?.[0]);
  // Card 1 is then also choice 1.
  const numbered = names.every((name) => /\d/.test(name));
  const labels = numbered ? names.toSorted((a, b) => numberIn(a) - numberIn(b)) : names;
  const options = labels.map((label) => ({ label, line: lineOf(label) }));
  return asking(`Which ${words.join(" ")}?`, options, stem);
}

function lineFor({ verb, tail }: Slot, name: string): string {
  return tail ? `${verb} ${name} ${tail}` : `${verb} ${name}`;
}

/** One piece of scenery often stands for several, so a reply calls it what the player did. */
export function calledBy(words: readonly string[], thing: Sight): Named {
  const byAlias =
    thing.kind === "scenery" &&
    !words.some((word) => POINTERS.has(word) || thing.spellings[0]?.includes(word)) &&
    words.length > 0;
  // "Philippa", of "Dame Philippa", is a name and takes no article.
  const isName = thing.spellings.some(
    ([title = "", ...rest]) => isTitle(title) && words.every((word) => rest.includes(word)),
  );
  if (byAlias && isName) return { name: words.map(capitalised).join(" "), article: "none" };
  // A fig is not the fig tree.
  const isOffshoot =
    thing.kind === "scenery" &&
    words.length === 1 &&
    thing.spellings[0]?.slice(0, -1).includes(words[0] as string) &&
    /^(tree|bush|bed|rack|shelf|case|stand)s?$/.test(thing.spellings[0].at(-1) ?? "");
  return byAlias || isOffshoot ? { name: words.join(" ") } : thing;
}

function notFound(game: Game, words: readonly string[], suited: readonly Sight[], slot: Slot): Parsed {
  const { verb } = slot;
  if (words.length === 0) return puzzled(reply(game, "no-noun", { verb }));
  const reading = !namesAnItem(game, words) && (meterReading(game, words, verb) ?? goldReading(game, words));
  if (reading && /^(examine|count|check|fill|refill|drink|eat|use|find)$/.test(verb)) return remark(reading);
  const [ware, rival] =
    verb === "buy" ? suited.filter((thing) => speaksOf(game, thing, words.slice(-1))) : [];
  if (ware && !rival)
    return puzzled(reply(game, "nearest-ware", { thing: ware, name: ware.name }), `buy ${ware.name}`);
  const key = verb === "buy" ? "not-for-sale" : NEEDS_HELD.has(verb) ? "not-carried" : "not-seen";
  const absent = reply(game, key, { words: quoted(words.join(" ")) });
  const { lexicon } = game.world;
  const exists =
    lexicon.meanings(words).length > 0 ||
    match(words, hiddenThings(game)).fit >= Fit.part ||
    namesAnItem(game, words);
  // In the dark, what is there and what is not get the same words.
  const dark = key === "not-seen" && isDark(game);
  const supply = reading && `${reply(game, "only-told")} ${reading}`;
  const known = verb === "buy" ? null : supply || aboutAbsent(game, words, verb);
  if (exists) return remark(dark ? reply(game, "too-dark") : (known ?? absent));
  const echo =
    !dark && !/^(examine|find|search|take|buy|talk)\b/.test(verb) && ({ key: "no-way-to" } as const);
  if (known)
    return withEcho({ kind: "remark", text: known, understood: false, recalled: true }, !supply && echo);
  const meant = misspelled(
    words,
    suited.filter((thing) => thing.kind !== "scenery" || !thing.hidden),
  );
  const guess = meant && lineFor(slot, meant.name);
  if (guess) return puzzled(`${absent} ${reply(game, "or-did-you-mean", { guess: `"${guess}"` })}`, guess);
  const part = key === "not-seen" && !dark && partOf(game, words);
  if (part) return puzzled(reply(game, "no-such-part", { thing: part.whole, words: quoted(part.name) }));
  return withEcho(
    puzzled(dark ? reply(game, "too-dark") : absent),
    echo && { ...echo, ifDeed: words.length < 3 },
  );
}

/** "the desk drawer", "the desk's drawer" and "the drawer of the desk", where there is only the desk. */
function partOf(game: Game, words: readonly string[]): { whole: Sight; name: string } | null {
  const [name = "", owner] =
    words[1] === "of" ? [words[0], words.slice(2)] : [words.at(-1), words.slice(0, -1)];
  const named = match(owner, inSight(game));
  const { fit, things } = named.fit >= Fit.noun ? named : matchPlural(owner, inSight(game));
  return things[0] && fit >= Fit.noun && couldBeNoun([name]) ? { whole: things[0], name } : null;
}
