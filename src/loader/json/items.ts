import { nearest } from "../../engine/nearest.js";
import { integer, tidyName } from "../lines.js";
import { type FileLog, quoted, shortened } from "../problem-log.js";
import type { ItemRecord } from "../records.js";
import { literal } from "./as-settings.js";
import { Fields, idOf } from "./fields.js";
import type { Json } from "./parse.js";
import type { Rooms } from "./rooms.js";

/** An item, and the locations that list it. */
interface Entry {
  readonly item: ItemRecord;
  readonly id: string | null;
  readonly listings: { readonly at: number; readonly line: number }[];
}

const MOST_COMPARED = 200;
/** Past these, unknown names are only counted, so a suggestion would not be seen. */
const MOST_ADVISED = 10;

/**
 * Each item lies where a location lists it, or else at its start_position.
 * An item that is written out in full within a location is added to `objects`.
 */
export function readItems(objects: Fields[], rooms: Rooms, log: FileLog): ItemRecord[] {
  const entries: Entry[] = [];
  const byReference = new Map<string, Entry[]>();
  const define = (fields: Fields): Entry | null => {
    const entry = entryOf(fields, rooms, log);
    if (!entry) return null;
    entries.push(entry);
    for (const key of new Set([entry.item.name, entry.id ?? entry.item.name].map(referenceTo)))
      if (!byReference.get(key)?.push(entry)) byReference.set(key, [entry]);
    return entry;
  };
  for (const fields of objects) define(fields);

  let unknown = 0;
  for (const [at, list] of rooms.contents) {
    for (const node of listed(list)) {
      const { line, value } = node;
      const reference = idOf(value instanceof Map ? (value.get("name") ?? value.get("id") ?? null) : node);
      let entry = choose(byReference.get(referenceTo(reference ?? "")) ?? [], at);
      if (!entry && value instanceof Map) {
        objects.push(new Fields(value, line, log));
        entry = define(objects.at(-1) as Fields);
      } else if (!entry) {
        warnOfUnknown(reference ?? "", at, line, ++unknown > MOST_ADVISED ? [] : entries, log);
      }
      entry?.listings.push({ at, line });
    }
  }
  return entries.map((entry) => placed(entry, log));
}

function referenceTo(nameOrId: string): string {
  return tidyName(nameOrId).toLowerCase();
}

/** A location's `items` is a list, one name, or a mapping by name. Empty entries stand for none. */
function listed({ line, value }: Json): Json[] {
  const nodes =
    value instanceof Map
      ? [...value].map(([name, node]) => ({
          line: node.line,
          value: node.value instanceof Map ? new Map([["name", { line, value: name }], ...node.value]) : name,
        }))
      : Array.isArray(value)
        ? value
        : [{ line, value }];
  return nodes.filter((node) => node.value !== null && String(node.value).trim() !== "");
}

/** Of several items with one name, each listing takes another, and its own if one starts there. */
function choose(namesakes: readonly Entry[], at: number): Entry | null {
  const free = namesakes.slice(0, MOST_COMPARED).filter(({ listings }) => listings.length === 0);
  return free.find(({ item }) => item.start === at) ?? free[0] ?? namesakes[0] ?? null;
}

function entryOf(fields: Fields, { ids }: Rooms, log: FileLog): Entry | null {
  const node = fields.take("name");
  const name = typeof node?.value === "object" ? "" : tidyName(String(node?.value ?? ""));
  if (!node || name === "")
    return fields.skip("This item has no name, and was skipped.", 'Give it one, as in "name": "lamp".');
  const place = (key: string): number => {
    const given = fields.take(key);
    if (!given || given.value === "") return -1;
    const id = idOf(given) ?? "";
    return ids.get(id) ?? integer(id) ?? fields.misfit(given, key, "a location's id") ?? -1;
  };
  const description = fields.text("description");
  const weight = fields.number("weight", "a number from 0", (value) => value >= 0 && value <= 1e9)?.value;
  const item = {
    file: log.file,
    line: node.line,
    name,
    start: place("start_position"),
    target: place("target_position"),
    points: fields.number("target_points", "a whole number", Number.isSafeInteger)?.value ?? 0,
    ...(weight === undefined ? {} : { weight }),
    ...(description === "" ? {} : { description: literal(description) }),
  };
  return { item, id: idOf(fields.take("id", "id_num")), listings: [] };
}

function placed({ item, listings }: Entry, log: FileLog): ItemRecord {
  const chosen = listings.find(({ at }) => at === item.start) ?? listings[0];
  if (!chosen) return item;
  const subject = `The ${shortened(item.name)}`;
  if (item.start >= 0 && chosen.at !== item.start) {
    const message = `${subject} has a start_position of ${item.start}, but location ${chosen.at} lists it, so it lies there.`;
    log.warn(item.line, message, `Make "start_position" agree with the location's "items".`);
  }
  for (const { line } of listings.filter((listing) => listing !== chosen)) {
    const message = `${subject} is listed more than once. There is one of it, in location ${chosen.at}.`;
    log.guess(line, message, 'List it once, or give each copy an entry under "items".');
  }
  return { ...item, start: chosen.at };
}

function warnOfUnknown(
  name: string,
  at: number,
  line: number,
  entries: readonly Entry[],
  log: FileLog,
): void {
  const known = entries.length > MOST_COMPARED ? [] : entries.map(({ item }) => item.name);
  const meant = nearest(tidyName(name), known);
  const message = `Location ${at} lists ${name === "" ? "a value" : quoted(name)}, which is not among the items, so it was skipped.`;
  log.guess(
    line,
    meant ? `${message} Did you mean ${quoted(meant)}?` : message,
    `Give it an entry under the file's "items", or take it out of the location's.`,
  );
}
