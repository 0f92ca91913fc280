import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Reading } from "../loader/build.js";
import type { Records } from "../loader/records.js";
import type { CheckedYaml } from "../loader/settings/checked-yaml.js";
import { buildStored, type Stored, storedForm } from "../loader/stored.js";
import { namesIn } from "./disk.js";

// The build stores each bundled world as it was read, which spares a game most of its start-up.

/** The scripts beside a world are no part of it. */
const SCRIPT = /^(solution|gameover|gameplay|enhancements)/;

function sourceOf(folder: string): Buffer {
  const names = namesIn(folder).filter((name) => !SCRIPT.test(name));
  return Buffer.concat(names.flatMap((name) => [Buffer.from(name), readFileSync(join(folder, name))]));
}

/** JSON or JavaScript, with each other character as an escape. */
export function ascii(source: string): string {
  return source.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The bytes to store: the folder's files, and then what was read from them. */
export function packReading(folder: string, records: Records, yaml: CheckedYaml | null): Buffer {
  const stored = storedForm(records, yaml, basename(folder));
  // ASCII is the quickest to read back.
  return Buffer.concat([sourceOf(folder), Buffer.from(`\0${ascii(JSON.stringify(stored))}`)]);
}

/** Null if nothing is stored there, or the folder's files have changed since. */
export function unpackReading(folder: string, path: string): Reading | null {
  let source: Buffer;
  let packed: Buffer;
  try {
    source = sourceOf(folder);
    packed = readFileSync(path);
  } catch {
    return null;
  }
  if (packed[source.length] !== 0 || !source.equals(packed.subarray(0, source.length))) return null;
  return buildStored(JSON.parse(packed.toString("latin1", source.length + 1)) as Stored, basename(folder));
}
