import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import type { Effect } from "../../engine/rules/effect.js";
import { ruleFor } from "../../engine/rules/triggers.js";
import { inSight } from "../../engine/things/sight.js";
import { clausesOf } from "../names/matching.js";
import type { Parsed } from "../parsed.js";
import { plainOf } from "../wording/plain-phrase.js";
import { foldOntoRule } from "./folding.js";
import { Likeness } from "./likeness.js";

const SEARCHES = /^(search|look under|look in|look through|touch|lift|push|pull|shake|turn|dig|open)$/;
const SEARCH_RULES = ["search", "examine", "look in", "look under", "look behind", "lift", "move"];

/** It only sets a flag, scores, or brings an item to light. */
export function isHarmless({ changes }: Effect): boolean {
  const gains = changes.filter(({ direction }) => direction === "raises").map(({ fact }) => fact.kind);
  return gains.length > 0 && gains.every((kind) => ["flag", "score", "held", "here"].includes(kind));
}

/**
 * Where one way of searching a thing turns something up, so does any other: "nothing under the mattress" would send
 * the player away. Only to look at it is no search. Format 1 keeps its released moves.
 */
export function byAnySearch(game: Game, { verb, rest, said }: Phrase): Parsed | null {
  if (game.world.format === 1 || !(SEARCHES.test(verb) || said === "move")) return null;
  const [noun, second] = clausesOf(rest, inSight(game)).filter(({ words }) => words.length > 0);
  if (!noun || second) return null;
  for (const wording of SEARCH_RULES) {
    const parsed = foldOntoRule(game, plainOf(game, `${wording} ${noun.words.join(" ")}`), Likeness.same);
    const [command] = parsed?.kind === "commands" ? parsed.commands : [];
    const rule = command?.verb === "phrase" && ruleFor(game, command.key);
    if (rule && !rule.ask && rule.then.length > 0 && rule.then.every(isHarmless)) return parsed;
  }
  return null;
}
