import { HEADINGS, SPELLINGS } from "./verbs.js";

/** A line cut into its verb, in the built-in spelling where there is one, and the other words. */
export interface Phrase {
  readonly verb: string;
  readonly rest: readonly string[];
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

/** Lower-case words, without accents, punctuation or articles. */
export function wordsOf(text: string): string[] {
  const plain = /[^ -~]/.test(text) ? text.normalize("NFKD").replace(/[\u0300-\u036f’]/g, "") : text;
  const words = plain
    .toLowerCase()
    .replaceAll("'", "")
    // A number keeps its sign and its point.
    .split(/[\s_,!?;:"“”()[\]/]+|(?<=\S)-|-(?!\d)|(?<!\d)\.|\.(?!\d)/)
    .filter((word) => word !== "");
  // "Key A" and "use key a on door" need their "a".
  return words.filter((word, at) => !ARTICLES.has(word) || LINKS.has(words[at + 1] ?? "to"));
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
  if (words.length === 1 && HEADINGS.has(first)) return settled("go", words);
  const pair = SPELLINGS.get(`${first} ${second}`);
  if (pair) return settled(pair, words.slice(2));
  const verb = SPELLINGS.get(first);
  if (words.length > 2 && PARTICLES.has(last)) {
    const parted = SPELLINGS.get(`${first} ${last}`);
    if (parted) return settled(parted, words.slice(1, -1));
    if (!verb) return settled(first, [last, ...words.slice(1, -1)]);
  }
  return settled(verb ?? first, words.slice(1));
}

function settled(verb: string, rest: readonly string[]): Phrase {
  const [first = ""] = rest;
  if (verb === "look" && rest.length > 0 && !["in", "inside", "under", "behind"].includes(first)) {
    return { verb: "examine", rest };
  }
  if (verb === "talk" && rest.includes("about")) return { verb: "ask", rest };
  if (verb === "go") {
    const way = first === "to" && rest.length === 2 ? rest[1] : rest.length === 1 ? first : "";
    const heading = HEADINGS.get(way ?? "");
    if (heading) return { verb, rest: [heading] };
  }
  const links = LINKED.get(verb);
  if (!links) return { verb, rest };
  return { verb, rest: rest.map((word) => (links.includes(word) ? (links[0] as string) : word)) };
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

/** Finds things by a whole name or alias, or failing that by the last word of a name. */
export class Lexicon {
  private readonly whole = new Map<string, Thing[]>();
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
      for (const words of thing.spellings) file(this.whole, words.join(""), thing);
      file(this.byLastWord, thing.spellings[0]?.at(-1) ?? "", thing);
    }
  }

  readonly named = (words: readonly string[]): readonly Thing[] => this.whole.get(words.join("")) ?? [];

  readonly meanings = (words: readonly string[]): readonly Thing[] => {
    const said = words.join("");
    return this.whole.get(said) ?? this.byLastWord.get(said) ?? [];
  };
}

/** Answers ignore case and surrounding spaces. */
export function answerOf(text: string): string {
  return text.normalize("NFC").trim().toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'");
}

/** Other words for what the built-in commands call their actions. */
const ACTION_SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    z: "wait",
    shut: "close",
    insert: "put",
    remove: "unequip",
    search: "examine",
    "look in": "examine",
    "switch on": "turn on",
    light: "turn on",
    "switch off": "turn off",
    extinguish: "turn off",
    douse: "turn off",
  }),
);

/** What action rules may call a phrase: its verb, and for a step, then its direction. */
export function actionNamed({ verb, rest: [first] }: Phrase): string[] {
  if (verb === "go") return first !== undefined && HEADINGS.has(first) ? [verb, first] : [verb];
  const pair = `${verb} ${first}`;
  if (pair === "turn on" || pair === "turn off") return [pair];
  return [ACTION_SYNONYMS.get(pair) ?? ACTION_SYNONYMS.get(verb) ?? verb];
}
