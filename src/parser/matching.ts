import { nearest } from "../engine/nearest.js";
import { spellingsOf, type Thing } from "../engine/phrase.js";

/** How well some words name a thing. */
export const Fit = { none: 0, start: 1, part: 2, noun: 3, whole: 4 } as const;

function fitOf(words: readonly string[], said: string, name: readonly string[]): number {
  if (name.join("") === said) return Fit.whole;
  for (let from = 0; from < name.length; from++) {
    let run = "";
    for (let to = from; to < name.length && run.length < said.length; to++) {
      run += name[to];
      if (run === said) return to === name.length - 1 ? Fit.noun : Fit.part;
    }
  }
  if (words.every((word) => name.includes(word))) return words.at(-1) === name.at(-1) ? Fit.noun : Fit.part;
  const begins = (word: string): boolean =>
    name.some((part) => part === word || `${part}s` === word || (word.length > 2 && part.startsWith(word)));
  return words.every(begins) ? Fit.start : Fit.none;
}

function fitness(words: readonly string[], { spellings }: Thing): number {
  if (words.length === 0) return Fit.none;
  const said = words.join("");
  let best: number = Fit.none;
  for (const [at, name] of spellings.entries()) {
    // An alias such as "key" must not win over another thing that is also a key.
    best = Math.max(best, Math.min(fitOf(words, said, name), at === 0 ? Fit.whole : Fit.noun));
  }
  return best;
}

export interface Match<T> {
  readonly fit: number;
  /** All that fit equally well. */
  readonly things: readonly T[];
}

export function match<T extends Thing>(words: readonly string[], things: readonly T[]): Match<T> {
  let best: number = Fit.start;
  let found: T[] = [];
  for (const thing of things) {
    const how = fitness(words, thing);
    if (how > best) [best, found] = [how, [thing]];
    else if (how === best) found.push(thing);
  }
  return { fit: found.length > 0 ? best : Fit.none, things: found };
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
  const at = words.findLastIndex((word) => links.includes(word));
  if (at < 0 || match(words, things).fit >= Fit.part) return [words, []];
  return [words.slice(0, at), words.slice(at + 1)];
}
