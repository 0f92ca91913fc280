import type { CueKeys } from "./assemble/cues.js";
import { buildWorld, type Reading } from "./build.js";
import type { Records } from "./records.js";
import type { CheckedYaml } from "./settings/checked-yaml.js";

/** A world that has been read, as plain JSON. Playing it needs none of the readers, which are slow to start. */
export interface Stored {
  readonly records: Omit<Records, "files">;
  readonly yaml: CheckedYaml | null;
  readonly cues: [string, CueKeys][];
}

/** Play needs only the lines that its messages name. */
const NAMED_IN_PLAY = /(^\/rules|^\/locks|\/topics|\/gifts)\/\d+$/;

export function storedForm(records: Records, yaml: CheckedYaml | null, name: string): Stored {
  const cues = new Map<string, CueKeys>();
  buildWorld(records, yaml, name, cues);
  const lines = Object.entries(yaml?.lines ?? {}).filter(([path]) => NAMED_IN_PLAY.test(path));
  const { files: _files, settings, ...rest } = records;
  return {
    records: { ...rest, settings: settings && { name: settings.name, lines: [] } },
    yaml: yaml && { ...yaml, lines: Object.fromEntries(lines) },
    cues: [...cues],
  };
}

export function buildStored({ records, yaml, cues }: Stored, name: string): Reading {
  return buildWorld({ ...records, files: new Map() }, yaml, name, new Map(cues));
}
