import type { Exit, Location } from "../model/location.js";
import { ALWAYS } from "../rules/condition.js";
import { COMPASS } from "./directions.js";
import { BLOCKED, type Floor, neighbour } from "./floor.js";
import type { Geography, Link, Place } from "./geography.js";
import { STEP_KEYS } from "./ways.js";

/** The links that the hero could ever try: not a step on the grid whose direction an exit has taken for good. */
export function lastingLinks(geography: Geography, from: Place): Link[] {
  const links = geography.linksFrom(from);
  const { exits } = from.location.features;
  const takes = ({ when, cues }: Exit, line: string): boolean =>
    when === ALWAYS && cues.some(({ keys }) => keys.includes(line));
  return exits.length === 0
    ? links
    : links.filter(({ by }) => typeof by !== "string" || !exits.some((exit) => takes(exit, STEP_KEYS[by])));
}

/** Whether a lock shuts it for good. */
export function isWalled({ locks }: Link): boolean {
  return locks.some(({ until }) => !until);
}

/** Tells which locations one has a link to, whatever may shut it. The table is made on first use. */
export function neighboursIn(geography: Geography): (location: Location) => readonly Location[] {
  const known = new Map<Location, Location[]>();
  return (location) => {
    for (const place of known.size > 0 ? [] : geography.places()) {
      const neighbours = known.get(place.location) ?? [];
      for (const { to } of geography.linksFrom(place)) neighbours.push(to.location);
      known.set(place.location, neighbours);
    }
    return known.get(location) ?? [];
  };
}

/** For each square of a floor, whether a step can land on it. It makes no places, since there may be a million. */
export function enteredSquares(floor: Floor): Uint8Array {
  const { letters, offset, start } = floor;
  const entered = new Uint8Array(letters.length);
  const due = [start];
  for (let square = due.pop(); square !== undefined; square = due.pop()) {
    for (const direction of COMPASS) {
      const next = neighbour(floor, square, direction);
      if (next < 0 || entered[next - offset] || letters[next - offset] === BLOCKED) continue;
      entered[next - offset] = 1;
      due.push(next);
    }
  }
  return entered;
}
