import defaults from "../../../data/defaults.json" with { type: "json" };
import { Location, type LocationFacts } from "../../engine/model/location.js";
import { type Floor, letteredFloor } from "../../engine/places/floor.js";
import type { NumberedMap, Records } from "../records.js";
import type { Settings } from "../settings/schema.js";
import { entriesOf, type Names } from "./names.js";

export interface Ground {
  readonly floors: readonly Floor[];
  readonly locations: readonly Location[];
  readonly start: Location | null;
}

/** The floors, and on a numbered map the locations. */
export function layGround(records: Records, settings: Settings, names: Names): Ground {
  const [first] = records.maps;
  if (first?.kind === "numbered") return numberedGround(first, records, settings, names);
  const floors: Floor[] = [];
  let offset = 0;
  for (const map of records.maps) {
    if (map.kind === "lettered") floors.push(letteredFloor(map.rows, offset));
    offset += map.width * map.height;
  }
  names.optionalLocation(settings.start, ["start"]);
  return { floors, locations: [], start: null };
}

function numberedGround(map: NumberedMap, records: Records, settings: Settings, names: Names): Ground {
  const renamed = new Map(entriesOf(settings.locations, []).map(([id, { name }]) => [Number(id), name]));
  const written = new Map<number, LocationFacts>();
  for (const record of records.locations) written.set(record.id, record);
  const locations: Location[] = [];
  const add = (id: number, cell: number | null): Location => {
    const bare = defaults.bareRoom;
    const facts = written.get(id) ?? { id, name: null, points: 0, brief: bare, description: bare };
    const name = renamed.get(id);
    const location = new Location(locations.length, name ? { ...facts, name } : facts, cell);
    locations.push(location);
    names.locations.set(id, location);
    return location;
  };

  const places = new Int32Array(map.cells.length).fill(-1);
  let lowest: Location | null = null;
  for (const [cell, id] of map.cells.entries()) {
    if (id < 0) continue;
    const location = names.locations.get(id) ?? add(id, cell);
    places[cell] = location.index;
    if (!lowest || id < lowest.id) lowest = location;
  }
  for (const id of written.keys()) if (!names.locations.has(id)) add(id, null);

  const start = (settings.start !== undefined && names.destination(settings.start, ["start"])) || lowest;
  const letters = map.cells.map((id) => (id < 0 ? "#" : "n")).join("");
  const firstCell = (start?.onMap ? start : lowest)?.spot ?? 0;
  const floor = { width: map.width, height: map.height, offset: 0, start: firstCell, letters, places };
  return { floors: [floor], locations, start };
}
