import { HEADINGS, PLAIN_VERBS, SPELLINGS } from "./verbs.js";

/** A line cut into its verb, in the built-in spelling where there is one, and the other words. */
export interface Phrase {
  readonly verb: string;
  readonly rest: readonly string[];
  /** The verb as it was typed: "eat" where `verb` is "drink". */
  readonly said?: string;
}

export type Article = "a" | "an" | "some" | "the" | "none";

/** A name, with what its author said of its grammar. */
export interface Named {
  readonly name: string;
  readonly article?: Article | undefined;
  readonly plural?: boolean | undefined;
}

/** Anything that a player can name. */
export interface Thing extends Named {
  /** The words of its name, then of each alias. */
  readonly spellings: readonly (readonly string[])[];
}

const ARTICLES = new Set(["the", "a", "an", "my", "your", "his", "her", "their", "some"]);
const MANNERS = new Set(["please", "carefully", "gently", "politely", "quickly", "quietly", "slowly"]);
const PARTICLES = new Set(["up", "down", "on", "off", "away"]);
const LINKS = new Set(["to", "on", "with", "for", "about", "and", "at", "in", "from"]);
/** The word that parts a verb's two objects, then others that mean the same there. */
const LINKED: ReadonlyMap<string, readonly string[]> = new Map([
  ["use", ["on", "with", "in", "at", "onto", "into"]],
  ["ask", ["about", "for"]],
  ["cast", ["on", "at"]],
]);

const LIGATURES: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};
const NOT_ASCII = /[^ -~]/;

/** Lower-case text as it is typed on a keyboard with no accents. */
export function unaccented(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđðþı]/g, (letter) => LIGATURES[letter] ?? letter)
    .normalize("NFC");
}

/** Full-width and typographic characters as their plain ones. */
export function plainCharacters(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .normalize("NFKC")
    .replaceAll("。", ".")
    .replaceAll("、", ",")
    .replace(/[‘’]/g, "'")
    .replace(/[“”「」«»]/g, '"')
    .replace(/[‐–—−]/g, "-");
}

/** Lower-case words, without punctuation or articles. */
export function wordsOf(text: string): string[] {
  const words = plainCharacters(text)
    .toLowerCase()
    .replaceAll("'", "")
    // A number keeps its sign and its point.
    .split(/[\s_,!?;:"()[\]/]+|(?<=\S)-|-(?!\d)|(?<!\d)\.|\.(?!\d)/)
    .filter((word) => word !== "");
  // "Key A" and "use key a on door" need their "a".
  return words.filter(
    (word, at) => !ARTICLES.has(word === "à" ? "a" : word) || LINKS.has(words[at + 1] ?? "to"),
  );
}

export function spellingsOf(name: string, aliases: readonly string[] = []): string[][] {
  return [name, ...aliases].map(wordsOf);
}

export function phraseOf(text: string): Phrase {
  const all = wordsOf(text);
  const meant = all.filter((word) => !MANNERS.has(word));
  const words = meant.length > 0 ? meant : all;
  const [first = "", second] = words;
  const last = words.at(-1) ?? "";
  if (words.length === 1 && HEADINGS.has(first)) return settled("go", words, "go");
  const pair = SPELLINGS.get(`${first} ${second}`);
  if (pair) return settled(pair, words.slice(2), `${first} ${second}`);
  const verb = SPELLINGS.get(first);
  if (words.length > 2 && PARTICLES.has(last)) {
    const parted = SPELLINGS.get(`${first} ${last}`);
    if (parted) return settled(parted, words.slice(1, -1), `${first} ${last}`);
    if (!verb) return settled(first, [last, ...words.slice(1, -1)], first);
  }
  return settled(verb ?? first, words.slice(1), first);
}

function settled(verb: string, rest: readonly string[], said: string): Phrase {
  const [first = ""] = rest;
  if (verb === "look" && rest.length > 0 && !["in", "inside", "under", "behind"].includes(first)) {
    return { verb: "examine", rest, said };
  }
  if (verb === "talk" && rest.includes("about")) return { verb: "ask", rest, said };
  if (verb === "go") {
    const way = first === "to" && rest.length === 2 ? rest[1] : rest.length === 1 ? first : "";
    const heading = HEADINGS.get(way ?? "");
    if (heading) return { verb, rest: [heading], said };
  }
  return { verb, rest, said };
}

/** The phrase with its plain verb: "yank rope" as "pull rope", and "blow candle out" as "turn off candle". */
export function plainPhrase({ verb, rest, said = verb }: Phrase): Required<Phrase> {
  const [leading, trailing] = [`${said} ${rest[0]}`, `${said} ${rest.at(-1)}`];
  const paired = PLAIN_VERBS.get(leading);
  if (paired) return { verb: paired, rest: rest.slice(1), said: leading };
  const parted = PLAIN_VERBS.get(trailing);
  if (parted) return { verb: parted, rest: rest.slice(0, -1), said: trailing };
  return { verb: PLAIN_VERBS.get(said) ?? unaccented(verb), rest, said };
}

/** What rules are looked up by. Gaps are dropped, so that `t card` is `tcard`, except between numbers. */
export function keyOf({ verb, rest }: Phrase): string {
  const links = LINKED.get(verb);
  const words = links ? rest.map((word) => (links.includes(word) ? (links[0] as string) : word)) : rest;
  let key = `${verb} `;
  for (const word of words) {
    const joined = word === "into" ? "in" : word === "onto" ? "on" : word;
    key += /\d$/.test(key) && /^\d/.test(joined) ? ` ${joined}` : joined;
  }
  return key;
}

/** The key of `verb THING`, or of `verb THING link OTHER`. */
export function keyFor(verb: string, thing: Thing, link?: string, other?: Thing): string {
  const rest = thing.spellings[0] ?? [];
  return keyOf({ verb, rest: link && other ? [...rest, link, ...(other.spellings[0] ?? [])] : rest });
}

const MOST_READINGS = 64;
const LONGEST_NAME = 8;

/** The phrase's key, then its keys with words replaced by the names of the things they may mean. */
export function readingsOf(
  phrase: Phrase,
  meanings: (words: readonly string[]) => readonly Thing[],
): string[] {
  const keys = new Set([keyOf(phrase)]);
  const { verb, rest } = phrase;
  if (rest.length > 2 * LONGEST_NAME) return [...keys];
  let readings = 0;
  const read = (from: number, said: readonly string[]): void => {
    if (readings >= MOST_READINGS) return;
    if (from === rest.length) {
      readings++;
      keys.add(keyOf({ verb, rest: said }));
      return;
    }
    // The longest name wins: in "use brass key", "key" is not read again as the steel one.
    for (let to = Math.min(rest.length, from + LONGEST_NAME); to > from; to--) {
      const words = rest.slice(from, to);
      const things = meanings(words);
      if (things.length === 0) continue;
      for (const thing of things) read(to, [...said, ...(thing.spellings[0] ?? [])]);
      read(to, [...said, ...words]);
      return;
    }
    read(from + 1, [...said, rest[from] as string]);
  };
  read(0, []);
  return [...keys];
}

/** For each run of the words that names something, all that it may name. The longest runs win. */
export function thingsNamedIn(
  words: readonly string[],
  meanings: (words: readonly string[]) => readonly Thing[],
): (readonly Thing[])[] {
  const named: (readonly Thing[])[] = [];
  for (let from = 0; from < words.length; from++) {
    for (let to = Math.min(words.length, from + LONGEST_NAME); to > from; to--) {
      const things = meanings(words.slice(from, to));
      if (things.length === 0) continue;
      named.push(things);
      from = to - 1;
      break;
    }
  }
  return named;
}

/** Finds things by a whole name or alias, or failing that by the last word of a name. Accents may be left off. */
export class Lexicon {
  private readonly whole = new Map<string, Thing[]>();
  private readonly withoutAccents = new Map<string, Thing[]>();
  private readonly byLastWord = new Map<string, Thing[]>();

  constructor(things: Iterable<Thing>) {
    const names = new Set<string>();
    const file = (index: Map<string, Thing[]>, word: string, thing: Thing): void => {
      const known = index.get(word);
      if (known) known.push(thing);
      else index.set(word, [thing]);
    };
    for (const thing of things) {
      const identity = thing.spellings.join("|");
      if (names.has(identity)) continue;
      names.add(identity);
      for (const words of thing.spellings) {
        const name = words.join("");
        file(this.whole, name, thing);
        if (NOT_ASCII.test(name)) file(this.withoutAccents, unaccented(name), thing);
      }
      file(this.byLastWord, unaccented(thing.spellings[0]?.at(-1) ?? ""), thing);
    }
  }

  /** Whether something has just this name or alias, accents and all. */
  has(words: readonly string[]): boolean {
    return this.whole.has(words.join(""));
  }

  readonly named = (words: readonly string[]): readonly Thing[] => {
    const said = words.join("");
    const plain = unaccented(said);
    return this.whole.get(said) ?? this.whole.get(plain) ?? this.withoutAccents.get(plain) ?? [];
  };

  readonly meanings = (words: readonly string[]): readonly Thing[] => {
    const named = this.named(words);
    return named.length > 0 ? named : (this.byLastWord.get(unaccented(words.join(""))) ?? named);
  };
}

/** Answers ignore case and surrounding spaces. */
export function answerOf(text: string): string {
  return plainCharacters(text).trim().toLowerCase().replace(/\s+/g, " ");
}

/** What action rules may call a phrase: its plain verb, and for a step, then its direction. */
export function actionNamed(phrase: Phrase): string[] {
  const { verb, rest } = plainPhrase(phrase);
  const [first = ""] = rest;
  if (verb === "go") return HEADINGS.has(first) ? [verb, first] : [verb];
  return [verb === "search" || verb.startsWith("look ") ? "examine" : verb];
}
