import { keyOf, type Phrase, phraseOf, plainPhrase, wordsOf } from "../engine/phrase.js";

/** All that can be told from a line without a game. */
export interface Keyed extends Phrase {
  readonly key: string;
  readonly words: readonly string[];
  readonly plain: Required<Phrase>;
}

/** Scripts say the same few things over and over. */
const phrases = new Map<string, Keyed>();
const MOST_REMEMBERED = 2000;

export function keyed(line: string): Keyed {
  let known = phrases.get(line);
  if (!known) {
    const phrase = phraseOf(line);
    known = { ...phrase, key: keyOf(phrase), words: wordsOf(line), plain: plainPhrase(phrase) };
    if (phrases.size >= MOST_REMEMBERED) phrases.clear();
    phrases.set(line, known);
  }
  return known;
}
