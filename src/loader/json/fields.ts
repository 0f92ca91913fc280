import { integer } from "../lines.js";
import { type FileLog, firstFew, quoted } from "../problem-log.js";
import type { Json } from "./parse.js";

const MOST_LISTED = 40;

/** Things that were skipped, for one warning to list. */
export class Skipped {
  private readonly firstLines = new Map<string, number>();

  add(name: string, line: number): void {
    this.firstLines.set(name, Math.min(line, this.firstLines.get(name) ?? line));
  }

  warn(log: FileLog, message: (list: string, isOne: boolean) => string, fix: string): void {
    const entries = [...this.firstLines].sort(([, a], [, b]) => a - b);
    const names = entries.map(([name]) => name);
    if (entries[0]) log.guess(entries[0][1], message(firstFew(names, MOST_LISTED), names.length === 1), fix);
  }
}

/** An object's keys, in any case and spacing. It knows which of them nobody has asked for. */
export class Fields {
  private readonly unread: Map<string, Json>;

  constructor(
    object: ReadonlyMap<string, Json>,
    readonly line: number,
    private readonly log: FileLog,
  ) {
    this.unread = new Map(object);
  }

  /** The first of these keys that has a value. Null counts as none. */
  take(...keys: string[]): Json | null {
    for (const key of keys) {
      for (const [written, node] of this.unread) {
        if (bare(written) !== bare(key)) continue;
        this.unread.delete(written);
        if (node.value !== null) return node;
      }
    }
    return null;
  }

  /** A text, or a list of its lines. */
  text(...keys: string[]): string {
    const node = this.take(...keys);
    const parts = Array.isArray(node?.value) ? node.value : node ? [node] : [];
    if (parts.every(({ value }) => typeof value === "string" || typeof value === "number"))
      return parts.map(({ value }) => String(value).trim()).join("\n");
    return this.misfit(node, keys[0], "a text") ?? "";
  }

  /** A number that passes the test, also when it is written in quotes. */
  number(key: string, kind: string, test: (value: number) => boolean): (Json & { value: number }) | null {
    const node = this.take(key);
    if (!node || node.value === "") return null;
    const value = typeof node.value === "string" ? Number(node.value) : node.value;
    return typeof value === "number" && test(value) ? { ...node, value } : this.misfit(node, key, kind);
  }

  misfit(node: Json | null, key: string | undefined, kind: string): null {
    const message = `"${key}" is not ${kind}, and was skipped.`;
    this.log.guess(node?.line ?? this.line, message, `Make "${key}" ${kind}.`);
    return null;
  }

  /** For a record that lacks what it can't do without. Its other keys are then not worth a word. */
  skip(message: string, fix: string): null {
    this.unread.clear();
    this.log.misfit(this.line, message, fix);
    return null;
  }

  noteUnread(unused: Skipped): void {
    for (const [key, { line }] of this.unread) unused.add(quoted(key), line);
  }
}

function bare(key: string): string {
  return key.replace(/[ _-]/g, "").toLowerCase();
}

/** An id as text, so that 3, 3.0 and "3" are one. Null for what can't be an id. */
export function idOf(node: Json | null): string | null {
  const value = node?.value;
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value.trim() !== ""
    ? String(integer(value.trim()) ?? value.trim())
    : null;
}

/** The objects of a list, or of a mapping whose keys stand for `keyField` in those that lack it. */
export function objectsIn(list: Json | null, what: string, keyField: string, log: FileLog): Fields[] {
  const value = list?.value ?? [];
  const entries: [string | number, Json][] =
    value instanceof Map || Array.isArray(value) ? [...value.entries()] : [[0, list as Json]];
  return entries.flatMap(([key, { line, value: object }]) => {
    if (!(object instanceof Map)) {
      log.misfit(line, `This is not ${what}, and was skipped.`, `Write ${what} as { "${keyField}": … }.`);
      return [];
    }
    const hasOwn = typeof key === "number" || [...object.keys()].some((own) => bare(own) === keyField);
    return new Fields(hasOwn ? object : new Map(object).set(keyField, { line, value: key }), line, log);
  });
}
