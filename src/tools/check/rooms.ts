import type { Location } from "../../engine/model/location.js";
import { opposite } from "../../engine/places/directions.js";
import { neighboursIn } from "../../engine/places/room-graph.js";
import type { CheckContext } from "./context.js";
import { theItem, theLocation, whyNotHad } from "./reasons.js";

/** Exits with no way back, rooms with no light, and routes that jump. */
export function checkRooms(context: CheckContext): void {
  const { world, reach, reading } = context;
  const neighbours = neighboursIn(reach.geography);
  for (const from of world.locations) {
    for (const exit of from.features.exits) {
      if (!exit.twoWay || !exit.direction || exit.to === from || neighbours(exit.to).includes(from)) continue;
      const message = `The exit "${exit.name}" from ${theLocation(from)} has no way back, because ${theLocation(exit.to)} already uses "${opposite(exit.direction)}".`;
      context.warn(context.at(exit), message, 'Add a way back by another name, or write "one-way: true".');
    }
    if (!reach.reaches(from) || reach.canSeeIn(from)) continue;
    const [light] = reach.lights;
    const why = !light
      ? 'no item has "light"'
      : `${theItem(light)} ${reach.isFound(light) ? "can never be switched on" : "can never be had"}: ${whyNotHad(context, light)}`;
    const fix = 'Put an item with "light: true" where it can be had first, or give "dark" a condition.';
    const message = `${theLocation(from)} is always dark, so nothing in it can be seen; ${why}.`;
    context.warn(context.atLocation(from, "dark"), message, fix);
  }
  for (const { name, route } of world.people) {
    const legs = route.map((from, at) => [from, route[(at + 1) % route.length] as Location] as const);
    const leg = legs.find(([a, b]) => a !== b && !neighbours(a).includes(b) && !neighbours(b).includes(a));
    if (!leg) continue;
    const again = leg === legs.at(-1) ? " to begin again" : "";
    const message = `The route of ${name} jumps from ${theLocation(leg[0])} to ${theLocation(leg[1])}${again}, and they don't touch.`;
    context.warn(reading.siteOf(["people", name, "route"]), message, "List the rooms between them too.");
  }
}
