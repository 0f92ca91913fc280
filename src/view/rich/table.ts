import chalk from "chalk";
import { broken, clipped, flowed, padded, widest, widthOf } from "./layout.js";

export type Row = readonly string[];

const FIGURE = /^[+-]?\d[\d/.%-]*$/;

/** The column that goes under its row when the table is too wide. */
const FOLDS = "Effect";
const SHORTEST_NAME = 12;
/** With more rows than this the head scrolls off a screen of 24 lines, so it comes again at the foot. */
const TALL = 16;

/** In columns if they fit, or with the effect under each row; otherwise as a short paragraph for each row. */
export function drawTable(head: Row, rows: readonly Row[], width: number): string[] {
  const lines = columns(head, rows, width);
  if (!lines) return folded(head, rows, width) ?? rows.flatMap((row) => card(head, row, width));
  return rows.length > TALL && lines.length > rows.length ? [...lines, ...lines.slice(0, 1)] : lines;
}

export function columns(head: Row, rows: readonly Row[], width: number): string[] | null {
  const shapes = head.map((title, at) => {
    const cells = rows.map((row) => row[at] ?? "");
    return { width: widest([title, ...cells]), figures: cells.every((cell) => FIGURE.test(cell)) };
  });
  const filled = shapes.reduce((sum, column) => sum + column.width, 0);
  const gap = [2, 1].find((each) => filled + each * (shapes.length - 1) <= width);
  if (gap === undefined) return null;

  const line = (row: Row): string =>
    shapes
      .map((column, at) => padded(row[at] ?? "", column.width, column.figures ? "right" : "left"))
      .join(" ".repeat(gap))
      .trimEnd();
  return [...(line(head) === "" ? [] : [chalk.bold(line(head))]), ...rows.map(line)];
}

/** The heroes' names, and then the wares', are cut short as far as is needed. It is long, so its head comes twice. */
function folded(head: Row, rows: readonly Row[], width: number): string[] | null {
  const fold = head.indexOf(FOLDS);
  if (fold < 0) return null;
  const cellsWidth = (at: number): number => widest(rows.map((row) => row[at] ?? ""));
  const titles = head.map((title, at) => (at > fold ? clipped(title, Math.max(cellsWidth(at), 7)) : title));
  for (let name = cellsWidth(1); name >= Math.min(SHORTEST_NAME, cellsWidth(1)); name--) {
    const short = rows.map((row) => row.with(1, clipped(row[1] ?? "", name)).toSpliced(fold, 1));
    const [top, ...lines] = columns(titles.toSpliced(fold, 1), short, width) ?? [];
    const effect = (at: number): string[] =>
      rows[at]?.[fold] ? broken(chalk.dim(`   ${rows[at][fold]}`), width) : [];
    if (top !== undefined) return [top, ...lines.flatMap((line, at) => [line, ...effect(at)]), top];
  }
  return null;
}

/** Headings that a card's words can do without. */
const OBVIOUS = new Set(["", "Class", "Effect", "Breed"]);

function card(head: Row, row: Row, width: number): string[] {
  const named = head[0] === "#" ? 2 : 1;
  const name = head[0] === "Round" ? `Round ${row[0]}` : row.slice(0, named).join(" ");
  const facts = row
    .map((cell, at) => (OBVIOUS.has(head[at] ?? "") ? cell : `${chalk.dim(head[at])} ${cell}`))
    .filter((_, at) => at >= named && row[at] !== "");
  const [first = "", ...rest] = facts;
  const shared = first !== "" && widthOf(`${name}  ${first}`) <= width;
  return [
    ...(shared ? [`${chalk.bold(name)}  ${first}`] : broken(name, width).map((line) => chalk.bold(line))),
    ...flowed(shared ? rest : facts, width - 2, "  ").map((line) => `  ${line}`),
  ];
}
