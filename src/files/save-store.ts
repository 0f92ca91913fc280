import { PlayerError, type SaveStore } from "../play/services.js";
import { AutosaveFiles } from "./autosave-files.js";
import type { WorldFolder } from "./bundled.js";
import { SaveFolder } from "./save-folder.js";
import { WriteError, writeFile } from "./write-file.js";

/** The prefix keeps a player's name for a save from being an automatic save's, or a device's on Windows. */
const NAMED_SAVE = /^save-(.*)\.json$/;
const fileOf = (name: string): string => `save-${name}.json`;

/** One world's saves, as files in the data folder. */
export class FileSaveStore implements SaveStore {
  private readonly folder: SaveFolder;
  readonly autosaves: AutosaveFiles;

  constructor(world: WorldFolder) {
    this.folder = new SaveFolder(world);
    this.autosaves = new AutosaveFiles(this.folder);
  }

  names(): string[] {
    return this.folder
      .list(NAMED_SAVE)
      .map((file) => file.replace(NAMED_SAVE, "$1"))
      .sort();
  }

  read(name: string): string | null {
    return this.folder.read(fileOf(name));
  }

  write(name: string, text: string): void {
    this.folder.write(fileOf(name), text);
  }

  resumable(): string | null {
    return this.autosaves.next();
  }

  resumed(): void {
    this.autosaves.resumed();
  }
}

/** For `transcript`. It never replaces a file. */
export function writeScript(path: string, text: string): void {
  try {
    writeFile(path, text, { exclusive: true });
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    throw new PlayerError(error.exists ? `${path} already exists. Choose another name.` : error.message);
  }
}
