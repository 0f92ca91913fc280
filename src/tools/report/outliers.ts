import { pushTo } from "../../engine/grouping.js";
import { grouped } from "../../loader/limits.js";
import type { Problem } from "../../loader/problem.js";
import { quoted } from "../../loader/problem-log.js";
import type { Records, Source } from "../../loader/records.js";

type Row = Source & { readonly name: string };
interface Figure {
  readonly row: Row;
  readonly value: number;
}

/** A typing mistake adds or drops a digit, so it leaves a wide gap between a few figures and all the rest. */
const GAP_ABOVE = 5;
const GAP_BELOW = 10;
const FEWEST_IN_LINE = 3;
const LARGEST_SHARE = 0.25;
const NO_FIGURES = new Set(["line", "hands"]);
const COLUMN_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ mp: "mana", gold: "money", armor: "damage reduction", amount: "increase" }),
);

/** Warns of each figure of a table that is far out of line with its column, in that table and its like. */
export function outliers({ heroes, monsters, wares }: Records): Problem[] {
  const ofKind = (...kinds: string[]): Row[] => wares.filter(({ kind }) => kinds.includes(kind));
  const spells = ofKind("ice", "fire", "lightning");
  return [heroes, monsters, ofKind("weapon"), ofKind("armor"), ofKind("potion"), spells].flatMap((rows) =>
    [...columnsOf(rows)].flatMap(([column, figures]) => outliersIn(column, figures)),
  );
}

/** Each column from low to high. Zeros are left out: they are seldom mistakes, and would hide a gap. */
function columnsOf(rows: readonly Row[]): Map<string, Figure[]> {
  const columns = new Map<string, Figure[]>();
  for (const row of rows) {
    for (const [column, value] of Object.entries(row)) {
      if (typeof value !== "number" || value === 0 || NO_FIGURES.has(column)) continue;
      pushTo(columns, column, { row, value });
    }
  }
  for (const figures of columns.values()) figures.sort((a, b) => a.value - b.value);
  return columns;
}

function outliersIn(column: string, figures: readonly Figure[]): Problem[] {
  const valueAt = (at: number): number => figures.at(at)?.value ?? 0;
  const most = Math.min(figures.length * LARGEST_SHARE, figures.length - FEWEST_IN_LINE);
  let [low, high] = [0, 0];
  for (let count = 1; count <= most; count++) {
    // Among figures as small as levels, 1 and 5 are not far apart.
    if (valueAt(-count) >= Math.max(valueAt(-count - 1), 4) * GAP_ABOVE) high = count;
    if (column !== "level" && valueAt(count - 1) * GAP_BELOW <= valueAt(count)) low = count;
  }
  const [least, greatest] = [grouped(valueAt(low)), grouped(valueAt(-high - 1))];
  const others = least === greatest ? `are all ${least}` : `run from ${least} to ${greatest}`;
  return [...figures.slice(0, low), ...figures.slice(figures.length - high)].map(({ row, value }) => ({
    severity: "warning",
    file: row.file,
    line: row.line,
    message: `The ${COLUMN_NAMES.get(column) ?? column} of ${quoted(row.name)}, ${value}, is far out of line with the others, which ${others}.`,
    fix: "Check it for a digit too many or too few.",
  }));
}
