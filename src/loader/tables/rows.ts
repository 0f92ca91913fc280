import { counted } from "../../engine/text.js";
import {
  cellsOf,
  contentLines,
  countOf,
  integer,
  isDivider,
  isEnd,
  LONGEST_ROW,
  tidyName,
  uncommented,
} from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { TextFile } from "../records.js";
import { type Order, orderOf } from "./header.js";
import type { Column, Table } from "./kinds.js";

export interface TableRow {
  readonly line: number;
  readonly name: string;
  readonly figures: Readonly<Partial<Record<Column, number>>>;
  /** The words after the numbers. */
  readonly rest: string;
}

/** The sound rows of a table. Each of the others gets a warning. */
export function rowsOf(file: TextFile, table: Table, log: FileLog): TableRow[] {
  const rows: TableRow[] = [];
  const lines = contentLines(file);
  if (log.tooMany(lines.length, "rows")) return rows;
  const fix = `Write a name, then ${table.columns.join(", ")}${table.kind === "potion" ? " and attributes" : ""}.`;
  let order: Order = table.columns;
  for (const line of lines) {
    if (isDivider(line.text) || isEnd(line.text)) continue;
    const header = orderOf(line, table, log);
    order = header ?? order;
    if (header) continue;
    const row = line.text.length > LONGEST_ROW ? "it is too long" : rowOf(uncommented(line.text), order);
    if (typeof row === "string") log.guess(line.line, `This row was skipped: ${row}.`, fix);
    else rows.push({ ...row, line: line.line });
  }
  return rows;
}

/** The row, or what is wrong with it. */
function rowOf(text: string, order: Order): Omit<TableRow, "line"> | string {
  const words = wordsOf(text);
  const first = words.findIndex((word, index) => index > 0 && figure(word) !== null);
  if (first < 0) return `${quoted(text)} has no numbers`;
  const name = tidyName(words.slice(0, first).join(" "));
  if (name === "" || figure(name) !== null) return "it has no name";
  const last = words.findLastIndex((word) => figure(word) !== null);
  let end = first;
  while (figure(words[end] ?? "") !== null) end++;
  const count = end - first;
  if (count < order.length && (end <= last || /\d/.test(words[end] ?? ""))) {
    return `${quoted(words[end] ?? "")} is not a whole number that the game can use`;
  }
  if (count !== order.length) return `it has ${counted(count, "number")} where ${order.length} are needed`;
  const figures: Partial<Record<Column, number>> = {};
  for (const [index, column] of order.entries()) {
    const value = figure(words[first + index] ?? "") ?? 0;
    if (column === null) continue;
    if (value < 0) return `its ${column} is negative`;
    if (column === "hands" && value !== 1 && value !== 2) return "a weapon takes 1 or 2 hands";
    figures[column] = value;
  }
  return { name, figures, rest: words.slice(end).join(" ").trim() };
}

/** The row's cells if a separator parts them, or else its words. */
function wordsOf(text: string): string[] {
  for (const separator of ["|", ";", "\t", ",", "/"]) {
    if (!text.includes(separator)) continue;
    const cells = cellsOf(text, separator).filter(
      (cell, index) => cell !== "" || (index > 0 && separator === ","),
    );
    const [name = "", ...others] = cells;
    const figures = countOf(others, (cell) => figure(cell) !== null);
    const parted =
      (figure(others[0] ?? "") !== null || (figures > 1 && separator !== "\t")) &&
      !others.some((cell) => /^\d+\s/.test(cell));
    // Tabs are also used as padding, so "Axe 550" before a tab is not a name.
    if (parted && !(separator === "\t" ? /\s\d+$/ : /\d\s+\d+$/).test(name.slice(-40))) return cells;
  }
  return text
    .split(/\s+/)
    .flatMap((word) => (figure(word) === null ? word.split(/[,;|]/).filter(Boolean) : word));
}

/** Also takes "2,500", "$300" and "35%". */
function figure(word: string): number | null {
  if (word.length > 30) return null;
  const bare = word.replace(/^\$|%$/g, "");
  return integer(/^\d{1,3}(?:,\d{3})+$/.test(bare) ? bare.replaceAll(",", "") : bare);
}
