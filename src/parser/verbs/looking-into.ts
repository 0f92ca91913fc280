import type { Game } from "../../engine/game.js";
import { keyFor } from "../../engine/phrase.js";
import { isEvident, wayTo } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { worded } from "../../engine/rules/wording.js";
import type { Sight } from "../../engine/things/sight.js";
import { isKind } from "../names/kinds.js";
import { calledBy } from "../names/nouns.js";
import { tellsOf } from "../names/prose.js";
import { hasRead } from "../names/recollection.js";
import { doing, observation, type Parsed } from "../parsed.js";
import { isPartOfPuzzle } from "../rules/gist.js";
import { ruleCommand } from "../rules/rule-phrases.js";

/** The words by which a description tells what is in, under or beyond a thing. */
const TELLS = {
  in: /\b(in(side)?|within|bottom|holds?|contains?|full|empty|among|stuffed|packed|lies?)\b/i,
  under: /\b(under(neath)?|beneath|below|behind)\b/i,
  through: /\b(through|beyond|outside|see|view|below|shows?)\b/i,
};

export function tellsWhatIs(game: Game, thing: Sight, where: keyof typeof TELLS): boolean {
  return TELLS[where].test(worded(game, thing.description) ?? "");
}

/** A look into what has no inside of its own. Its description may do for one; otherwise it would only puzzle. */
export function lookInto(
  game: Game,
  thing: Sight,
  words: readonly string[],
  key: "look-in-thing" | "search-thing",
): Parsed {
  const ruled = words.length > 1 && ruleCommand(game, { verb: "examine", rest: words });
  if (ruled) return ruled;
  const inward = wayTo(game, game.state.place, "in");
  if (inward && isEvident(game, inward) && tellsOf(inward.to.location.name ?? "", thing.spellings[0] ?? []))
    return observation(reply(game, "look-in-way", { thing, direction: "in" }));
  const isRead = thing.spellings.some((name) => isKind(name, "writing", "mirror", "window"));
  // Nothing is said to be empty while a rule here is about it.
  if (
    isRead ||
    isPartOfPuzzle(game, thing) ||
    tellsWhatIs(game, thing, "in") ||
    responds(game, keyFor("examine", thing))
  )
    return doing({ verb: "examine", thing });
  return observation(afterALook(game, thing, words, reply(game, key, { thing: calledBy(words, thing) })));
}

/** A reply about a thing that the player has not looked at yet begins with what they see. */
export function afterALook(game: Game, thing: Sight, words: readonly string[], answer: string): string {
  const text =
    thing.kind === "scenery" && calledBy(words, thing) === thing && worded(game, thing.description);
  return text && !hasRead(game, text) && !responds(game, keyFor("examine", thing))
    ? `${text} ${answer}`
    : answer;
}
