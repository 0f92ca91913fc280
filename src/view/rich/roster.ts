import { shortNames } from "../party.js";
import { beside, type Page, widest } from "./layout.js";
import { columns, drawTable, type Row } from "./table.js";

/** The rows that go to the notes on a roster, its question and the prompt. */
const OTHER_ROWS = 10;
const GAP = 2;

/** A table of heroes that is too tall for the page, in brief: as two halves side by side, if they fit. Null for any other. */
export function drawTallRoster(head: Row, rows: readonly Row[], { width, height }: Page): string[] | null {
  const [name = 0, calling = 0, level = 0, hp = 0] = ["Hero", "Class", "Level", "HP"].map((title) =>
    head.indexOf(title),
  );
  if (calling < 0 || rows.length + OTHER_ROWS <= height) return null;
  const names = shortNames(rows.map((row) => ({ name: row[name] ?? "" })));
  // HP follows from the level, unless a world says otherwise.
  const perLevel = new Set(rows.map((row) => Number(row[hp]) / Number(row[level])));
  const kept = (row: Row): Row => (perLevel.size === 1 ? row.toSpliced(hp, 1) : row);
  const titles = kept(head.with(calling, "").with(level, "Lv"));
  const short = rows.map((row, at) =>
    kept(row.with(name, names[at] ?? "").with(calling, row[calling]?.[0] ?? "")),
  );
  const half = Math.ceil(rows.length / 2);
  const [left, right] = [short.slice(0, half), short.slice(half)].map((part) =>
    columns(titles, part, (width - GAP) >> 1),
  );
  if (left && right) return beside(left, right, Math.min(2 * GAP, width - widest(left) - widest(right)));
  return columns(head, rows, width) ? null : drawTable(titles, short, width);
}
