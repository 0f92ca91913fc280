import { Failure } from "./failure.js";
import { WriteError, writeFile } from "./write-file.js";

/** Writes the file that a command's `--out` names. Only `--force` replaces one that exists. */
export function writeOutput(path: string, content: string, force: boolean): void {
  try {
    writeFile(path, content, { exclusive: !force });
  } catch (error) {
    if (!(error instanceof WriteError && error.exists)) throw error;
    throw new Failure(`${path} already exists. Add --force to replace it.`);
  }
}
