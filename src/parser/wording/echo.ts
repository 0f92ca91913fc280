import type { Game } from "../../engine/game.js";
import { the } from "../../engine/grammar.js";
import { wordsOf } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { inSight } from "../../engine/things/sight.js";
import { backdropNamed } from "../names/backdrop.js";
import { Fit, match, PREPOSITIONS } from "../names/matching.js";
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

const BEFORE_A_NOUN = /^(the|an?|some|my|your|his|her|their|its|this|that|these|those|all|both|\w+'s)$/i;

/** A stock reply that might miss what was meant gives way to one in the player's own words. */
export function echoed(game: Game, line: string, parsed: Parsed): Parsed {
  if (parsed.kind !== "remark" || !parsed.echo || line.length > LONGEST || /[?"]|\bI\b/i.test(line))
    return parsed;
  const { key, ifDeed, tail = "" } = parsed.echo;
  if (ifDeed && !DEED.test(line)) return parsed;
  const words = withArticles(game, line.replace(/^please,? |,? please$|[.!]+$/gi, ""))
    .replace(/^\S/, (letter) => letter.toLowerCase())
    .replace(/\b(my|me|myself|mine)\b/gi, (word) => AS_TOLD_BACK[word.toLowerCase()] ?? word);
  return { ...parsed, text: reply(game, /^try /.test(words) ? "do-line" : key, { words }) + tail };
}

/** Told back, "tie rope to hook" would be no English. */
function withArticles(game: Game, line: string): string {
  const seen = inSight(game);
  return line
    .split(" ")
    .map((word, at, all) => {
      const before = all[at - 1]?.toLowerCase() ?? "";
      const opens =
        (at === 1 || PREPOSITIONS.has(before)) &&
        before !== "of" &&
        word !== "front" &&
        !BEFORE_A_NOUN.test(word);
      const words = opens ? wordsOf(word) : [];
      const { fit, things } = match(words, seen);
      const thing =
        fit >= Fit.part ? things[0] : (game.world.lexicon.meanings(words)[0] ?? backdropNamed(game, words));
      return thing && the(thing) !== thing.name ? `the ${word}` : word;
    })
    .join(" ");
}
