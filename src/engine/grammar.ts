import words from "../../data/grammar.json" with { type: "json" };
import type { Named } from "./phrase.js";
import { remembered } from "./remembered.js";

/** A person's name is taken to be their own unless it reads as a role. Other names are taken to be common. */
type Subject = Named & { readonly kind?: unknown };

const setOf = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const TITLES = setOf(words.titles);
const ROLES = setOf(words.roles);
const NAMES_LIKE_ROLES = setOf(words.namesLikeRoles);
const UNCOUNTED = setOf(words.uncounted);
const SINGULARS = setOf(words.singulars);
const IRREGULAR = new Map(Object.entries(words.plurals).map(([one, many]) => [many, one]));

/** "The Map", "your hat" and "Ada's Pen" bring their own article. */
const DETERMINED = /^(the|an?|your|my|his|her|our|their|some) |^\S+['’]s /i;

/** The word that the rest of a name is about: "key" in "Key on a Chain". */
function headOf(name: string): string {
  const [phrase = ""] = name.toLowerCase().split(/ (?:of|on|in|with|to|for|from|at|the) | \(|,/, 1);
  return phrase.slice(phrase.lastIndexOf(" ") + 1);
}

/** "dame", "captain" */
export function isTitle(word: string): boolean {
  return TITLES.has(word);
}

/** "water", "advice" */
export function isUncounted(word: string): boolean {
  return UNCOUNTED.has(word);
}

function isRole(word: string): boolean {
  const suffixed = /(er|or|ist|ian|man|ess|smith|maid|wife)$/.test(word) && word.length > 4;
  return ROLES.has(word) || TITLES.has(word) || (suffixed && !NAMES_LIKE_ROLES.has(word));
}

function isProper({ name, article, kind }: Subject): boolean {
  if (article) return article === "none";
  if (!/^\p{Lu}/u.test(name)) return false;
  const [first = "", second] = name.toLowerCase().split(/\.? /);
  if (second === "the") return true;
  if (TITLES.has(first) && second !== undefined && second !== "of") return true;
  const head = headOf(name);
  return kind === "person" && !isRole(head) && !singularsOf(head).some((one) => ROLES.has(one));
}

export const isPlural = remembered((subject: Subject): boolean => {
  if (subject.plural !== undefined) return subject.plural;
  const head = headOf(subject.name);
  const looksIt = IRREGULAR.has(head) || (/[^siu'’]s$/.test(head) && head.length > 3 && !SINGULARS.has(head));
  return looksIt && subject.article !== "a" && subject.article !== "an" && !isProper(subject);
});

/** What a word may be the plural of. Some of these are no words at all, so look them up. */
export function singularsOf(word: string): string[] {
  const irregular = IRREGULAR.get(word) ?? (word.endsWith("men") ? `${word.slice(0, -2)}an` : null);
  if (irregular) return [irregular];
  if (!word.endsWith("s") || word.length < 3) return [];
  const stem = word.slice(0, -3);
  const others = word.endsWith("ies") ? [`${stem}y`] : word.endsWith("ves") ? [`${stem}f`, `${stem}fe`] : [];
  return [word.slice(0, -1), ...(word.endsWith("es") ? [word.slice(0, -2)] : []), ...others];
}

/** Other everyday words for the same sort of thing, as "lamp" is for "lantern". */
export function synonymsOf(noun: string): string[] {
  return words.synonyms
    .map((group) => group.split(" "))
    .flatMap((group) => (group.includes(noun) ? group.filter((word) => word !== noun) : []));
}

/** Whether a place of this name would have such a thing, as a bathroom has a bath. */
export function isFurnishedWith(place: string, noun: string): boolean {
  const has = (list: string, word: string): boolean =>
    [word, ...singularsOf(word)].some((form) => list.split(" ").includes(form));
  return Object.entries(words.furnishings).some(
    ([places, things]) => has(places, headOf(place)) && has(things, noun),
  );
}

/** "the Lucky Pen", but "Nora" and "your hat". */
export const the = remembered((subject: Subject): string => {
  const { name } = subject;
  return DETERMINED.test(name) || isProper(subject) ? name : `the ${name}`;
});

/** "a Unicorn", "an Apron", "some Boots", "Captain Flint". */
export function an(subject: Subject): string {
  const { name, article } = subject;
  if (DETERMINED.test(name) || isProper(subject)) return name;
  if (article) return `${article} ${name}`;
  if (isPlural(subject) || UNCOUNTED.has(headOf(name))) return `some ${name}`;
  return `${startsWithVowelSound(name) ? "an" : "a"} ${name}`;
}

function startsWithVowelSound(name: string): boolean {
  // A lone letter, or capitals with no vowel, are spelled out. The first test spares building the second.
  if (
    !/^.[a-z]/.test(name) &&
    /^([A-Z](?!\p{L})|[^\P{Lu}AEIOUY]{2,}(?!\p{L})|[A-Z]{2,3}(?!\p{L}))/u.test(name)
  )
    return /^[AEFHILMNORSX]/.test(name);
  const plain = name.normalize("NFD").toLowerCase();
  if (/^(uni(?![mnd])|unif|u[bkrst][aeiou]|eu|ewe|one\b|once|ouija)/.test(plain)) return false;
  return /^([aeiouæœ]|hour|honest|hono|heir|8|1[18](?!\d))/.test(plain);
}

/** The form that agrees with the name: `agree(rats, "appears", "appear")`, `agree(boots, "it", "them")`. */
export function agree(subject: Subject, singular: string, plural: string): string {
  return isPlural(subject) ? plural : singular;
}
