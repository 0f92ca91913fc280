import type { ChalkInstance } from "chalk";
import { flowed, padded, widest } from "../../view/rich/layout.js";
import { boxes, dots } from "./text-grid.js";
import { roomStrips } from "./text-rooms.js";
import { Pen } from "./text-signs.js";
import { wrapped } from "./wording.js";
import { inLegendOrder, MEANINGS, type Section, type Sheet, stripsOf, type WorldMap } from "./world-map.js";

/** The room inside a box. Below the least, a tile is one character. */
const BOX = { least: 5, lettered: 5, named: 18 };
/** Taller sheets are drawn with one character a tile too. */
const MOST_BOXED_ROWS = 16;

/** The map as lines no wider than `width`. A chalk of level 0 leaves plain text. */
export function mapText(map: WorldMap, width: number, chalk: ChalkInstance): string {
  const pen = new Pen(chalk);
  const prose = (text: string): string[] => wrapped(text, width);
  const innerOf = ({ columns, rows }: Sheet): number | null => {
    const inner = Math.min(Math.floor((width - 1) / columns) - 1, map.named ? BOX.named : BOX.lettered);
    return inner >= BOX.least && rows <= MOST_BOXED_ROWS ? inner : null;
  };
  const partsOf = (sheet: Sheet, inner = innerOf(sheet)): string[][] => {
    if (!sheet.grid) return roomStrips(sheet, width, pen);
    if (inner) return [boxes({ sheet, left: 0, right: sheet.columns }, inner, map.named, pen)];
    return stripsOf(sheet, (width - String(sheet.rows).length - 3) >> 1).map((strip) => dots(strip, pen));
  };
  const sheets = map.sheets.flatMap((sheet) =>
    partsOf(sheet).map((lines, at) =>
      sheet.title && at === 0 ? [chalk.bold(sheet.title), ...lines] : lines,
    ),
  );

  const legend = inLegendOrder(pen.used).map((sign) => `${pen.sign(sign)} ${MEANINGS[sign]}`);
  const dotted = map.sheets.map((sheet) => sheet.grid && !innerOf(sheet));
  if (dotted.includes(false) && pen.used.has("route"))
    legend.push(`${pen.sign("route", "0,4")} here at these moves`);
  if (map.named && sheets.flat().some((line) => /#\d/.test(line)))
    legend.push(`${chalk.dim("#1")} location id`);
  if (dotted.includes(true)) legend.push(`${chalk.gray(".")} empty`);
  const paragraphs = [
    [...prose(map.title).map((line) => chalk.bold(line)), ...map.captions.flatMap(prose)],
    ...sheets,
    flowed(legend, width, "   "),
    ...map.sections.map((section) => sectionLines(section, width, pen)),
  ];
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function sectionLines({ title, notes }: Section, width: number, pen: Pen): string[] {
  const labelWidth = widest(notes.map(({ label = "" }) => label));
  const margin = labelWidth === 0 ? 2 : labelWidth + 4;
  const lines = notes.flatMap(({ label, text }) =>
    wrapped(text, width - margin, 2).map(
      (line, at) => padded(at === 0 && label ? `${pen.sign("route", label)}  ` : "", margin, "right") + line,
    ),
  );
  return [pen.chalk.bold(title), ...lines];
}
