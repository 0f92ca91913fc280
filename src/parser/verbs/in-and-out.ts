import { busyReply } from "../../engine/actions/busy.js";
import type { Game } from "../../engine/game.js";
import { atMarket } from "../../engine/handlers/market.js";
import type { Location } from "../../engine/model/location.js";
import { wordsOf } from "../../engine/phrase.js";
import { stepBy, type Way, wayName } from "../../engine/places/ways.js";
import { inSight } from "../../engine/things/sight.js";
import { headingOf } from "../../engine/verbs.js";
import { isKind } from "../names/kinds.js";
import { Fit, match, nameable, PREPOSITIONS } from "../names/matching.js";
import { replyAbout, targetOf } from "../names/targets.js";
import { doing, type Parsed, remark } from "../parsed.js";
import { after } from "../trial.js";
import { wayToNamed } from "./destinations.js";
import { namesThisPlace } from "./examining.js";
import { parseGo, step, stepIfAny, whichWay } from "./going.js";
import { describedWay, evidentWays, exitThrough, throughOnlyDoor } from "./passages.js";

function theOnly(ways: readonly Way[]): Parsed | null {
  const [way, other] = ways;
  return way && !other ? doing(stepBy(way.by)) : null;
}

function isOutdoors({ name }: Location): boolean {
  return isKind(wordsOf(name ?? ""), "outdoors", "water");
}

/** Where no exit is called `in` or `out`, the likeliest way to either. Format 1 keeps its released moves. */
function likelyWay(game: Game, heading: "in" | "out"): Parsed | null {
  if (game.world.format === 1) return throughOnlyDoor(game);
  const ways = evidentWays(game);
  const level = ways.filter((way) => !/^(up|down)$/.test(wayName(way)));
  const across = ways.filter(({ to }) => isOutdoors(to.location) === (heading === "out"));
  const changes = isOutdoors(game.location) !== (heading === "out");
  return (
    describedWay(game, [`${heading}side`]) ??
    throughOnlyDoor(game) ??
    theOnly(ways) ??
    (changes ? theOnly(across) : null) ??
    theOnly(across.filter(({ to }) => to !== game.state.cameFrom)) ??
    theOnly(level)
  );
}

/** `go outside` never leads from one place under the sky to a room. */
export function goOutside(game: Game): Parsed {
  const isOutAlready =
    isOutdoors(game.location) && evidentWays(game).every(({ to }) => !isOutdoors(to.location));
  return (isOutAlready ? null : likelyWay(game, "out")) ?? whichWay(game);
}

export function goInside(game: Game): Parsed {
  return stepIfAny(game, "in") ?? likelyWay(game, "in") ?? whichWay(game);
}

/** `enter`, alone or with a place, a door or a thing. */
export function parseEnter(game: Game, rest: readonly string[]): Parsed {
  if (rest.length > 0) return parseGo(game, ["into", ...rest]);
  return atMarket(game) ? (stepIfAny(game, "in") ?? doing({ verb: "market" })) : goInside(game);
}

/** `exit`, `leave` and `get out`: by the way out, or else by the likeliest way. */
export function parseExit(game: Game, rest: readonly string[]): Parsed {
  if (game.state.shopping) {
    const out =
      game.world.format > 1 &&
      rest.length > 0 &&
      namesThisPlace(game, rest) &&
      parseExit(after(game, [{ verb: "leave" }]), []);
    return doing({ verb: "leave" }, ...(out && out.kind === "commands" ? out.commands : []));
  }
  // Running has its risks, so it must be asked for by name.
  if (game.state.battle) return remark(busyReply(game));
  const words = rest.filter((word) => !PREPOSITIONS.has(word));
  const direction = headingOf(words);
  if (direction) return step(game, direction);
  // "step out onto the balcony"
  const onto = rest.some((word) => /^(to|into|onto)$/.test(word)) && wayToNamed(game, words);
  if (onto) return onto;
  const { fit, things } = match(words, inSight(game));
  const [thing] = things;
  const isPlace = match(words, [nameable({ name: game.location.label })]).fit >= Fit.part;
  if (thing && fit >= Fit.noun && !isPlace)
    return (
      exitThrough(game, thing) ??
      describedWay(game, words) ??
      remark(replyAbout(game, "exit", targetOf(thing, words)))
    );
  const ways = evidentWays(game);
  const back =
    game.world.format > 1 && !isOutdoors(game.location)
      ? ways.filter(({ to }) => to === game.state.cameFrom)
      : [];
  return stepIfAny(game, "out") ?? likelyWay(game, "out") ?? theOnly(ways) ?? theOnly(back) ?? whichWay(game);
}

/** Whether a bare `exit` is about the world. Where nothing has an inside, it quits. */
export function hasWaysOut({ world }: Game): boolean {
  const leadsOut = ({ features }: Location): boolean =>
    features.exits.some(({ name, direction }) => (direction ?? headingOf(wordsOf(name))) === "out");
  return world.format > 1 || world.locations.some(leadsOut);
}
