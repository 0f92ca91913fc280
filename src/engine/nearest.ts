import { distance } from "fastest-levenshtein";

/** The candidate that a slip of the fingers most likely meant, if any is close. */
export function nearest(typed: string, candidates: Iterable<string>): string | null {
  const word = typed.toLowerCase();
  const letters = [...word].sort().join("");
  let best: string | null = null;
  let least = (word.length < 3 ? 0 : word.length < 6 ? 1 : word.length < 12 ? 2 : 3) + 0.5;
  for (const candidate of candidates) {
    const other = candidate.toLowerCase();
    if (Math.abs(other.length - word.length) > least) continue;
    const edits = distance(word, other);
    // Two letters changing places is the commonest slip of all.
    const swapped = edits === 2 && [...other].sort().join("") === letters;
    const gap = swapped ? 0.9 : edits + (word[0] === other[0] ? 0 : 0.25);
    if (gap < least) [best, least] = [candidate, gap];
  }
  return best;
}
