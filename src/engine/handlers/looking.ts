import type { Sight } from "../command.js";
import { holds, worded } from "../conditions.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Person, Scenery } from "../model/location.js";
import { canFire } from "./rules.js";

export function peopleHere(game: Game): Person[] {
  return game.location?.features.people.filter(({ when }) => holds(game, when)) ?? [];
}

export function sceneryHere(game: Game): Scenery[] {
  return game.location?.features.scenery.filter(({ when }) => holds(game, when)) ?? [];
}

/** Everything that the player could name from here. */
export function inSight(game: Game): Sight[] {
  return [...game.itemsHere, ...game.itemsHeld, ...peopleHere(game), ...sceneryHere(game)];
}

/** The text of the location that the hero is in. */
export function placeText(game: Game, full: boolean): string {
  const { location } = game;
  if (!location) return "";
  const { features } = location;
  let text = full
    ? (worded(game, features.description) ?? location.description)
    : (worded(game, features.brief) ?? location.brief);
  for (const line of features.also) if (holds(game, line.when)) text += `\n${line.text}`;
  return text;
}

export function describe(game: Game, full: boolean): void {
  const { location, itemsHere: items } = game;
  if (!location) {
    game.tell({ type: "room", letter: game.map.letterOf(game.state.cell), items });
    return;
  }
  const people = peopleHere(game).map((person) => worded(game, person.presence) ?? `${person.name} is here.`);
  game.tell({ type: "place", location, text: placeText(game, full), people, items });
}

export function examine(game: Game, thing: Sight, among = false): null {
  game.tell({ type: "examined", thing, text: worded(game, thing.description), among });
  return null;
}

export function talk(game: Game, person: Person): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  game.tell({ type: "talked", person, text: worded(game, person.greeting) });
  const topics = (game.location?.features.commandRules ?? [])
    .filter((rule) => rule.topic?.person === person && canFire(game, rule) && holds(game, rule.menu))
    .map(({ topic }) => topic?.about ?? "");
  if (topics.length > 0) game.tell({ type: "topics", person, topics: [...new Set(topics)] });
  return null;
}
