import { neighbour } from "../../engine/places/floor.js";
import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Lock } from "../../engine/rules/rule.js";
import { listed } from "../../engine/text.js";
import { DIRECTIONS } from "../../engine/verbs.js";
import type { World } from "../../engine/world.js";
import type { Inquiry, Site } from "./inquiry.js";
import { needOf, theItem } from "./obstacles.js";

interface Cause {
  readonly site: Site;
  readonly why: string;
  readonly fix: string;
}

export const MEET_IT = "Make that possible beforehand, or change the condition.";

/** Reports each location that can't be reached. Returns the goal items that those reports account for. */
export function checkPlaces(inquiry: Inquiry): ReadonlySet<Item> {
  const { world, reading, named } = inquiry;
  // The readers have already spoken of a location that is in no cell and that nothing leads to.
  const lost = world.locations.filter(
    (place) => !inquiry.reaches(place) && (place.onMap || named.has(place)),
  );
  const stranded = new Map(lost.map((place): [Location, Item[]] => [place, []]));
  const explained = new Set<Item>();
  for (const item of world.goal) {
    const out = item.start && !inquiry.outlook.found(item).possible ? stranded.get(item.start) : undefined;
    const bound = item.target && item.target !== item.start ? stranded.get(item.target) : undefined;
    if (item.target && item.target !== item.start && (bound ?? out)?.push(item)) explained.add(item);
  }
  const records = new Map(lost.length > 0 ? reading.records.locations.map((each) => [each.id, each]) : []);
  const causes = barriersTo(inquiry, lost);
  for (const [place, items] of stranded) {
    const { site, why, fix } = causes.get(place) ?? isolation(inquiry, place, records.get(place.id));
    const names = items.slice(0, 3).map(theItem);
    if (items.length > 3) names.push(`${items.length - 3} more`);
    const so = items.length > 0 ? `, so ${listed(names)} can't be delivered` : "";
    inquiry.report(so ? "error" : "warning", site, `Location ${place.id} can't be reached${so}. ${why}`, fix);
  }
  return explained;
}

/** The lock or exit that shuts off each lost place, whether at its own threshold or further back. */
function barriersTo(inquiry: Inquiry, lost: readonly Location[]): ReadonlyMap<Location, Cause> {
  const barred = lost.flatMap((place): [Location, Cause][] => {
    const cause = barrierTo(inquiry, place);
    return cause ? [[place, cause]] : [];
  });
  const causes = new Map(barred);
  const onward = barred.length > 0 ? waysOnFrom(inquiry.world, lost) : null;
  const isWall = ([, { fix }]: [Location, Cause]): number => Number(fix !== MEET_IT);
  for (const [gate, cause] of barred.toSorted((a, b) => isWall(a) - isWall(b))) {
    const beyond = { ...cause, why: `It lies beyond location ${gate.id}. ${cause.why}` };
    const due = [gate];
    for (const place of due) {
      for (const next of onward?.get(place) ?? []) {
        if (causes.has(next) || !onward?.has(next)) continue;
        causes.set(next, beyond);
        due.push(next);
      }
    }
  }
  return causes;
}

/** Where each of these places leads, were nothing locked. */
function waysOnFrom(
  world: World,
  places: readonly Location[],
): ReadonlyMap<Location | undefined, Location[]> {
  const ways = new Map<Location | undefined, Location[]>();
  for (const place of places) {
    const { exits, commandRules, enterRules } = place.features;
    const effects = [...commandRules, ...enterRules].flatMap(({ then }) => then);
    const jumps = effects.flatMap((effect) => (effect.kind === "teleport" ? effect.location : []));
    ways.set(place, [...exits.map(({ to }) => to), ...jumps]);
  }
  const [floor] = world.floors;
  const at = (cell: number): Location | undefined => world.locations[floor?.places?.[cell] ?? -1];
  for (let cell = 0; floor && cell < floor.letters.length; cell++) {
    const onward = ways.get(at(cell));
    onward?.push(...DIRECTIONS.flatMap((direction) => at(neighbour(floor, cell, direction)) ?? []));
  }
  return ways;
}

/** A door or an exit that was meant to open explains more than a wall does. */
function barrierTo(inquiry: Inquiry, place: Location): Cause | null {
  const { outlook } = inquiry;
  const approaches = outlook.roads.approaches.get(place) ?? [];
  for (const { from, exit } of approaches) {
    if (!exit || outlook.canHold(exit.when)) continue;
    const why = `This exit needs ${needOf(inquiry, exit.when)}.`;
    return { site: inquiry.atExit(from, exit), why, fix: MEET_IT };
  }
  const sides = new Set(approaches.map(({ from }) => from));
  const inTheWay = ({ from, until }: Lock): boolean =>
    (from ? sides.has(from) : sides.size > 0) && !(until && outlook.canHold(until));
  const locks = place.features.locks.filter(inTheWay);
  const lock = locks.find(({ until }) => until) ?? locks[0];
  if (!lock) return null;
  const site = inquiry.inSettings(lock.line);
  if (lock.until) return { site, why: `This lock needs ${needOf(inquiry, lock.until)}.`, fix: MEET_IT };
  const fix = 'Give the lock an "until", narrow it with "from", or add another way in.';
  return { site, why: 'This lock has no "until", so it never opens.', fix };
}

function isolation({ reading, world }: Inquiry, place: Location, record: Site | undefined): Cause {
  const [map] = reading.records.maps;
  if (!place.onMap || !map) {
    const why = "It is not on the map, and nothing that leads to it can be used.";
    return { site: record ?? { file: ".", line: null }, why, fix: "Open the way to its exit or teleport." };
  }
  return {
    site: { file: map.file, line: map.rowLines[Math.floor(place.spot / map.width)] ?? null },
    why: `No open path joins it to the start, location ${world.start?.id}.`,
    fix: "Join it to a place that can be reached, by a side and not a corner, or add an exit in world.yaml.",
  };
}
