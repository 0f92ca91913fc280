import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** The CommonJS bundle is handed an ES module's whole namespace in place of its default export. */
function exported<T extends object>(imported: T): T {
  return "default" in imported ? (imported.default as T) : imported;
}

const wrapWords = exported(wrapAnsi);
const segmenter = new Intl.Segmenter();

/** The columns that text takes up: none for colour, two for a wide character. */
export const widthOf: (text: string) => number = exported(stringWidth);

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** What a reader would call the characters. */
export function glyphsOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function padded(text: string, width: number, side: "left" | "right" = "left"): string {
  const room = " ".repeat(Math.max(0, width - widthOf(text)));
  return side === "left" ? text + room : room + text;
}

/** As many of the glyphs as fit, from the first. */
export function fitting(glyphs: readonly string[], width: number): string[] {
  let used = 0;
  const over = glyphs.findIndex((glyph) => {
    used += widthOf(glyph);
    return used > width;
  });
  return glyphs.slice(0, over < 0 ? undefined : over);
}

/** Uncoloured text on one line, cut short if it must be. */
export function clipped(text: string, width: number): string {
  const line = text.replace(/[\t\n]/g, " ");
  return widthOf(line) <= width ? line : `${fitting(glyphsOf(line), width - 1).join("")}…`;
}

/** One line broken between words. Every row keeps its indentation, and `hang` adds to all but the first. */
export function broken(line: string, width: number, hang = 0): string[] {
  const spaced = line.replaceAll("\t", "    ").trimEnd();
  if (widthOf(spaced) <= width) return [spaced];
  const indent = Math.min(spaced.search(/\S/), width >> 2);
  return wrapWords(spaced.trimStart(), Math.max(2, width - indent - hang), { hard: true })
    .split("\n")
    .map((row, at) => " ".repeat(at === 0 ? indent : indent + hang) + row);
}

/** The rows that a terminal of this width folds a line into. */
export function rowsTaken(line: string, width: number): number {
  return wrapWords(line, width, { hard: true, wordWrap: false, trim: false }).split("\n").length;
}

/** As many pieces to a row as fit, each kept whole unless it is wider than a row. */
export function flowed(pieces: readonly string[], width: number, between: string): string[] {
  const rows: string[] = [];
  for (const piece of pieces) {
    const joined = rows.length > 0 ? rows.at(-1) + between + piece : null;
    if (joined !== null && widthOf(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(...broken(piece, width));
  }
  return rows;
}

/** Two stacks of lines side by side. */
export function beside(left: readonly string[], right: readonly string[], gap: number): string[] {
  const width = widest(left) + gap;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) =>
    right[at] ? padded(left[at] ?? "", width) + right[at] : (left[at] ?? ""),
  );
}

/** The room that there is to draw in. */
export interface Page {
  readonly width: number;
  readonly height: number;
  /** The width of prose, which is hard to read in long lines. */
  readonly measure: number;
}
