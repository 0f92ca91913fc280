import { capitalised, listed } from "../../engine/text.js";
import { type FileLog, type ProblemLog, quoted } from "../problem-log.js";
import type { HeroRecord, MonsterRecord, Source, TextFile, WareRecord } from "../records.js";
import { TABLES, type Table } from "./kinds.js";
import { attributesOf } from "./potions.js";
import { rowsOf, type TableRow } from "./rows.js";

export interface Tables {
  readonly heroes: HeroRecord[];
  readonly monsters: MonsterRecord[];
  readonly wares: WareRecord[];
}

const OWN_NAME = "Give each a name of its own, so that players can tell them apart.";

export function readTables(
  names: ReadonlyMap<Table, string>,
  files: ReadonlyMap<string, TextFile>,
  log: ProblemLog,
): Tables {
  const tables: Tables = { heroes: [], monsters: [], wares: [] };
  const seen = new Map<string, Source>();
  for (const [table, name] of names) {
    const file = files.get(name);
    if (!file) continue;
    const fileLog = log.about(name);
    const rows = rowsOf(file, table, fileLog);
    if (rows.length === 0) fileLog.warn(null, "The table has no rows.", "Add a row to it.");
    for (const row of rows) if (!isRepeat(row, table, seen, fileLog)) add(tables, row, table, fileLog);
  }
  return { ...tables, heroes: withDistinctNames(tables.heroes, log) };
}

/** A hero is picked by name, so of two namesakes the earlier is named by its calling too. */
function withDistinctNames(heroes: readonly HeroRecord[], log: ProblemLog): HeroRecord[] {
  const last = new Map(heroes.map((hero) => [hero.name.toLowerCase(), hero]));
  return heroes.map((hero) => {
    const other = last.get(hero.name.toLowerCase());
    if (!other || other === hero) return hero;
    const name = `${hero.name} the ${capitalised(hero.calling)}`;
    const message = `${quoted(hero.name)} is also in ${other.file}, on line ${other.line}. Both are kept, this one as ${quoted(name)}.`;
    log.about(hero.file).warn(hero.line, message, OWN_NAME);
    return { ...hero, name };
  });
}

/** A folder with no map must be a party world, whose map is drawn from the seed. */
export function checkParty(names: ReadonlyMap<Table, string>, tables: Tables, log: ProblemLog): void {
  if (tables.heroes.length === 0) {
    const message = names.size === 0 ? "There is no map." : "There is no map, and no table has a hero.";
    const fix =
      'Add map.txt, game_data.json or "rooms" in world.yaml, or for a party world Warriors.txt, Paladins.txt or Sorcerers.txt.';
    log.add({ severity: "error", file: "map.txt", line: null, message, fix, fatal: true, noMap: true });
    return;
  }
  const missing = TABLES.filter((table) => !names.has(table));
  const [first] = missing;
  if (!first) return;
  const files = missing.map(({ file }) => file);
  const kinds = new Set(missing.map(({ holds }) => holds));
  const message = `There is no ${listed(files, "or")}, so the world has fewer ${listed([...kinds])}.`;
  const fix = `Add ${missing.length > 1 ? `those that it needs, such as ${first.file}` : "it"}, with the columns name, ${listed(first.columns)}.`;
  log.about(first.file).warn(null, message, fix);
}

function isRepeat(row: TableRow, table: Table, seen: Map<string, Source>, log: FileLog): boolean {
  // One monster may come at several levels, since nobody has to pick it from a list.
  const level = table.holds === "monsters" ? row.figures.level : "";
  const key = `${table.holds} ${level} ${row.name.toLowerCase()}`;
  const first = seen.get(key);
  if (first?.file === log.file) {
    const message = `${quoted(row.name)} is already on line ${first.line}, so this row was skipped.`;
    log.guess(row.line, message, "Remove the row, or give it a name of its own.");
    return true;
  }
  if (first && table.holds === "wares") {
    const message = `${quoted(row.name)} is also in ${first.file}, on line ${first.line}. Both are kept.`;
    log.warn(row.line, message, OWN_NAME);
  }
  seen.set(key, { file: log.file, line: row.line });
  return false;
}

function add(tables: Tables, row: TableRow, table: Table, log: FileLog): void {
  const { name, line, figures, rest } = row;
  const { mana = 0, damage = 0, cost = 0 } = figures;
  if (figures.level === 0 && table.holds !== "wares") {
    log.warn(
      line,
      `${quoted(name)} would have no HP at level 0, so it is level 1.`,
      "Give a level of 1 or more.",
    );
  }
  if (rest !== "" && table.kind !== "potion") {
    log.guess(line, `${quoted(rest)} follows the last column, and was skipped.`, "Start a comment with #.");
  }
  const base = { file: log.file, line, name, level: Math.max(1, figures.level ?? 1) };
  if (table.holds === "heroes") {
    const { strength = 0, agility = 0, dexterity = 0, money = 0 } = figures;
    tables.heroes.push({ ...base, calling: table.kind, mp: mana, strength, agility, dexterity, gold: money });
  } else if (table.holds === "monsters") {
    const { defence = 0, dodge = 0 } = figures;
    tables.monsters.push({ ...base, breed: table.kind, damage, defence, dodge });
  } else if (table.kind === "weapon") {
    tables.wares.push({ ...base, cost, kind: "weapon", damage, hands: figures.hands === 2 ? 2 : 1 });
  } else if (table.kind === "armor") {
    tables.wares.push({ ...base, cost, kind: "armor", armor: figures.reduction ?? 0 });
  } else if (table.kind === "potion") {
    const attributes = attributesOf(row, log);
    tables.wares.push({ ...base, cost, kind: "potion", amount: figures.increase ?? 0, attributes });
  } else {
    tables.wares.push({ ...base, cost, kind: table.kind, damage, mana });
  }
}
