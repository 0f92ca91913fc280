import { basename, join } from "node:path";
import { nearest } from "../engine/nearest.js";
import { counted, harmless, listed } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { bundledWorlds, locate, type WorldFolder } from "../files/bundled.js";
import { causeOf } from "../files/causes.js";
import { kindAt } from "../files/disk.js";
import { Failure } from "../files/failure.js";
import { openFolder } from "../files/read-folder.js";
import { unpackReading } from "../files/stored-worlds.js";
import type { Overrides, Reading } from "../loader/build.js";
import { fatalText } from "../loader/problem-text.js";
import { loadWorld } from "../loader/read.js";
import type { CheckedYaml } from "../loader/settings/checked-yaml.js";

export interface Opened extends WorldFolder {
  /** As the user gave it. */
  readonly given: string;
  readonly reading: Reading;
}

/**
 * Reads a bundled world or a folder, whatever is wrong inside it. Throws a Failure if there is no such folder.
 * `otherNames` are what else the user may have meant to type.
 */
export async function openWorld(
  given: string,
  { start, goal }: Overrides = {},
  otherNames: readonly string[] = [],
): Promise<Opened & { readonly yaml: CheckedYaml | null }> {
  const { folder, bundled } = locate(given);
  checkIsFolder(given, folder, otherNames);
  const files = openFolder(folder);
  const yaml = files.settings && (await import("../loader/settings/read.js")).parseSettings(files.settings);
  const reading = loadWorld(files, yaml, harmless(basename(folder)), { start, goal });
  return { given, folder, bundled, yaml, reading };
}

function checkIsFolder(given: string, folder: string, otherNames: readonly string[]): void {
  let kind: ReturnType<typeof kindAt>;
  try {
    kind = kindAt(folder);
  } catch (error) {
    throw new Failure(`${given} can't be read: ${causeOf(error)}.`);
  }
  if (kind === "folder") return;
  if (kind === "file")
    throw new Failure(`${given}: this is a file. Name the folder that holds the world's files.`);
  const worlds = bundledWorlds();
  const meant = nearest(given, [...worlds, ...otherNames]);
  const advice = meant ? `Did you mean "${meant}"?` : `The bundled worlds are ${listed(worlds)}.`;
  throw new Failure(`${given}: there is no such folder or bundled world. ${advice}`);
}

/** A bundled world as the build stored it, for play alone. The source, run as it is, has none beside it. */
export function storedWorld(given: string, { start, goal }: Overrides): Opened | null {
  const { folder, bundled } = locate(given);
  const usable = bundled && start === undefined && goal === undefined;
  const reading = usable ? unpackReading(folder, join(import.meta.dirname, "worlds", given)) : null;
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
