import type { World } from "../engine/world.js";
import { type Mention, Names } from "./assemble/names.js";
import type { CueKeys } from "./assemble/rules.js";
import { assemble } from "./assemble/world.js";
import type { Problem } from "./problem.js";
import type { Records } from "./records.js";
import type { Sheet } from "./settings/sheet.js";

/** A folder as it was read. */
export interface Reading {
  /** Null when a problem is fatal. */
  readonly world: World | null;
  /** The world as far as it could be joined up despite fatal problems, for `check` to go on with. */
  readonly draft: World | null;
  readonly records: Records;
  readonly problems: readonly Problem[];
  /** Each use of a flag or counter in world.yaml. */
  readonly mentions: readonly Mention[];
}

/** `--start` and `--goal`, which win over the world's files. */
export interface Overrides {
  /** A location's id or name. */
  readonly start?: string | undefined;
  /** Names of items, separated by commas. */
  readonly goal?: string | undefined;
}

const NO_SHEET: Sheet = { settings: {}, lines: {}, problems: [] };

/** The second half of loading, apart from the YAML reader, which is slow to start and often not needed. */
export function buildWorld(
  records: Records,
  sheet: Sheet | null,
  untitled: string,
  cues = new Map<string, CueKeys>(),
  _overrides: Overrides = {},
): Reading {
  const { settings, lines, problems: sheetProblems } = sheet ?? NO_SHEET;
  // A world.yaml too broken to read may well have rooms, so only its own faults are told.
  const mayHaveRooms = !settings || "rooms" in settings;
  const fileProblems = records.problems.filter(({ noMap }) => !(noMap && mayHaveRooms));
  const names = new Names(records.settings?.name ?? "world.yaml", lines);
  const mapless = records.maps.length === 0 && fileProblems.some(({ fatal }) => fatal);
  const draft = settings && !mapless ? assemble(records, settings, names, untitled, cues) : null;
  const problems = [
    ...fileProblems.filter(({ offMap }) => offMap === undefined || !names.destinations.has(offMap)),
    ...[...sheetProblems, ...names.problems].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  ];
  const world = problems.some(({ fatal }) => fatal) ? null : draft;
  return { world, draft, records, problems, mentions: names.mentions };
}
