import { groupBy } from "../../engine/grouping.js";
import type { Location } from "../../engine/model/location.js";
import type { Geography, Place } from "../../engine/places/geography.js";
import { layoutOf } from "../../engine/places/layout.js";
import { ALWAYS, type Condition } from "../../engine/rules/condition.js";
import { listed } from "../../engine/text.js";
import type { ByLocation, Find, Source } from "./contents.js";
import type { Stop } from "./route.js";
import { inWords } from "./wording.js";
import type { Section } from "./world-map.js";

/** A list of a huge world stops here. The route never does. */
const MOST_NOTES = 200;
const MOST_FINDS = 20;
/** On a map with a longer side, a place is listed with its row and column. */
const EASILY_SEARCHED = 7;

/** What a drawing has no room to say. */
export function sectionsOf(
  geography: Geography,
  contents: ByLocation<Find>,
  sources: readonly Source[],
  stops: readonly Stop[],
): Section[] {
  const { locations } = geography;
  const called = (location: Location | null): string => (location ? nameOf(location) : "anywhere");
  const places = [...locations.toSorted((a, b) => a.id - b.id), null].flatMap((location) => {
    const finds = contents.get(location) ?? [];
    const all = [...(location?.features.dark ? ["dark"] : []), ...(finds.length > 0 ? [summary(finds)] : [])];
    if (all.length === 0) return [];
    return `${location ? placeName(geography, geography.placeOf(location)) : called(null)}: ${all.join("; ")}`;
  });
  const setters = new Map<string, string>();
  for (const { at, cause, changes } of sources.toReversed())
    for (const { fact, direction } of changes)
      if (fact.kind === "flag" && direction !== "lowers")
        setters.set(fact.subject, at ? `${cause} at ${called(at)}` : cause);
  const way = (from: Location | null, to: Location, how: string, when: Condition): string =>
    `${called(from)} to ${called(to)}: ${how}${when === ALWAYS ? "" : `, if ${inWords(when, setters)}`}`;

  const locks = locations.flatMap((into) =>
    into.features.locks.flatMap(({ from, until }) =>
      until
        ? `${from ? `${called(from)} to` : "Into"} ${called(into)}, until ${inWords(until, setters)}`
        : [],
    ),
  );
  for (const { name, traits, keys } of new Set(locations.flatMap(({ features }) => features.doors))) {
    const key = keys[0] ? ` with ${keys[0].name}` : "";
    if (traits.starts.includes("locked")) locks.push(`${name}, until it is unlocked${key}`);
  }
  const layout = layoutOf(geography);
  const exits = locations.flatMap((from) =>
    from.features.exits.flatMap(({ name, direction, to, when }) => {
      // An exit that goes where it says is plain from the drawing.
      const [here, there] = [geography.placeOf(from), geography.placeOf(to)];
      const isPlain = layout.levelOf(here).hasRooms && layout.leadsStraight(here, direction, there);
      return isPlain && when === ALWAYS ? [] : way(from, to, `exit "${name}"`, when);
    }),
  );
  const teleports = sources.filter(({ destinations }) => destinations.length > 0);
  const byLocation = [...groupBy(teleports, ({ at }) => at).values()].flat();
  const jumps = byLocation.flatMap(({ at, destinations, cause, when }) =>
    destinations.map((to) => way(at, to, `teleport, by ${cause}`, when)),
  );
  return [
    { title: "Places", notes: cut(places) },
    { title: "Locks", notes: cut(locks) },
    { title: "Other ways", notes: cut([...exits, ...jumps]) },
    { title: "Route, by move", notes: legsOf(geography, stops) },
  ].filter(({ notes }) => notes.length > 0);
}

function cut(lines: readonly string[]): Section["notes"] {
  const more = lines.length - MOST_NOTES;
  const kept = more > 0 ? [...lines.slice(0, MOST_NOTES), `... and ${more} more`] : lines;
  return kept.map((text) => ({ text }));
}

function summary(finds: readonly Find[]): string {
  const wanted = new Set(
    finds.filter(({ mark, cause }) => mark === "goal" && !cause).map(({ name }) => name),
  );
  const goal = `goal for ${wanted.size > MOST_FINDS ? `${wanted.size} items` : listed([...wanted])}`;
  const causes = new Map<string, Set<string>>();
  for (const { mark, name, cause } of finds) {
    const kind = mark === "enemy" || mark === "person" ? ` (${mark})` : "";
    const what = mark === "goal" && !cause ? goal : name === "" ? mark : name + kind;
    const known = causes.get(what) ?? new Set();
    causes.set(what, cause ? known.add(cause) : known);
  }
  const distinct = [...causes].map(([what, by]) =>
    by.size > 0 ? `${what}, by ${listed([...by], "or")}` : what,
  );
  const more = distinct.length - MOST_FINDS;
  return distinct.slice(0, MOST_FINDS).join("; ") + (more > 0 ? `; and ${more} more` : "");
}

function nameOf({ label, id, room }: Location): string {
  return room || label === `location ${id}` ? label : `${label} #${id}`;
}

/** Rows and columns are counted from 1, as in play. */
function placeName({ floors }: Geography, { cell, location }: Place): string {
  if (!cell) return nameOf(location);
  const { floor, position } = cell;
  const square = `${floors.length > 1 ? `floor ${floor.number + 1}, ` : ""}row ${position[0] + 1}, column ${position[1] + 1}`;
  if (location.terrain) return square;
  return nameOf(location) + (Math.max(floor.width, floor.height) > EASILY_SEARCHED ? ` (${square})` : "");
}

/** The route in legs, each of which ends where something is done or the hero is carried off. */
function legsOf(geography: Geography, stops: readonly Stop[]): Section["notes"] {
  const legs: { label: string; text: string }[] = [];
  let steps: string[] = [];
  for (const [at, { place, move, by, commands }] of stops.entries()) {
    if (by !== null) steps.push(by.replace(/^go /, ""));
    if (at > 0 && commands.length === 0 && stops[at + 1]?.by && by !== null) continue;
    const how = at === 0 ? "Start at" : steps.length === 0 ? "Carried to" : `${runsOf(steps)} to`;
    legs.push({
      label: steps.length > 1 ? `${move - steps.length + 1}-${move}` : `${move}`,
      text: `${how} ${placeName(geography, place)}${commands.length > 0 ? `: ${runsOf(commands)}` : ""}`,
    });
    steps = [];
  }
  return legs;
}

/** "east x3, south". */
function runsOf(lines: readonly string[]): string {
  const runs: [string, number][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.[0] === line) last[1]++;
    else runs.push([line, 1]);
  }
  return runs.map(([line, times]) => (times > 1 ? `${line} x${times}` : line)).join(", ");
}
