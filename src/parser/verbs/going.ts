import type { Game } from "../../engine/game.js";
import { nearest } from "../../engine/nearest.js";
import { wordsOf } from "../../engine/phrase.js";
import { COMPASS, DIRECTIONS, type Direction } from "../../engine/places/directions.js";
import { stepBy, wayName, waysFrom, wayTo } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { rulesFor } from "../../engine/rules/triggers.js";
import { headingOf } from "../../engine/verbs.js";
import { directionsTo } from "../names/absent.js";
import { backdropNamed, isDescribed } from "../names/backdrop.js";
import { candidates } from "../names/candidates.js";
import { isKind } from "../names/kinds.js";
import { match, misspelled, nameable, PREPOSITIONS } from "../names/matching.js";
import { fighterNamed, replyAbout, targetOf } from "../names/targets.js";
import { doing, type Parsed, puzzled, quoted, remark, withEcho } from "../parsed.js";
import { placeMeant, placesSeen, wayToNamed } from "./destinations.js";
import { goInside, goOutside, parseExit } from "./in-and-out.js";
import { afterALook } from "./looking-into.js";
import { barredWay, describedWay, evidentWays, throughOnlyDoor, wayNamedFor, wayOnward } from "./passages.js";

const RELATIVE = /^(left|right|forwards?|ahead|straight( on| ahead)?|on|onwards?|backwards?|away)$/;
/** Where the keys are w, a, s and d, the map's own up and left are what a player means. */
const ON_SCREEN = new Map<string, Direction>([
  ["up", "north"],
  ["down", "south"],
  ["left", "west"],
  ["right", "east"],
]);
const LEADING = new Set([...PREPOSITIONS, "up", "down", "back", "along", "past", "nearest", "next"]);

function waysOut(game: Game): string {
  const lines = evidentWays(game).map(wayName).join(", ");
  return lines === "" ? "" : reply(game, "ways-out", { lines });
}

export function whichWay(game: Game): Parsed {
  return remark(reply(game, "which-way", { exits: waysOut(game) }).trim());
}

/** The step in a direction, if there is a way or a rule for it. An exit may have it under a name such as "upstairs". */
export function stepIfAny(game: Game, direction: Direction): Parsed | null {
  const command = { verb: "go", direction } as const;
  if (wayTo(game, game.state.place, direction)) return doing(command);
  const way = waysFrom(game, game.state.place).find(
    (each) => headingOf(wordsOf(wayName(each))) === direction,
  );
  if (way) return doing(stepBy(way.by));
  return rulesFor(game, command).length > 0 ? doing(command) : null;
}

export function step(game: Game, direction: Direction): Parsed {
  if ((COMPASS as readonly string[]).includes(direction) || game.state.battle)
    return doing({ verb: "go", direction });
  const onScreen = game.world.keys === "wasd" && ON_SCREEN.get(direction);
  return (
    stepIfAny(game, direction) ??
    (onScreen
      ? step(game, onScreen)
      : remark(reply(game, "no-way", { direction, exits: waysOut(game) }).trim()))
  );
}

/** A `go` that matched no rule or named exit. */
export function parseGo(game: Game, rest: readonly string[]): Parsed {
  const start = rest.findIndex((word) => !LEADING.has(word));
  const words = rest.slice(Math.max(0, start));
  const [first = ""] = rest;
  return (
    byDirection(game, rest, words) ??
    wayToNamed(game, words, headingOf([first])) ??
    towardsThing(game, first, words) ??
    byGuess(game, first, words) ??
    noSuchPlace(game, first, words, rest.length === 1)
  );
}

function byDirection(game: Game, rest: readonly string[], words: readonly string[]): Parsed | null {
  const [first = ""] = rest;
  const direction = headingOf(rest) ?? headingOf(words);
  if (direction) {
    const isOpenToGuess = !game.state.battle && !stepIfAny(game, direction);
    if (isOpenToGuess && game.world.format > 1 && direction === "out")
      return rest.at(-1) === "out" || game.state.shopping ? parseExit(game, []) : goOutside(game);
    if (isOpenToGuess && game.world.format > 1 && direction === "in") return goInside(game);
    const indoors = /^(in|out)(side|doors)$/.test(rest.at(-1) ?? "") && !stepIfAny(game, direction);
    return indoors ? (throughOnlyDoor(game) ?? whichWay(game)) : step(game, direction);
  }
  const onScreen = game.world.keys === "wasd" && ON_SCREEN.get(rest.join());
  if (onScreen) return step(game, onScreen);
  if (RELATIVE.test(rest.join(" ")))
    return (/^(forward|ahead|straight|on)/.test(first) && wayOnward(game)) || whichWay(game);
  return game.world.format > 1 && /^(under|below|beneath|underneath)$/.test(first)
    ? stepIfAny(game, "down")
    : null;
}

/** To, into or past something that is here. */
function towardsThing(game: Game, first: string, words: readonly string[]): Parsed | null {
  const thing =
    candidates(game, words, []).things[0] ?? (isDescribed(game, words) ? backdropNamed(game, words) : null);
  const here = fighterNamed(game, words) ?? (thing && targetOf(thing, words));
  if (!here) return null;
  if (/^(past|by|around|round|across|over|along)$/.test(first))
    return barredWay(game) ?? wayOnward(game) ?? whichWay(game);
  if (/^(under|beneath|behind|between|among)$/.test(first))
    return (
      (game.world.format > 1 && describedWay(game, [first])) || withEcho(whichWay(game), { key: "try-line" })
    );
  if (!/^(to|in|into|inside|on|onto|through)$/.test(first)) return whichWay(game);
  // Two ways may lead to "the hall".
  const beside = evidentWays(game).map(({ to }) => nameable({ name: to.location.name ?? "" }));
  if (match(words, beside).things.length > 1) return whichWay(game);
  if (first === "into" && thing?.kind === "item" && thing.traits.wearable && game.world.format > 1)
    return doing({ verb: "wear", item: thing });
  if (first === "to") return remark(reply(game, "right-here", { thing: here.called }));
  const hasInside =
    thing &&
    game.world.format > 1 &&
    [words, thing.spellings[0] ?? []].some((name) => isKind(name, "building", "passage", "ride"));
  const inward =
    hasInside && (stepIfAny(game, "in") ?? wayNamedFor(game, thing) ?? barredWay(game) ?? wayOnward(game));
  const refusal = replyAbout(game, "enter", here);
  return inward || remark(thing ? afterALook(game, thing, words, refusal) : refusal);
}

function byGuess(game: Game, first: string, words: readonly string[]): Parsed | null {
  // "climb into the whale's mouth"
  const inward = game.world.format > 1 && /^(in|into|inside)$/.test(first) && stepIfAny(game, "in");
  const meant = inward || (first === "to" && game.world.format > 1 && placeMeant(game, words));
  if (meant) return meant;
  // "go north to the bridge"
  const heading = headingOf([first]);
  if (heading && first !== "in") return step(game, heading);
  // "walk across the ice" tells how, and not where.
  return /^(across|along|over|past|around)$/.test(first) ? (wayOnward(game) ?? whichWay(game)) : null;
}

function noSuchPlace(game: Game, first: string, words: readonly string[], isBare: boolean): Parsed {
  const way = first === "to" ? null : nearest(first, DIRECTIONS.slice(0, 8));
  const near = misspelled(words, placesSeen(game));
  const guess = way ? `go ${way}` : near && `go to ${near.name}`;
  const advice = guess
    ? reply(game, "or-did-you-mean", { guess: `"${guess}"` })
    : (first === "to" && directionsTo(game, words)) || waysOut(game);
  const text = reply(game, first === "to" || isBare ? "not-been" : "no-way-there", {
    words: quoted(words.join(" ")),
  });
  return puzzled(`${text} ${advice}`.trim(), guess);
}
