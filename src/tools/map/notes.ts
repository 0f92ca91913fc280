import type { Game } from "../../engine/game.js";
import type { Location } from "../../engine/model/location.js";
import { ALWAYS } from "../../engine/rules/rule.js";
import { listed } from "../../engine/text.js";
import type { Note, Section } from "./atlas.js";
import type { Find } from "./contents.js";
import { inWords } from "./needs.js";
import type { Shortcut, Source } from "./passages.js";
import type { Stop } from "./route.js";

/** A list of a huge world stops here. The route never does. */
const MOST_NOTES = 200;
const MOST_FINDS = 20;
/** On a map with a longer side, a place is listed with its row and column. */
const EASILY_SEARCHED = 7;

export interface Findings {
  readonly contents: ReadonlyMap<Location | null, readonly Find[]>;
  readonly sources: readonly Source[];
  readonly shortcuts: readonly Shortcut[];
  readonly stops: readonly Stop[];
}

/** What a drawing has no room to say. */
export function sectionsOf(game: Game, { contents, sources, shortcuts, stops }: Findings): Section[] {
  const { locations } = game.world;
  const called = (location: Location | null): string =>
    location ? whereIs(game, location.spot) : "anywhere";
  const places = [...locations.toSorted((a, b) => a.id - b.id), null].flatMap((location) => {
    const finds = contents.get(location);
    if (!finds) return [];
    return { label: "", text: `${location ? pinned(game, location.spot) : called(null)}: ${summary(finds)}` };
  });
  const setters = new Map<string, string>();
  for (const { at, cause, effects } of sources.toReversed()) {
    for (const effect of effects)
      if (effect.kind === "set") setters.set(effect.name, at ? `${cause} at ${called(at)}` : cause);
  }
  const locks = locations.flatMap((into) =>
    into.features.locks.flatMap(({ from, until }) =>
      until
        ? {
            label: "",
            text: `${from ? `${called(from)} to` : "Into"} ${called(into)}, until ${inWords(until, setters)}`,
          }
        : [],
    ),
  );
  const ways = shortcuts.map(({ from, to, how, when }) => ({
    label: "",
    text: `${called(from)} to ${called(to)}: ${how}${when === ALWAYS ? "" : `, if ${inWords(when, setters)}`}`,
  }));
  return [
    { title: "Places", notes: cut(places) },
    { title: "Locks", notes: cut(locks) },
    { title: "Other ways", notes: cut(ways) },
    { title: "Route, by move", notes: legsOf(game, stops) },
  ].filter(({ notes }) => notes.length > 0);
}

function cut(notes: readonly Note[]): readonly Note[] {
  const more = notes.length - MOST_NOTES;
  return more > 0 ? [...notes.slice(0, MOST_NOTES), { label: "", text: `... and ${more} more` }] : notes;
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

function whereIs(game: Game, spot: number): string {
  const location = game.map.locationAt(spot);
  if (!location) return cellOf(game, spot);
  const { label, id } = location;
  return label === `location ${id}` ? label : `${label} #${id}`;
}

function pinned(game: Game, spot: number): string {
  const { map } = game;
  const isLarge = Math.max(map.floor.width, map.floor.height) > EASILY_SEARCHED;
  const cell = isLarge && spot >= 0 && map.locationAt(spot) ? ` (${cellOf(game, spot)})` : "";
  return whereIs(game, spot) + cell;
}

/** Counted from 1, as in play. */
function cellOf({ map }: Game, spot: number): string {
  const index = map.floors.findLastIndex(({ offset }) => offset <= spot);
  const { offset = 0, width = 1 } = map.floors[index] ?? {};
  const cell = `row ${Math.floor((spot - offset) / width) + 1}, column ${((spot - offset) % width) + 1}`;
  return map.floors.length > 1 ? `floor ${index + 1}, ${cell}` : cell;
}

/** The route in legs, each of which ends where something is done or the hero is carried off. */
function legsOf(game: Game, stops: readonly Stop[]): Note[] {
  const legs: Note[] = [];
  let steps: string[] = [];
  for (const [at, { spot, move, by, deeds }] of stops.entries()) {
    if (by !== null) steps.push(by.replace(/^go /, ""));
    if (at > 0 && deeds.length === 0 && stops[at + 1]?.by && by !== null) continue;
    const how = at === 0 ? "Start at" : steps.length === 0 ? "Carried to" : `${runsOf(steps)} to`;
    legs.push({
      label: steps.length > 1 ? `${move - steps.length + 1}-${move}` : `${move}`,
      text: `${how} ${pinned(game, spot)}${deeds.length > 0 ? `: ${runsOf(deeds)}` : ""}`,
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
