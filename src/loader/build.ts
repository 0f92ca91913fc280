import type { World } from "../engine/world.js";
import type { CueKeys } from "./assemble/cues.js";
import { type Mention, Names } from "./assemble/names.js";
import { assemble } from "./assemble/world.js";
import type { Problem, Site } from "./problem.js";
import { groupProblems } from "./problem-groups.js";
import { type Assumption, assumptionsOf } from "./read-assumptions.js";
import { mergeSettings, type Overrides } from "./read-settings.js";
import type { Records } from "./records.js";
import type { CheckedYaml, Path } from "./settings/checked-yaml.js";
import type { Settings } from "./settings/schema.js";

export type { Assumption, Overrides };

/** A folder as it was read. */
export interface Reading {
  /** Null when a problem is fatal. */
  readonly world: World | null;
  /** The world as far as it could be joined up despite fatal problems, for `check` to go on with. */
  readonly draft: World | null;
  readonly records: Records;
  /** From all the files and the command line. Null when world.yaml is too wrong to go on with. */
  readonly settings: Settings | null;
  /** Those of the text files are grouped, one for each kind in a file. */
  readonly problems: readonly Problem[];
  /** Each use of a flag, counter or timer in world.yaml. */
  readonly mentions: readonly Mention[];
  /** `sure` if every file was in a documented form or a declared one, with nothing skipped. */
  readonly certainty: "sure" | "guessed";
  readonly assumed: readonly Assumption[];
  /** Where a setting was written. */
  siteOf(path: Path): Site;
  /** The same files, with another start or goal. */
  withOverrides(overrides: Overrides): Reading;
}

/** The second half of loading, apart from the YAML reader, which is slow to start and often not needed. */
export function buildWorld(
  records: Records,
  yaml: CheckedYaml | null,
  untitled: string,
  cues = new Map<string, CueKeys>(),
  overrides: Overrides = {},
): Reading {
  const { settings, siteOf } = mergeSettings(records, yaml, overrides);
  // A world.yaml too broken to read may well have rooms or floors, so only its own faults are told.
  const needsNoMap = !settings || "rooms" in settings || !!settings.floors?.length;
  const fileProblems = records.problems.filter(({ noMap }) => !(noMap && needsNoMap));
  const names = new Names(siteOf);
  const mapless = records.maps.length === 0 && fileProblems.some(({ fatal }) => fatal);
  const draft = settings && !mapless ? assemble(records, settings, names, untitled, cues) : null;
  const problems = [
    ...groupProblems(
      fileProblems.filter(({ offMap }) => offMap === undefined || !names.destinations.has(offMap)),
    ),
    ...[...(yaml?.problems ?? []), ...names.problems].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  ];
  return {
    world: problems.some(({ fatal }) => fatal) ? null : draft,
    draft,
    records,
    settings,
    problems,
    get mentions() {
      return names.mentions.map(({ where, ...mention }) => ({ ...mention, line: names.site(where).line }));
    },
    certainty: fileProblems.some(({ guessed }) => guessed) ? "guessed" : "sure",
    assumed: draft && settings ? assumptionsOf(draft, records, yaml?.settings ?? {}, overrides) : [],
    siteOf,
    withOverrides: (more) => buildWorld(records, yaml, untitled, cues, { ...overrides, ...more }),
  };
}
