import { grouped, MAX_RECORDS, MAX_WORLD_LINES } from "../limits.js";
import { cellsOf, countOf, isDivider, isEnd, type Line } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import { type Block, emptyBlock, headOf } from "./blocks.js";
import { bareHeader, type Header, keywordHeader } from "./header.js";
import { fieldCalled, pointsOn } from "./labels.js";

const SEPARATORS = ["|", "\t", ";", "~", ",", ":", "/", "#", "$", "*", " - ", " "];
const MOST_FIELDS = 100;
const LONGEST_RECORD = 65_536;

/** The file as one location a line, or null if it is not written that way. */
export function oneLineBlocks(all: readonly Line[], log: FileLog): Block[] | null {
  const sample = all.slice(0, 40).filter(({ text }) => !isEnd(text) && !isDivider(text));
  const separator = SEPARATORS.find((candidate) => {
    const isRecord = ({ text }: Line): boolean => {
      const fields = fieldsOf(text, candidate);
      return fields.length > 1 && idAmong(fields) >= 0;
    };
    const records = countOf(sample, isRecord);
    const headings = countOf(sample.slice(0, 1), ({ text }) => isHeadings(fieldsOf(text, candidate)));
    return records > 0 && (records + headings) * 5 > sample.length * 3;
  });
  if (separator === undefined) return null;

  const blocks: Block[] = [];
  let headings: string[] = [];
  let fieldCount = 0;
  for (const line of all) {
    if (isEnd(line.text) || isDivider(line.text)) continue;
    const fields = fieldsOf(line.text, separator);
    const idAt = idAmong(fields);
    if (idAt >= 0 && fields.length > 1) blocks.push(blockOf(line, fields, idAt, headings));
    else if (blocks.length === 0 && isHeadings(fields)) headings = fields;
    else log.guess(line.line, `${quoted(line.text)} is not a location, and was skipped.`, ONE_A_LINE);
    if (blocks.length > MAX_RECORDS) break;
    if (blocks.at(-1)?.head?.line === line.line) fieldCount += blocks.at(-1)?.body.length ?? 0;
    if (fieldCount > MAX_WORLD_LINES) {
      log.fatal(
        null,
        `The file has more than ${grouped(MAX_WORLD_LINES)} fields, the limit.`,
        "Make it smaller.",
      );
      return [];
    }
  }
  return blocks;
}

const ONE_A_LINE = "Keep each location on one line that starts with its id, or start a comment with #.";

function fieldsOf(text: string, separator: string): string[] {
  if (text.length > LONGEST_RECORD || !text.includes(separator)) return [];
  if (separator === " ")
    return /^(-?\d{1,20})[.)]? +(?:(-?\d{1,20}) +)?(\D.*)$/.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (text.split(separator, MOST_FIELDS).length === MOST_FIELDS) return [];
  if (separator === " - ") return text.split(separator).map((field) => field.trim());
  const bare = separator === "|" && text.startsWith("|") ? text.slice(1) : text;
  if (!",;:/".includes(separator)) return cellsOf(bare, separator);
  // Prose has these marks too. A field goes on if the mark is spaced unlike the first, or a small letter follows.
  const isTight = bare.charAt(bare.indexOf(separator) + 1) !== " ";
  const hidden = new RegExp(isTight ? `${separator}(?= )` : `(?<=[a-z])${separator}(?= [a-z])`, "g");
  const guarded = /\d/.test(bare.slice(0, 80)) ? bare.replace(hidden, "\0") : bare;
  return cellsOf(guarded, separator).map((cell) => cell.replaceAll("\0", separator));
}

function headerIn(field: string): Header | null {
  return keywordHeader(field) ?? bareHeader(field);
}

/** The id comes first, or second after a name. */
function idAmong([first = "", second = "", third]: readonly string[]): number {
  const header = headerIn(first);
  const numberFollows = third !== undefined && /^-?\d+$/.test(second);
  if (header && header.extras.length === 0 && !(header.nameFirst && numberFollows)) return 0;
  return numberFollows && first.length <= 60 && headerIn(second) && pointsOn(first) === null ? 1 : -1;
}

function isHeadings(fields: readonly string[]): boolean {
  return countOf(fields, (field) => fieldCalled(field) !== undefined) > 1;
}

function blockOf(line: Line, fields: readonly string[], idAt: number, headings: readonly string[]): Block {
  const block = emptyBlock();
  const header = headerIn(fields[idAt] ?? "");
  block.head = header && headOf({ ...header, keyword: "location" }, line);
  fields.forEach((field, index) => {
    if (index === idAt || field === "" || (index === fields.length - 1 && isEnd(field))) return;
    const heading = headings[index] ?? "";
    const label = fieldCalled(heading) ? `${heading}: ` : index < idAt ? "name: " : "";
    for (const text of `${label}${field}`.split("\\n")) {
      if (text.trim() !== "") block.body.push({ text: text.trim(), line: line.line, gap: false });
    }
  });
  return block;
}
