import { checkItems, checkLocations, placesOn } from "./cross-check.js";
import { readItems } from "./items/items.js";
import { type Layout, layOut } from "./layout.js";
import { grouped, MAX_WORLD_LINES } from "./limits.js";
import { readLocations } from "./locations/locations.js";
import { readMaps } from "./map/floors.js";
import { ProblemLog } from "./problem-log.js";
import type { Records, TextFile } from "./records.js";
import { checkParty, readTables } from "./tables/tables.js";

/** Reads a world from files that are already decoded. Files that play no part are left out. */
export function readRecords(files: readonly TextFile[]): Records {
  const byName = new Map(files.map((file) => [file.name, file]));
  return readNamed([...byName.keys()], (name) => byName.get(name) ?? null, new ProblemLog());
}

/** Opens only the files that it needs. `open` gives null once it has logged why it can't. */
export function readNamed(
  names: readonly string[],
  open: (name: string) => TextFile | null,
  log: ProblemLog,
): Records {
  const layout = layOut(names, log);
  const files = layout && openAll(layout, open, log);
  if (!layout || !files) return nothingRead(log);
  const named = (name: string | undefined): TextFile | null => files.get(name ?? "") ?? null;

  const maps = readMaps(
    layout.maps.flatMap((name) => named(name) ?? []),
    log,
  );
  const mapIsSound = !log.hasFatal;
  const places = placesOn(maps);
  const settings = named(layout.settings);
  const locationsFile = named(layout.locations);
  const itemsFile = named(layout.items);
  const { locations, blockedText } = locationsFile
    ? readLocations(locationsFile, places, log.about(locationsFile.name))
    : { locations: [], blockedText: null };
  const items = itemsFile ? readItems(itemsFile, places, log.about(itemsFile.name)) : [];
  const tables = readTables(layout.tables, files, log);
  const records = { maps, locations, blockedText, items, ...tables, settings, files };

  if (layout.maps.length === 0) checkParty(layout.tables, tables, log);
  // Against a map that could not be read, everything else would look wrong too.
  if (mapIsSound && (maps.length > 0 || tables.heroes.length > 0)) {
    checkLocations(records, places, locationsFile !== null, log);
    checkItems(records, places, log);
  }
  return { ...records, problems: log.problems() };
}

export function nothingRead(log: ProblemLog): Records {
  return {
    maps: [],
    locations: [],
    blockedText: null,
    items: [],
    heroes: [],
    monsters: [],
    wares: [],
    settings: null,
    files: new Map(),
    problems: log.problems(),
  };
}

function openAll(
  layout: Layout,
  open: (name: string) => TextFile | null,
  log: ProblemLog,
): Map<string, TextFile> | null {
  const files = new Map<string, TextFile>();
  let lines = 0;
  for (const name of [
    ...layout.maps,
    layout.locations,
    layout.items,
    layout.settings,
    ...layout.tables.values(),
  ]) {
    const file = name === undefined ? null : open(name);
    if (!file) continue;
    lines += file.lines.length;
    if (lines > MAX_WORLD_LINES) {
      const message = `With this file the world has more than ${grouped(MAX_WORLD_LINES)} lines, the limit.`;
      log.about(file.name).fatal(null, message, "Make it smaller.");
      return null;
    }
    files.set(file.name, file);
  }
  return log.hasFatal ? null : files;
}
