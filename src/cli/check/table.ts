import { counted } from "../../engine/text.js";
import type { Reading } from "../../loader/build.js";
import type { Verdict } from "../../tools/check/check.js";
import { contentsOf } from "../../tools/report/contents.js";
import { countBySeverity, type WorldReport } from "../../tools/report/world-report.js";
import { oneLine, paint } from "../report-text.js";

const HEADINGS = ["Result", "Reading", "Assumed    ", "Places", "Items", "Errors", "Warnings"];

/** One row for each of many worlds. The widths are fixed, so that a row can be printed as soon as it is known. */
export class CheckTable {
  private readonly width: number;

  constructor(worlds: readonly string[]) {
    this.width = worlds.reduce((widest, world) => Math.max(widest, oneLine(world).length), "World".length);
  }

  get heading(): string {
    return paint.bold(["World".padEnd(this.width), ...HEADINGS, "Solver, or first error"].join("  "));
  }

  row(world: string, reading: Reading, { problems, solution }: WorldReport): string {
    const { errors, warnings } = countBySeverity(problems);
    const { locations, items } = contentsOf(reading);
    const [result, colour] = !reading.world
      ? ["BROKEN", paint.red]
      : errors > 0
        ? ["ERRORS", paint.red]
        : solution?.result === "unknown"
          ? ["unsure", paint.yellow]
          : ["ok", warnings > 0 ? paint.yellow : paint.green];
    const values = [
      result,
      reading.draft ? reading.certainty : "-",
      reading.assumed.join(", ") || "-",
      ...[locations.length, items.length, errors, warnings],
    ];
    const [first = "", ...cells] = values.map((value, at) => {
      const width = HEADINGS[at]?.length ?? 0;
      return typeof value === "number" ? String(value).padStart(width) : value.padEnd(width);
    });
    const error =
      problems.find(({ fatal }) => fatal) ?? problems.find(({ severity }) => severity === "error");
    const where = error && error.file !== "." ? `${error.file}${error.line ? `:${error.line}` : ""}: ` : "";
    const remark = error ? oneLine(where + error.message) : verdictOf(solution);
    return [oneLine(world).padEnd(this.width), colour(first), ...cells, remark].join("  ");
  }
}

function verdictOf(solution: Verdict | null): string {
  if (!solution) return "not run";
  if (solution.result === "winnable") return `can be won in ${counted(solution.moves ?? 0, "move")}`;
  return solution.result === "unknown" ? "no win found by a quick search" : "can't be won";
}
