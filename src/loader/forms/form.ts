import { nearest } from "../../engine/nearest.js";
import { listed } from "../../engine/text.js";
import {
  FIELDS,
  type FormKind,
  fieldsOf,
  hasFixedText,
  type LinePattern,
  parseLine,
} from "./line-pattern.js";

/** Any number of lines: `{...}`, or `{description}` on a line of its own or after a label. */
export interface Stretch {
  readonly isDescription: boolean;
  /** It also stops at a blank line. */
  readonly isParagraph: boolean;
  /** The single lines that come next. */
  readonly then: LinePattern[];
}

/** An example of a record, ready to match against a file. */
export interface Form {
  /** The single lines that open a record. */
  readonly head: readonly LinePattern[];
  readonly stretches: readonly Stretch[];
}

/** What is wrong with an example. */
export interface FormFault {
  readonly message: string;
  readonly fix: string;
}

const LONGEST_EXAMPLE = 2000;
const MOST_FIELDS_IN_LINE = 40;

export function parseForm(kind: FormKind, example: string): Form | FormFault {
  if (example.length > LONGEST_EXAMPLE)
    return {
      message: `The form of ${kind} is longer than ${LONGEST_EXAMPLE} characters.`,
      fix: "Show one record.",
    };
  const sources = example.split("\n").map((line) => line.trim());
  const lines = sources.flatMap((source, at) =>
    source === "" ? [] : { pattern: parseLine(source), beforeBlank: sources[at + 1] === "" },
  );
  const fault = faultIn(
    kind,
    lines.map(({ pattern }) => pattern),
  );
  if (fault) return fault;

  const head: LinePattern[] = [];
  const stretches: Stretch[] = [];
  const skipsAt = (at: number): boolean => lines[at]?.pattern.source === "{...}";
  lines.forEach(({ pattern, beforeBlank }, at) => {
    const isParagraph = beforeBlank && skipsAt(at + 1);
    // Next to skipped lines, nothing would tell where a longer description stops.
    const isDescription =
      pattern.source === "{description}" && (isParagraph || !skipsAt(at + 1)) && !skipsAt(at - 1);
    if (isDescription || skipsAt(at))
      stretches.push({ isDescription, isParagraph: isDescription && isParagraph, then: [] });
    else (stretches.at(-1)?.then ?? head).push(pattern);
    const next = lines[at + 1]?.pattern;
    const runsOn = /^[^{]+\{description\}$/.test(pattern.source) && next !== undefined && hasFixedText(next);
    if (runsOn) stretches.push({ isDescription: true, isParagraph: false, then: [] });
  });
  if (head.length > 0) return { head, stretches };
  const message = `The form of ${kind} opens with ${lines[0]?.pattern.source}, so nothing shows where a record starts.`;
  return { message, fix: "Open it with a record's first line." };
}

function faultIn(kind: FormKind, patterns: readonly LinePattern[]): FormFault | null {
  const known: readonly string[] = FIELDS[kind];
  const fields = patterns.flatMap(fieldsOf).filter((field) => field !== "-" && field !== "...");
  const has = (field: string): boolean => fields.includes(field);
  const fault = (what: string, fix: string): FormFault => ({ message: `The form of ${kind} ${what}.`, fix });

  const unknown = fields.find((field) => !known.includes(field));
  if (unknown !== undefined) {
    const meant = nearest(unknown, known);
    const all = `The fields are ${listed(known.map((field) => `{${field}}`))}, and {-} skips one.`;
    return fault(`has no such field as {${unknown}}`, meant ? `Did you mean {${meant}}?` : all);
  }
  const twice = fields.find((field, at) => fields.indexOf(field) !== at);
  if (twice !== undefined) return fault(`has {${twice}} twice`, "Write {-} for one of them.");
  const needed = kind === "locations" ? "id" : "name";
  if (!has(needed)) return fault(`has no {${needed}}`, "Put it where it stands in a record.");
  if (has("row") !== has("column"))
    return fault("has only one of {row} and {column}", "Give both, or {start}.");
  if (has("row") && has("start"))
    return fault("gives the start twice", "Keep {start}, or {row} and {column}.");
  if (patterns.some((pattern) => fieldsOf(pattern).length > MOST_FIELDS_IN_LINE))
    return fault(
      `has a line of more than ${MOST_FIELDS_IN_LINE} fields`,
      "Skip the rest of the line with {...}.",
    );
  return null;
}
