import type { Game } from "../../engine/game.js";
import { atMarket } from "../../engine/handlers/market.js";
import { isKnown } from "../../engine/handlers/travel.js";
import { entries } from "../../engine/int-map.js";
import type { Location } from "../../engine/model/location.js";
import { spellingsOf, wordsOf } from "../../engine/phrase.js";
import type { Direction } from "../../engine/places/directions.js";
import type { Terrain } from "../../engine/places/floor.js";
import { isEvident, stepBy, waysFrom } from "../../engine/places/ways.js";
import { inSight } from "../../engine/things/sight.js";
import { namesFarPlace } from "../names/absent.js";
import { candidates } from "../names/candidates.js";
import { Fit, match, nameable } from "../names/matching.js";
import { IN_HAND, lastSeenIn, tellingsOf } from "../names/recollection.js";
import { asking, doing, type Parsed } from "../parsed.js";
import { stepIfAny } from "./going.js";
import { goInside } from "./in-and-out.js";
import { describedWay, evidentWays, exitThrough } from "./passages.js";

const LANDMARKS = new Map(
  Object.entries({
    start: "start beginning entrance",
    market: "market shop store",
    fountain: "potion fountain",
    monster: "monster",
    finish: "finish lair stairs boss exit end goal",
  }).flatMap(([terrain, words]) => words.split(" ").map((word) => [word, terrain as Terrain] as const)),
);

/** The way to where someone or something was last seen or described, or to the Bakehouse next door for "the bakery". */
export function placeMeant(game: Game, words: readonly string[]): Parsed | null {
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
    ((heading && stepIfAny(game, heading)) ||
      (door && exitThrough(game, door)) ||
      ownersDoor(game, words) ||
      describedWay(game, words));
  if (local) return local;
  // "step into the ring", at the Fairy Ring, is about the toadstools.
  if (isHere && game.world.format > 1 && candidates(game, words, []).things.length > 0) return null;
  // The Church Porch is not yet the church.
  if (isHere && fit < Fit.noun && game.world.format > 1) return goInside(game);
  if (place && things.length === 1) return doing({ verb: "travel", to: place.location });
  if (place) {
    const options = things
      .slice(0, 20)
      .map(({ name, location }) => ({ label: name, line: `go to location ${location.id}` }));
    return asking("Which place?", options, "go to");
  }
  const beyond = game.world.format > 1 && placeBeyond(game, words);
  if (beyond) return beyond;
  if (words.join() === "home" && game.world.start) return doing({ verb: "travel", to: game.world.start });
  const terrain = LANDMARKS.get(words.join(""));
  if (terrain === "market" && atMarket(game) && !game.state.shopping) return doing({ verb: "market" });
  return terrain && game.geography.floors.length > 0 ? doing({ verb: "travel", to: terrain }) : null;
}

/** "Madame's berth" is Madame's Compartment, sooner than anyone else's berth. */
function ownersDoor(game: Game, [owner = "", noun]: readonly string[]): Parsed | null {
  return noun && owner.endsWith("s") && game.world.format > 1 ? nextDoor(game, [owner], Fit.start) : null;
}

/** A place that has not been entered, but that an exit of a known one leads to. "lab" will do for the Laboratory. */
function placeBeyond(game: Game, words: readonly string[]): Parsed | null {
  if (match(words, inSight(game)).fit >= Fit.part) return null;
  const ways = placesSeen(game).flatMap(({ location }) => waysFrom(game, game.geography.placeOf(location)));
  const places = new Set(
    ways.flatMap((way) => (isEvident(game, way) && !isKnown(game, way.to) ? way.to.location : [])),
  );
  const { fit, things } = match(
    words,
    [...places].map((location) => nameable({ name: location.name ?? "", location })),
  );
  const [place, other] = fit === Fit.part ? [] : things;
  if (!place || other) return null;
  const way = evidentWays(game).find(({ to }) => to.location === place.value.location);
  return doing(way ? stepBy(way.by) : { verb: "travel", to: place.value.location });
}

/** The step to a named place beside this one, seen or not, when the words fit it better than any seen. */
export function nextDoor(game: Game, words: readonly string[], toBeat: number): Parsed | null {
  const doors = evidentWays(game).flatMap(({ to: { location }, by }) =>
    location.name && location !== game.location ? [nameable({ name: location.name, by })] : [],
  );
  const { fit, things } = match(words, doors);
  const by = things[0]?.value.by;
  if (!by || new Set(things.map(({ name }) => name)).size > 1 || fit < Fit.part || fit <= toBeat) return null;
  return doing(stepBy(by));
}
