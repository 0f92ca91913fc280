/** What an example may put in braces. `-` and `...` stand for something that is skipped. */
export const FIELDS = {
  locations: ["id", "name", "points", "brief", "description"],
  items: ["name", "start", "target", "points", "weight", "description", "row", "column"],
} as const;

export type FormKind = keyof typeof FIELDS;
export type Field = (typeof FIELDS)[FormKind][number];
export type Values = Partial<Record<Field, string>>;

type Part = (
  | { readonly kind: "fixed"; readonly text: string }
  | { readonly kind: "field"; readonly field: Field | "-" | "..." }
) & {
  /** The example has a space or a tab before it. */
  readonly gap: "" | " " | "\t";
};

/** One line of an example: words of fixed text, and fields. */
export interface LinePattern {
  readonly source: string;
  readonly parts: readonly Part[];
}

const WHOLE = /[-+−–]?\d{1,15}(?:\.0+(?!\d))?(?!\d)/y;
const PLACE = new RegExp(`${WHOLE.source}|none|null|nowhere|n/a`, "iy");
const NUMBERS: Partial<Record<string, RegExp>> = {
  id: WHOLE,
  points: WHOLE,
  row: WHOLE,
  column: WHOLE,
  start: PLACE,
  target: PLACE,
  weight: /\d{0,9}\.\d{1,9}|\d{1,9}/y,
};

/** `{{` is a brace. Any name in braces is taken for a field, and the caller checks that it is one. */
export function parseLine(source: string): LinePattern {
  const tokens = source.trim().matchAll(/(\s*)(?:\{([\w.-]+)\}|((?:\{\{|\{(?![\w.-]+\})|[^\s{])+))/g);
  const parts = [...tokens].map(([, space = "", field, text = ""]): Part => {
    const gap = space === "" ? "" : space.includes("\t") ? "\t" : " ";
    return field === undefined
      ? { kind: "fixed", text: text.replaceAll("{{", "{").toLowerCase(), gap }
      : { kind: "field", field: field as Field, gap };
  });
  return { source: source.trim(), parts };
}

export function fieldsOf({ parts }: LinePattern): string[] {
  return parts.flatMap((part) => (part.kind === "field" ? part.field : []));
}

export function hasFixedText({ parts }: LinePattern): boolean {
  return parts.some(({ kind }) => kind === "fixed");
}

/** False of a pattern that any line would match. */
export function isSelective(pattern: LinePattern): boolean {
  return hasFixedText(pattern) || fieldsOf(pattern).some((field) => field in NUMBERS);
}

/**
 * The line's values, or null if it does not fit. The example's own spacing is tried first, so that
 * `{name} - {description}` does not cut "T-Card" in two.
 */
export function matchLine({ parts }: LinePattern, written: string): Values | null {
  const line = withoutSpreadsheetMarks(parts, written);
  return new LineMatch(parts, line, true).values() ?? new LineMatch(parts, line, false).values();
}

/** A spreadsheet may put quotes around numbers, and separators after the last cell. */
function withoutSpreadsheetMarks(parts: readonly Part[], line: string): string {
  const before = parts.at(-2);
  if (before?.kind !== "fixed" || !/^[,;]$/.test(before.text)) return line;
  const cellCount = parts.filter((part) => part.kind === "fixed" && part.text === before.text).length + 1;
  const cells = line.split(before.text);
  while (cells.length > cellCount && cells.at(-1)?.trim() === "") cells.pop();
  return cells.map((cell) => /^\s*"\s*(-?[\d.]+)\s*"\s*$/.exec(cell)?.[1] ?? cell).join(before.text);
}

class LineMatch {
  private readonly found: Values = {};
  /** For each text field, the end from which on every cut has failed. It keeps the time linear in the line's length. */
  private readonly failsFrom: number[] = [];

  constructor(
    private readonly parts: readonly Part[],
    private readonly line: string,
    private readonly spaced: boolean,
  ) {}

  values(): Values | null {
    return this.matches(0, 0) ? this.found : null;
  }

  private matches(index: number, from: number): boolean {
    const { line, parts } = this;
    const part = parts[index];
    if (!part) return from === line.length;
    let at = from;
    while (line[at] === " " || line[at] === "\t") at++;
    const betweenFields = part.kind === "field" && parts[index - 1]?.kind === "field";
    if (part.gap !== "" && (this.spaced || betweenFields) && at < line.length) {
      if (at === from || (part.gap === "\t" && this.spaced && !line.slice(from, at).includes("\t")))
        return false;
    }
    if (part.kind === "fixed") {
      const end = at + part.text.length;
      return line.slice(at, end).toLowerCase() === part.text && this.matches(index + 1, end);
    }
    const end = this.endOfField(index, part.field, at);
    if (end !== null && part.field !== "-" && part.field !== "...")
      this.found[part.field] = line.slice(at, end);
    return end !== null;
  }

  /** The nearest end after which the rest of the line fits. */
  private endOfField(index: number, field: string, at: number): number | null {
    const { line, parts } = this;
    const number = NUMBERS[field];
    if (number || (field === "-" && this.spaced && isAmongSpaces(parts, index))) {
      const pattern = number ?? /\S+/y;
      pattern.lastIndex = at;
      const end = pattern.test(line) ? pattern.lastIndex : null;
      return end !== null && this.matches(index + 1, end) ? end : null;
    }
    if (index === parts.length - 1) return field === "name" && at === line.length ? null : line.length;
    const closingQuote = line[at] === '"' && this.spaced ? line.indexOf('"', at + 1) : -1;
    const first = Math.max(closingQuote + 1, at + (field === "name" ? 1 : 0));
    const last = this.failsFrom[index] ?? line.length + 1;
    for (let end = first; end < last; end++) {
      const endsInSpace = end > at && (line[end - 1] === " " || line[end - 1] === "\t");
      if (!endsInSpace && this.matches(index + 1, end)) return end;
    }
    this.failsFrom[index] = Math.min(first, last);
    return null;
  }
}

/** Where only spaces part it from its neighbours, a skipped field is one word. */
function isAmongSpaces(parts: readonly Part[], index: number): boolean {
  const [before, part, after] = [parts[index - 1], parts[index], parts[index + 1]];
  return (before?.kind === "field" && part?.gap === " ") || (after?.kind === "field" && after.gap === " ");
}
