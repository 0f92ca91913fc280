import { type FileRoles, rolesOf } from "./file-roles.js";
import { grouped, MAX_WORLD_LINES } from "./limits.js";
import type { Problem } from "./problem.js";
import { ProblemLog } from "./problem-log.js";
import type { TextFile } from "./records.js";

/** A world's files, decoded but not yet understood: world.yaml must be parsed first, for its `forms`. */
export interface WorldFiles {
  /** Null when the files can't be opened, or are not one world. */
  readonly roles: FileRoles | null;
  readonly files: ReadonlyMap<string, TextFile>;
  /** `world.yaml`. */
  readonly settings: TextFile | null;
  /** The lines of solution.txt. */
  readonly solution: readonly string[] | null;
  readonly problems: readonly Problem[];
}

/** The name of the script that should win. */
export const SOLUTION = /^solutions?(?:\.txt){1,2}$/i;

/** Files that play no part are left out. */
export function openTexts(files: readonly TextFile[]): WorldFiles {
  const byName = new Map(files.map((file) => [file.name, file]));
  const open = (name: string): TextFile | null => byName.get(name) ?? null;
  return openNamed([...byName.keys()], open, open, new ProblemLog());
}

/**
 * Opens only the files that it needs. `open` gives null once it has logged why it can't.
 * `openScript` logs nothing, since a world plays without its scripts.
 */
export function openNamed(
  names: readonly string[],
  open: (name: string) => TextFile | null,
  openScript: (name: string) => TextFile | null,
  log: ProblemLog,
): WorldFiles {
  const roles = rolesOf(names, log);
  const files = roles && openAll(roles, open, log);
  if (!roles || !files) return nothingOpened(log);
  const script = names.toSorted().find((name) => SOLUTION.test(name));
  const solution = (script === undefined ? null : openScript(script))?.lines ?? null;
  return {
    roles,
    files,
    settings: files.get(roles.settings ?? "") ?? null,
    solution,
    problems: log.problems(),
  };
}

export function nothingOpened(log: ProblemLog): WorldFiles {
  return { roles: null, files: new Map(), settings: null, solution: null, problems: log.problems() };
}

function openAll(
  roles: FileRoles,
  open: (name: string) => TextFile | null,
  log: ProblemLog,
): Map<string, TextFile> | null {
  const files = new Map<string, TextFile>();
  let lines = 0;
  for (const name of [
    ...roles.maps,
    roles.locations,
    roles.items,
    roles.gameData,
    roles.settings,
    ...roles.tables.values(),
  ]) {
    const file = name === undefined ? null : open(name);
    if (!file) continue;
    lines += file.lines.length;
    if (lines > MAX_WORLD_LINES) {
      const message = `With this file the world has more than ${grouped(MAX_WORLD_LINES)} lines, the limit.`;
      log.about(file.name).fatal(null, message, "Make it smaller.");
      return null;
    }
    files.set(file.name, file);
  }
  return log.hasFatal ? null : files;
}
