import nouns from "../../../data/nouns.json" with { type: "json" };
import { singularsOf } from "../../engine/grammar.js";
import { type Named, wordsOf } from "../../engine/phrase.js";
import { PREPOSITIONS } from "./matching.js";

/** What sort of thing an everyday noun names. It is a guess from the word, so it only ever picks a reply or a reading. */
export type Kind = keyof typeof nouns;

const KINDS = Object.keys(nouns) as Kind[];

/** The kinds of the noun that ends a name, or that comes before its "of". */
export function kindsOf(words: readonly string[]): Kind[] {
  const link = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  const noun = words.at(link > 0 ? link - 1 : -1) ?? "";
  const forms = [noun, ...singularsOf(noun)];
  return KINDS.filter((kind) => forms.some((form) => ` ${nouns[kind]} `.includes(` ${form} `)));
}

export function isKind(name: readonly string[] | Named, ...kinds: Kind[]): boolean {
  return kindsOf("name" in name ? wordsOf(name.name) : name).some((kind) => kinds.includes(kind));
}
