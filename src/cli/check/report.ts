import { counted, harmless } from "../../engine/text.js";
import type { Reading } from "../../loader/build.js";
import type { Problem } from "../../loader/problem.js";
import { whereIs } from "../../loader/problem-text.js";
import type { Note } from "../../tools/check/check.js";
import { type FileReading, fileReadings, formsEntry } from "../../tools/report/file-readings.js";
import { countBySeverity, type WorldReport } from "../../tools/report/world-report.js";
import { oneLine, paint, some } from "../report-text.js";
import { summaryOf } from "./summary.js";

const LABELS = {
  error: paint.bold.red("error"),
  warning: paint.bold.yellow("warning"),
  note: paint.bold.cyan("note"),
};
const LONGEST_MESSAGE = 1500;

/** One world's report: what was read, every problem, and how to settle a guess. */
export function reportText(given: string, reading: Reading, report: WorldReport): string[] {
  const { problems, notes } = report;
  const entry = (label: keyof typeof LABELS, problem: Problem | Note): string[] => {
    const { file, line, message, fix } = problem;
    const where = oneLine(whereIs(given, problem), Infinity);
    const source = line === null ? undefined : reading.records.files.get(file)?.lines[line - 1];
    const gutter = String(line ?? "").padStart(4);
    return [
      `${paint.bold(where)}: ${LABELS[label]}: ${oneLine(message, LONGEST_MESSAGE)}`,
      ...(source === undefined ? [] : [`${paint.dim(`${gutter} |`)} ${oneLine(source)}`.trimEnd()]),
      ...(fix ? [`${" ".repeat(gutter.length)} ${paint.dim("=")} ${oneLine(fix, LONGEST_MESSAGE)}`] : []),
      "",
    ];
  };
  const files = fileReadings(reading);
  const { errors, warnings } = countBySeverity(problems);
  const tally = [...some(errors, "error"), ...some(warnings, "warning")].join(" and ");
  const plays = reading.world ? "It can still be played." : "It can't be played yet.";
  const allClear =
    report.solution?.result === "unknown"
      ? paint.bold.yellow("No mistakes were found in the files, but neither was a win.")
      : paint.bold.green("No problems found.");
  return [
    ...summaryOf(given, reading, files, report),
    ...problems.flatMap((problem) => entry(problem.severity, problem)),
    ...notes.flatMap((note) => entry("note", note)),
    ...formsAdvice(files),
    problems.length === 0
      ? allClear
      : `${(errors > 0 ? paint.bold.red : paint.bold.yellow)(`${tally}.`)} ${plays}`,
  ];
}

/** The entry is not indented, so that it can be pasted as it is. */
function formsAdvice(files: readonly FileReading[]): string[] {
  const entry = formsEntry(files);
  if (entry.length === 0) return [];
  return [
    "To settle the guess, put this in world.yaml, and correct any field that stands in the wrong place:",
    "",
    ...entry.map(harmless),
    "",
    ...files.flatMap(shortfallOf),
  ];
}

function shortfallOf({ file, suggestion }: FileReading): string[] {
  if (!suggestion) return [];
  const { tried, same, misfits } = suggestion;
  const faults = [
    tried === 0 && "it only outlines the lines, since no item could be read",
    same < tried && `it reads ${tried - same} of ${counted(tried, "record")} otherwise than the guess did`,
    misfits > 0 && `it makes ${counted(misfits, "error")} of lines that don't fit`,
  ].filter(Boolean);
  return faults.length > 0 ? [`For ${oneLine(file)}, ${faults.join(", and ")}.`, ""] : [];
}
