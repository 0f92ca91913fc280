import { broken, clipped, padded, widthOf } from "../../view/rich/layout.js";
import { type Border, marksOf, type Sheet, type Tile, tileAt, visitsText } from "./atlas.js";
import type { Pen } from "./text-signs.js";

/** Columns of a sheet, from `left` up to `right`. */
export interface Strip {
  readonly sheet: Sheet;
  readonly left: number;
  readonly right: number;
}

/** The least room inside a box for a name. */
export const ROOM_FOR_NAMES = 9;

const count = (length: number, from = 0): number[] => Array.from({ length }, (_, at) => from + at);

/** A box for each tile, with a gap in its side wherever there is a way through. */
export function boxes({ sheet, left, right }: Strip, inner: number, named: boolean, pen: Pen): string[] {
  const columns = count(right - left, left);
  const wall = (text: string): string => pen.sign("wall", text);
  const height = (named ? 1 : 0) + (named && inner >= ROOM_FOR_NAMES ? 2 : 0) + 2;
  const rule = (row: number): string =>
    columns.map((column) => wall("+") + floorOf(tileAt(sheet, row, column)?.south, inner, pen)).join("") +
    wall("+");

  return [
    rule(-1),
    ...count(sheet.height).flatMap((row) => {
      const side = (column: number): string[] => sideOf(tileAt(sheet, row, column)?.east, height, pen);
      const parts = [
        side(left - 1),
        ...columns.flatMap((column) => {
          const tile = tileAt(sheet, row, column);
          const beyond = row * sheet.width + column >= sheet.tiles.length;
          const filling = beyond ? " ".repeat(inner) : pen.sign("blocked", "#".repeat(inner));
          return [
            tile ? insideOf(tile, inner, height, pen) : Array<string>(height).fill(filling),
            side(column),
          ];
        }),
      ];
      return [...count(height).map((line) => parts.map((part) => part[line]).join("")), rule(row)];
    }),
  ];
}

function insideOf(tile: Tile, inner: number, height: number, pen: Pen): string[] {
  const room = inner - 2;
  const marks = marksOf(tile).map((mark) => pen.sign(mark));
  const lines = [
    marks.slice(0, room).join(marks.length * 2 - 1 <= room ? " " : ""),
    tile.visits.length > 0 ? pen.sign("route", visitsText(tile, inner - 1)) : "",
  ];
  if (height > 3) {
    const [first = "", ...rest] = broken(tile.name.replace(/\s+/g, " "), inner - 1);
    lines.unshift(...[first, rest.join(" ")].map((line) => pen.chalk.bold(clipped(line, inner - 1))));
  }
  if (tile.id !== null) lines.unshift(pen.chalk.dim(clipped(`#${tile.id}`, inner - 1)));
  return lines.map((line) => padded(` ${line}`, inner));
}

function sideOf(border: Border | undefined, height: number, pen: Pen): string[] {
  const wall = pen.sign("wall");
  if (!border || border.kind === "edge" || border.kind === "wall") return Array<string>(height).fill(wall);
  const signs = pen.crossing(border, "east");
  const top = signs.length < height && height > 2 ? 1 : 0;
  const framed = border.kind === "open" && height > 3;
  return count(height).map((line) => signs[line - top] ?? (framed && line % (height - 1) === 0 ? wall : " "));
}

function floorOf(border: Border | undefined, inner: number, pen: Pen): string {
  const wall = (length: number): string => pen.sign("wall", "-".repeat(length));
  if (!border || border.kind === "edge" || border.kind === "wall") return wall(inner);
  const jamb = border.kind === "joined" ? 0 : Math.max(0, (inner - 4) >> 1);
  const signs = pen.crossing(border, "south").join("");
  const gap = inner - 2 * jamb;
  return wall(jamb) + padded(" ".repeat((gap - widthOf(signs)) >> 1) + signs, gap) + wall(jamb);
}

/** One character for each tile and one for each border, with rows and columns numbered from 1. */
export function dots({ sheet, left, right }: Strip, pen: Pen): string[] {
  const columns = count(right - left, left);
  const margin = String(sheet.height).length + 1;
  const ruler = columns.reduce(
    (line, column, at) =>
      at === 0 || ((column + 1) % 5 === 0 && at > 1) ? line.padEnd(margin + at * 2) + (column + 1) : line,
    "",
  );
  const symbolOf = (tile: Tile | null): string => {
    const [mark] = tile ? marksOf(tile) : (["blocked"] as const);
    return mark ? pen.sign(mark) : tile?.visits.length ? pen.sign("route") : pen.sign("wall", ".");
  };
  const across = (tile: Tile | null, side: "east" | "south"): string => {
    const border = tile?.[side];
    if (border?.kind === "wall") return pen.sign("wall", side === "east" ? "|" : "-");
    return (border && pen.crossing(border, side)[0]) || " ";
  };
  const lines = count(sheet.height).flatMap((row) => {
    const tiles = columns.map((column) => tileAt(sheet, row, column));
    const number = pen.chalk.dim(`${row + 1} `.padStart(margin));
    return [
      number + tiles.map((tile) => symbolOf(tile) + across(tile, "east")).join(""),
      " ".repeat(margin) + tiles.map((tile) => `${across(tile, "south")} `).join(""),
    ];
  });
  return [pen.chalk.dim(ruler), ...lines.slice(0, -1)].map((line) => line.trimEnd());
}
