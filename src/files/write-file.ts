import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, codeOf } from "./causes.js";
import { Failure } from "./failure.js";

export interface WriteOptions {
  /** Refuse to replace a file that exists. */
  readonly exclusive?: boolean;
}

/** A file was not written, and whatever had its name is as it was. `causeOf` gives the cause alone. */
export class WriteError extends Failure {
  /** An exclusive write found the name taken. */
  readonly exists: boolean;

  constructor(path: string, cause: unknown) {
    super(`${path} can't be written: ${causeOf(cause)}.`, { cause });
    this.exists = codeOf(cause) === "EEXIST";
  }
}

/** Holds the id of the process that is writing it. */
const TEMPORARY = /^\.adventure-(\d+)-\w+\.tmp$/;
const sweptFolders = new Set<string>();

/**
 * Writes a file whole or not at all, into a folder that exists. Every file that we write goes through here.
 * A link is never followed: in someone else's world it could lead to any file of the user's.
 * Throws a WriteError.
 */
export function writeFile(path: string, content: string | Uint8Array, options: WriteOptions = {}): void {
  const folder = dirname(path);
  const temporary = join(folder, `.adventure-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const made: string[] = [];
  try {
    if (path === "") throw new Error("the file needs a name");
    const old = lstatSync(path, { throwIfNoEntry: false });
    if (old) checkReplaceable(old, options);
    removeAbandoned(folder);
    const file = openSync(temporary, "wx");
    made.push(temporary);
    try {
      if (old) ifPossible(() => fchmodSync(file, old.mode & 0o777));
      // Given bytes, this goes on after a short write until all are written or the system refuses.
      writeFileSync(file, typeof content === "string" ? Buffer.from(content) : content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (options.exclusive) {
      // A rename replaces anything, so claim the name first, in case another process has just taken it.
      closeSync(openSync(path, "wx"));
      made.push(path);
    }
    renameSync(temporary, path);
  } catch (error) {
    for (const each of made) ifPossible(() => rmSync(each));
    const noFolder = codeOf(error) === "ENOENT";
    throw new WriteError(path, noFolder ? new Error("there is no such folder") : error);
  }
  ifPossible(() => flushFolder(folder));
}

function checkReplaceable(old: Stats, { exclusive }: WriteOptions): void {
  if (old.isSymbolicLink()) throw new Error("it is a link, not an ordinary file");
  if (old.isDirectory()) throw new Error("a folder is in the way");
  if (!old.isFile()) throw new Error("it is not an ordinary file");
  if (exclusive) throw Object.assign(new Error(), { code: "EEXIST" });
}

/** Makes the rename outlast a power cut. */
function flushFolder(folder: string): void {
  const handle = openSync(folder, "r");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** A process that was killed while writing leaves its temporary file. The next one to write there removes it. */
function removeAbandoned(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  ifPossible(() => {
    for (const name of readdirSync(folder)) {
      const writer = Number(TEMPORARY.exec(name)?.[1]);
      if (writer > 0 && (writer === process.pid || !isRunning(writer))) rmSync(join(folder, name));
    }
  });
}

export function isRunning(processId: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** For steps that some systems don't allow, and that nothing depends on. */
export function ifPossible(step: () => void): void {
  try {
    step();
  } catch {}
}
