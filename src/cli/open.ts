import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { nearest } from "../engine/nearest.js";
import { counted, harmless, listed } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { buildWorld, type Reading } from "../loader/build.js";
import { bundledWorlds, locate, packageRoot, type Whereabouts } from "../loader/bundled.js";
import { readFolder } from "../loader/folder.js";
import { fatalText } from "../loader/problem-text.js";
import type { TextFile } from "../loader/records.js";
import type { Sheet } from "../loader/settings/sheet.js";
import { Failure } from "./failure.js";

export interface Opened extends Whereabouts {
  /** As the user gave it. */
  readonly given: string;
  readonly reading: Reading;
}

/** Reads a bundled world or a folder, whatever is wrong inside it. Throws a Failure if there is no such folder. */
export async function openWorld(given: string): Promise<Opened> {
  const { folder, bundled } = locate(given);
  if (!existsSync(folder)) {
    const worlds = bundledWorlds();
    const meant = nearest(given, [
      ...worlds,
      "worlds",
      "check",
      "solve",
      "test",
      "new",
      "generate",
      "map",
      "balance",
    ]);
    const advice = meant ? `Did you mean "${meant}"?` : `The bundled worlds are ${listed(worlds)}.`;
    throw new Failure(`${given}: there is no such folder or bundled world. ${advice}`);
  }
  if (!statSync(folder).isDirectory())
    throw new Failure(`${given}: this is a file. Name the folder that holds map.txt.`);
  const records = readFolder(folder);
  const { settings } = records;
  const sheet =
    settings &&
    ((bundled && storedSheet(given, settings)) ||
      (await import("../loader/settings/read.js")).readSheet(settings));
  return { given, folder, bundled, reading: buildWorld(records, sheet, harmless(basename(folder))) };
}

/** The build stores each bundled world.yaml ready-read, which halves the time to start. It counts only while the text is the same. */
function storedSheet(name: string, { lines }: TextFile): Sheet | null {
  const path = join(packageRoot(), "dist", "sheets", `${name}.json`);
  if (!existsSync(path) || !import.meta.dirname.endsWith("dist")) return null;
  const { source, sheet } = JSON.parse(readFileSync(path, "utf8")) as { source: string; sheet: Sheet };
  return source === lines.join("\n") ? sheet : null;
}

/** The world, if it can be built. Lesser problems shrink to one line on standard error. */
export function playable({ given, reading }: Opened): World {
  const { world, problems } = reading;
  if (!world) throw new Failure(fatalText(given, problems));
  if (problems.length > 0) {
    const count = counted(
      problems.length,
      problems.every(({ severity }) => severity === "warning") ? "warning" : "problem",
    );
    process.stderr.write(
      harmless(`${given}: ${count} in this world's files; "adventure check ${given}" explains.\n`),
    );
  }
  return world;
}
