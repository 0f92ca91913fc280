import type { Game } from "../../engine/game.js";
import { wordsOf } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { inSight, type Sight } from "../../engine/things/sight.js";
import { namesFarPlace, wayToPlace, whereabouts } from "../names/absent.js";
import { backdropNamed, isBackdrop, isDescribed, sentenceAbout } from "../names/backdrop.js";
import { Fit, match } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { resolveTarget } from "../names/targets.js";
import { doing, observation, type Parsed, quoted, remark } from "../parsed.js";
import { parseConsult } from "./consulting.js";
import { parseExamine } from "./examining.js";
import { lookInto } from "./looking-into.js";
import { parseSay } from "./talking.js";

const DIRECTION = /^(north|south|east|west|up(stairs)?$|down(stairs)?$)/;

/** To search a thing is to examine it, but the place itself is not told over again. */
export function parseSearch(game: Game, words: readonly string[]): Parsed {
  const parsed = parseExamine(game, words);
  const isPlace = parsed.kind === "commands" && parsed.commands[0]?.verb === "look";
  if (isPlace) return observation(reply(game, "search-place"));
  const [command, more] = parsed.kind === "commands" ? parsed.commands : [];
  if (command?.verb === "examine" && !more) return lookInto(game, command.thing, words, "search-thing");
  const thing = parsed.kind === "remark" && parsed.done && backdropNamed(game, words);
  return thing ? observation(reply(game, "search-thing", { thing })) : parsed;
}

/** Whether the words are only a passing mention of another place: "as if a library sneezed". */
function isPassingMention(game: Game, thing: Sight, words: readonly string[]): boolean {
  const directed = wordsOf(sentenceAbout(game, words)).some((word) => DIRECTION.test(word));
  return isBackdrop(thing) && !directed && namesFarPlace(game, words);
}

/** "find the harbour in the atlas" */
export function lookUpIn(game: Game, rest: readonly string[]): Parsed | null {
  const at = rest.lastIndexOf("in");
  const isHeld = at > 0 && match(rest.slice(at + 1), game.itemsHeld).fit >= Fit.noun;
  return isHeld ? parseConsult(game, rest, "in") : null;
}

export function parseFind(game: Game, said: readonly string[]): Parsed {
  const words = said.length > 1 && /^(more|another|other|any)$/.test(said[0] ?? "") ? said.slice(1) : said;
  const way = match(words, inSight(game)).fit < Fit.noun && wayToPlace(game, words);
  if (way) return observation(way);
  const target = resolveTarget(game, words, { verb: "find" });
  if (!isParsed(target)) {
    if ("thing" in target && isPassingMention(game, target.thing, words))
      return remark(reply(game, "must-look", { words: quoted(words.join(" ")) }));
    if ("thing" in target && isBackdrop(target.thing) && !isDescribed(game, words))
      return remark(reply(game, "no-sign", { thing: target.called }));
    const held = "thing" in target && target.thing.kind === "item" && game.holds(target.thing);
    if (target.sort === "fixed" && target.thing.kind === "scenery") return parseExamine(game, words);
    return observation(reply(game, held ? "in-hand" : "right-here", { thing: target.called }));
  }
  if (target.kind === "query") return target;
  return (
    parseSay(game, words) ??
    (game.terrain ? doing({ verb: "show", topic: "map" }) : remark(whereabouts(game, words)))
  );
}
