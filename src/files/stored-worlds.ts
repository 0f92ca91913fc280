import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { CueKeys } from "../loader/assemble/rules.js";
import { buildWorld, type Reading } from "../loader/build.js";
import type { Records } from "../loader/records.js";
import type { Sheet } from "../loader/settings/sheet.js";

/** A bundled world as the build read it, which spares a game most of its start. */
interface Stored {
  readonly records: Omit<Records, "files">;
  readonly sheet: Sheet;
  readonly cues: [string, CueKeys][];
}

/** The scripts beside a world are no part of it. */
const SCRIPT = /^(solution|gameover|gameplay|enhancements)/;
/** Play needs only the lines that its messages name. */
const NAMED_IN_PLAY = /(^\/rules|^\/locks|\/topics|\/gifts)\/\d+$/;

function sourceOf(folder: string): Buffer {
  const names = readdirSync(folder).filter((name) => !SCRIPT.test(name));
  return Buffer.concat(names.sort().flatMap((name) => [Buffer.from(name), readFileSync(join(folder, name))]));
}

/** The bytes to store: the folder's files, and then what was read from them. */
export function packReading(folder: string, records: Records, sheet: Sheet): Buffer {
  const cues = new Map<string, CueKeys>();
  buildWorld(records, sheet, basename(folder), cues);
  const lines = Object.fromEntries(Object.entries(sheet.lines).filter(([path]) => NAMED_IN_PLAY.test(path)));
  const { files: _files, settings, ...rest } = records;
  const stored: Stored = {
    records: { ...rest, settings: settings && { name: settings.name, lines: [] } },
    sheet: { ...sheet, lines },
    cues: [...cues],
  };
  return Buffer.concat([sourceOf(folder), Buffer.from(`\0${JSON.stringify(stored)}`)]);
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
  const { records, sheet, cues } = JSON.parse(packed.toString("utf8", source.length + 1)) as Stored;
  return buildWorld({ ...records, files: new Map() }, sheet, basename(folder), new Map(cues));
}
