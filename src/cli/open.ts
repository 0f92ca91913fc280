import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { nearest } from "../engine/nearest.js";
import { counted, harmless, listed } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { bundledWorlds, locate, type Whereabouts } from "../files/bundled.js";
import { Failure } from "../files/failure.js";
import { readFolder } from "../files/read-folder.js";
import { unpackReading } from "../files/stored-worlds.js";
import { buildWorld, type Reading } from "../loader/build.js";
import { fatalText } from "../loader/problem-text.js";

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
  const sheet = settings && (await import("../loader/settings/read.js")).readSheet(settings);
  return { given, folder, bundled, reading: buildWorld(records, sheet, harmless(basename(folder))) };
}

/** A bundled world as the build stored it, for play alone. The source, run as it is, has none beside it. */
export function storedWorld(given: string): Opened | null {
  const { folder, bundled } = locate(given);
  const reading = bundled ? unpackReading(folder, join(import.meta.dirname, "worlds", given)) : null;
  return reading && { given, folder, bundled, reading };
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
