import { handleOf } from "./assemble/names.js";
import { type Overlay, overlay } from "./json/as-settings.js";
import type { Site } from "./problem.js";
import type { Records } from "./records.js";
import { type CheckedYaml, lineOf, type Path, pathKey } from "./settings/checked-yaml.js";
import type { Settings } from "./settings/schema.js";
import type { ItemSetting } from "./settings/thing-schema.js";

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
  /** Where a setting was written. */
  siteOf(path: Path): Site;
}

export function mergeSettings(
  records: Records,
  yaml: CheckedYaml | null,
  overrides: Overrides,
): MergedSettings {
  const { gameData } = records;
  const written = yaml ? yaml.settings : {};
  const joined = written && gameData && overlay(gameData, records.items, written);
  const given = settingsGiven(overrides);
  const siteOf = (path: Path): Site => {
    if (String(path[0]) in given) return { file: `--${path[0]}`, line: null };
    const origin = joined ? originOf(joined, path) : path;
    return typeof origin === "number"
      ? { file: gameData?.file ?? "", line: origin }
      : { file: records.settings?.name ?? "world.yaml", line: lineOf(yaml?.lines ?? {}, origin) };
  };
  return { settings: written && { ...(joined?.settings ?? written), ...given }, siteOf };
}

/** That of a setting, or of the nearest thing that holds it. */
function originOf({ origins }: Overlay, path: Path): number | Path {
  for (let depth = path.length; depth > 0; depth--) {
    const origin = origins.get(pathKey(path.slice(0, depth)));
    if (origin !== undefined) return typeof origin === "number" ? origin : [...origin, ...path.slice(depth)];
  }
  return path;
}

/** Finds what world.yaml says of an item of the other files. */
export function itemSettings(settings: Settings | null): (name: string) => ItemSetting {
  const entries = new Map(
    Object.entries(settings?.items ?? {}).map(([name, entry]) => [handleOf(name), entry]),
  );
  return (name) => (entries.size > 0 && entries.get(handleOf(name))) || {};
}

function settingsGiven({ start, goal }: Overrides): Settings {
  const names = goal?.split(",").flatMap((name) => name.trim() || []);
  return {
    ...(start === undefined ? {} : { start: /^\d+$/.test(start.trim()) ? Number(start) : start }),
    ...(names === undefined ? {} : { goal: names }),
  };
}
