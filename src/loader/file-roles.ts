import { firstFew, type ProblemLog } from "./problem-log.js";
import { TABLES, type Table } from "./tables/kinds.js";

/** Which file plays which part. */
export interface FileRoles {
  readonly maps: readonly string[];
  readonly locations: string | undefined;
  readonly items: string | undefined;
  /** Never beside a map, locations or items. */
  readonly gameData: string | undefined;
  readonly settings: string | undefined;
  readonly tables: ReadonlyMap<Table, string>;
  /** Files such as `puzzle_locations.txt`, which are not read but may explain a missing location. */
  readonly otherLocations: readonly string[];
}

type Role = "map" | "locations" | "items" | "game data" | "settings" | `floor ${number}` | Table;

function roleOf(name: string): Role | undefined {
  const base = name.slice(name.indexOf("/") + 1).toLowerCase();
  if (base === "world.yaml" || base === "world.yml") return "settings";
  if (/^game[ _-]?data(?:\.json){1,2}$/.test(base)) return "game data";
  if (!base.endsWith(".txt") || base.startsWith(".")) return undefined;
  // Windows hides the ending, so people type it a second time.
  const stem = base.replace(/(?:\.txt){1,2}$/, "").replace(/[ _-]/g, "");
  if (/^maps?$/.test(stem)) return "map";
  if (/^locations?$/.test(stem)) return "locations";
  if (/^items?$/.test(stem)) return "items";
  if (/^map\d{1,9}$/.test(stem)) return `floor ${Number(stem.slice(3))}`;
  return TABLES.find((table) => table.stem.test(stem));
}

/** Picks a world's files from the names in its folder and one level below. Null if it is not one world. */
export function rolesOf(names: readonly string[], log: ProblemLog): FileRoles | null {
  const chosen = new Map<Role, string>();
  const below: [Table, string][] = [];
  const otherWorlds = new Set<string>();
  for (const name of names.toSorted(usualFirst)) {
    const role = roleOf(name);
    if (role === undefined) continue;
    if (!name.includes("/")) choose(chosen, role, name, log);
    else if (typeof role !== "string") below.push([role, name]);
    else otherWorlds.add(folderOf(name));
  }
  const tablesBelow = below.filter(([, name]) => !otherWorlds.has(folderOf(name)));
  const rivals = rivalFolders(tablesBelow);
  if (chosen.size === 0 && otherWorlds.size + rivals.size > 0) {
    const folders = [...new Set([...otherWorlds, ...below.map(([, name]) => folderOf(name))])].sort();
    const message = `This folder has no map of its own, but there are world files in ${firstFew(folders, 3)}.`;
    log.about(".").fatal(null, message, "Name the folder of one world.");
    return null;
  }
  for (const [table, name] of tablesBelow) {
    if (chosen.has(table) || !rivals.has(folderOf(name))) choose(chosen, table, name, log);
    else
      log
        .about(name)
        .guess(null, "Another sub-folder has the same tables, so this one was not read.", KEEP_ONE);
  }
  settleGameData(chosen, log);
  const tables = new Map<Table, string>();
  for (const table of TABLES) {
    const name = chosen.get(table);
    if (name !== undefined) tables.set(table, name);
  }
  return {
    maps: mapsOf(chosen, log),
    locations: chosen.get("locations"),
    items: chosen.get("items"),
    gameData: chosen.get("game data"),
    settings: chosen.get("settings"),
    tables,
    otherLocations: names.filter(
      (name) => /^[^/]*location[^/]*\.txt$/i.test(name) && roleOf(name) === undefined,
    ),
  };
}

const KEEP_ONE = "Keep one of the two.";

function choose(chosen: Map<Role, string>, role: Role, name: string, log: ProblemLog): void {
  const first = chosen.get(role);
  if (first === undefined) chosen.set(role, name);
  else log.about(name).guess(null, `This file was not read, because ${first} does the same job.`, KEEP_ONE);
}

/** game_data.json is a whole world. It gives way to text files that are one too, and displaces any that are not. */
function settleGameData(chosen: Map<Role, string>, log: ProblemLog): void {
  const gameData = chosen.get("game data");
  if (gameData === undefined) return;
  const heroes = TABLES.find((table) => table.holds === "heroes" && chosen.has(table));
  const rival = heroes ? chosen.get(heroes) : chosen.has("map") ? chosen.get("locations") : undefined;
  for (const [role, name] of chosen) {
    const isKept = rival ? role !== "game data" : role === "game data" || role === "settings";
    if (isKept) continue;
    chosen.delete(role);
    const message = `This file was not read, because the world is in ${rival ?? gameData}.`;
    log.about(name).guess(null, message, "Keep either game_data.json or the text files in this folder.");
  }
}

function usualFirst(a: string, b: string): number {
  const usual = (name: string): number =>
    Number(/^(?:(?:map|locations|items)\.txt|world\.yaml|game_data\.json)$/.test(name));
  return usual(b) - usual(a) || (a < b ? -1 : 1);
}

function folderOf(name: string): string {
  return name.slice(0, name.indexOf("/"));
}

/** Sub-folders that hold the same table as another does, and so are not parts of one world. */
function rivalFolders(tables: readonly [Table, string][]): Set<string> {
  const holders = new Map<Table, string>();
  const rivals = new Set<string>();
  for (const [table, name] of tables) {
    const holder = holders.get(table) ?? folderOf(name);
    holders.set(table, holder);
    if (holder !== folderOf(name)) rivals.add(holder).add(folderOf(name));
  }
  return rivals;
}

function mapsOf(chosen: ReadonlyMap<Role, string>, log: ProblemLog): string[] {
  const floors: { number: number; name: string }[] = [];
  for (const [role, name] of chosen) {
    if (typeof role === "string" && role.startsWith("floor "))
      floors.push({ number: Number(role.slice(6)), name });
  }
  floors.sort((a, b) => a.number - b.number);
  const map = chosen.get("map");
  floors.forEach(({ number, name }, index) => {
    const expected = (floors[index - 1]?.number ?? 0) + 1;
    if (map !== undefined) {
      const fix = "For several floors, name the maps map1.txt, map2.txt and so on, with no map.txt.";
      log.about(name).guess(null, `This floor was not read, because ${map} is the whole map.`, fix);
    } else if (number > expected) {
      const message = `There is no map${expected}.txt, so this is floor ${index + 1}.`;
      log.about(name).warn(null, message, "Number the floors from 1, leaving none out.");
    }
  });
  return map === undefined ? floors.map(({ name }) => name) : [map];
}
