import { keyOf, type Phrase, phraseOf, plainPhrase, wordsOf } from "../../engine/phrase.js";
import { COMPASS, type CompassPoint } from "../../engine/places/directions.js";

/** All that can be told from a line without a game. */
export interface Keyed extends Phrase {
  readonly key: string;
  readonly words: readonly string[];
  readonly plain: Required<Phrase>;
  /** Set if the line is a step on the compass, and no more. */
  readonly step: CompassPoint | undefined;
}

/** Scripts say the same few things over and over. */
const phrases = new Map<string, Keyed>();
const MOST_REMEMBERED = 2000;

/** One line is asked about many times over. */
let last: { readonly line: string; readonly keyed: Keyed } | undefined;

export function keyed(line: string): Keyed {
  if (last?.line !== line) last = { line, keyed: lookUp(line) };
  return last.keyed;
}

function lookUp(line: string): Keyed {
  let known = phrases.get(line);
  if (!known) {
    const phrase = phraseOf(line);
    const { verb, rest, said = verb } = phrase;
    const key = keyOf(phrase);
    const step = COMPASS.find((direction) => key === `go ${direction}`);
    known = { verb, rest, said, key, words: wordsOf(line), plain: plainPhrase(phrase), step };
    if (phrases.size >= MOST_REMEMBERED) phrases.clear();
    phrases.set(line, known);
  }
  return known;
}
