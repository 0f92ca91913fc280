import { isNowhere } from "../items/draft.js";
import { grouped, MAX_JSON_COMMANDS } from "../limits.js";
import { integer, tidyName } from "../lines.js";
import { type FileLog, quoted, shortened } from "../problem-log.js";
import type { CommandRecord, RoomRecord } from "../records.js";
import { commandKey, literal } from "./as-settings.js";
import { type Fields, idOf, Skipped } from "./fields.js";
import type { Json } from "./parse.js";

const COMMAND_KEYS = ["available_commands", "commands", "available_movements", "available_directions"];

export interface Rooms {
  readonly rooms: readonly RoomRecord[];
  /** Each location's number, by its id as `idOf` gives it. */
  readonly ids: ReadonlyMap<string, number>;
  /** Each location's `items`, by its number. */
  readonly contents: ReadonlyMap<number, Json>;
  readonly blockedText: string | null;
}

export function readRooms(entries: readonly Fields[], log: FileLog): Rooms {
  const byId = distinctEntries(entries, log);
  const ids = numbered([...byId.keys()]);
  const contents = new Map<number, Json>();
  const idle = new Skipped();
  const rooms: RoomRecord[] = [];
  let blockedText: string | null = null;
  for (const [written, { fields, line }] of byId) {
    const name = tidyName(fields.text("name")) || null;
    const short = fields.text("brief_description");
    const description = fields.text("long_description", "description") || short;
    const id = ids.get(written);
    if (id === undefined) {
      blockedText = literal(description) || null;
      const message = "Location -1 stands for no place, so only its text is kept, for a blocked step.";
      log.guess(line, message, "If it is a place, give it an id of 0 or more.");
      continue;
    }
    const commands = distinctCommands(
      COMMAND_KEYS.flatMap((key) => commandsIn(fields.take(key), id, ids, idle)),
      log,
    );
    if (commands.length > MAX_JSON_COMMANDS)
      log.fatal(
        line,
        `Location ${id} has more than ${grouped(MAX_JSON_COMMANDS)} commands, the limit.`,
        "Give it fewer.",
      );
    const items = fields.take("items");
    if (items) contents.set(id, items);
    const brief = short || (description.split("\n", 1)[0] ?? "");
    rooms.push({ file: log.file, line, id, name, points: 0, brief, description, commands });
  }
  idle.warn(
    log,
    (list, isOne) =>
      `${isOne ? "This command was" : "These commands were"} skipped, for having neither a text nor another location's id: ${list}.`,
    'What your own program did for a command can be written under "rules" in world.yaml.',
  );
  return { rooms, ids, contents, blockedText };
}

function distinctEntries(
  entries: readonly Fields[],
  log: FileLog,
): Map<string, { fields: Fields; line: number }> {
  const byId = new Map<string, { fields: Fields; line: number }>();
  for (const fields of entries) {
    const node = fields.take("id_num", "id");
    const id = idOf(node);
    const first = byId.get(id ?? "");
    if (!node || id === null) {
      fields.skip("This location has no id, and was skipped.", 'Give it one, as in "id": 1.');
    } else if (first) {
      const message = `Location ${shortened(id)} is defined twice, on lines ${first.line} and ${node.line}.`;
      log.fatal(node.line, message, "Give one of them another id, or remove it.");
    } else {
      byId.set(id, { fields, line: node.line });
    }
  }
  return byId;
}

/** An id that is no whole number from 0, such as "attic" or 2.5, gets the next free one. -1 gets none. */
function numbered(written: readonly string[]): Map<string, number> {
  const own = (id: string): number => integer(id) ?? -1;
  let highest = written.reduce((most, id) => Math.max(most, own(id)), 0);
  return new Map(written.filter((id) => id !== "-1").map((id) => [id, own(id) >= 0 ? own(id) : ++highest]));
}

/** "go east" and "east" are one command to the game, so only the first can work. */
function distinctCommands(commands: readonly CommandRecord[], log: FileLog): CommandRecord[] {
  const byKey = new Map<string, CommandRecord>();
  const outcomeOf = (record: CommandRecord): number | string => ("to" in record ? record.to : record.say);
  for (const record of commands) {
    const key = commandKey(record.command);
    const first = byKey.get(key);
    if (!first) byKey.set(key, record);
    else if (outcomeOf(first) !== outcomeOf(record)) {
      const message = `To the game, ${quoted(record.command)} means the same as ${quoted(first.command)}, so it was skipped.`;
      log.guess(record.line, message, "Give it other words.");
    }
  }
  return [...byKey.values()];
}

function commandsIn(
  node: Json | null,
  here: number,
  ids: ReadonlyMap<string, number>,
  idle: Skipped,
): CommandRecord[] {
  if (!node) return [];
  if (!(node.value instanceof Map)) {
    for (const { line, value } of Array.isArray(node.value) ? node.value : [node]) {
      if (value !== "")
        idle.add(typeof value === "object" ? `the one on line ${line}` : quoted(`${value}`), line);
    }
    return [];
  }
  return [...node.value].flatMap(([written, target]): CommandRecord | [] => {
    const { line, value } = target;
    const command = tidyName(written);
    const to = ids.get(idOf(target) ?? "");
    const isText = to === undefined && typeof value === "string" && /\p{L}/u.test(value) && !isNowhere(value);
    const canBeTyped = /[\p{L}\p{N}]/u.test(command);
    if (canBeTyped && to !== undefined && to !== here) return { command, line, to };
    if (canBeTyped && isText) return { command, line, say: value.trim() };
    // A mistyped id would otherwise look like a command of the author's own.
    const isStray = to === undefined && typeof value === "number" && value > 0;
    idle.add(`${quoted(written)}${isStray ? ` (there is no location ${value})` : ""}`, line);
    return [];
  });
}
