import { counted } from "../../engine/text.js";
import { causeOf } from "../../files/causes.js";
import { Exit, Failure } from "../../files/failure.js";
import type { Overrides, Reading } from "../../loader/build.js";
import { ProblemLog } from "../../loader/problem-log.js";
import { loadWorld } from "../../loader/read.js";
import { nothingOpened } from "../../loader/read-files.js";
import { contentsOf } from "../../tools/report/contents.js";
import { fileReadings, formsEntry } from "../../tools/report/file-readings.js";
import { countBySeverity, reportOn, type WorldReport } from "../../tools/report/world-report.js";
import { openWorld } from "../open.js";
import { print, printJson } from "../report-text.js";
import { reportText } from "./report.js";
import { CheckTable } from "./table.js";

export interface CheckOptions extends Overrides {
  readonly json?: boolean;
}

/** One world gets the whole report, and several get a row each. Returns the exit code. */
export async function runChecks(worlds: readonly string[], options: CheckOptions): Promise<number> {
  const [only] = worlds;
  if (only !== undefined && worlds.length === 1) {
    const { reading } = await openWorld(only, options);
    const report = reportOn(reading);
    if (options.json) printJson(asJson(reading, report));
    else print(reportText(only, reading, report));
    return hasErrors(report) ? Exit.no : Exit.ran;
  }

  const table = new CheckTable(worlds);
  const reports: object[] = [];
  let failed = 0;
  if (!options.json) print([table.heading]);
  for (const world of worlds) {
    const [reading, report] = await checkOneOfMany(world, options);
    if (hasErrors(report)) failed++;
    if (options.json) reports.push({ world, ...asJson(reading, report) });
    else print([table.row(world, reading, report)]);
  }
  const tally = `${counted(worlds.length, "world")}: ${worlds.length - failed} without errors, ${failed} with.`;
  if (options.json) printJson({ worlds: reports });
  else print(["", `${tally} Check one alone for the details.`]);
  return failed > 0 ? Exit.no : Exit.ran;
}

function hasErrors({ problems }: WorldReport): boolean {
  return countBySeverity(problems).errors > 0;
}

/** Never throws: whatever goes wrong with one world becomes its error, and the next still gets its turn. */
async function checkOneOfMany(world: string, options: CheckOptions): Promise<[Reading, WorldReport]> {
  try {
    const { reading } = await openWorld(world, options);
    return [reading, reportOn(reading)];
  } catch (error) {
    const log = new ProblemLog();
    const cause = error instanceof Failure ? error.message.replace(`${world}: `, "") : `${causeOf(error)}.`;
    log.about(".").fatal(null, cause, "Name the folder that holds the world's files.");
    const reading = loadWorld(nothingOpened(log), null, world);
    return [reading, reportOn(reading)];
  }
}

function asJson(reading: Reading, { problems, notes, solution, leftOut }: WorldReport): object {
  const { draft, world, certainty, assumed } = reading;
  const files = fileReadings(reading);
  return {
    title: draft?.title ?? null,
    kind: draft?.kind ?? null,
    playable: world !== null,
    reading: certainty,
    assumed,
    start: draft?.start?.id ?? null,
    goal: draft?.goal.map(({ name }) => name) ?? [],
    leftOut: leftOut.map(({ name }) => name),
    files: files.map(({ suggestion: _suggestion, ...file }) => file),
    forms: formsEntry(files).join("\n") || null,
    ...contentsOf(reading),
    problems: problems.map(({ severity, file, line, message, fix, count = 1, others = [] }) => ({
      severity,
      file,
      line,
      message,
      fix,
      count,
      others,
    })),
    notes,
    solution: solution && { result: solution.result, moves: solution.moves, shortest: solution.shortest },
  };
}
