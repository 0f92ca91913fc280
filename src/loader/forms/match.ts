import { MAX_RECORDS } from "../limits.js";
import { contentLines, isDivider, isEnd, type Line, paragraphs, uncommented } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { TextFile } from "../records.js";
import type { Form, Stretch } from "./form.js";
import {
  fieldsOf,
  hasFixedText,
  isSelective,
  type LinePattern,
  matchLine,
  type Values,
} from "./line-pattern.js";

/** One record's fields, as they are written. */
export interface Match {
  /** Of its id, or else its first. */
  readonly line: number;
  readonly values: Values;
}

/** Where a record parts from its form. */
interface Misfit {
  readonly at: number;
  readonly wanted: LinePattern;
}

const MEND =
  'Mend the record, or "forms" in world.yaml. {-} skips a field or a line, and {...} any number of lines.';

/** The file's records in a declared form. One that does not fit is an error, and the rest are still read. */
export function matchRecords(form: Form, file: TextFile, log: FileLog): Match[] {
  return new Matcher(form, file).records(log);
}

class Matcher {
  private readonly lines: readonly Line[];
  /** The form's last line, if it is fixed text such as END. No field or stretch takes such a line. */
  private readonly closer: LinePattern | null;
  /** The head has words of its own, so wherever it matches, a record starts. */
  private readonly headIsPlain: boolean;

  constructor(
    private readonly form: Form,
    file: TextFile,
  ) {
    const patterns = [...form.head, ...form.stretches.flatMap(({ then }) => then)];
    const last = form.stretches.length > 0 ? form.stretches.at(-1)?.then.at(-1) : form.head.at(-1);
    const marks = patterns.flatMap(({ source }) => /^(?:#|\/\/)/.exec(source) ?? []);
    this.lines = contentLines(file, marks.length > 0);
    this.closer = last && fieldsOf(last).length === 0 ? last : null;
    this.headIsPlain = form.head.some(({ parts }) =>
      parts.some((part) => part.kind === "fixed" && /\p{L}/u.test(part.text)),
    );
  }

  records(log: FileLog): Match[] {
    const { lines, form } = this;
    const idAt = Math.max(
      0,
      form.head.findIndex((pattern) => fieldsOf(pattern).includes("id")),
    );
    const matches: Match[] = [];
    for (let at = 0; at < lines.length && matches.length <= MAX_RECORDS; ) {
      const { text, line } = lines[at] as Line;
      const values: Values = {};
      const end = this.record(at, values);
      if (typeof end === "number") {
        matches.push({ line: lines[at + idAt]?.line ?? line, values });
        at = end;
      } else if (isEnd(text) || isDivider(text) || text.startsWith("#")) {
        at++;
      } else {
        log.misfit(line, this.explain(at, end), MEND);
        at = this.nextStart(at, end.at);
      }
    }
    return matches;
  }

  private explain(start: number, { at, wanted }: Misfit): string {
    const found = this.lines[at];
    const what = found
      ? `${at === start ? "it" : `line ${found.line}`} has ${quoted(found.text)}`
      : "the file ends";
    return `This record does not fit the declared form, and was skipped: ${what} where ${quoted(wanted.source)} should be.`;
  }

  /** The index after the record that starts here. */
  private record(start: number, values: Values): number | Misfit {
    const { head, stretches } = this.form;
    let at = start;
    const misfit = this.misfitOf(head, at, values);
    if (misfit) return misfit;
    at += head.length;
    for (const stretch of stretches) {
      const end = this.endOf(stretch, at);
      const misfit = this.misfitOf(stretch.then, end, values);
      if (misfit) return misfit;
      if (stretch.isDescription) {
        const labelled = values.description ? [{ text: values.description, line: 0, gap: false }] : [];
        values.description = paragraphs(labelled.concat(this.lines.slice(at, end)));
      }
      at = end + stretch.then.length;
    }
    return at;
  }

  private endOf({ then, isParagraph }: Stretch, from: number): number {
    const { lines } = this;
    const isMarked = then.some(isSelective);
    let end = from;
    for (; end < lines.length && !this.closes(end); end++) {
      if (isMarked && !this.misfitOf(then, end, {})) return end;
      if (isParagraph && end > from && lines[end]?.gap) return end;
      // A head of bare numbers may turn up within a record, so it counts only where nothing else marks the end.
      const headCounts = this.headIsPlain || (!isMarked && !this.closer && end >= from + then.length);
      if (headCounts && this.startsAt(end)) break;
    }
    return isMarked ? end : Math.max(from, end - then.length);
  }

  /** The first of these patterns that its line does not fit. The others' fields go into `values`. */
  private misfitOf(patterns: readonly LinePattern[], from: number, values: Values): Misfit | null {
    for (const [offset, wanted] of patterns.entries()) {
      const at = from + offset;
      const text = this.lines[at]?.text;
      const fits = text !== undefined && (hasFixedText(wanted) || !this.closes(at)) && valuesOn(wanted, text);
      if (!fits) return { at, wanted };
      Object.assign(values, fits);
    }
    return null;
  }

  private closes(at: number): boolean {
    return this.closer !== null && valuesOn(this.closer, this.lines[at]?.text ?? "") !== null;
  }

  /** Where any line would do for a head, only a blank line shows a record to start. */
  private startsAt(at: number): boolean {
    const { head } = this.form;
    return (head.some(isSelective) || this.lines[at]?.gap === true) && !this.misfitOf(head, at, {});
  }

  /** Where to go on after a record that does not fit. */
  private nextStart(start: number, misfit: number): number {
    const { head, stretches } = this.form;
    if (head.length === 1 && stretches.length === 0) return start + 1;
    let at = Math.max(start + 1, misfit - head.length + 1);
    const followsCloser = (): boolean => this.closes(at - 1);
    const isStart = (): boolean =>
      this.headIsPlain && hasFixedText(head[0] as LinePattern)
        ? !this.misfitOf(head.slice(0, 1), at, {})
        : !this.closer && this.startsAt(at);
    while (at < this.lines.length && !followsCloser() && !isStart()) at++;
    return at;
  }
}

/** A comment may end any line but one of description. */
function valuesOn(pattern: LinePattern, text: string): Values | null {
  const bare = uncommented(text);
  const isProse =
    bare !== text && fieldsOf(pattern).some((field) => field === "brief" || field === "description");
  return (bare !== text && !isProse && matchLine(pattern, bare)) || matchLine(pattern, text);
}
