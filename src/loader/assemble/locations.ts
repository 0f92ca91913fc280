import defaults from "../../../data/defaults.json" with { type: "json" };
import { Location, type LocationFacts } from "../../engine/model/location.js";
import { BLOCKED, type Floor, letteredFloors, TERRAIN_LETTERS } from "../../engine/places/floor.js";
import { Geography } from "../../engine/places/geography.js";
import type { NumberedMap, Records } from "../records.js";
import type { WordingSetting } from "../settings/conditions-and-effects.js";
import type { Settings } from "../settings/schema.js";
import { entriesOf, handleOf, type Names } from "./names.js";

export interface Places {
  /** Null when the map is to be drawn from the seed. */
  readonly geography: Geography | null;
  readonly locations: readonly Location[];
  /** Null on a lettered map. */
  readonly start: Location | null;
}

type AddLocation = (facts: LocationFacts, square: number | null) => Location;

/** The floors, the locations of a numbered map, and the rooms. */
export function makePlaces(records: Records, settings: Settings, names: Names): Places {
  const [map] = records.maps;
  if (map?.kind === "lettered" || (!map && !settings.rooms)) return letteredPlaces(records, settings, names);
  const locations: Location[] = [];
  const add: AddLocation = (facts, square) => {
    const location = new Location(locations.length, facts, square);
    locations.push(location);
    names.locations.set(location.id, location);
    return location;
  };

  const factsOf = numberedFacts(records, settings, names);
  const squares = Int32Array.from(map?.cells ?? [], (id, square) =>
    id < 0 ? -1 : (names.locations.get(id) ?? add(factsOf(id), square)).index,
  );
  const lowest = locations.reduce<Location | null>(
    (low, each) => (low && low.id < each.id ? low : each),
    null,
  );
  for (const { id } of records.locations) if (!names.locations.has(id)) add(factsOf(id), null);
  addRooms(settings, names, add);

  const [firstRoom] = names.rooms.values();
  const stated = settings.start !== undefined && names.destination(settings.start, ["start"]);
  const start = stated || (lowest ?? firstRoom ?? null);
  if (!start) {
    names.fail(["rooms"], "There are no rooms.", "Add one, such as Hall: { description: A bare hall. }.");
    return { geography: null, locations, start };
  }
  const entrance = (start.onGrid ? start : lowest)?.firstSquare ?? 0;
  const floors = map ? [numberedFloor(map, squares, entrance)] : [];
  return { geography: new Geography(floors, locations, start), locations, start };
}

function letteredPlaces({ maps }: Records, settings: Settings, names: Names): Places {
  if (settings.rooms)
    names.fail(["rooms"], "A map of letters can't have rooms beside it.", 'Take out map.txt or "rooms".');
  names.optionalLocation(settings.start, ["start"]);
  const floors = letteredFloors(maps.flatMap((map) => (map.kind === "lettered" ? [map.rows] : [])));
  return { geography: floors.length > 0 ? new Geography(floors, []) : null, locations: [], start: null };
}

function numberedFloor({ width, height, cells }: NumberedMap, locations: Int32Array, start: number): Floor {
  const letters = cells.map((id) => (id < 0 ? BLOCKED : TERRAIN_LETTERS.open)).join("");
  return { number: 0, width, height, offset: 0, start, letters, locations };
}

/** What locations.txt says of an id, with the name and points that world.yaml gives it. */
function numberedFacts(records: Records, settings: Settings, names: Names): (id: number) => LocationFacts {
  const written = new Map(records.locations.map((record) => [record.id, record]));
  const idOf = (key: string): number | undefined =>
    /^\d+$/.test(key)
      ? Number(key)
      : records.locations.find(({ name }) => name !== null && handleOf(name) === handleOf(key))?.id;
  const extras = new Map(entriesOf(settings.locations, []).map(([key, setting]) => [idOf(key), setting]));
  for (const { brief, description, file, line } of records.locations)
    if (brief.includes("{") || description.includes("{"))
      names.text(`${brief}\n${description}`, { file, line });
  return (id) => {
    const bare = defaults.bareRoom;
    const facts = written.get(id) ?? { id, name: null, points: 0, brief: bare, description: bare };
    const extra = extras.get(id);
    return extra ? { ...facts, name: extra.name ?? facts.name, points: extra.points ?? facts.points } : facts;
  };
}

function addRooms(settings: Settings, names: Names, add: AddLocation): void {
  const rooms = entriesOf(settings.rooms, ["rooms"]);
  // An object lists keys that are numbers first, and not as they were written.
  if (rooms.some(([key]) => /^\d+$/.test(key)))
    rooms.sort(([, , a], [, , b]) => (names.line(a) ?? 0) - (names.line(b) ?? 0));
  const stated = new Set(rooms.map(([, { id }]) => id));
  let free = 1;
  for (const [room, setting, path] of rooms) {
    while (stated.has(free) || names.locations.has(free)) free++;
    const { id = free, name = room, points = 0 } = setting;
    if (room === "") names.fail(path, "This room has no name.", "Give it one.");
    else if (names.locations.has(id))
      names.fail([...path, "id"], `Another location has the id ${id}.`, "Choose another, or leave it out.");
    else {
      const [brief, description] = [plainText(setting.brief), plainText(setting.description)];
      names.rooms.set(room, add({ id, name, points, brief, description, room }, null));
    }
  }
}

/** The text that a wording falls back on. */
function plainText(wording: WordingSetting | undefined): string {
  const last = [wording ?? []].flat().at(-1) ?? "";
  return typeof last === "string"
    ? last
    : last.if
      ? ""
      : (last.text ?? last.cycle?.[0] ?? last.random?.[0] ?? "");
}
