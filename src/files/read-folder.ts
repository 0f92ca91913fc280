import { closeSync, constants, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { harmless } from "../engine/text.js";
import { decode } from "../loader/decode.js";
import { MAX_FILE_BYTES, MAX_SOLUTION_BYTES, MAX_WORLD_BYTES, MEGABYTE } from "../loader/limits.js";
import { type FileLog, ProblemLog } from "../loader/problem-log.js";
import { nothingOpened, openNamed, type WorldFiles } from "../loader/read-files.js";
import type { TextFile } from "../loader/records.js";
import { codeOf } from "./causes.js";
import { namesIn } from "./disk.js";

const REASONS: ReadonlyMap<string, string> = new Map([
  ["ENOENT", "it does not exist"],
  ["ENOTDIR", "it is not a folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["ELOOP", "its links lead in a circle"],
]);

/** Opens a world's folder. Whatever goes wrong is among the problems; nothing is thrown. */
export function openFolder(path: string): WorldFiles {
  const log = new ProblemLog();
  let paths: Map<string, string>;
  try {
    paths = list(path);
  } catch (error) {
    const message = `The folder ${harmless(path)} can't be read: ${reason(error)}.`;
    log.about(".").fatal(null, message, "Name the folder that holds the world's files.");
    return nothingOpened(log);
  }
  let room = MAX_WORLD_BYTES;
  const open = (name: string): TextFile | null => {
    const bytes = bytesOf(paths.get(name) ?? name, room, log.about(name));
    room -= bytes?.length ?? 0;
    return bytes && decode(name, bytes);
  };
  const openScript = (name: string): TextFile | null => {
    const bytes = bytesOf(paths.get(name) ?? name, MAX_SOLUTION_BYTES, new ProblemLog().about(name));
    return bytes && decode(name, bytes);
  };
  return openNamed([...paths.keys()], open, openScript, log);
}

/** The path of each entry in the folder and one level below, by the name that problems give it. */
function list(folder: string): Map<string, string> {
  const paths = new Map<string, string>();
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    const path = join(folder, entry.name);
    paths.set(harmless(entry.name), path);
    if (entry.isFile()) continue;
    // A link to a file, or a folder that is closed to us, has no names. A table that is missed so is reported later.
    for (const name of namesIn(path)) paths.set(harmless(`${entry.name}/${name}`), join(path, name));
  }
  return paths;
}

function bytesOf(path: string, room: number, log: FileLog): Uint8Array | null {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) {
      log.fatal(null, "This is not an ordinary file.", "Put a text file in its place.");
    } else if (stats.size > MAX_FILE_BYTES) {
      log.fatal(
        null,
        `The file is larger than ${MAX_FILE_BYTES / MEGABYTE} MB, the limit.`,
        "Make it smaller.",
      );
    } else if (stats.size > room) {
      const message = `With this file the world is larger than ${MAX_WORLD_BYTES / MEGABYTE} MB, the limit.`;
      log.fatal(null, message, "Make it smaller.");
    } else {
      return readAtMost(path, stats.size);
    }
  } catch (error) {
    log.fatal(null, `The file can't be read: ${reason(error)}.`, "Check that it opens in an editor.");
  }
  return null;
}

/** Neither waits nor overruns, even if the file has been swapped or has grown since it was measured. */
function readAtMost(path: string, size: number): Uint8Array {
  const file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    const bytes = Buffer.alloc(size);
    let filled = 0;
    while (filled < size) {
      const count = readSync(file, bytes, filled, size - filled, null);
      if (count === 0) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}

function reason(error: unknown): string {
  const code = codeOf(error) || "an unknown error";
  return REASONS.get(code) ?? `the system reports ${code}`;
}
