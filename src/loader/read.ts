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
import { type CheckedYaml, lineOf } from "./settings/checked-yaml.js";
import type { Forms } from "./settings/forms.js";
import { checkParty, readTables } from "./tables/tables.js";

/** Reads the files, in the forms that world.yaml declares, and builds the world. */
export function loadWorld(
  files: WorldFiles,
  yaml: CheckedYaml | null,
  untitled: string,
  overrides: Overrides = {},
): Reading {
  return buildWorld(recordsOf(files, yaml), yaml, untitled, undefined, overrides);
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
  roles: null,
};

/** What the files other than world.yaml say. */
export function recordsOf(opened: WorldFiles, yaml: CheckedYaml | null): Records {
  const { roles, files, settings, solution, problems } = opened;
  if (!roles) return { ...NOTHING, settings, solution, files, problems };
  const log = new ProblemLog(problems);
  const named = (name: string | undefined): TextFile | null => files.get(name ?? "") ?? null;
  const maps = readMaps(
    roles.maps.flatMap((name) => named(name) ?? []),
    log,
  );
  const places = placesOn(maps);
  const locationsFile = named(roles.locations);
  const itemsFile = named(roles.items);
  const formOf = (kind: FormKind, file: TextFile | null): Form | null =>
    yaml && declaredForm(kind, file !== null, yaml, log.about(settings?.name ?? "world.yaml"));
  const locationsForm = formOf("locations", locationsFile);
  const itemsForm = formOf("items", itemsFile);
  const jsonFile = named(roles.gameData);
  if (jsonFile) {
    const records = {
      ...NOTHING,
      ...readGameData(jsonFile, log.about(jsonFile.name)),
      settings,
      solution,
      files,
    };
    const rooms = records.gameData?.rooms ?? [];
    checkItems(records, new Map(rooms.map(({ id, line }) => [id, line])), yaml, log);
    return { ...records, problems: log.problems() };
  }
  // Against a map or a form that could not be read, everything else would look wrong too.
  const isSound = !log.hasFatal;

  const { locations, blockedText } = locationsFile
    ? readLocations(locationsFile, locationsForm, places, log.about(locationsFile.name))
    : NOTHING;
  const items = itemsFile ? readItems(itemsFile, itemsForm, maps[0], places, log.about(itemsFile.name)) : [];
  const names = { locations: roles.locations, items: roles.items };
  const tables = readTables(roles.tables, files, log);
  const records = {
    maps,
    locations,
    blockedText,
    items,
    ...tables,
    gameData: null,
    roles: names,
    settings,
    solution,
    files,
  };

  if (roles.maps.length === 0) checkParty(roles.tables, tables, log);
  if (isSound && (maps.length > 0 || tables.heroes.length > 0)) {
    checkLocations(records, places, roles, log);
    checkItems(records, places, yaml, log);
  }
  return { ...records, problems: log.problems() };
}

function declaredForm(kind: FormKind, hasFile: boolean, yaml: CheckedYaml, log: FileLog): Form | null {
  const example = (yaml.settings as { forms?: Forms } | null)?.forms?.[kind];
  if (example === undefined) return null;
  const line = lineOf(yaml.lines, ["forms", kind]);
  const form = parseForm(kind, example);
  if ("message" in form) log.fatal(line, form.message, form.fix);
  else if (!hasFile)
    log.warn(line, `There is no ${kind}.txt for this form to read.`, "Add the file, or remove the form.");
  return "message" in form ? null : form;
}
