import type { Block } from "../../view/blocks.js";
import { element, playsLine } from "./dom.js";

export type TableBlock = Extract<Block, { kind: "table" }>;

/** The line that a tap plays on a row or, given a column's heading, on one cell of it. */
export type LineFor = (name: string, heading?: string) => string | undefined;

const FIGURE = /^\(?[+-]?\d[\d/.%-]*\)?$/;
/** A table of more characters across than this becomes a list of cards on a phone. */
const PHONE_WIDTH = 44;
/** Headings that a card can do without. */
const OBVIOUS = new Set(["", "Class", "Effect", "Breed"]);

export function drawTable({ head, rows }: TableBlock, lineFor?: LineFor): HTMLElement {
  const nameColumn = head[0] === "#" ? 1 : 0;
  const columns = head.map((heading, at) => {
    const cells = rows.map((row) => row[at] ?? "");
    const figures = cells.filter((cell) => FIGURE.test(cell)).length * 3 > cells.length;
    return {
      width: Math.max(heading.length, ...cells.map(({ length }) => length)) + 1,
      classes: at < nameColumn ? "number" : at === nameColumn ? "name" : figures ? "figure" : "words",
    };
  });
  const headings = head.map((heading, at) => element(heading ? "th" : "td", columns[at]?.classes, heading));
  const body = rows.map((row) => {
    const name = row[nameColumn] ?? "";
    const cells = row.map((words, at) => {
      const heading = head[at] ?? "";
      const cell = element("td", columns[at]?.classes, words);
      const obvious = OBVIOUS.has(heading) || at < nameColumn || (at === nameColumn && !FIGURE.test(words));
      if (!obvious) cell.dataset.heading = heading;
      return playsLine(cell, at > nameColumn ? lineFor?.(name, heading) : undefined);
    });
    const line = lineFor?.(name);
    return playsLine(element("tr", lineFor && line === undefined ? "idle" : "", ...cells), line);
  });
  const wide = columns.reduce((sum, { width }) => sum + width, 0) > PHONE_WIDTH;
  const table = element(
    "table",
    wide ? "wide" : "",
    element("thead", "", element("tr", "", ...headings)),
    element("tbody", "", ...body),
  );
  return element("div", "table", table);
}
