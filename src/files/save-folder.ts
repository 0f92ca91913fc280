import { mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { PlayerError } from "../play/services.js";
import type { WorldFolder } from "./bundled.js";
import { causeOf, codeOf } from "./causes.js";
import { saveFolderPath } from "./data-folder.js";
import { namesIn } from "./disk.js";
import { ifPossible, writeFile } from "./write-file.js";

const LARGEST_SAVE = 64 * 1024 * 1024;

/** The files in one world's folder of saves. What goes wrong is thrown as a PlayerError. */
export class SaveFolder {
  private knownPath: string | undefined;

  constructor(private readonly world: WorldFolder) {}

  /** The files whose names match. */
  list(pattern: RegExp): string[] {
    try {
      return namesIn(this.path()).filter((file) => pattern.test(file));
    } catch {
      return [];
    }
  }

  /** Null if there is no such file. */
  read(file: string): string | null {
    let path = "The saves";
    try {
      path = join(this.path(), file);
      const stats = statSync(path);
      if (!stats.isFile() || stats.size > LARGEST_SAVE) throw new Error("it is not a file of up to 64 MB");
      return readFileSync(path, "utf8");
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return null;
      throw new PlayerError(`${path} can't be read: ${causeOf(error)}.`);
    }
  }

  write(file: string, text: string): void {
    try {
      // One that could not be read back must not replace one that can.
      if (Buffer.byteLength(text) > LARGEST_SAVE) throw new Error("it is larger than 64 MB, the limit");
      mkdirSync(this.path(), { recursive: true });
      writeFile(join(this.path(), file), text);
    } catch (error) {
      const where = this.knownPath === undefined ? "" : ` in ${this.knownPath}`;
      throw new PlayerError(
        `The game could not be saved${where}: ${causeOf(error)}. Any earlier save is as it was.`,
      );
    }
  }

  remove(file: string): void {
    ifPossible(() => rmSync(join(this.path(), file)));
  }

  private path(): string {
    this.knownPath ??= saveFolderPath(this.world);
    return this.knownPath;
  }
}
