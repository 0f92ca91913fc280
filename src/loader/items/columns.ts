import { listed } from "../../engine/text.js";
import type { Places } from "../cross-check.js";
import { countOf } from "../lines.js";
import type { ItemDraft, ItemField } from "./draft.js";

/** What each of an item's numbers is. Undefined is one that the game has no use for. */
export interface Columns {
  readonly order: readonly (ItemField | undefined)[];
  /** The fields that a header names outside the run of numbers. */
  readonly later: readonly ItemField[];
  /** How they were read, if that took a guess. */
  readonly guess: string | null;
}

export const USUAL: readonly ItemField[] = ["start", "target", "points"];

/** The columns of a file with no header, going by how many numbers its items have and which are places. */
export function columnsOf(drafts: readonly ItemDraft[], places: Places): Columns {
  const rows = drafts.filter(({ labelled }) => !labelled?.has("start")).map(({ numbers }) => numbers);
  const atLeast = (count: number): number => countOf(rows, (row) => row.length >= count);
  const fits = (column: number): number =>
    countOf(rows, (row) => row[column] === -1 || places.has(row[column] ?? Number.NaN));
  if (rows.length === 0 || atLeast(3) * 3 >= rows.length) {
    // A number that only some lines have is more likely the start of a name.
    if (rows.length < 2 || atLeast(4) < atLeast(3) || atLeast(4) < 2)
      return { order: USUAL, later: [], guess: null };
    const width = atLeast(5) === atLeast(4) ? 5 : 4;
    const counts =
      rows.every((row, index) => row[0] === (rows[0]?.[0] ?? 0) + index) && (rows[0]?.[0] ?? 2) < 2;
    const gain = fits(2) - fits(0);
    // Items often share a target, and seldom a start.
    const shared = (column: number): boolean => rows.every((row) => row[column] === rows[0]?.[column]);
    const hasSerial = gain > 0 || (gain === 0 && counts && !shared(1));
    const order = Array.from({ length: width }, (_, column) => USUAL[column - Number(hasSerial)]);
    return guessed(order, "");
  }
  const countsUp = rows.length > 1 && rows.every((row, index) => row[0] === index);
  if (atLeast(2) === 0 && countsUp && !places.has(0))
    return {
      order: [undefined],
      later: [],
      guess: "The items are numbered from 0, so none was given a start.",
    };
  if (atLeast(2) * 2 <= rows.length) return guessed(["start"], ", with no target and 0 points");
  return fits(1) >= atLeast(2) * 0.8
    ? guessed(["start", "target"], ", with 0 points")
    : guessed(["start", "points"], ", with no target");
}

/** The columns of numbers that a header names, given how many numbers most items have. */
export function columnsFrom(
  headings: readonly (ItemField | undefined)[],
  drafts: readonly ItemDraft[],
): Columns | null {
  const fields = headings.filter((field) => field !== "name" && field !== "description");
  const known = [...new Set(fields.filter((field) => field !== undefined))];
  // What follows the name is not in the run of numbers.
  const beforeName = headings.slice(0, Math.max(0, headings.indexOf("name")));
  const order = [beforeName, fields, known, known.filter((field) => field !== "weight")].find(
    (candidate) =>
      candidate.includes("start") &&
      !candidate.includes("description") &&
      countOf(drafts, ({ numbers }) => numbers.length === candidate.length) * 2 >= drafts.length,
  );
  if (!order) return null;
  const later = headings.flatMap((field) => (field && !order.includes(field) ? field : []));
  return { order, later, guess: order.includes(undefined) ? guessed(order, "").guess : null };
}

function guessed(order: readonly (ItemField | undefined)[], outcome: string): Columns {
  const names = order.map((field) => field ?? "an extra that was skipped");
  const numbers = order.length === 1 ? "number was" : `${order.length} numbers were`;
  return { order, later: [], guess: `Each item's ${numbers} taken as ${listed(names)}${outcome}.` };
}
