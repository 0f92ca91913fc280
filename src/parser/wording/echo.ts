import type { Game } from "../../engine/game.js";
import { reply } from "../../engine/replies.js";
import type { Parsed } from "../parsed.js";

const LONGEST = 70;
const AS_TOLD_BACK: Readonly<Record<string, string>> = {
  my: "your",
  me: "you",
  myself: "yourself",
  mine: "yours",
};
/** "light a fire" and "give a lecture" are things to do, and name nothing that should be here. */
const DEED = /^\S+(?: \S+)? (?:an?|some|my|his|her|their) /i;

const FLUENT =
  /^\S+(?: (?:up|down|on|off|out|in|into|at|to|over|under|for|with|by|back))* (?:the|an?|some|my|his|her|their|its|this|that|myself) /i;

/** A stock reply that might miss what was meant gives way to one in the player's own words. */
export function echoed(game: Game, line: string, parsed: Parsed): Parsed {
  if (parsed.kind !== "remark" || !parsed.echo || line.length > LONGEST || /[?"]|\bI\b/i.test(line))
    return parsed;
  const { key, ifDeed, tail = "" } = parsed.echo;
  if (ifDeed && !DEED.test(line)) return parsed;
  // Told back, "turn jumper round" would be no English.
  if (key === "no-way-to" && !FLUENT.test(line))
    return { ...parsed, text: reply(game, "no-way-here") + tail };
  const words = line
    .replace(/^please,? |,? please$|[.!]+$/gi, "")
    .replace(/^\S/, (letter) => letter.toLowerCase())
    .replace(/\b(my|me|myself|mine)\b/gi, (word) => AS_TOLD_BACK[word.toLowerCase()] ?? word);
  return { ...parsed, text: reply(game, key, { words }) + tail };
}
