import type { TextFile } from "./records.js";

/** A trimmed line that is neither blank nor a comment. */
export interface Line {
  readonly text: string;
  readonly line: number;
  /** A blank line comes before it. */
  readonly gap: boolean;
}

/** No header, label or row is longer. Longer lines are prose, and are kept from the patterns. */
export const LONGEST_ROW = 4096;

const LONGEST_NAME = 200;

const INTEGER = /^[-+−–]?\d{1,20}(?:\.0{1,9})?$/;
const DIVIDER = /^[-=_*~+—–|][-=_*~+—–|: ]{2,400}$|^(?:--|—)$/;
const END =
  /^[-=*[<(/ ]{0,40}end(?:[ _-]?(?:of[ _-]?)?(?:file|record|locations?|items?|room|map|short|brief|long|description)(?: -?\d{1,9})?)?[-=*\]>) ]{0,40}$/i;

export function contentLines(file: TextFile, keepComments = false): Line[] {
  const lines: Line[] = [];
  let gap = false;
  let spaced = true;
  for (let index = 0; index < file.lines.length; index++) {
    const text = trimmed(file.lines[index] ?? "");
    if (isBlank(text)) {
      gap = true;
    } else if (keepComments || (!text.startsWith("#") && !/^\/\/ ?[a-z]/i.test(text))) {
      lines.push({ text, line: index + 1, gap });
      spaced &&= gap || lines.length === 1;
      gap = false;
    }
  }
  if (!spaced) return lines;
  // In a double-spaced file, only a wider gap means anything.
  return lines.map(({ text, line }) => ({ text, line, gap: file.lines[line - 3]?.trim() === "" }));
}

/** The lines as one text, with a blank line wherever the file has one. */
export function paragraphs(lines: readonly Line[]): string {
  return lines.map(({ text, gap }, at) => (at > 0 && gap ? `\n${text}` : text)).join("\n");
}

/** Also mends the no-break and zero-width spaces that come with text pasted from a web page. */
export function trimmed(text: string): string {
  const isPasted = text.length <= LONGEST_ROW && /[\xa0\u200b]/.test(text);
  return (isPasted ? text.replace(/\u200b/g, "").replace(/\xa0/g, " ") : text).trim();
}

/** A spreadsheet saves an empty row as bare separators. */
export function isBlank(text: string): boolean {
  return !/[^,;\s]/.test(text);
}

/** Cuts "Wet Sock # smelly" and "Wet Sock // smelly", and leaves "Key #2". */
export function uncommented(text: string): string {
  const at = text.includes("#") || text.includes("//") ? text.search(/\s(?:#(?!\d)|\/\/ )/) : -1;
  return at < 0 ? text : text.slice(0, at).trimEnd();
}

/** A safe integer, or null. Word processors turn a minus into a dash, and spreadsheets add ".0". */
export function integer(text: string): number | null {
  if (!INTEGER.test(text)) return null;
  const value = text.charCodeAt(0) > 0xff ? -Number(text.slice(1)) : Number(text);
  return Number.isSafeInteger(value) ? value || 0 : null;
}

/** A line of dashes or the like. */
export function isDivider(text: string): boolean {
  return DIVIDER.test(text);
}

/** END, in any case, and trailers such as END OF FILE. */
export function isEnd(text: string): boolean {
  if (text.length > 200) return false;
  const bare = uncommented(text);
  return (
    END.test(bare) || /^(?:EOF|END[.;:])$/.test(bare) || /^(?:record|location|item)[ _-]end$/i.test(bare)
  );
}

export function endsSentence(text: string): boolean {
  return /[.!?…。]["'”’)]?$/.test(text.slice(-2));
}

export function hasLetter(text: string): boolean {
  return /[A-Za-z\u00c0-\u1fff\u3040-\ud7ff]/.test(text);
}

/** A file's path, or fields packed together with "::". */
export function isCode(text: string): boolean {
  return (
    text.length <= 200 &&
    (/\w::+\w/.test(text) ||
      /^(?:\S+|[\w.]+[\\/].+)\.(?:png|jpe?g|gif|bmp|txt|json|csv|wav|mp3|ogg)$/i.test(text))
  );
}

/** A few words that are not a sentence. */
export function looksLikeName(text: string): boolean {
  return (
    text.length <= 60 &&
    hasLetter(text) &&
    !isCode(text) &&
    (!endsSentence(text) || / (?:St|Ave|Rd|Dr|Blvd|Bldg|Dept|Inc|Co|Jr)\.$/.test(text)) &&
    !/^(?:you|there|this is|it is|it's)\b|^\{|[,:;]$/i.test(text) &&
    text.split(/\s+/).length <= 8
  );
}

/** A name as it is shown: no quotes around it, and single spaces for underscores and padding. */
export function tidyName(text: string): string {
  return unquoted(text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text.trim())
    .replace(/[_\s]+/g, " ")
    .trim();
}

export function unquoted(text: string): string {
  const marks = text.length < 2 || text.length > LONGEST_ROW ? "" : text.charAt(0) + text.slice(-1);
  if (marks !== '""' && marks !== "“”" && marks !== "''") return text;
  const inner = text.slice(1, -1);
  return inner.replaceAll('""', "").includes(marks.charAt(0)) ? text : inner.replaceAll('""', '"').trim();
}

/** Splits at a one-character separator, except inside a quoted cell. Cells are trimmed and unquoted. */
export function cellsOf(text: string, separator: string): string[] {
  const cells: string[] = [];
  let start = 0;
  let inQuotes = false;
  let quotable = true;
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === separator && !inQuotes) {
      cells.push(unquoted(text.slice(start, at).trim()));
      start = at + 1;
      quotable = true;
    } else if (char === '"') {
      if (quotable) inQuotes = !inQuotes;
    } else if (char !== " " && !inQuotes) {
      quotable = false;
    }
  }
  cells.push(unquoted(text.slice(start).trim()));
  return cells;
}

export function countOf<T>(things: readonly T[], test: (thing: T) => boolean): number {
  let count = 0;
  for (const thing of things) if (test(thing)) count++;
  return count;
}

/** True of more than half. */
export function most<T>(things: readonly T[], test: (thing: T) => boolean): boolean {
  return countOf(things, test) * 2 > things.length;
}
