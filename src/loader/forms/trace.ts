import { integer, type Line, uncommented } from "../lines.js";
import type { Field } from "./line-pattern.js";

/** A record's fields, as a reader understood them. */
export type Known = Readonly<Partial<Record<Field, string | number | null | undefined>>>;

/** In the order in which equal numbers are taken to stand. */
const NUMBERS = ["id", "start", "target", "points", "weight"] as const;
/** A field that has been found, a number, or a word. The rest is punctuation. */
const TOKEN = /\0[a-z]+\0|(?:(?<![\p{L}\d\0.])-)?\d+(?:\.\d+)?(?!\p{L})|\p{L}[\p{L}\d_'’]*|\d[\p{L}\d]*/gu;
const VALUE = /^(?:-?[\d.]+|true|false|none|null)$/i;

export function wordsIn(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/**
 * A record's lines as an example for `forms`, with each known value replaced by its field.
 * What is left is fixed text if the file's records share it, and otherwise is skipped.
 */
export function traceRecord(
  record: readonly Line[],
  known: Known,
  isShared: (text: string) => boolean,
): string[] {
  const lines = record.map(({ text }) => text);
  const endsParagraph = markDescription(lines, record, String(known.description ?? ""));
  const brief = String(known.brief ?? "");
  // A form has one line for the brief, so of a brief that was wrapped it shows the first.
  const opening = lines.findIndex((line, at) => brief.startsWith(`${line} ${lines[at + 1]}`));
  if (opening < 0) markText(lines, "brief", brief);
  else lines.splice(opening, lines.indexOf("\0description\0") - opening, "\0brief\0");
  markText(lines, "name", String(known.name ?? ""));
  const wanted = NUMBERS.filter((field) => typeof known[field] === "number");
  const fieldFor = (token: string): string | undefined => {
    const at = wanted.findIndex((field) => known[field] === (integer(token) ?? Number(token)));
    return at < 0 ? undefined : wanted.splice(at, 1)[0];
  };

  return lines.flatMap((line) => {
    const text = uncommented(line).replaceAll("{", "{{");
    const traced = text.replace(TOKEN, (token) => {
      const field = token.startsWith("\0") ? token.slice(1, -1) : fieldFor(token);
      if (field) return `{${field}}`;
      return VALUE.test(token) ? "{-}" : isShared(token) ? token : "{...}";
    });
    if (!/\{[a-z]+\}/.test(traced)) {
      if (isShared(line) && !VALUE.test(line)) return text;
      return /^\p{L}+\W*\{-\}$/u.test(traced) ? traced : "{-}";
    }
    // Points default to 0, so a 0 among other numbers is most likely a coordinate.
    if (known.points === 0 && /^\{points\}(?:\W+\{-\})+$/.test(traced)) return "{-}";
    const short = traced.replace(/\{\.\.\.\}(?:[ .]*\{\.\.\.\})*[.!?]?/g, (run) =>
      run.includes(" ") ? "{...}" : "{-}",
    );
    return short === "{description}" && endsParagraph ? [short, ""] : short;
  });
}

/** Marks its first line and takes out the others. True if there were others, and a blank line follows them. */
function markDescription(lines: string[], record: readonly Line[], description: string): boolean {
  const [first = "", ...rest] = description.split("\n").filter((line) => line !== "");
  // From the end, since the brief may say the same.
  const at = lines.findLastIndex((line) => line.includes(first));
  if (first === "" || at < 0) return false;
  let end = at + 1;
  for (const line of rest) if (lines[end] === line) end++;
  lines.splice(at, end - at, (lines[at] ?? "").replace(first, "\0description\0"));
  return end > at + 1 && record[end]?.gap === true;
}

function markText(lines: string[], field: Field, text: string): void {
  if (text === "") return;
  const escaped = text.slice(0, 2000).replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const pattern = new RegExp(`(?<![\\p{L}\\0])${escaped.replaceAll(" ", "[ _]+")}(?!\\p{L})`, "u");
  const at = lines.findIndex((line) => pattern.test(line));
  if (at >= 0) lines[at] = (lines[at] ?? "").replace(pattern, `\0${field}\0`);
}
