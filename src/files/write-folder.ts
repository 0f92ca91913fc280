import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { causeOf } from "./causes.js";
import { Failure } from "./failure.js";
import { WriteError, writeFile } from "./write-file.js";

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
      writeFile(path, text, { exclusive: true });
      made.push(path);
    }
  } catch (error) {
    for (const path of made.reverse()) rmSync(path, { recursive: true, force: true });
    if (error instanceof Failure && !(error instanceof WriteError)) throw error;
    throw new Failure(`${folder} can't be written: ${causeOf(error)}. Nothing was left behind.`);
  }
}
