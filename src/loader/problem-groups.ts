import { listed } from "../engine/text.js";
import { grouped } from "./limits.js";
import type { Problem } from "./problem.js";

const MOST_OTHERS = 9;
const MOST_LINES_NAMED = 4;

/** One problem for each kind in a file: the first, with the count and the first lines of the rest. */
export function groupProblems(problems: readonly Problem[]): Problem[] {
  const kinds = new Map<string | Problem, [Problem, ...Problem[]]>();
  for (const problem of problems) {
    const { severity, file, fix, others } = problem;
    const kind = others || fix === undefined ? problem : `${severity} ${file} ${fix}`;
    if (!kinds.get(kind)?.push(problem)) kinds.set(kind, [problem]);
  }
  return [...kinds.values()].map(([first, ...rest]) => (first.others ? first : joined(first, rest)));
}

function joined(first: Problem, rest: readonly Problem[]): Problem {
  const count = [first, ...rest].reduce((sum, problem) => sum + (problem.count ?? 1), 0);
  const others = rest.slice(0, MOST_OTHERS).map(({ line, message }) => ({ line, message }));
  if (count === 1) return { ...first, others };
  const lines = [...new Set(rest.flatMap(({ line }) => line ?? []))];
  const named = lines.slice(0, MOST_LINES_NAMED).map(String);
  const isAll = named.length === lines.length && count === rest.length + 1;
  const where =
    named.length === 0
      ? ""
      : `, ${isAll ? "on" : "starting on"} line${named.length > 1 ? "s" : ""} ${listed(named)}`;
  const message = `${first.message} There ${count === 2 ? "is" : "are"} ${grouped(count - 1)} more like this${where}.`;
  return { ...first, message, count, others };
}
