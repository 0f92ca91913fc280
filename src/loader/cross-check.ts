import { listed } from "../engine/text.js";
import type { FileRoles } from "./file-roles.js";
import { firstFew, type ProblemLog, shortened } from "./problem-log.js";
import { itemSettings } from "./read-settings.js";
import type { MapRecord, Records, Source } from "./records.js";
import type { CheckedYaml } from "./settings/checked-yaml.js";

/** Each location id on the map, with the line of its first cell. */
export type Places = ReadonlyMap<number, number>;

type Read = Omit<Records, "problems">;

const MOST_NAMED = 12;
const PUT_ON_MAP = "Put the location's id on the map, or lead to it from world.yaml.";

export function placesOn(maps: readonly MapRecord[]): Places {
  const places = new Map<number, number>();
  const map = maps[0];
  if (map?.kind !== "numbered") return places;
  map.cells.forEach((id, cell) => {
    if (id >= 0 && !places.has(id)) places.set(id, map.rowLines[Math.floor(cell / map.width)] ?? 1);
  });
  return places;
}

export function checkLocations(read: Read, places: Places, roles: FileRoles, log: ProblemLog): void {
  const mapLog = log.about(read.maps[0]?.file ?? "map.txt");
  const defined = new Set(read.locations.map(({ id }) => id));
  const others = roles.otherLocations.slice(0, 3);
  const elsewhere =
    others.length > 0 ? ` ${listed(others)} ${others.length > 1 ? "were" : "was"} not read.` : "";
  if (roles.locations === undefined && places.size > 0) {
    const message = `There is no locations.txt, so the locations on the map are not defined.${elsewhere}`;
    mapLog.error(read.maps[0]?.rowLines[0] ?? null, message, "Add locations.txt, with a record for each id.");
    return;
  }
  const missing = [...places.keys()].filter((id) => !defined.has(id));
  if (missing.length > 0) {
    const [subject, is] = missing.length > 1 ? ["Locations", "are"] : ["Location", "is"];
    const message = `${subject} ${firstFew(missing.map(String), MOST_NAMED)} ${is} on the map but ${is} not defined.${elsewhere}`;
    const fix = elsewhere
      ? `Move every record into ${roles.locations}.`
      : "Add a LOCATION record for each id, or write -1 where there is no place.";
    mapLog.error(places.get(missing[0] ?? 0) ?? null, message, fix);
    for (const other of others)
      log.about(other).guess(null, `This file was not read: only ${roles.locations} is.`, fix);
  }
  for (const location of read.locations) {
    if (places.has(location.id)) continue;
    warnOffMap(read, location, location.id, `Location ${location.id} is not on the map.`, log);
  }
}

/** Passes over a start or a target that world.yaml replaces. */
export function checkItems(read: Read, places: Places, yaml: CheckedYaml | null, log: ProblemLog): void {
  const settingOf = itemSettings(yaml?.settings ?? null);
  const defined = new Set(read.locations.map(({ id }) => id));
  for (const item of read.items) {
    const check = (id: number, outcome: string, fix: string): void => {
      if (id < 0 || places.has(id)) return;
      const so = `so the ${shortened(item.name)} ${outcome}.`;
      if (defined.has(id)) warnOffMap(read, item, id, `Location ${id} is not on the map, ${so}`, log);
      else log.about(item.file).warn(item.line, `There is no location ${id}, ${so}`, fix);
    };
    const setting = settingOf(item.name);
    if (setting.at === undefined)
      check(item.start, "can't be found", "Start it at an id on the map, or at -1 if a rule brings it in.");
    if (setting.target === undefined)
      check(item.target, "is no goal", "Give it a target that is on the map, or -1 for none.");
  }
}

function warnOffMap(
  read: Read,
  { file, line }: Source,
  offMap: number,
  message: string,
  log: ProblemLog,
): void {
  // world.yaml may make these void one by one, which can't be done to those that are only counted.
  const mostAlike = read.settings ? 1000 : undefined;
  log.add({ severity: "warning", file, line, message, fix: PUT_ON_MAP, offMap }, mostAlike);
}
