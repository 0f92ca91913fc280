import { counted } from "../../engine/text.js";
import { grouped, MAX_CELLS } from "../limits.js";
import { countOf, isBlank, isDivider, isEnd, trimmed } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { MapRecord, TextFile } from "../records.js";
import { type Row, rowOf } from "./row.js";

type Kind = MapRecord["kind"];

/** The map is refused after one, and a few more are enough to show the pattern. */
const MOST_FAULTS = 10;
/** A file with no row this far in is no map. */
const MOST_STRAYS = 10_000;

const SYMBOLS = "Use location ids with -1 for no place, or the dungeon letters s f m i n $ #.";
const ONE_KIND = "Use location ids throughout, or dungeon letters throughout.";

/** Reads one grid of at most `room` cells. Null once a fatal problem is logged. */
export function readMap(file: TextFile, room: number, log: FileLog): MapRecord | null {
  const survey = surveyOf(file);
  if (survey.kind === null) return refuse(survey.firstStray, log);
  const { kind } = survey;
  const rowLines: number[] = [];
  const lengths: number[] = [];
  const ids: number[] = [];
  const letterRows: string[] = [];
  let width = 0;
  let faults = 0;
  for (const [line, text, found] of rowsOf(file)) {
    const verdict = accepted(found, text, line, survey, log);
    if (verdict === "faulty" && ++faults === MOST_FAULTS) break;
    if (verdict === "faulty" || verdict === "skipped") continue;
    const row = verdict.cells;
    width = Math.max(width, row.length);
    if (width * rowLines.push(line) > room) {
      const message = `The map has more than ${grouped(MAX_CELLS)} cells, the limit.`;
      log.fatal(
        line,
        message,
        "Make it smaller. Short rows count as long as the longest, and floors add up.",
      );
      return null;
    }
    lengths.push(row.length);
    if (typeof row === "string") letterRows.push(row);
    else for (const id of row) ids.push(id);
  }
  if (faults > 0) return null;
  if (isSize(ids, lengths, width)) {
    ids.splice(0, lengths.shift());
    log.guess(
      rowLines.shift() ?? null,
      "This line was taken as the map's size, and was skipped.",
      "Start a comment with #.",
    );
  }
  lengths.forEach((length, row) => {
    if (length === width) return;
    const message = `This row has ${counted(length, "cell")} and the longest has ${width}, so its east end is blocked.`;
    log.warn(rowLines[row] ?? null, message, `Fill the row out with ${kind === "numbered" ? "-1" : "#"}.`);
  });
  const shape = { file: file.name, width, height: rowLines.length, rowLines };
  return kind === "numbered"
    ? { kind, ...shape, cells: padded(ids, lengths, width) }
    : { kind, ...shape, rows: letterRows.map((row) => row.padEnd(width, "#")) };
}

/** Whether the first row is too short to be one, and counts the rows and columns below it. */
function isSize(ids: readonly number[], [first = 0, ...rest]: readonly number[], width: number): boolean {
  if (ids.length === 0 || first > 2 || first === width || rest.some((length) => length !== width))
    return false;
  const [a, b] = [ids[0], ids[first - 1]];
  return (a === rest.length && b === width) || (a === width && b === rest.length);
}

function* rowsOf(file: TextFile): Generator<[line: number, text: string, row: Row]> {
  for (let index = 0; index < file.lines.length; index++) {
    const text = trimmed(file.lines[index] ?? "");
    const row = isBlank(text) || isEnd(text) || isFrame(text) ? null : rowOf(text);
    if (row) yield [index + 1, text, row];
  }
}

/** A border or an underline. Spaced dashes are cells instead. */
function isFrame(text: string): boolean {
  return isDivider(text) ? !/^[-_*](?: +[-_*])+$/.test(text) : text === "[" || text === "]";
}

interface Survey {
  readonly kind: Kind | null;
  /** Of a row that is surely one. */
  readonly width: number;
  readonly firstStray: [line: number, text: string, row: Row] | null;
}

/** The kind of map is that of most of its first rows. */
function surveyOf(file: TextFile): Survey {
  const votes = { numbered: 0, lettered: 0, walls: 0 };
  const widths = { numbered: 0, lettered: 0, walls: 0 };
  let strays = 0;
  let firstStray: Survey["firstStray"] = null;
  for (const entry of rowsOf(file)) {
    const [, text, row] = entry;
    if (row.kind === "numbered" || row.kind === "lettered" || row.kind === "walls") {
      // A row that starts with "#" may be meant as a comment, so it has less of a say.
      votes[row.kind] += text.startsWith("#") ? 0.4 : 1;
      widths[row.kind] = row.kind === "numbered" ? row.cells.length : row.letters.length;
      if (votes[row.kind] > 4 && row.kind !== "walls") break;
    } else if (++strays > MOST_STRAYS) {
      break;
    } else if (firstStray === null || (firstStray[2].kind === "text" && row.kind !== "text")) {
      firstStray = entry;
    }
  }
  if (votes.numbered + votes.lettered === 0) return { kind: null, width: 0, firstStray };
  const kind = votes.numbered >= votes.lettered ? "numbered" : "lettered";
  return { kind, width: widths[kind], firstStray };
}

function refuse(stray: Survey["firstStray"], log: FileLog): null {
  if (stray === null) log.fatal(null, "The map has no place in it.", SYMBOLS);
  else if (stray[1].startsWith("{\\rtf")) log.fatal(stray[0], "This is rich text.", "Save it as plain text.");
  else fault(stray[2], stray[0], log);
  return null;
}

function fault(row: Row, line: number, log: FileLog): "faulty" {
  if (row.kind !== "faulty" && row.kind !== "text") {
    log.fatal(line, "The map mixes location numbers and dungeon letters.", ONE_KIND);
  } else if (/^-?\d{16}/.test(row.culprit)) {
    log.fatal(line, `${quoted(row.culprit)} is too large for a location id.`, "Use a smaller number.");
  } else {
    log.fatal(line, `${quoted(row.culprit)} is neither a location id nor a dungeon letter.`, SYMBOLS);
  }
  return "faulty";
}

function accepted(
  row: Row,
  text: string,
  line: number,
  { kind, width }: Survey,
  log: FileLog,
): { readonly cells: string | readonly number[] } | "skipped" | "faulty" {
  if (row.kind === "numbered" && kind === "numbered") {
    if (row.blanks !== null) {
      const mark = row.blanks === "" ? "An empty cell" : quoted(row.blanks);
      log.guess(line, `${mark} was taken as no place, in a row of the map.`, "Write -1 for no place.");
    }
    return row;
  }
  if (kind === "lettered" && (row.kind === "lettered" || row.kind === "walls")) return { cells: row.letters };
  if (kind === "numbered" && isAllBlank(text, width)) {
    log.guess(line, "This line was taken as a row with no place in it.", "Write -1 for no place.");
    return { cells: new Array<number>(width).fill(-1) };
  }
  if (text.startsWith("#")) return "skipped";
  const remark = kind === "numbered" && width > 1 ? text.search(/[^-\d\s,]/) : -1;
  const start = remark > 0 && /\s/.test(text.charAt(remark - 1)) ? rowOf(text.slice(0, remark)) : null;
  if (start?.kind === "numbered" && start.cells.length === width && text.length - remark > 2) {
    log.guess(
      line,
      `${quoted(text.slice(remark))} follows a full row, and was skipped.`,
      "Start a comment with #.",
    );
    return start;
  }
  if (kind === "lettered" && row.kind === "text" && text.length === width && !/\s/.test(text)) {
    const strays = text.replace(/[sfmin$#]/gi, "");
    if (strays.length * 2 <= width) return fault({ kind: "faulty", culprit: strays.charAt(0) }, line, log);
  }
  const isWord = row.kind === "lettered" && row.words < row.letters.length && row.letters.length !== width;
  if (row.kind !== "text" && !isWord) return fault(row, line, log);
  log.guess(line, `${quoted(text)} is not a row of the map, and was skipped.`, "Start a comment with #.");
  return "skipped";
}

function isAllBlank(text: string, width: number): boolean {
  const words = text.split(/[\s,;]+/, width + 1);
  return width > 1 && words.length === width && countOf(words, (word) => /^[#x._*-]$/i.test(word)) === width;
}

function padded(ids: number[], lengths: readonly number[], width: number): number[] {
  if (ids.length === lengths.length * width) return ids;
  const cells: number[] = [];
  let next = 0;
  for (const length of lengths) {
    for (let column = 0; column < width; column++) cells.push(column < length ? (ids[next++] ?? -1) : -1);
  }
  return cells;
}
