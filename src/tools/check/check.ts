import { hasWin } from "../../engine/rules/effect-sources.js";
import type { Reading } from "../../loader/build.js";
import type { Problem } from "../../loader/problem.js";
import { CheckContext, type Note, WHOLE_WORLD } from "./context.js";
import { checkEndings } from "./endings.js";
import { checkFloors } from "./floors.js";
import { checkItems } from "./items.js";
import { checkLocations } from "./locations.js";
import { checkLoops } from "./loops.js";
import { Played } from "./played.js";
import { checkRooms } from "./rooms.js";
import { checkRules } from "./rules.js";
import { checkSolution, quickSolve, type Verdict } from "./search.js";

export type { Note, Verdict };

export interface Findings {
  /** The readers' and the analyses', by file and line. */
  readonly problems: readonly Problem[];
  readonly notes: readonly Note[];
  /** Null for a party world, a world with no win to look for, or one whose errors already rule a win out. */
  readonly solution: Verdict | null;
}

/** Everything that is wrong with a world, as far as its files could be read. */
export function check(reading: Reading): Findings {
  const { draft, records } = reading;
  const isMap = (file: string): boolean => records.maps.some((map) => map.file === file);
  // Against a map that could not be read, everything else would look wrong too.
  if (!draft || reading.problems.some(({ fatal, file }) => fatal && isMap(file)))
    return { problems: reading.problems, notes: [], solution: null };

  const winnable = hasWin(draft);
  const found = reading.world && winnable && draft.kind !== "party" ? quickSolve(draft) : null;
  const context = new CheckContext(reading, draft, new Played(draft, found));
  checkFloors(context);
  checkItems(context, checkLocations(context));
  if (!context.inPart) checkRooms(context);
  checkRules(context);
  checkLoops(context);
  checkEndings(context);
  const solution = context.logs.error.problems().length === 0 ? found : null;
  if (solution) checkSolution(context, solution);

  if (draft.kind === "quest" && reading.world) {
    if (!winnable) {
      const fix = "Give an item a start and a different target, or add an ending that wins.";
      context.report("note", WHOLE_WORLD, "There is no goal, so this world is free to roam.", fix);
    }
    if (draft.moves === null) {
      const example = solution?.moves ? solution.moves * 2 : 30;
      const fix = `To set one, write "moves: ${example}" in world.yaml, or play with --moves ${example}.`;
      const file = records.settings?.name ?? ".";
      context.report("note", { file, line: null }, "There is no move limit.", fix);
    }
  }
  const { error, warning, note } = context.logs;
  return {
    problems: inOrder([...reading.problems, ...error.problems(), ...warning.problems()], reading),
    notes: note.problems().map(({ severity: _none, ...rest }) => rest),
    solution,
  };
}

/** By file, in the order that the files were read, and then by line. */
export function inOrder(problems: Problem[], { records }: Reading): Problem[] {
  const ranks = new Map([...records.files.keys()].map((file, rank) => [file, rank]));
  const rank = ({ file }: Problem): number => ranks.get(file) ?? ranks.size;
  return problems.sort((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
}
