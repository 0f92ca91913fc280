import { buildWorld, type Overrides, type Reading } from "./build.js";
import { checkItems, checkLocations, placesOn } from "./cross-check.js";
import { readItems } from "./items/items.js";
import { readLocations } from "./locations/locations.js";
import { readMaps } from "./map/floors.js";
import { ProblemLog } from "./problem-log.js";
import { openTexts, type WorldFiles } from "./read-files.js";
import type { Records, TextFile } from "./records.js";
import type { Sheet } from "./settings/sheet.js";
import { checkParty, readTables } from "./tables/tables.js";

/** Reads a world from files that are already decoded. Files that play no part are left out. */
export function readRecords(files: readonly TextFile[]): Records {
  return recordsOf(openTexts(files), undefined);
}

/** Reads the files, in the forms that world.yaml declares, and builds the world. */
export function loadWorld(
  files: WorldFiles,
  sheet: Sheet | null,
  untitled: string,
  overrides: Overrides = {},
): Reading {
  return buildWorld(recordsOf(files, sheet), sheet, untitled, undefined, overrides);
}

/** What the files other than world.yaml say. */
export function recordsOf(opened: WorldFiles, _sheet: Sheet | null | undefined): Records {
  const { layout, files, settings } = opened;
  const log = new ProblemLog(opened.problems);
  if (!layout) return nothingRead(log);
  const named = (name: string | undefined): TextFile | null => files.get(name ?? "") ?? null;

  const maps = readMaps(
    layout.maps.flatMap((name) => named(name) ?? []),
    log,
  );
  const mapIsSound = !log.hasFatal;
  const places = placesOn(maps);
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

function nothingRead(log: ProblemLog): Records {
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
