import { buildWorld, type Overrides, type Reading } from "./build.js";
import { checkItems, checkLocations, placesOn } from "./cross-check.js";
import { type Form, parseForm } from "./forms/form.js";
import type { FormKind } from "./forms/line-pattern.js";
import { readItems } from "./items/items.js";
import { readGameData } from "./json/game-data.js";
import { readLocations } from "./locations/locations.js";
import { readMaps } from "./map/floors.js";
import { type FileLog, ProblemLog } from "./problem-log.js";
import type { WorldFiles } from "./read-files.js";
import type { Records, TextFile } from "./records.js";
import type { Forms } from "./settings/forms.js";
import { lineOf, type Sheet } from "./settings/sheet.js";
import { checkParty, readTables } from "./tables/tables.js";

/** Reads the files, in the forms that world.yaml declares, and builds the world. */
export function loadWorld(
  files: WorldFiles,
  sheet: Sheet | null,
  untitled: string,
  overrides: Overrides = {},
): Reading {
  return buildWorld(recordsOf(files, sheet), sheet, untitled, undefined, overrides);
}

const NOTHING = {
  maps: [],
  locations: [],
  blockedText: null,
  items: [],
  heroes: [],
  monsters: [],
  wares: [],
  gameData: null,
  layout: null,
};

/** What the files other than world.yaml say. */
export function recordsOf(opened: WorldFiles, sheet: Sheet | null): Records {
  const { layout, files, settings, solution, problems } = opened;
  if (!layout) return { ...NOTHING, settings, solution, files, problems };
  const log = new ProblemLog(problems);
  const named = (name: string | undefined): TextFile | null => files.get(name ?? "") ?? null;
  const maps = readMaps(
    layout.maps.flatMap((name) => named(name) ?? []),
    log,
  );
  const places = placesOn(maps);
  const locationsFile = named(layout.locations);
  const itemsFile = named(layout.items);
  const formOf = (kind: FormKind, file: TextFile | null): Form | null =>
    sheet && declaredForm(kind, file !== null, sheet, log.about(settings?.name ?? "world.yaml"));
  const locationsForm = formOf("locations", locationsFile);
  const itemsForm = formOf("items", itemsFile);
  const jsonFile = named(layout.gameData);
  if (jsonFile) {
    const records = {
      ...NOTHING,
      ...readGameData(jsonFile, log.about(jsonFile.name)),
      settings,
      solution,
      files,
    };
    const rooms = records.gameData?.rooms ?? [];
    checkItems(records, new Map(rooms.map(({ id, line }) => [id, line])), sheet, log);
    return { ...records, problems: log.problems() };
  }
  // Against a map or a form that could not be read, everything else would look wrong too.
  const isSound = !log.hasFatal;

  const { locations, blockedText } = locationsFile
    ? readLocations(locationsFile, locationsForm, places, log.about(locationsFile.name))
    : NOTHING;
  const items = itemsFile ? readItems(itemsFile, itemsForm, maps[0], places, log.about(itemsFile.name)) : [];
  const names = { locations: layout.locations, items: layout.items };
  const tables = readTables(layout.tables, files, log);
  const records = {
    maps,
    locations,
    blockedText,
    items,
    ...tables,
    gameData: null,
    layout: names,
    settings,
    solution,
    files,
  };

  if (layout.maps.length === 0) checkParty(layout.tables, tables, log);
  if (isSound && (maps.length > 0 || tables.heroes.length > 0)) {
    checkLocations(records, places, layout, log);
    checkItems(records, places, sheet, log);
  }
  return { ...records, problems: log.problems() };
}

function declaredForm(kind: FormKind, hasFile: boolean, sheet: Sheet, log: FileLog): Form | null {
  const example = (sheet.settings as { forms?: Forms } | null)?.forms?.[kind];
  if (example === undefined) return null;
  const line = lineOf(sheet.lines, ["forms", kind]);
  const form = parseForm(kind, example);
  if ("message" in form) log.fatal(line, form.message, form.fix);
  else if (!hasFile)
    log.warn(line, `There is no ${kind}.txt for this form to read.`, "Add the file, or remove the form.");
  return "message" in form ? null : form;
}
