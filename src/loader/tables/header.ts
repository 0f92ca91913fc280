import { listed } from "../../engine/text.js";
import type { Line } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import { type Column, HEADINGS, type Table } from "./kinds.js";

/** The columns of numbers, left to right. Null is one that the game has no use for. */
export type Order = readonly (Column | null)[];

/** The order that a header gives, or null if the line is no header. */
export function orderOf({ text, line }: Line, table: Table, log: FileLog): Order | null {
  if (text.length > 400 || /(?:^|[\s,;|/])\d/.test(text)) return null;
  const cells = text
    .toLowerCase()
    .replaceAll("_", " ")
    .split(/[/,;|\t]/);
  const found = cells.map((): { column: Column; at: number }[] => []);
  const missing = table.columns.filter((column) => {
    for (const heading of HEADINGS[column]) {
      const index = cells.findIndex((cell) => heading.test(cell));
      if (index < 0) continue;
      found[index]?.push({ column, at: cells[index]?.search(heading) ?? 0 });
      return false;
    }
    return true;
  });
  if (table.columns.length - missing.length < 2) return null;

  const order: (Column | null)[] = [];
  const unknown: string[] = [];
  cells.forEach((cell, index) => {
    // A cell names several columns when a slash is missing, or spaces part them.
    const columns = found[index]?.sort((a, b) => a.at - b.at) ?? [];
    for (const { column } of columns) order.push(column);
    const isText = index === 0 || !/[a-z]/.test(cell) || /name|affect|attribute|descr|type/.test(cell);
    if (columns.length > 0 || isText) return;
    order.push(null);
    unknown.push(quoted(cell.trim()));
  });
  const usual = `The columns are name, ${table.columns.join(", ")}.`;
  if (missing.length === 0) {
    if (unknown.length > 0)
      log.guess(line, `The game has no use for ${listed(unknown)}, which was skipped.`, usual);
    return order;
  }
  if (missing.length === unknown.length) {
    log.guess(line, `In the header, ${listed(unknown)} was taken to mean ${listed(missing)}.`, usual);
    return order.map((column) => column ?? missing.shift() ?? null);
  }
  log.guess(
    line,
    `The header does not name ${listed(missing, "or")}, so the usual order was assumed.`,
    usual,
  );
  return table.columns;
}
