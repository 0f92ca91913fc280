import type { Item } from "../../engine/model/item.js";
import type { Reading } from "../../loader/build.js";
import type { Problem } from "../../loader/problem.js";
import { groupProblems } from "../../loader/problem-groups.js";
import { shortened } from "../../loader/problem-log.js";
import { check, type Findings, inOrder } from "../check/check.js";
import { outliers } from "./outliers.js";

/** All that `check` has to say of a world. */
export interface WorldReport extends Findings {
  /** Items with a target that the default goal leaves out, because they start off the map. */
  readonly leftOut: readonly Item[];
}

export function reportOn(reading: Reading): WorldReport {
  const { records } = reading;
  const findings = check(reading);
  const leftOut = leftOutOfGoal(reading);
  // With a world.yaml a rule may be meant to bring it in, and any other start has had its warning.
  const unplaced = records.settings ? [] : leftOut.flatMap(({ id }) => records.items[id] ?? []);
  const warnings = unplaced
    .filter(({ start }) => start < 0)
    .map(
      ({ file, line, name }): Problem => ({
        severity: "warning",
        file,
        line,
        message: `The ${shortened(name)} has a target but starts off the map, so it was left out of the goal.`,
        fix: 'Give it a start, or bring it in with a rule and name it under "goal" in world.yaml.',
      }),
    );
  const problems = inOrder(
    [...findings.problems, ...groupProblems([...warnings, ...outliers(records)])],
    reading,
  );
  return { ...findings, problems, leftOut };
}

function leftOutOfGoal({ draft, settings }: Reading): Item[] {
  if (!draft || settings?.goal) return [];
  const goal = new Set(draft.goal);
  return draft.items.filter((item) => item.target && item.start !== item.target && !goal.has(item));
}

export function countBySeverity(problems: readonly Problem[]): { errors: number; warnings: number } {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: problems.length - errors };
}
