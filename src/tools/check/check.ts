import type { Reading } from "../../loader/build.js";
import type { Problem } from "../../loader/problem.js";
import { checkEndings } from "./endings.js";
import { checkFloors } from "./floors.js";
import { checkGoods } from "./goods.js";
import { Inquiry, type Note } from "./inquiry.js";
import { checkLogic } from "./logic.js";
import { checkPlaces } from "./places.js";
import { checkByTrial, hasWin, type Verdict } from "./trial.js";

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

  const inquiry = new Inquiry(reading, draft);
  checkFloors(inquiry);
  checkGoods(inquiry, checkPlaces(inquiry));
  checkLogic(inquiry);
  checkEndings(inquiry);
  const winnable = hasWin(inquiry);
  const sound = reading.world !== null && !inquiry.problems.some(({ severity }) => severity === "error");
  const solution = sound && winnable && draft.kind !== "party" ? checkByTrial(inquiry) : null;

  if (draft.kind === "quest" && reading.world) {
    if (!winnable) {
      const fix = "Give an item a start and a different target in items.txt, or add an ending that wins.";
      inquiry.report(
        "note",
        { file: ".", line: null },
        "There is no goal, so this world is free to roam.",
        fix,
      );
    }
    if (draft.moves === null) {
      const example = solution?.moves ? solution.moves * 2 : 30;
      const fix = `To set one, write "moves: ${example}" in world.yaml, or play with --moves ${example}.`;
      inquiry.report("note", inquiry.inSettings(null), "There is no move limit.", fix);
    }
  }
  return {
    problems: inOrder([...reading.problems, ...inquiry.problems], reading),
    notes: inquiry.notes,
    solution,
  };
}

function inOrder(problems: Problem[], { records }: Reading): Problem[] {
  const ranks = new Map([...records.files.keys()].map((file, rank) => [file, rank]));
  const rank = ({ file }: Problem): number => ranks.get(file) ?? ranks.size;
  return problems.sort((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
}
