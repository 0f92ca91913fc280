import { busyReply } from "../../engine/actions/busy.js";
import type { Game } from "../../engine/game.js";
import { atMarket } from "../../engine/handlers/market.js";
import { entries } from "../../engine/int-map.js";
import type { Location } from "../../engine/model/location.js";
import { nearest } from "../../engine/nearest.js";
import { spellingsOf, wordsOf } from "../../engine/phrase.js";
import { COMPASS, DIRECTIONS, type Direction } from "../../engine/places/directions.js";
import type { Terrain } from "../../engine/places/floor.js";
import { stepBy, wayName, waysFrom, wayTo } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { rulesFor } from "../../engine/rules/triggers.js";
import { worded } from "../../engine/rules/wording.js";
import { inSight } from "../../engine/things/sight.js";
import { headingOf } from "../../engine/verbs.js";
import { directionsTo, namesFarPlace } from "../names/absent.js";
import { backdropNamed, isDescribed } from "../names/backdrop.js";
import { candidates } from "../names/candidates.js";
import { Fit, match, misspelled, nameable, PREPOSITIONS } from "../names/matching.js";
import { IN_HAND, lastSeenIn, tellingsOf } from "../names/recollection.js";
import { fighterNamed, replyAbout, targetOf } from "../names/targets.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "../parsed.js";
import { after } from "../trial.js";
import { namesThisPlace } from "./examining.js";
import { describedWay, evidentWays, exitThrough, throughOnlyDoor, wayOnward } from "./passages.js";

const LANDMARKS = new Map(
  Object.entries({
    start: "start beginning entrance",
    market: "market shop store",
    fountain: "potion fountain",
    monster: "monster",
    finish: "finish lair stairs boss exit end goal",
  }).flatMap(([terrain, words]) => words.split(" ").map((word) => [word, terrain as Terrain] as const)),
);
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
  const [first = ""] = rest;
  const words = rest.slice(
    Math.max(
      0,
      rest.findIndex((word) => !LEADING.has(word)),
    ),
  );
  const direction = headingOf(rest) ?? headingOf(words);
  const indoors =
    /^(in|out)(side|doors)$/.test(rest.at(-1) ?? "") && direction && !stepIfAny(game, direction);
  const isOpenToGuess =
    direction && game.world.format > 1 && !game.state.battle && !stepIfAny(game, direction);
  if (isOpenToGuess && direction === "out") return parseExit(game, []);
  if (isOpenToGuess && direction === "in") return throughOnlyDoor(game) ?? whichWay(game);
  if (direction) return indoors ? (throughOnlyDoor(game) ?? whichWay(game)) : step(game, direction);
  const onScreen = game.world.keys === "wasd" && ON_SCREEN.get(rest.join());
  if (onScreen) return step(game, onScreen);
  if (RELATIVE.test(rest.join(" ")))
    return (/^(forward|ahead|straight|on)/.test(first) && wayOnward(game)) || whichWay(game);
  const below =
    game.world.format > 1 && /^(under|below|beneath|underneath)$/.test(first) && stepIfAny(game, "down");
  if (below) return below;
  const found = wayToNamed(game, words, headingOf([first]));
  if (found) return found;

  const target = fighterNamed(game, words);
  const thing =
    candidates(game, words, []).things[0] ?? (isDescribed(game, words) ? backdropNamed(game, words) : null);
  const here = target ?? (thing && targetOf(thing, words));
  if (here && first !== "to" && !/^(in|into|inside|on|onto|through)$/.test(first))
    return (/^(past|by|around|round|across|over)$/.test(first) && wayOnward(game)) || whichWay(game);
  // Two ways may lead to "the hall".
  const beside = evidentWays(game).map(({ to }) => nameable({ name: to.location.name ?? "" }));
  if (here && match(words, beside).things.length > 1) return whichWay(game);
  const inside = thing && first !== "to" && thing.kind === "scenery" && worded(game, thing.description);
  if (here && inside) return remark(reply(game, "enter-described", { thing: here.called, text: inside }));
  if (here)
    return remark(
      first === "to" ? reply(game, "right-here", { thing: here.called }) : replyAbout(game, "enter", here),
    );
  // "climb into the whale's mouth"
  const inward = game.world.format > 1 && /^(in|into|inside)$/.test(first) && stepIfAny(game, "in");
  if (inward) return inward;
  const meant = first === "to" && game.world.format > 1 && placeMeant(game, words);
  if (meant) return meant;
  // "go north to the bridge"
  const heading = headingOf([first]);
  if (heading && first !== "in") return step(game, heading);
  // "walk across the ice" tells how, and not where.
  if (/^(across|along|over|past|around)$/.test(first)) return wayOnward(game) ?? whichWay(game);
  const way = first === "to" ? null : nearest(first, DIRECTIONS.slice(0, 8));
  const near = misspelled(words, placesSeen(game));
  const guess = way ? `go ${way}` : near && `go to ${near.name}`;
  const key = first === "to" || rest.length === 1 ? "not-been" : "not-seen";
  const advice = guess
    ? reply(game, "or-did-you-mean", { guess: `"${guess}"` })
    : (first === "to" && directionsTo(game, words)) || waysOut(game);
  return puzzled(`${reply(game, key, { words: quoted(words.join(" ")) })} ${advice}`.trim(), guess);
}

/** The way to where someone or something was last seen or described, or to the Bakehouse next door for "the bakery". */
function placeMeant(game: Game, words: readonly string[]): Parsed | null {
  const { fit, things } = match(words, [...game.world.people, ...game.world.items]);
  const [seen, elsewhere] = new Set(
    fit >= Fit.noun ? things.flatMap(({ name }) => lastSeenIn(game, name) ?? []) : [],
  );
  if (seen && !elsewhere && seen !== game.location.name && seen !== IN_HAND)
    return wayToNamed(game, wordsOf(seen));
  const sight = [...tellingsOf(game, words)].find(({ sort, place }) => sort === "sight" && place !== "");
  if (sight && sight.place !== game.location.name) return wayToNamed(game, wordsOf(sight.place));
  const stem = words.length === 1 && words.join().length > 5 ? words.join().slice(0, 4) : null;
  const [way, other] = evidentWays(game).filter(
    ({ to }) => stem && to.location.name?.toLowerCase().startsWith(stem),
  );
  return way && !other ? doing(stepBy(way.by)) : null;
}

export function placesSeen({ state, world }: Game) {
  return entries(state.visited).map(([index]) => {
    const location = world.locations[index] as Location;
    return {
      name: location.label,
      spellings: spellingsOf(location.label, [`location ${location.id}`]),
      location,
    };
  });
}

/** The way to a place, through a door, or along something that the room's text gives a direction for. */
export function wayToNamed(
  game: Game,
  words: readonly string[],
  heading: Direction | null = null,
): Parsed | null {
  const places = match(words, placesSeen(game));
  // The boat is not the Boathouse.
  const { things, fit } =
    places.fit < Fit.part && match(words, inSight(game)).fit >= Fit.part
      ? { things: [], fit: Fit.none }
      : places;
  const [door] = match(words, game.location.features.doors).things;
  const [place] = things;
  const exits = evidentWays(game).flatMap(({ by }) =>
    typeof by === "string" || by.direction ? [] : nameable(by),
  );
  const named = match(words, exits);
  const next =
    named.fit >= Fit.noun && named.fit >= fit && named.things.length === 1 && named.things[0]
      ? doing(stepBy(named.things[0].value))
      : nextDoor(game, words, fit);
  if (next) return next;
  const isHere = things.some(({ location }) => location === game.location);
  // "go up the stairs", on the Long Stairs, is a step.
  const nearby = (!place || isHere || fit < Fit.noun) && !(words.length > 1 && namesFarPlace(game, words));
  const local =
    nearby &&
    ((heading && stepIfAny(game, heading)) || (door && exitThrough(game, door)) || describedWay(game, words));
  if (local) return local;
  // The Church Porch is not yet the church.
  if (isHere && fit < Fit.noun && game.world.format > 1) return stepIfAny(game, "in") ?? whichWay(game);
  if (place && things.length === 1) return doing({ verb: "travel", to: place.location });
  if (place) {
    const options = things
      .slice(0, 20)
      .map(({ name, location }) => ({ label: name, line: `go to location ${location.id}` }));
    return asking("Which place?", options, "go to");
  }
  if (words.join() === "home" && game.world.start) return doing({ verb: "travel", to: game.world.start });
  const terrain = LANDMARKS.get(words.join(""));
  if (terrain === "market" && atMarket(game) && !game.state.shopping) return doing({ verb: "market" });
  return terrain && game.geography.floors.length > 0 ? doing({ verb: "travel", to: terrain }) : null;
}

/** The step to a named place beside this one, seen or not, when the words fit it better than any seen. */
function nextDoor(game: Game, words: readonly string[], toBeat: number): Parsed | null {
  const doors = evidentWays(game).flatMap(({ to: { location }, by }) =>
    location.name && location !== game.location ? [nameable({ name: location.name, by })] : [],
  );
  const { fit, things } = match(words, doors);
  const by = things[0]?.value.by;
  if (!by || new Set(things.map(({ name }) => name)).size > 1 || fit < Fit.part || fit <= toBeat) return null;
  return doing(stepBy(by));
}

/** `enter`, alone or with a place, a door or a thing. */
export function parseEnter(game: Game, rest: readonly string[]): Parsed {
  if (rest.length > 0) return parseGo(game, ["into", ...rest]);
  return (
    stepIfAny(game, "in") ??
    (atMarket(game) ? doing({ verb: "market" }) : throughOnlyDoor(game)) ??
    whichWay(game)
  );
}

/** `exit`, `leave` and `get out`: by the way out, or else by the only way. */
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
  const [only, other] = evidentWays(game);
  return (
    stepIfAny(game, "out") ??
    throughOnlyDoor(game) ??
    (only && !other ? doing(stepBy(only.by)) : whichWay(game))
  );
}

/** Whether a bare `exit` is about the world. Where nothing has an inside, it quits. */
export function hasWaysOut({ world }: Game): boolean {
  const leadsOut = ({ features }: Location): boolean =>
    features.exits.some(({ name, direction }) => (direction ?? headingOf(wordsOf(name))) === "out");
  return world.format > 1 || world.locations.some(leadsOut);
}
