import { MAX_RECORDS } from "../limits.js";
import { countOf, integer, isDivider, isEnd, type Line, looksLikeName, uncommented } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import { fieldCalled, ITEM_FORM, type ItemDraft, type ItemField, isFlag, isNowhere } from "./draft.js";

/** One line of a block, or one of the labelled pairs on a line. */
interface Part {
  readonly line: number;
  readonly text: string;
  readonly field?: ItemField;
  readonly numbers?: readonly number[];
}

const MOST_PARTS = 1000;

/** Whether a line is one field of an item, and not a whole one: only numbers, or a label and its value. */
export function isPart({ text, line }: Line): boolean {
  return partsOf(text, line).some(({ field, numbers }) => field !== undefined || numbers !== undefined);
}

/** Items that are written one field a line. */
export function blockDrafts(lines: readonly Line[], log: FileLog): ItemDraft[] {
  const drafts: ItemDraft[] = [];
  for (const group of groupsOf(lines, log)) {
    for (const parts of itemsIn(group)) {
      const draft = draftOf(parts);
      if (draft) drafts.push(draft);
      else
        log.guess(
          parts[0]?.line ?? null,
          `${quoted(parts[0]?.text ?? "")} is not an item, and was skipped.`,
          ITEM_FORM,
        );
      if (drafts.length > MAX_RECORDS) return drafts;
    }
  }
  return drafts;
}

/** `inBlock` also takes numbers with flags after them for one part, though alone such a line is a whole item. */
function partsOf(whole: string, line: number, inBlock = false): Part[] {
  if (whole.length > 1000) return [{ line, text: whole }];
  const text = uncommented(whole);
  const words = text.split(/[\s,;|]+/, 9).filter((word) => word !== "");
  const numbers = words.map(integer);
  if (numbers.length > 0 && numbers.every((number) => number !== null)) return [{ line, text, numbers }];
  const values = numbers.indexOf(null);
  if (inBlock && values > 2 && words.slice(values).every((word) => isFlag(word) || /^[YNTF]$/i.test(word))) {
    const flags = words.slice(values).map((word) => ({ line, text: word }));
    return [{ line, text, numbers: numbers.slice(0, values) as number[] }, ...flags];
  }
  const pairs = text
    .split(/[,;|\t](?= ?[a-z_ ]{2,20}[:=])| (?=[a-z_]{2,20}=)/i)
    .map((pair) => labelled(pair.trim(), line));
  const isRow = countOf(pairs, ({ field }) => field !== undefined) > 1;
  return isRow ? pairs : [labelled(text, line)];
}

function labelled(text: string, line: number): Part {
  const match =
    /^([a-z][a-z_ ]{1,29})[:=]/i.exec(text) ??
    /^(ITEM|NAME) (?=\d*[A-Za-z])/.exec(text) ??
    BARE_LABEL.exec(text);
  const field = match ? fieldCalled(match[1] ?? "") : undefined;
  return match && field ? { line, field, text: text.slice(match[0].length).trim() } : { line, text };
}

const BARE_LABEL = /^((?:start|location|target|points|weight)(?:[ _][a-z]{1,10})?) (?=-?[\d.]+$)/i;

/** Cuts at blank lines, END, dashes, "ITEM 1", and a label that comes round again. */
function* groupsOf(lines: readonly Line[], log: FileLog): Generator<Part[]> {
  let group: Part[] = [];
  const labels = new Set<ItemField>();
  // Where END or dashes close each item, blank lines are only spacing.
  const closers = countOf(lines, ({ text }) => isEnd(text) || isDivider(text));
  for (const { text, line, gap } of lines) {
    const isBreak = isEnd(text) || isDivider(text) || /^\[?item(?:[ #:_]{0,3}\d{1,9})?[\]:]?$/i.test(text);
    const named = /^item ?#?\d{1,9} ?[-:.]? (?=[a-z])/i.exec(text);
    if (named || (isBreak && /^\[?item.*\d/i.test(text))) {
      const message = `The number in ${quoted(text)} was taken as a serial number, and was skipped.`;
      log.guess(
        line,
        message,
        'If it is where the item starts, write it as {start} under "forms" in world.yaml.',
      );
    }
    const parts = isBreak
      ? []
      : named
        ? [{ line, field: "name" as const, text: text.slice(named[0].length) }]
        : partsOf(text, line, true);
    const isRepeat = parts.some(({ field }) => field !== undefined && labels.has(field));
    if (group.length > 0 && (isBreak || isRepeat || (gap && closers < 2))) {
      // With no blank line between labelled items, an unlabelled name has been taken for the last one's.
      const ledByName = isRepeat && !gap && isText(group[0]) && isText(group.at(-1)) && group.length > 1;
      const next = ledByName ? group.splice(-1) : [];
      yield group;
      group = next;
      labels.clear();
    }
    for (const part of parts) {
      group.push(part);
      if (part.field) labels.add(part.field);
    }
  }
  if (group.length > 0) yield group;
}

function isText(part: Part | undefined): boolean {
  return part !== undefined && !part.field && !part.numbers;
}

/** Items with nothing between them are cut at each run of numbers, or at the name that leads it. */
function* itemsIn(group: Part[]): Generator<Part[]> {
  const runs: [start: number, end: number][] = [];
  for (let start = 0; start < group.length; start++) {
    let end = start;
    let count = 0;
    while (group[end]?.numbers) count += group[end++]?.numbers?.length ?? 0;
    if (count > 1) runs.push([start, end]);
    start = end;
  }
  const isName = (at: number): boolean => isText(group[at]) && isNamelike(group[at]?.text ?? "");
  const nameFirst = countOf(runs, ([start]) => isName(start - 1)) > countOf(runs, ([, end]) => isName(end));
  const lead = !nameFirst ? 0 : Math.min(runs[0]?.[0] ?? 0, runs.length > 1 ? leadOf(runs) : Infinity);
  let from = 0;
  for (const [start] of runs.length > 1 ? runs : []) {
    if (start - lead > from) yield group.slice(from, start - lead);
    from = Math.max(from, start - lead);
  }
  yield from === 0 ? group : group.slice(from);
}

/** No item can have more lines above its numbers than there are between two runs. */
function leadOf(runs: readonly [number, number][]): number {
  return (runs[1]?.[0] ?? 0) - (runs[0]?.[1] ?? 0);
}

function isNamelike(text: string): boolean {
  return looksLikeName(text) && !isFlag(text);
}

function draftOf(parts: readonly Part[]): ItemDraft | null {
  if (parts.length > MOST_PARTS) return null;
  const labelled = new Map<ItemField, string>();
  const before: string[] = [];
  const numbers: number[] = [];
  const after: string[] = [];
  let last: ItemField | undefined;
  for (const [index, part] of parts.entries()) {
    const isNumber =
      part.numbers !== undefined || (isNowhere(part.text) && numbers.length < 2 && parts[index + 1]?.numbers);
    if (part.field) labelled.set(part.field, part.text);
    else if (last && labelled.get(last) === "") labelled.set(last, part.text);
    else if (
      isNumber &&
      (after.length === 0 || numbers.length < 3 || (after.length === 1 && parts[index - 1]?.numbers))
    )
      numbers.push(...(part.numbers ?? [-1]));
    else (numbers.length === 0 ? before : after).push(part.text);
    last = part.field;
  }
  const hasStart = numbers.length > 0 || labelled.has("start");
  const hasName = labelled.has("name") || before.length + after.length > 0;
  return hasStart && hasName
    ? { line: parts[0]?.line ?? 1, before, numbers, after, loose: false, labelled }
    : null;
}
