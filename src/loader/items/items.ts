import { listed } from "../../engine/text.js";
import type { Places } from "../cross-check.js";
import { declaredItems } from "../forms/declared.js";
import type { Form } from "../forms/form.js";
import { MAX_RECORDS } from "../limits.js";
import { contentLines, countOf, isDivider, isEnd, type Line } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { ItemRecord, MapRecord, TextFile } from "../records.js";
import { blockDrafts, isPart } from "./blocks.js";
import { type Columns, columnsFrom, columnsOf, USUAL } from "./columns.js";
import { warnOfDoubts } from "./doubts.js";
import { ITEM_FORM, ITEM_ORDER, type ItemDraft } from "./draft.js";
import { itemOf } from "./item.js";
import { habitsOf } from "./naming.js";
import { draftOf, headingsOf } from "./row.js";

/** With no declared form, the map's `places` help to tell which numbers are locations. */
export function readItems(
  file: TextFile,
  form: Form | null,
  map: MapRecord | undefined,
  places: Places,
  log: FileLog,
): ItemRecord[] {
  if (form) return declaredItems(form, file, map, log);
  const items = guessItems(file, places, log);
  warnOfDoubts(items, map, places, log);
  return items;
}

function guessItems(file: TextFile, places: Places, log: FileLog): ItemRecord[] {
  const lines = contentLines(file);
  const headerAt = lines.slice(0, 5).findIndex(({ text }) => headingsOf(text) !== null);
  const [header] = headerAt < 0 ? [] : lines.splice(headerAt, 1);
  const drafts = inBlocks(lines) ? blockDrafts(lines, log) : rowDrafts(lines, log);
  if (log.tooMany(drafts.length, "items")) return [];

  const headings = header && headingsOf(header.text);
  const headed = headings && columnsFrom(headings, drafts);
  if (header && !headed) {
    const message = `${quoted(header.text)} looks like a header but does not fit the items, so it was skipped.`;
    log.guess(header.line, message, "Start a comment with #.");
  }
  const columns = headed || columnsInComment(file, drafts, log) || columnsOf(drafts, places);
  const habits = habitsOf(drafts);
  const items: ItemRecord[] = [];
  for (const draft of drafts) {
    const item = itemOf(draft, columns, habits, places, log);
    if (item) items.push(item);
  }
  if (columns.guess !== null && items[0]) log.guess(items[0].line, columns.guess, ITEM_ORDER);
  return items;
}

/** A comment above the first item may be a header too. It counts where it puts the numbers in an unusual order. */
function columnsInComment(file: TextFile, drafts: readonly ItemDraft[], log: FileLog): Columns | null {
  for (const [at, text] of file.lines.slice(0, Math.min(20, drafts[0]?.line ?? 0)).entries()) {
    const headings = text.startsWith("#") && headingsOf(text.replace(/^#+\s*(?:format:)?/i, ""));
    const columns = headings && columnsFrom(headings, drafts);
    const order = columns ? columns.order.filter((field) => field !== undefined && field !== "weight") : [];
    if (!columns || order.length !== USUAL.length || order.join() === USUAL.join()) continue;
    log.guess(
      at + 1,
      `By this comment, each item's numbers were taken as ${listed(order as string[])}.`,
      ITEM_ORDER,
    );
    return columns;
  }
  return null;
}

/** True if single fields far outnumber whole items, or each line of numbers has a labelled name. */
function inBlocks(lines: readonly Line[]): boolean {
  const sample = lines.slice(0, 200);
  const isRow = (line: Line): boolean => !isPart(line) && (draftOf(line)?.numbers.length ?? 0) > 1;
  const parts = countOf(sample, isPart);
  const rows = countOf(sample, isRow);
  const labelledNames = countOf(sample, ({ text }) => /^(?:item[ _])?name ?[:=][^:=]*$/i.test(text));
  return parts > 0 && (parts > rows * 2 || labelledNames >= rows);
}

function rowDrafts(lines: readonly Line[], log: FileLog): ItemDraft[] {
  const drafts: ItemDraft[] = [];
  for (const line of lines) {
    if (isEnd(line.text) || isDivider(line.text)) continue;
    const draft = draftOf(line);
    // A number in the midst of a sentence does not make an item.
    const isProse =
      draft &&
      draft.numbers.length < 2 &&
      draft.before.length > 0 &&
      draft.after.length > 0 &&
      !/^\S+$/.test(draft.before[0] ?? "");
    if (draft && !isProse) drafts.push(draft);
    else log.guess(line.line, `${quoted(line.text)} is not an item, and was skipped.`, ITEM_FORM);
    if (drafts.length > MAX_RECORDS) break;
  }
  return drafts;
}
