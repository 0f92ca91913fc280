import { singularsOf } from "../../engine/grammar.js";
import { unaccented, wordsOf } from "../../engine/phrase.js";

/** Whether a text has all these words, in the singular or the plural. */
export function tellsOf(text: string, words: readonly string[]): boolean {
  const plain = unaccented(text.toLowerCase());
  const first = unaccented(words[0] ?? "");
  // Most texts are let go without being cut into words.
  const letters = plain.replace(/['’]/g, "");
  const starts = [first, ...singularsOf(first)].map((word) => word.slice(0, word.length > 4 ? 3 : 1));
  if (!starts.some((start) => letters.includes(start))) return false;
  const told = new Set(wordsOf(plain).flatMap((word) => [word, ...singularsOf(word)]));
  return words
    .filter((word, at) => at === 0 || word !== "thing")
    .map(unaccented)
    .every((word) => told.has(word) || singularsOf(word).some((one) => told.has(one)));
}

/** A text's sentences. One that is cut out of a longer quotation gets quotation marks of its own. */
export function sentencesOf(text: string): string[] {
  const sentences = text.split(/\n+|(?<!\b(?:Mrs?|Ms|Dr|St|Prof)\.)(?<=[.!?]["”]?)\s+(?=[^a-z])/);
  let open = false;
  return sentences
    .map((each) => each.trim())
    .filter((each) => each !== "")
    .map((sentence) => {
      const before = open ? '"' : "";
      if (sentence.split('"').length % 2 === 0) open = !open;
      return `${before}${sentence}${open ? '"' : ""}`;
    });
}
