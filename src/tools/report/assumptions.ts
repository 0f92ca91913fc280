import { listed } from "../../engine/text.js";
import type { Reading } from "../../loader/build.js";

/** The files in which a reader guessed at something, or skipped it. */
export function guessedFiles({ problems }: Pick<Reading, "problems">): string[] {
  return [...new Set(problems.filter(({ guessed }) => guessed).map(({ file }) => file))];
}

/** "a guessed start and goal", "a guessed reading of items.txt", or null if nothing is guessed. */
export function guessesOf(reading: Reading): string | null {
  const files = guessedFiles(reading);
  const guesses = [...reading.assumed, ...(files.length > 0 ? [`reading of ${listed(files)}`] : [])];
  return guesses.length > 0 ? `a guessed ${listed(guesses)}` : null;
}

/** A sentence for the foot of any verdict on a world, or null if nothing is guessed. */
export function restsOn(reading: Reading): string | null {
  const guesses = guessesOf(reading);
  return guesses && `This rests on ${guesses}; "adventure check" shows what was assumed.`;
}
