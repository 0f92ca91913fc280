import { contentLines, countOf, isEnd, type Line } from "../lines.js";
import { ProblemLog } from "../problem-log.js";
import type { TextFile } from "../records.js";
import { declaredItems, declaredLocations } from "./declared.js";
import { parseForm } from "./form.js";
import { FIELDS, type FormKind } from "./line-pattern.js";
import { type Known, traceRecord, wordsIn } from "./trace.js";

/** An entry for `forms`, and what it does to the records that it was tried on. */
export interface InferredForm {
  readonly example: string;
  /** How many records it was tried on: the file's first. */
  readonly tried: number;
  /** How many of those it reads exactly as the guess did. */
  readonly same: number;
  /** How many records or stray lines it makes errors of. */
  readonly misfits: number;
}

type Guessed = Known & { readonly line: number };

const MOST_TRIED = 200;
const MOST_LINES_TRIED = 5000;
const MOST_TRACED = 8;
const LONGEST_TRACED = 60;
/** A record may start this far above the line that its reader gives. */
const LINES_ABOVE = [0, 1, 2];

/**
 * The form that comes closest to what a guessing reader made of a file, or null if none can show it.
 * It works from the records alone: several are traced, and each tracing is tried on the file.
 */
export function inferForm(kind: FormKind, whole: TextFile, all: readonly Guessed[]): InferredForm | null {
  const count = countOf(all.slice(0, MOST_TRIED), ({ line }) => line <= MOST_LINES_TRIED);
  const end = Math.min(all[count]?.line ?? Infinity, 2 * MOST_LINES_TRIED);
  const file = { name: whole.name, lines: whole.lines.slice(0, end - 1) };
  const lines = contentLines(file);
  const records = all.length > 0 ? all.slice(0, count) : kind === "items" ? outlinesOf(lines) : [];

  let best: (InferredForm & { score: number }) | null = null;
  for (const example of new Set(LINES_ABOVE.flatMap((above) => examplesOf(lines, records, above)))) {
    const trial = tryForm(kind, example, file, records);
    if (trial && (!best || trial.score > best.score)) best = trial;
  }
  return (
    best && { example: best.example, tried: count, same: Math.min(best.same, count), misfits: best.misfits }
  );
}

/** Where no item could be read, the first words and numbers of each are taken in the usual order, as a start. */
function outlinesOf(all: readonly Line[]): Guessed[] {
  const lines = all.slice(0, MOST_TRIED);
  const opens = (at: number): boolean =>
    at === 0 || lines[at]?.gap === true || isEnd(lines[at - 1]?.text ?? "");
  const blocks = lines.flatMap((_, at) => (opens(at) ? at : []));
  const starts = blocks.length > 1 ? blocks : [...lines.keys()];
  return starts.map((from, at) => {
    const text = lines
      .slice(from, starts[at + 1])
      .map((line) => line.text)
      .join("\n");
    const [start, target, points] = text.match(/\d+/g)?.map(Number) ?? [];
    const name = /\p{L}\p{Ll}+(?: \p{L}+)*/u.exec(text)?.[0];
    return { line: lines[from]?.line ?? 1, name, start, target, points };
  });
}

function examplesOf(lines: readonly Line[], records: readonly Guessed[], above: number): string[] {
  const indexOf = new Map(lines.map(({ line }, at) => [line, at]));
  const starts = records.map(({ line }) => (indexOf.get(line) ?? -1) - above);
  if (starts.some((start) => start < 0)) return [];
  const parts = starts.map((start, at) => lines.slice(start, starts[at + 1]).slice(0, LONGEST_TRACED));

  const uses = new Map<string, number>();
  for (const part of parts) {
    const texts = part.flatMap(({ text }) => (text.length > 400 ? [] : [text, ...wordsIn(text)]));
    for (const text of new Set(texts)) uses.set(text, (uses.get(text) ?? 0) + 1);
  }
  const isShared = (text: string): boolean =>
    parts.length > 1 ? (uses.get(text) ?? 0) * 2 > parts.length : !/\p{Ll}/u.test(text);

  const traced = parts
    .slice(0, MOST_TRACED)
    .map((part, at) => traceRecord(part, records[at] ?? {}, isShared));
  // The more literal an example, the earlier it comes, and the earlier of two equals is kept.
  return [traced, traced.map(withLooseGaps), traced.map(withLooseTail), traced.map(withNoTail)].flatMap(
    (group) =>
      group.map((example) =>
        example
          .join("\n")
          .replace(/\n\n(?!\{\.\.\.\})/, "\n")
          .trim(),
      ),
  );
}

/** For records that differ in how many lines they skip. */
function withLooseGaps(example: readonly string[]): string[] {
  if (withNoTail(example).length === 1) return withNoTail(example);
  return example.flatMap((line, at) => (line !== "{-}" ? line : example[at - 1] === "{-}" ? [] : "{...}"));
}

/** For records that differ in what follows their last field. After a whole record on one line, it would swallow others. */
function withLooseTail(example: readonly string[]): string[] {
  const fields = withNoTail(example);
  if (fields.length === 1) return fields;
  const closer = example.length > fields.length && !example.at(-1)?.includes("{") ? example.slice(-1) : [];
  return [...fields, "{...}", ...closer];
}

function withNoTail(example: readonly string[]): string[] {
  const last = example.findLastIndex((line) => /\{[a-z]+\}/.test(line));
  return example.slice(0, last + (example[last + 1] === "" ? 2 : 1));
}

function tryForm(
  kind: FormKind,
  example: string,
  file: TextFile,
  guessed: readonly Guessed[],
): (InferredForm & { score: number }) | null {
  const form = parseForm(kind, example);
  if ("message" in form) return null;
  const problems = new ProblemLog();
  const log = problems.about(file.name);
  const read: readonly Guessed[] =
    kind === "items" ? declaredItems(form, file, undefined, log) : declaredLocations(form, file, log);
  const misfits = problems.problems().reduce((sum, { count }) => sum + (count ?? 1), 0);

  const fields = FIELDS[kind];
  // An item's record may open a line or two above where the guess found it.
  const twins = guessed.map(({ line }, at) =>
    read.findLast((twin) => twin.line <= line && twin.line > (guessed[at - 1]?.line ?? 0)),
  );
  const agreements = twins.map((twin, at) =>
    countOf(fields, (field) => twin !== undefined && twin[field] === guessed[at]?.[field]),
  );
  const same = countOf(agreements, (agreed) => agreed === fields.length);
  // An error is seen and mended. A record that is lost, or data that is shown as prose, would pass in silence.
  const lost = Math.max(0, countOf(twins, (twin) => !twin) - misfits);
  const padded = twins.filter((twin, at) => lengthOf(twin) > lengthOf(guessed[at])).length;
  const score =
    agreements.reduce((sum, agreed) => sum + agreed, 0) - misfits - (lost + padded) * 2 * fields.length;
  return { example, tried: guessed.length, same, misfits, score };
}

function lengthOf(record: Guessed | undefined): number {
  return `${record?.brief ?? ""}${record?.description ?? ""}`.replace(/\s/g, "").length;
}
