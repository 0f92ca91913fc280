import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Failure } from "./failure.js";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is a file",
  EISDIR: "a folder is in the way",
  EEXIST: "something else is in the way",
  ENAMETOOLONG: "the name is too long",
};

/** Why a file could not be read or written, in a few words. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

function refuseToOverwrite(folder: string): void {
  if (folder === "") throw new Failure("The folder needs a name.");
  if (!existsSync(folder)) return;
  const advice = "Nothing was written. Choose another name.";
  if (!statSync(folder).isDirectory()) throw new Failure(`${folder} already exists, as a file. ${advice}`);
  if (readdirSync(folder).length > 0)
    throw new Failure(`${folder} already exists and is not empty. ${advice}`);
}

/** Writes a new or empty folder, whole or not at all. A file's name may hold a subfolder, after a "/". */
export function writeFolder(folder: string, files: Readonly<Record<string, string>>): void {
  const made: string[] = [];
  const makeFolder = (path: string): void => {
    if (existsSync(path) || dirname(path) === path) return;
    makeFolder(dirname(path));
    mkdirSync(path);
    made.push(path);
  };
  try {
    refuseToOverwrite(folder);
    makeFolder(resolve(folder));
    for (const [name, text] of Object.entries(files)) {
      const path = resolve(join(folder, name));
      makeFolder(dirname(path));
      // Claimed while empty, so that a write that fails half-way is ours to remove.
      writeFileSync(path, "", { flag: "wx" });
      made.push(path);
      writeFileSync(path, text);
    }
  } catch (error) {
    for (const path of made.reverse()) rmSync(path, { recursive: true, force: true });
    if (error instanceof Failure) throw error;
    throw new Failure(`${folder} can't be written: ${causeOf(error)}. Nothing was left behind.`);
  }
}
