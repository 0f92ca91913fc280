import { ASCII, drawDiagram, type TextStyle } from "../../view/map/diagram-text.js";
import { clipped, padded, widthOf } from "../../view/rich/layout.js";
import type { Pen } from "./text-signs.js";
import { diagramOf, marksOf, type Sheet, stripsOf, type Tile, visitsText } from "./world-map.js";

/** The room inside a box, and what each column takes besides. */
const INNER = { least: 10, most: 24 };
const OUTER = 7;

/** A box for each room, joined by lines. A wide sheet is cut, with one column shown twice at each cut. */
export function roomStrips(sheet: Sheet, width: number, pen: Pen): string[][] {
  const inner = Math.max(INNER.least, Math.min(INNER.most, Math.floor((width - 1) / sheet.columns) - OUTER));
  const across = Math.floor((width - 1) / (inner + OUTER));
  const linesOf = (tile: Tile): string[] => {
    const marks = marksOf(tile.things)
      .slice(0, inner >> 1)
      .map((mark) => `${pen.sign(mark)} `);
    const moves = visitsText(tile, inner - 2 * marks.length);
    return [
      pen.chalk.bold(clipped(tile.name, inner)),
      (marks.join("") + (moves && pen.sign("route", moves))).trimEnd(),
    ];
  };
  const style: TextStyle<Tile> = {
    glyphs: ASCII,
    height: 4,
    measure: widthOf,
    widthOf: (tile) => Math.max(5, ...linesOf(tile).map((line) => widthOf(line))) + 4,
    box(tile, outer) {
      const rule = (id: string): string =>
        pen.chalk.gray(`+${id.slice(0, outer - 2).padEnd(outer - 2, "-")}+`);
      const inside = linesOf(tile).map((line) =>
        ["", ` ${padded(line, outer - 3)}`, ""].join(pen.chalk.gray("|")),
      );
      return [rule(tile.id === null ? "" : `#${tile.id}`), ...inside, rule("")];
    },
    paint: (text, part) =>
      part === "line" || part === "name" ? text : pen.sign(part === "dotted" ? "link" : part, text),
    signOf: ({ exit, back }) => (exit.taken || back?.taken ? pen.sign("route") : null),
  };
  return stripsOf(sheet, across, 1).map((strip) => drawDiagram(diagramOf(strip), style, width).lines);
}
