import type { Game } from "../engine/game.js";
import type { Thing } from "../engine/phrase.js";
import { SPELLINGS } from "../engine/verbs.js";
import { Fit, match } from "../parser/matching.js";
import type { Parsed } from "../parser/parsed.js";
import { keyed } from "../parser/phrase-cache.js";
import { answers } from "../parser/rule-phrases.js";

/** Whether a line at the name question is a command. Capitals decide the doubtful ones: "take pen", but "Kill Bill". */
export function isWholeCommand(game: Game, parsed: Parsed, line: string): boolean {
  const { verb, rest, key, plain } = keyed(line);
  const twoWords = /\s/.test(line) && rest.length > 0;
  const lowerCase = /^[a-z]/.test(line);
  if (twoWords && SPELLINGS.has(verb) && lowerCase) return true;
  if (twoWords && ["attack", "fight", "info", "help", "run"].includes(verb)) return false;
  // Pat, Rob, Wait and Z are names, though the parser knows them as verbs.
  const sure =
    SPELLINGS.has(verb) ||
    /^[\d?]/.test(line) ||
    line.length === 1 ||
    game.world.rulesByKey.has(key) ||
    answers(game, key);
  if (
    (!sure || plain.verb === "wait") &&
    !answers(game, key) &&
    !(lowerCase && (twoWords || game.world.format > 1))
  )
    return false;
  if (parsed.kind === "remark") return parsed.understood;
  return parsed.kind !== "query" || /[\s\d]/.test(line);
}

/** Whether a line would have answered "Take what?", had there been more than this to take. */
export function repeatsAssumption(assumed: Thing, line: string, interactive: boolean): boolean {
  const { words } = keyed(line);
  if (line === "1") return !interactive;
  return line.length > 1 && (match(words, [assumed]).fit >= Fit.part || words.join() === "all");
}
