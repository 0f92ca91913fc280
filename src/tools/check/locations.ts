import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import { neighboursIn } from "../../engine/places/room-graph.js";
import { destinationOf } from "../../engine/rules/effect.js";
import { conditionToPass } from "../../engine/rules/world-conditions.js";
import { capitalised } from "../../engine/text.js";
import type { Site } from "../../loader/problem.js";
import { firstFew } from "../../loader/problem-log.js";
import type { CheckContext } from "./context.js";
import { MEET_IT, needOf, theItem, theLocation, UNLOCK_IT, whyLocked } from "./reasons.js";

interface Cause {
  readonly site: Site;
  readonly why: string;
  readonly fix: string;
}

const OPEN_THE_WALL = 'Give the lock an "until", narrow it with "from", or add another way in.';

/** Reports each location that can't be reached. Returns the goal items that those reports account for. */
export function checkLocations(context: CheckContext): ReadonlySet<Item> {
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
    if (!target || target === start || boxIsSent || sent.has(item)) continue;
    const out = start && !reach.reaches(item) ? stranded.get(start) : undefined;
    if ((stranded.get(target) ?? out)?.push(item)) explained.add(item);
  }
  const causes = barriersTo(context, lost);
  for (const [location, items] of stranded) {
    const { site, why, fix } = causes.get(location) ?? isolation(context, location);
    const so = items.length > 0 ? `, so ${firstFew(items.map(theItem), 3)} can't be delivered` : "";
    const message = `${theLocation(location)} can't be reached${so}. ${why}`;
    context.report(so ? "error" : "warning", site, message, fix);
  }
  return explained;
}

/** What shuts off each lost location, whether at its own threshold or further back. */
function barriersTo(context: CheckContext, lost: readonly Location[]): Map<Location, Cause> {
  const barred = lost.flatMap((each): [Location, Cause][] => {
    const cause = barrierTo(context, each);
    return cause ? [[each, cause]] : [];
  });
  const causes = new Map(barred);
  const neighbours = neighboursIn(context.reach.geography);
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
