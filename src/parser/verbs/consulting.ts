import type { Game } from "../../engine/game.js";
import { reply } from "../../engine/replies.js";
import { inSight } from "../../engine/things/sight.js";
import { isDescribed, ownersOf } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { Fit, match } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { replyAbout, resolveTarget } from "../names/targets.js";
import { doing, type Parsed, remark } from "../parsed.js";
import { parseAsk } from "./asking.js";
import { parseExamine } from "./examining.js";

/** `look up X in Y`, `read about X in Y` and `consult Y about X`, where no rule has an answer. */
export function parseConsult(game: Game, rest: readonly string[], link: "in" | "about"): Parsed {
  const within = rest.lastIndexOf("in");
  const words =
    within >= 0 ? rest.slice(within + 1) : link === "about" ? rest.slice(0, rest.indexOf("about")) : [];
  if (words.length === 0)
    return match(rest, inSight(game)).fit >= Fit.part ||
      rest[0] === "at" ||
      !inSight(game).some((thing) => isKind(thing, "writing")) ||
      isKind(rest, "passage") ||
      isDescribed(game, rest.slice(-1))
      ? parseExamine(game, rest)
      : remark(reply(game, "in-what", { words: rest.filter((word) => word !== "about").join(" ") }));
  const target = resolveTarget(game, words, { verb: "examine" });
  if (isParsed(target)) return target;
  const topic =
    link === "in" || rest[0] === "about"
      ? rest.slice(link === "in" ? 0 : 1, within)
      : rest.slice(words.length + 1);
  if ("thing" in target && target.sort !== "person" && ownersOf(game, topic).includes(target.thing))
    return doing({ verb: "examine", thing: target.thing });
  return target.sort === "person" ? parseAsk(game, rest) : remark(replyAbout(game, "consult", target));
}
