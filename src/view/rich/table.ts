import chalk from "chalk";
import { broken, flowed, padded, widest, widthOf } from "./layout.js";

type Row = readonly string[];

const FIGURE = /^[+-]?\d[\d/.%-]*$/;

/** In columns if they fit, and otherwise as a short paragraph for each row. */
export function drawTable(head: Row, rows: readonly Row[], width: number): string[] {
  const columns = head.map((title, at) => {
    const cells = rows.map((row) => row[at] ?? "");
    return { width: widest([title, ...cells]), figures: cells.every((cell) => FIGURE.test(cell)) };
  });
  const filled = columns.reduce((sum, column) => sum + column.width, 0);
  const gap = [2, 1].find((each) => filled + each * (columns.length - 1) <= width);
  if (gap === undefined) return rows.flatMap((row) => card(head, row, width));

  const line = (row: Row): string =>
    columns
      .map((column, at) => padded(row[at] ?? "", column.width, column.figures ? "right" : "left"))
      .join(" ".repeat(gap))
      .trimEnd();
  return [...(line(head) === "" ? [] : [chalk.bold(line(head))]), ...rows.map(line)];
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
