import type { Site } from "./problem.js";
import type { Records } from "./records.js";
import type { Settings } from "./settings/schema.js";
import { lineOf, type Path, type Sheet } from "./settings/sheet.js";

/** `--start` and `--goal`, which win over the world's files. */
export interface Overrides {
  /** A location's id or name. */
  readonly start?: string | undefined;
  /** Names of items, separated by commas. */
  readonly goal?: string | undefined;
}

/** The settings of world.yaml and the command line, as one. */
export interface MergedSettings {
  /** Null when world.yaml is too wrong to go on with. */
  readonly settings: Settings | null;
  readonly lines: Sheet["lines"];
  /** Where a setting was written. */
  siteOf(path: Path): Site;
}

export function mergeSettings(records: Records, sheet: Sheet | null, overrides: Overrides): MergedSettings {
  const written = sheet ? sheet.settings : {};
  const given = settingsGiven(overrides);
  const lines = sheet?.lines ?? {};
  const siteOf = (path: Path): Site =>
    String(path[0]) in given
      ? { file: `--${path[0]}`, line: null }
      : { file: records.settings?.name ?? "world.yaml", line: lineOf(lines, path) };
  return { settings: written && { ...written, ...given }, lines, siteOf };
}

function settingsGiven({ start, goal }: Overrides): Settings {
  const names = goal?.split(",").flatMap((name) => name.trim() || []);
  return {
    ...(start === undefined ? {} : { start: Number(start) }),
    ...(names === undefined ? {} : { goal: names }),
  };
}
