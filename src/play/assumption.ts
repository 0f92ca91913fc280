import type { Thing } from "../engine/phrase.js";
import { Fit, match } from "../parser/names/matching.js";
import { keyed } from "../parser/wording/phrase-cache.js";

/** Whether a line would have answered "Take what?", had there been more than this to take. */
export function repeatsAssumption(assumed: Thing, line: string, interactive: boolean): boolean {
  const { words } = keyed(line);
  if (line === "1") return !interactive;
  return line.length > 1 && (match(words, [assumed]).fit >= Fit.part || words.join() === "all");
}
