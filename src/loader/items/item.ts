import { counted } from "../../engine/text.js";
import type { Places } from "../cross-check.js";
import { hasLetter, integer, unquoted } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { ItemRecord } from "../records.js";
import type { Columns } from "./columns.js";
import { ITEM_FORM, type ItemDraft, type ItemField, isDecimal, isFlag, isNowhere } from "./draft.js";
import { type ItemHabits, type Naming, nameIsFirst, namingOf } from "./naming.js";

const EXTRAS = "Keep to start, target, points and name. A weight and a description belong in world.yaml.";
const ONE_WORD =
  "If the name is right, join its words with underscores. If not, take out what is no part of it.";

/** Null, with a warning, if the draft is no item after all. */
export function itemOf(
  draft: ItemDraft,
  columns: Columns,
  habits: ItemHabits,
  places: Places,
  log: FileLog,
): ItemRecord | null {
  const { line } = draft;
  const naming = namingOf(draft, habits);
  const first = nameIsFirst(draft, habits);
  const numbers = draft.numbers.slice();
  const order = columns.order.filter((field) => !field || !draft.labelled?.has(field));
  let name = withoutResidue(naming, line, log);
  if (
    numbers.length > order.length &&
    (name === "" || (draft.loose && numbers.length === order.length + 1))
  ) {
    const number = first ? numbers.shift() : numbers.pop();
    name = (first ? `${name} ${number}` : `${number} ${name}`).trim();
    log.guess(line, `The number ${number} was taken as part of the name ${quoted(name)}.`, ONE_WORD);
  }
  const figures = figuresOf(draft, numbers, order);
  const fault = typeof figures === "string" ? figures : name === "" ? "it has no name" : null;
  const isGuess =
    columns.order.length < 3 &&
    columns.order.includes("start") &&
    !draft.labelled?.size &&
    !places.has(numbers[0] ?? -1) &&
    numbers[0] !== -1;
  if (typeof figures === "string" || fault !== null || isGuess) {
    const what = name === "" ? "This line" : quoted(name);
    log.guess(
      line,
      `${what} is not an item, and was skipped: ${fault ?? "it starts nowhere on the map"}.`,
      ITEM_FORM,
    );
    return null;
  }
  if (draft.parted || (numbers.length > 0 && order.length < columns.order.length)) {
    const message = `The numbers of ${quoted(name)} stand apart, and were taken in the usual order.`;
    log.guess(
      line,
      message,
      'Keep start, target and points together, or show the order under "forms" in world.yaml.',
    );
  }
  if (naming.doubtful) log.guess(line, `All of ${quoted(name)} was taken as the name.`, ONE_WORD);
  const lacking = draft.labelled?.has("start")
    ? (["target", "points"] as const).find((field) => !figures.has(field))
    : undefined;
  if (lacking) {
    const message = `${quoted(name)} has no ${lacking}, so it was given ${lacking === "target" ? "none" : "0"}.`;
    log.guess(line, message, "Give each item a start, a target and points.");
  }
  const surplus = numbers.slice(order.length, order.length + 8).map(String);
  return {
    file: log.file,
    line,
    name,
    start: figures.get("start") ?? -1,
    target: figures.get("target") ?? -1,
    points: figures.get("points") ?? 0,
    ...detailsOf(draft, [...surplus, ...naming.extras], figures.get("weight"), columns, log),
  };
}

/** Drops the full stop of "lamp." and the serial number of "oil lamp_0". */
function withoutResidue({ name, written }: Naming, line: number, log: FileLog): string {
  const bare = / \S+_\d{1,9}$/.test(written)
    ? name.replace(/ \d+$/, "")
    : name.replace(/(?<=^[^.]*[a-z]{3})\.$/, "");
  if (bare !== name) {
    const message = `${quoted(written)} was taken as the name ${quoted(bare)}.`;
    log.guess(
      line,
      message,
      'Write the name alone, or declare the form under "forms" in world.yaml to keep it whole.',
    );
  }
  return bare;
}

/** The item's numbers by field, or what is wrong with them. */
function figuresOf(
  draft: ItemDraft,
  numbers: readonly number[],
  order: Columns["order"],
): Map<ItemField, number> | string {
  const figures = new Map<ItemField, number>();
  for (const field of ["start", "target", "points"] as const) {
    const text = draft.labelled?.get(field);
    if (text === undefined) continue;
    const value =
      field !== "points" && (text === "" || isNowhere(text)) ? -1 : integer(text.replace(/^location ?/i, ""));
    if (value === null) return `its ${field}, ${quoted(text)}, is not a whole number`;
    figures.set(field, value);
  }
  if (numbers.length < order.length && !figures.has("start")) {
    return `it has ${counted(numbers.length, "whole number")} where ${order.length} are needed`;
  }
  order.forEach((field, column) => {
    const value = numbers[column];
    if (field && value !== undefined) figures.set(field, value);
  });
  return figures;
}

/** Makes a weight of a fraction and a description of words, and says what became of each extra. */
function detailsOf(
  draft: ItemDraft,
  extras: readonly string[],
  headedWeight: number | undefined,
  { later }: Columns,
  log: FileLog,
): Pick<ItemRecord, "weight" | "description"> {
  const labelledWeight = draft.labelled?.get("weight");
  let weight = weightOf(labelledWeight ?? String(headedWeight));
  let description = unquoted(draft.labelled?.get("description") ?? "");
  const outcomes: string[] =
    labelledWeight && weight === undefined ? [`${quoted(labelledWeight)} was skipped`] : [];
  let inDescription = false;
  for (const extra of extras) {
    const text = unquoted(extra.replace(/^, /, ""));
    const isWords = hasLetter(text) && !isFlag(text);
    if (
      weight === undefined &&
      (isDecimal(text) || later.includes("weight")) &&
      weightOf(text) !== undefined
    ) {
      weight = weightOf(text);
      if (!later.includes("weight")) outcomes.push(`${text} was taken as the weight`);
    } else if (isWords && inDescription && (extra.startsWith(", ") || draft.labelled)) {
      description += extra.startsWith(", ") ? extra : ` ${text}`;
    } else if (
      isWords &&
      description === "" &&
      (text.includes(" ") || !extra.endsWith(text) || later.includes("description"))
    ) {
      description = text;
      inDescription = true;
      if (!later.includes("description")) outcomes.push(`${quoted(text)} was taken as the description`);
    } else if (outcomes.length < 4) {
      outcomes.push(`${quoted(text)} was skipped`);
    }
  }
  if (outcomes.length > 0)
    log.guess(draft.line, `The item has extra columns: ${outcomes.join(", ")}.`, EXTRAS);
  return { ...(weight === undefined ? {} : { weight }), ...(description === "" ? {} : { description }) };
}

function weightOf(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) || isDecimal(text) ? Number(text) : undefined;
}
