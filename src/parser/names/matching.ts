import { singularsOf } from "../../engine/grammar.js";
import { nearest } from "../../engine/nearest.js";
import { spellingsOf, type Thing, unaccented } from "../../engine/phrase.js";
import { remembered } from "../../engine/remembered.js";

/** How well some words name a thing. */
export const Fit = { none: 0, start: 1, part: 2, noun: 3, whole: 4 } as const;

/** The words that stand between a command's nouns. A name may hold them too. */
export const PREPOSITIONS: ReadonlySet<string> = new Set(
  `about across against and around at behind below beneath beside between by for from in inside into near of off on onto
  out over through to toward towards under underneath upon using with`.split(/\s+/),
);

function fitOf(words: readonly string[], said: string, name: readonly string[]): number {
  // Most names share no word's first letter with what was said, and so can't fit at all.
  const initial = said.charCodeAt(0);
  if (!name.some((word) => word.charCodeAt(0) === initial)) return Fit.none;
  if (name.join("") === said) return Fit.whole;
  // "key on" is no part of "Key on a Chain": the "on" belongs to the command.
  if (words.length > 1 && (PREPOSITIONS.has(words[0] as string) || PREPOSITIONS.has(words.at(-1) as string)))
    return Fit.none;
  if (PREPOSITIONS.has(said)) return Fit.none;
  const fitEndingAt = (at: number): number => (PREPOSITIONS.has(name[at + 1] ?? "of") ? Fit.noun : Fit.part);
  for (let from = 0; from < name.length; from++) {
    let run = "";
    for (let to = from; to < name.length && run.length < said.length; to++) {
      run += name[to];
      if (run === said) return fitEndingAt(to);
    }
  }
  if (words.every((word) => name.includes(word)))
    return fitEndingAt(name.lastIndexOf(words.at(-1) as string));
  const begins = (word: string): boolean =>
    name.some((part) => part === word || `${part}s` === word || (word.length > 2 && part.startsWith(word)));
  return words.every(begins) ? Fit.start : Fit.none;
}

function fitness(words: readonly string[], said: string, spellings: Thing["spellings"]): number {
  let best: number = Fit.none;
  for (let at = 0; at < spellings.length; at++) {
    // An alias such as "key" must not win over another thing that is also a key.
    const fit = fitOf(words, said, spellings[at] as string[]);
    best = Math.max(best, Math.min(fit, at === 0 ? Fit.whole : Fit.noun));
  }
  return best;
}

export interface Match<T> {
  readonly fit: number;
  /** All that fit equally well. */
  readonly things: readonly T[];
  /** They fit only once accents are ignored. */
  readonly loosely?: true;
}

const NO_MATCH: Match<never> = { fit: Fit.none, things: [] };

function bestOf<T>(things: readonly T[], fitOfThing: (thing: T) => number): Match<T> {
  let best: number = Fit.start;
  let found: T[] = [];
  for (const thing of things) {
    const how = fitOfThing(thing);
    if (how > best) [best, found] = [how, [thing]];
    else if (how === best) found.push(thing);
  }
  return found.length > 0 ? { fit: best, things: found } : NO_MATCH;
}

export function match<T extends Thing>(words: readonly string[], things: readonly T[]): Match<T> {
  if (words.length === 0) return NO_MATCH;
  const said = words.join("");
  const exact = bestOf(things, ({ spellings }) => fitness(words, said, spellings));
  if (exact.fit === Fit.whole) return exact;
  const plain = unaccented(said);
  const accented = plain === said ? things.filter(hasAccents) : things;
  if (accented.length === 0) return exact;
  const plainWords = words.map(unaccented);
  const loose = bestOf(accented, ({ spellings }) =>
    fitness(
      plainWords,
      plain,
      spellings.map((name) => name.map(unaccented)),
    ),
  );
  return loose.fit > exact.fit ? { ...loose, loosely: true } : exact;
}

const hasAccents = remembered(({ spellings }: Thing) =>
  spellings.flat().some((word) => unaccented(word) !== word),
);

/** The things that a plural names: "pebbles", "knives", "bottles of rum". */
export function matchPlural<T extends Thing>(words: readonly string[], things: readonly T[]): Match<T> {
  for (let at = words.length - 1; at >= 0; at--) {
    for (const singular of singularsOf(words[at] as string)) {
      const one = words.with(at, singular);
      // "keys" are the Red Key as well as the Key.
      const found = things.filter((thing) => match(one, [thing]).fit >= Fit.noun);
      const best = found.length > 0 ? { fit: Fit.noun, things: found } : match(one, things);
      if (best.fit >= Fit.part) return best;
    }
  }
  return NO_MATCH;
}

/** Makes anything with a name into something that can be matched. */
export function nameable<T extends { readonly name: string }>(value: T): Thing & { readonly value: T } {
  return { name: value.name, spellings: spellingsOf(value.name), value };
}

/** The thing whose name, or one word of it, the words may be a slip for. */
export function misspelled<T extends Thing>(words: readonly string[], things: readonly T[]): T | undefined {
  const spelled = new Map<string, T>();
  for (const thing of things.toReversed()) {
    for (const name of thing.spellings) for (const word of [name.join(""), ...name]) spelled.set(word, thing);
  }
  return spelled.get(nearest(words.join(""), spelled.keys()) ?? "");
}

/** Parts "bow for kalabar" at the last linking word, unless the whole is itself a name. */
export function partAt(
  words: readonly string[],
  links: readonly string[],
  things: readonly Thing[],
): [readonly string[], readonly string[]] {
  const cuts = words.flatMap((word, at) => (links.includes(word) ? at : []));
  const last = cuts.at(-1);
  if (last === undefined || match(words, things).fit >= Fit.part) return [words, []];
  // The second name may hold such a word too: "box on jar with lid".
  const at = cuts.findLast((cut) => match(words.slice(0, cut), things).fit >= Fit.part) ?? last;
  return [words.slice(0, at), words.slice(at + 1)];
}

export interface Mention<T> {
  readonly from: number;
  readonly to: number;
  readonly things: readonly T[];
}

const LONGEST_NOUN = 8;

/** The runs of words that name one of these things, longest first from the left. */
export function mentionsIn<T extends Thing>(words: readonly string[], things: readonly T[]): Mention<T>[] {
  const mentions: Mention<T>[] = [];
  for (let from = 0; from < Math.min(words.length, 2 * LONGEST_NOUN); from++) {
    for (let to = Math.min(words.length, from + LONGEST_NOUN); to > from; to--) {
      const found = match(words.slice(from, to), things);
      if (found.fit < Fit.part) continue;
      mentions.push({ from, to, things: found.things });
      from = to - 1;
      break;
    }
  }
  return mentions;
}

/** Words that a preposition sets apart from the others. */
export interface Clause {
  /** The prepositions before it; none for a direct object. */
  readonly links: readonly string[];
  readonly words: readonly string[];
}

/** Cuts at each preposition that is no part of a name. A last clause may have no words. */
export function clausesOf(words: readonly string[], things: readonly Thing[]): Clause[] {
  const isLink = (word: string, at: number): boolean =>
    word === "of"
      ? at === 0 || words[at - 1] === "out" || words[at - 1] === "off" || words[at - 1] === "top"
      : word === "top"
        ? words[at - 1] === "on" && words[at + 1] === "of"
        : (word === "next" && words[at + 1] === "to") ||
          word === "up" ||
          word === "down" ||
          (word !== "and" && PREPOSITIONS.has(word));
  const mentions = words.some(isLink) ? mentionsIn(words, things) : [];
  const clauses: { links: string[]; words: string[] }[] = [];
  for (const [at, word] of words.entries()) {
    const link = isLink(word, at) && !mentions.some(({ from, to }) => from <= at && at < to && to - from > 1);
    const last = clauses.at(-1);
    if (!last || (link && last.words.length > 0))
      clauses.push(link ? { links: [word], words: [] } : { links: [], words: [word] });
    else (link ? last.links : last.words).push(word);
  }
  return clauses;
}
