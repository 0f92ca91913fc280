import type { ChalkInstance } from "chalk";
import { harmless } from "../../engine/text.js";
import { broken, flowed, padded, widest } from "../../view/rich/layout.js";
import { type Atlas, MEANINGS, type Section, type Sheet, signsOf } from "./atlas.js";
import { boxes, dots, type Strip } from "./text-grid.js";
import { Pen } from "./text-signs.js";

/** The room inside a box. Below the least, a tile is one character. */
const BOX = { least: 5, lettered: 5, named: 18 };
/** Taller sheets are drawn with one character a tile too. */
const MOST_BOXED_ROWS = 16;

/** The atlas as lines no wider than `width`. A chalk of level 0 leaves plain text. */
export function atlasText(atlas: Atlas, width: number, chalk: ChalkInstance): string {
  const pen = new Pen(chalk);
  const prose = (text: string): string[] => broken(oneLine(text), width);
  const innerOf = ({ width: columns, height, offMap }: Sheet): number | null => {
    const inner = Math.min(Math.floor((width - 1) / columns) - 1, atlas.named ? BOX.named : BOX.lettered);
    if (offMap) return Math.min(Math.max(inner, BOX.named), width - 2);
    return inner >= BOX.least && height <= MOST_BOXED_ROWS ? inner : null;
  };
  const sheets = atlas.sheets.flatMap((whole) => {
    const inner = innerOf(whole);
    const sheet = inner && whole.offMap ? reflowed(whole, Math.floor((width - 1) / (inner + 1))) : whole;
    const across = inner ? sheet.width : (width - String(sheet.height).length - 3) >> 1;
    return stripsOf(sheet, across).map((strip, at) => [
      ...(sheet.title && at === 0 ? [chalk.bold(sheet.title)] : []),
      ...(inner ? boxes(strip, inner, atlas.named, pen) : dots(strip, pen)),
    ]);
  });
  const boxed = atlas.sheets.map((sheet) => innerOf(sheet) !== null);

  const paragraphs = [
    [...prose(atlas.title).map((line) => chalk.bold(line)), ...atlas.captions.flatMap(prose)],
    ...sheets,
    flowed(legendOf(atlas, boxed, pen), width, "   "),
    ...atlas.sections.map((section) => sectionLines(section, width, pen)),
  ];
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function oneLine(text: string): string {
  return harmless(text).replace(/\s+/g, " ");
}

function reflowed(sheet: Sheet, most: number): Sheet {
  const width = Math.min(most, sheet.tiles.length);
  return { ...sheet, width, height: Math.ceil(sheet.tiles.length / width) };
}

/** A sheet that is too wide is cut, and its parts go one below another. */
function stripsOf(sheet: Sheet, across: number): Strip[] {
  return Array.from({ length: Math.ceil(sheet.width / across) }, (_, at) => ({
    sheet,
    left: at * across,
    right: Math.min(sheet.width, (at + 1) * across),
  }));
}

function legendOf(atlas: Atlas, boxed: readonly boolean[], pen: Pen): string[] {
  const signs = signsOf(atlas).filter((sign) => sign !== "link");
  const entries = signs.map((sign) => `${pen.sign(sign)} ${MEANINGS[sign]}`);
  if (boxed.includes(true) && signs.includes("route"))
    entries.push(`${pen.sign("route", "0,4")} here at these moves`);
  if (boxed.includes(true) && atlas.named) entries.push(`${pen.chalk.dim("#1")} location id`);
  if (boxed.includes(false)) entries.push(`${pen.sign("wall", ".")} empty`);
  return entries;
}

function sectionLines({ title, notes }: Section, width: number, pen: Pen): string[] {
  const labelWidth = widest(notes.map(({ label }) => label));
  const margin = labelWidth === 0 ? 2 : labelWidth + 4;
  const lines = notes.flatMap(({ label, text }) =>
    broken(oneLine(text), width - margin, 2).map(
      (line, at) => padded(at === 0 && label ? `${pen.sign("route", label)}  ` : "", margin, "right") + line,
    ),
  );
  return [pen.chalk.bold(title), ...lines];
}
