import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import envPaths from "env-paths";
import { PlayerError, type SaveStore } from "../play/services.js";
import type { WorldFolder } from "./bundled.js";
import { causeOf } from "./causes.js";
import { WriteError, writeFile } from "./write-file.js";

const LARGEST_SAVE = 64 * 1024 * 1024;
/** A player's saves begin with this, so that no name can be one of the two below, or a device on Windows. */
const PREFIX = "save-";
const LATEST = "auto-latest.json";
const PREVIOUS = "auto-previous.json";

/** One world's saves, as files in the data folder. */
export class FileSaveStore implements SaveStore {
  /** Where the game in hand was last kept; null for one that has not been. */
  private slot: string | null = null;

  constructor(private readonly world: WorldFolder) {}

  private get folder(): string {
    const home = process.env.ADVENTURE_HOME || envPaths("adventure", { suffix: "" }).data;
    const { folder, bundled } = this.world;
    if (bundled) return join(home, "saves", basename(folder));
    const path = realpathSync.native(folder);
    const { createHash } = process.getBuiltinModule("node:crypto");
    const digest = createHash("sha256").update(path).digest("hex").slice(0, 10);
    return join(
      home,
      "saves",
      `${basename(path)
        .replace(/[^\w-]/g, "_")
        .slice(0, 40)}-${digest}`,
    );
  }

  names(): string[] {
    try {
      const files = readdirSync(this.folder).filter(
        (file) => file.startsWith(PREFIX) && file.endsWith(".json"),
      );
      return files.map((file) => file.slice(PREFIX.length, -".json".length)).sort();
    } catch {
      return [];
    }
  }

  read(name: string): string | null {
    return this.readFile(`${PREFIX}${name}.json`);
  }

  write(name: string, text: string): void {
    this.writeFile(`${PREFIX}${name}.json`, text);
  }

  resumable(): string | null {
    const slot = this.otherSlot();
    return slot && this.readFile(slot);
  }

  resumed(): void {
    this.slot = this.otherSlot();
  }

  /** Keeps the game in hand. Another game that is unfinished is moved aside, not replaced. */
  keep(text: string): void {
    const displaced = this.slot === LATEST ? null : this.unfinished(LATEST);
    if (displaced !== null && this.slot !== PREVIOUS) this.writeFile(PREVIOUS, displaced);
    this.writeFile(LATEST, text);
    if (this.slot === PREVIOUS) this.writeFile(PREVIOUS, displaced ?? "");
    this.slot = LATEST;
  }

  /** Where the newest unfinished game other than this one is. */
  private otherSlot(): string | null {
    return [LATEST, PREVIOUS].find((slot) => slot !== this.slot && this.unfinished(slot) !== null) ?? null;
  }

  /** A damaged file counts, so that `resume` can say what is wrong with it. */
  private unfinished(file: string): string | null {
    const text = this.readFile(file);
    const [, status = "playing"] = /"status":"(\w+)"/.exec(text ?? "") ?? [];
    return text && status === "playing" ? text : null;
  }

  private readFile(file: string): string | null {
    const path = join(this.folder, file);
    if (!existsSync(path)) return null;
    try {
      const stats = statSync(path);
      if (!stats.isFile() || stats.size > LARGEST_SAVE) throw new Error("it is not a file of up to 64 MB");
      return readFileSync(path, "utf8");
    } catch (error) {
      throw new PlayerError(`${path} can't be read: ${causeOf(error)}.`);
    }
  }

  private writeFile(file: string, text: string): void {
    const { folder } = this;
    try {
      mkdirSync(folder, { recursive: true });
      writeFile(join(folder, file), text);
    } catch (error) {
      throw new PlayerError(
        `The game could not be saved in ${folder}: ${causeOf(error)}. Any earlier save is as it was.`,
      );
    }
  }
}

export function writeScript(path: string, text: string): void {
  try {
    writeFile(path, text, { exclusive: true });
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    throw new PlayerError(error.exists ? `${path} already exists. Choose another name.` : error.message);
  }
}
