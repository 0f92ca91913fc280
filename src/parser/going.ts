import type { Game } from "../engine/game.js";
import { entries } from "../engine/int-map.js";
import type { Location } from "../engine/model/location.js";
import { nearest } from "../engine/nearest.js";
import { spellingsOf } from "../engine/phrase.js";
import { DIRECTIONS } from "../engine/places/directions.js";
import type { Terrain } from "../engine/places/floor.js";
import { isEvident, stepBy, waysFrom } from "../engine/places/ways.js";
import { HEADINGS } from "../engine/verbs.js";
import { Fit, match, misspelled, nameable } from "./matching.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "./parsed.js";

const LANDMARKS = new Map<string, Terrain>([
  ["start", "start"],
  ["market", "market"],
  ["potion", "fountain"],
  ["monster", "monster"],
  ["finish", "finish"],
  ["lair", "finish"],
]);

/** A `go` that matched no rule or named exit. */
export function parseGo(game: Game, rest: readonly string[]): Parsed {
  const [first = ""] = rest;
  const direction = DIRECTIONS.find((each) => each === first);
  if (direction && rest.length === 1) return doing({ verb: "go", direction });
  if (HEADINGS.has(first) && rest.length === 1)
    return remark(`You can't go ${first} from here. Type "exits" for the ways out.`);

  const words = first === "to" || first === "into" ? rest.slice(1) : rest;
  const places = entries(game.state.visited).map(([index]) => {
    const location = game.world.locations[index] as Location;
    const name = location.label;
    return { name, spellings: spellingsOf(name, [`location ${location.id}`]), location };
  });
  const { things, fit } = match(words, places);
  const [place] = things;
  const next = nextDoor(game, words, fit);
  if (next) return next;
  if (place && things.length === 1) return doing({ verb: "travel", to: place.location });
  if (place) {
    const options = things
      .slice(0, 20)
      .map(({ name, location }) => ({ label: name, line: `go to location ${location.id}` }));
    return asking("Which place?", options, "go to");
  }
  const terrain = LANDMARKS.get(words.join(""));
  if (terrain) return doing({ verb: "travel", to: terrain });

  const way = first === "to" ? null : nearest(first, DIRECTIONS);
  const near = misspelled(words, places);
  const guess = way ? ` Did you mean "go ${way}"?` : near ? ` Did you mean "go to ${near.name}"?` : "";
  return puzzled(
    `You have not been anywhere called ${quoted(words.join(" "))}.${guess || ' Type "exits" for the ways out.'}`,
  );
}

/** The step to a named place beside this one, seen or not, when the words fit it better than any seen. */
function nextDoor(game: Game, words: readonly string[], toBeat: number): Parsed | null {
  const doors = waysFrom(game, game.state.place).flatMap((way) => {
    const name = way.to.location.name;
    return name && isEvident(game, way) ? [nameable({ name, by: way.by })] : [];
  });
  const { fit, things } = match(words, doors);
  const by = things[0]?.value.by;
  if (!by || things.length > 1 || fit < Fit.part || fit <= toBeat) return null;
  return doing(stepBy(by));
}
