import { wordsOf } from "../engine/phrase.js";
import { type Overlay, overlay } from "./json/as-settings.js";
import type { Site } from "./problem.js";
import type { Records } from "./records.js";
import type { Settings } from "./settings/schema.js";
import { lineOf, type Path, pathKey, type Sheet } from "./settings/sheet.js";

/** `--start` and `--goal`, which win over the world's files. */
export interface Overrides {
  /** A location's id or name. */
  readonly start?: string | undefined;
  /** Names of items, separated by commas. */
  readonly goal?: string | undefined;
}

/** The settings of game_data.json, world.yaml and the command line, as one. */
export interface MergedSettings {
  /** Null when world.yaml is too wrong to go on with. */
  readonly settings: Settings | null;
  readonly lines: Sheet["lines"];
  /** Where a setting was written. */
  siteOf(path: Path): Site;
}

export function mergeSettings(records: Records, sheet: Sheet | null, overrides: Overrides): MergedSettings {
  const { gameData } = records;
  const written = sheet ? sheet.settings : {};
  const joined = written && gameData && overlay(gameData, records.items, written);
  const given = settingsGiven(overrides);
  const lines = sheet?.lines ?? {};
  const siteOf = (path: Path): Site => {
    if (String(path[0]) in given) return { file: `--${path[0]}`, line: null };
    const line = joined ? lineIn(joined, path) : null;
    return gameData && line !== null
      ? { file: gameData.file, line }
      : { file: records.settings?.name ?? "world.yaml", line: lineOf(lines, path) };
  };
  return { settings: written && { ...(joined?.settings ?? written), ...given }, lines, siteOf };
}

/** The line in game_data.json of a setting, or of the nearest thing that holds it. */
function lineIn({ lines }: Overlay, path: Path): number | null {
  for (let depth = path.length; depth > 0; depth--) {
    const line = lines.get(pathKey(path.slice(0, depth)));
    if (line !== undefined) return line;
  }
  return null;
}

/** Finds what world.yaml says of an item of the other files. */
export function itemSettings(settings: Settings | null): (name: string) => object {
  const handleOf = (name: string): string => wordsOf(name).join("");
  const entries = new Map(
    Object.entries(settings?.items ?? {}).map(([name, entry]) => [handleOf(name), entry]),
  );
  return (name) => (entries.size > 0 && entries.get(handleOf(name))) || {};
}

function settingsGiven({ start, goal }: Overrides): Settings {
  const names = goal?.split(",").flatMap((name) => name.trim() || []);
  return {
    ...(start === undefined ? {} : { start: (/^\d+$/.test(start.trim()) ? Number(start) : start) as number }),
    ...(names === undefined ? {} : { goal: names }),
  };
}
