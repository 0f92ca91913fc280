import type { Game } from "../../engine/game.js";
import { placeText } from "../../engine/handlers/looking.js";
import { get } from "../../engine/int-map.js";
import type { Item } from "../../engine/model/item.js";
import { wordsOf } from "../../engine/phrase.js";
import type { Direction } from "../../engine/places/directions.js";
import { isEvident, stepBy, type Way, waysFrom, wayTo } from "../../engine/places/ways.js";
import { worded } from "../../engine/rules/wording.js";
import { is } from "../../engine/things/item-states.js";
import { locationOf } from "../../engine/things/people.js";
import { type Sight, sceneryHere } from "../../engine/things/sight.js";
import { headingOf } from "../../engine/verbs.js";
import { sentenceAbout } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { Fit, match, nameable } from "../names/matching.js";
import { lastSeenIn, wasJustShown } from "../names/recollection.js";
import { doing, type Parsed } from "../parsed.js";

export function evidentWays(game: Game): Way[] {
  return waysFrom(game, game.state.place).filter((way) => isEvident(game, way));
}

/** The step through a door. */
export function exitThrough(game: Game, door: Sight): Parsed | null {
  const way = waysFrom(game, game.state.place).find(({ by }) => typeof by !== "string" && by.door === door);
  return way ? doing(stepBy(way.by)) : null;
}

/** The step after someone who has just left. */
export function wayAfter(game: Game, words: readonly string[]): Parsed | null {
  const { moves } = game.state;
  const earlier = { state: { ...game.state, moves: Math.max(0, moves - 2) } };
  const justBefore = { state: { ...game.state, moves: Math.max(0, moves - 1) } };
  const walkers = game.location.features.people.filter((person) =>
    [earlier, justBefore].some((then) => locationOf(then, person) === game.location),
  );
  const [person] = match(words, walkers).things;
  const way =
    person &&
    evidentWays(game).find(
      ({ to }) => to.location !== game.location && to.location === locationOf(game, person),
    );
  return way ? doing(stepBy(way.by)) : null;
}

/** "take the stairs", "use the ladder" */
export function wayAlong(game: Game, words: readonly string[]): Parsed | null {
  const isRide = game.world.format > 1 && isKind(words, "ride");
  return isRide || isKind(words, "passage")
    ? (describedWay(game, words) ?? wayByClimbing(game, words))
    : null;
}

/** What is made to be climbed leads up or down, where only one of those is a way. */
export function wayByClimbing(game: Game, words: readonly string[], ways = "up down"): Parsed | null {
  if (!isKind(words, "rungs")) return null;
  const [direction, other] = directionsIn(game, [ways]);
  return direction && !other ? doing({ verb: "go", direction }) : null;
}

/** A rope that hangs here, with no direction given for it, is the way up. Format 1 keeps its released moves. */
export function wayUpRope(game: Game, words: readonly string[]): Parsed | null {
  const hangs =
    game.world.format > 1 &&
    /^(rope|chain|vine|cable)$/.test(words.at(-1) ?? "") &&
    /^(?!.*\b(?:down|into|below)\b).*\b(?:hangs|dangles)\b/i.test(sentenceAbout(game, words));
  return hangs && directionsIn(game, ["up"]).length > 0 ? doing({ verb: "go", direction: "up" }) : null;
}

/** Where there is no `in` or `out`, the one door here is the way inside or outside. */
export function throughOnlyDoor(game: Game): Parsed | null {
  const { doors } = game.location.features;
  // Of several, it is the one that has been opened.
  const [door, another] =
    doors.length > 1 && game.world.format > 1 ? doors.filter((each) => is(game, each, "open")) : doors;
  const isEvidentWay = evidentWays(game).some(({ by }) => typeof by !== "string" && by.door === door);
  return door && !another && isEvidentWay ? exitThrough(game, door) : null;
}

/** The open directions that some prose names. "in" and "out" are meant as such only after a word of going. */
function directionsIn(game: Game, texts: readonly string[]): Direction[] {
  const words = texts
    .map((text) => text.replace(/\b(?:go|goes|leads?|way|step|wade|crawl) (in|out)\b/gi, "$1side"))
    .flatMap(wordsOf)
    .filter((word) => word.length > 1 && word !== "in" && word !== "out");
  return [...new Set(words.flatMap((word) => headingOf([word]) ?? []))].filter((direction) => {
    const way = wayTo(game, game.state.place, direction);
    return way && isEvident(game, way);
  });
}

/** The way that the text gives for a noun: from "A ladder goes up and steps go down", the ladder is the way up. */
export function describedWay(game: Game, words: readonly string[]): Parsed | null {
  const noun = words.at(-1) ?? "";
  const mentions = (text: string): boolean =>
    wordsOf(text).some((word) => word === noun || word === `${noun}s` || `${word}s` === noun);
  const text = placeText(game, true).replace(/\bway (in|out)\b/gi, (way, side) =>
    noun === `${side}side` ? noun : way,
  );
  const sources = [text.split(/[.,;:!?\n]| and | but | while /).filter(mentions)];
  // What is plainly a way through may have its direction further off.
  if (isKind(words, "passage") || (game.world.format > 1 && isKind(words, "building"))) {
    const { fit, things } = match(words, sceneryHere(game));
    sources.push(text.split(/[.;!?\n]/).filter(mentions));
    if (fit >= Fit.noun) sources.push(things.map(({ description }) => worded(game, description) ?? ""));
  }
  const [direction, other] =
    sources.map((texts) => directionsIn(game, texts)).find(({ length }) => length > 0) ?? [];
  return direction && !other ? doing({ verb: "go", direction }) : null;
}

/** The way that the text gives for a thing, by any of its names. */
export function wayNamedFor(game: Game, { spellings }: Sight): Parsed | null {
  return spellings.flatMap((name) => describedWay(game, name) ?? [])[0] ?? null;
}

/** The door into the place beside this one that the words name. */
export function doorTo(game: Game, words: readonly string[]): Item | null {
  const doors = evidentWays(game).flatMap(({ to, by }) =>
    typeof by !== "string" && by.door ? nameable({ name: to.location.name ?? "", door: by.door }) : [],
  );
  const { fit, things } = match(words, doors);
  return (fit >= Fit.noun && things[0]?.value.door) || null;
}

/** The one way that something stands in, which is where "past the gander" is. Format 1 keeps its released moves. */
export function barredWay(game: Game): Parsed | null {
  const [way, other] = evidentWays(game).filter(({ lock }) => lock);
  return game.world.format > 1 && way && !other ? doing(stepBy(way.by)) : null;
}

/** The one way that does not lead back. Format 1 keeps its released moves. */
export function wayOnward(game: Game): Parsed | null {
  const [way, other] = evidentWays(game).filter(({ to }) => to !== game.state.cameFrom);
  return game.world.format > 1 && way && !other ? doing(stepBy(way.by)) : null;
}

/** The walk after someone whom a rule has just sent to a place that the hero knows. */
export function wayToDeparted(game: Game, words: readonly string[]): Parsed | null {
  const [person] = match(words, game.world.people).things;
  const left =
    person &&
    lastSeenIn(game, person.name) === game.location.name &&
    wasJustShown(game, person.spellings[0] ?? []);
  const to = left && game.world.format > 1 && locationOf(game, person);
  return to && to !== game.location && get(game.state.visited, to.index)
    ? doing({ verb: "travel", to })
    : null;
}
