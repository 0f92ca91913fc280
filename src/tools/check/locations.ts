import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import { opposite } from "../../engine/places/directions.js";
import { destinationOf } from "../../engine/rules/effect.js";
import { conditionToPass } from "../../engine/rules/world-conditions.js";
import { capitalised, listed } from "../../engine/text.js";
import type { Site } from "../../loader/problem.js";
import type { CheckContext } from "./context.js";
import { MEET_IT, needOf, theItem, theLocation, whyLocked, whyNotHad } from "./reasons.js";

interface Cause {
  readonly site: Site;
  readonly why: string;
  readonly fix: string;
}

/** The locations that one touches, whatever may shut the way. */
type Neighbours = (location: Location) => readonly Location[];

const OPEN_THE_WALL = 'Give the lock an "until", narrow it with "from", or add another way in.';
export const UNLOCK_IT = 'Put its key where it can be had first, or "unlock" it in a rule.';

/** Returns the goal items that its reports account for. */
export function checkLocations(context: CheckContext): ReadonlySet<Item> {
  const { geography } = context.reach;
  let known: Map<Location, Location[]> | undefined;
  const neighbours: Neighbours = (location) => {
    if (!known) {
      known = new Map(geography.locations.map((each) => [each, []]));
      for (const place of geography.places())
        for (const { to } of geography.linksFrom(place)) known.get(place.location)?.push(to.location);
    }
    return known.get(location) ?? [];
  };
  if (!context.inPart) checkWays(context, neighbours);
  return checkUnreached(context, neighbours);
}

function checkWays(context: CheckContext, neighbours: Neighbours): void {
  const { world, reach, reading } = context;
  for (const from of world.locations) {
    for (const exit of from.features.exits) {
      if (!exit.twoWay || !exit.direction || exit.to === from || neighbours(exit.to).includes(from)) continue;
      const message = `The exit "${exit.name}" from ${theLocation(from)} has no way back, because ${theLocation(exit.to)} already uses "${opposite(exit.direction)}".`;
      context.report(
        "warning",
        context.at(exit),
        message,
        'Add a way back by another name, or write "one-way: true".',
      );
    }
    if (!reach.reaches(from) || reach.canSeeIn(from)) continue;
    const [light] = reach.lights;
    const why = !light
      ? 'no item has "light"'
      : `${theItem(light)} ${reach.isFound(light) ? "can never be switched on" : "can never be had"}: ${whyNotHad(context, light)}`;
    const fix = 'Put an item with "light: true" where it can be had first, or give "dark" a condition.';
    const message = `${capitalised(theLocation(from))} is always dark, so nothing in it can be seen; ${why}.`;
    context.report("warning", context.atLocation(from, "dark"), message, fix);
  }
  for (const { name, route } of world.people) {
    const legs = route.map((from, at) => [from, route[(at + 1) % route.length] as Location] as const);
    const leg = legs.find(([a, b]) => a !== b && !neighbours(a).includes(b) && !neighbours(b).includes(a));
    if (!leg) continue;
    const again = leg === legs.at(-1) ? " to begin again" : "";
    const message = `The route of ${name} jumps from ${theLocation(leg[0])} to ${theLocation(leg[1])}${again}, and they don't touch.`;
    context.report(
      "warning",
      reading.siteOf(["people", name, "route"]),
      message,
      "List the rooms between them too.",
    );
  }
}

function checkUnreached(context: CheckContext, neighbours: Neighbours): ReadonlySet<Item> {
  const { world, reach, named, changes } = context;
  // The readers have already spoken of a location that is in no cell and that nothing leads to.
  const lost = world.locations.filter(
    (each) => !reach.reaches(each) && (each.onGrid || each.room || named.has(each)),
  );
  const stranded = new Map(lost.map((each): [Location, Item[]] => [each, []]));
  const sent = new Set(changes.flatMap(({ fact }) => (fact.kind === "in" ? fact.subject.item : [])));
  const boxIsSent = [...sent].some(({ traits }) => traits.holds);
  const explained = new Set<Item>();
  for (const item of world.goal) {
    const { start, target } = item;
    // An effect can deliver an item where the hero can't go.
    if (!target || target === start || sent.has(item) || boxIsSent) continue;
    const out = start && !reach.reaches(item) ? stranded.get(start) : undefined;
    if ((stranded.get(target) ?? out)?.push(item)) explained.add(item);
  }
  const causes = barriersTo(context, lost, neighbours);
  for (const [location, items] of stranded) {
    const { site, why, fix } = causes.get(location) ?? isolation(context, location);
    const names = items.slice(0, 3).map(theItem);
    if (items.length > 3) names.push(`${items.length - 3} more`);
    const so = items.length > 0 ? `, so ${listed(names)} can't be delivered` : "";
    context.report(
      so ? "error" : "warning",
      site,
      `${capitalised(theLocation(location))} can't be reached${so}. ${why}`,
      fix,
    );
  }
  return explained;
}

/** What shuts off each lost location, whether at its own threshold or further back. */
function barriersTo(
  context: CheckContext,
  lost: readonly Location[],
  neighbours: Neighbours,
): Map<Location, Cause> {
  const barred = lost.flatMap((each): [Location, Cause][] => {
    const cause = barrierTo(context, each);
    return cause ? [[each, cause]] : [];
  });
  const causes = new Map(barred);
  const isWall = ([, { fix }]: [Location, Cause]): number => Number(fix === OPEN_THE_WALL);
  for (const [gate, cause] of barred.sort((a, b) => isWall(a) - isWall(b))) {
    const beyond = { ...cause, why: `It lies beyond ${theLocation(gate)}. ${cause.why}` };
    const due = [gate];
    for (const location of due) {
      const { commandRules, enterRules } = location.features;
      const jumps = [...commandRules, ...enterRules].flatMap(({ then }) => then.map(destinationOf));
      for (const next of [...neighbours(location), ...jumps])
        if (next && !causes.has(next) && !context.reach.reaches(next)) {
          causes.set(next, beyond);
          due.push(next);
        }
    }
  }
  return causes;
}

/** Something that was meant to open explains more than a wall does. */
function barrierTo(context: CheckContext, location: Location): Cause | null {
  const { reach } = context;
  const links = reach.approaches.get(location) ?? [];
  for (const link of links) {
    const { by } = link;
    if (typeof by === "string") continue;
    if (!reach.canHold(by.when))
      return { site: context.at(by), why: `This exit needs ${needOf(context, by.when)}.`, fix: MEET_IT };
    if (by.door && !reach.canHold(conditionToPass({ ...link, locks: [] }))) {
      const why = `${capitalised(theItem(by.door))} is locked, and ${whyLocked(context, by.door)}.`;
      return { site: context.at(by.door), why, fix: UNLOCK_IT };
    }
  }
  const met = new Set(links.flatMap((link) => link.locks));
  const locks = location.features.locks.filter(
    (each) => met.has(each) && !(each.until && reach.canHold(each.until)),
  );
  const lock = locks.find(({ until }) => until) ?? locks[0];
  if (!lock) return null;
  if (lock.until)
    return { site: context.at(lock), why: `This lock needs ${needOf(context, lock.until)}.`, fix: MEET_IT };
  return { site: context.at(lock), why: 'This lock has no "until", so it never opens.', fix: OPEN_THE_WALL };
}

function isolation(context: CheckContext, location: Location): Cause {
  const { maps, locations } = context.reading.records;
  const [[map], { firstSquare }, { start }] = [maps, location, context.world];
  if (firstSquare === null || !map || !start) {
    const site = locations.find(({ id }) => id === location.id) ?? context.atLocation(location);
    return context.named.has(location)
      ? { site, why: "Nothing that leads to it can be used.", fix: "Open the way to its exit or teleport." }
      : { site, why: "No exit leads to it.", fix: "Add an exit to it from a place that can be reached." };
  }
  return {
    site: { file: map.file, line: map.rowLines[Math.floor(firstSquare / map.width)] ?? null },
    why: `No open path joins it to the start, ${theLocation(start)}.`,
    fix: "Join it to a place that can be reached, by a side and not a corner, or add an exit in world.yaml.",
  };
}
