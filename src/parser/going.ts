import type { Game } from "../engine/game.js";
import type { Location } from "../engine/model/location.js";
import { nearest } from "../engine/nearest.js";
import { spellingsOf } from "../engine/phrase.js";
import { entries } from "../engine/table.js";
import { DIRECTIONS, HEADINGS } from "../engine/verbs.js";
import { match, misspelled } from "./matching.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "./parsed.js";

const LANDMARKS = new Map([
  ["start", "s"],
  ["market", "$"],
  ["potion", "i"],
  ["monster", "m"],
  ["finish", "f"],
  ["lair", "f"],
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
  const { things } = match(words, places);
  const [place] = things;
  if (place && things.length === 1) return doing({ verb: "travel", to: place.location });
  if (place) {
    const options = things
      .slice(0, 20)
      .map(({ name, location }) => ({ label: name, line: `go to location ${location.id}` }));
    return asking("Which place?", options, "go to");
  }
  const letter = LANDMARKS.get(words.join(""));
  if (letter) return doing({ verb: "travel", to: letter });

  const way = first === "to" ? null : nearest(first, DIRECTIONS);
  const near = misspelled(words, places);
  const guess = way ? ` Did you mean "go ${way}"?` : near ? ` Did you mean "go to ${near.name}"?` : "";
  return puzzled(`You have not been anywhere called ${quoted(words.join(" "))}.${guess}`);
}
