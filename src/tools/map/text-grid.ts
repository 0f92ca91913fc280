import { clipped, padded } from "../../view/rich/layout.js";
import type { Pen } from "./text-signs.js";
import { nameLines } from "./wording.js";
import { marksOf, type Strip, type Tile, visitsText } from "./world-map.js";

/** Between a tile and the next one east or south. `joined` is within one location. */
interface Border {
  readonly kind: "edge" | "wall" | "open" | "joined";
  /** What there is to show on the way across, most important first. */
  readonly signs: readonly string[];
}

/** Missing where a square is blocked, or past the edge. */
type Square = Tile | null | undefined;

const SIDES = { east: ["west", ">", "<"], south: ["north", "v", "^"] } as const;

/** The least room inside a box for a name. */
const ROOM_FOR_NAMES = 9;

const count = (length: number, from = 0): number[] => Array.from({ length }, (_, at) => from + at);

/** A row's tiles, with one more at each end. */
function rowOf({ sheet, left, right }: Strip, row: number): Square[] {
  return count(right - left + 2, left - 1).map((column) => sheet.tileAt(row, column));
}

function borderOf(here: Square, there: Square, side: keyof typeof SIDES, pen: Pen): Border {
  if (!here || !there) return { kind: "edge", signs: [] };
  const [homeward, forth, back] = SIDES[side];
  const out = here.exits.find(({ to, direction }) => to === there.place && direction === side);
  const home = there.exits.find(({ to, direction }) => to === here.place && direction === homeward);
  const route = out?.taken || home?.taken ? [pen.sign("route")] : [];
  if (here.place.location.terrain) return { kind: "open", signs: route };
  if (!out && !home) {
    pen.used.add("wall");
    return { kind: "wall", signs: [] };
  }
  const barrier = out?.barrier ?? home?.barrier;
  const oneWay = out && home ? [] : [pen.sign("one-way", out ? forth : back)];
  const kind = here.place.location === there.place.location ? "joined" : "open";
  return { kind, signs: [...(barrier ? [pen.sign(barrier)] : []), ...oneWay, ...route] };
}

/** A box for each tile, with a gap in its side wherever there is a way through. */
export function boxes(strip: Strip, inner: number, named: boolean, pen: Pen): string[] {
  const rows = count(strip.sheet.rows + 2, -1).map((row) => rowOf(strip, row));
  const columns = count(strip.right - strip.left, 1);
  const height = (named ? 1 : 0) + (named && inner >= ROOM_FOR_NAMES ? 2 : 0) + 2;
  const corner = pen.chalk.gray("+");
  return rows.slice(0, -1).flatMap((tiles, row) => {
    const floors = columns.map((at) =>
      floorOf(borderOf(tiles[at], rows[row + 1]?.[at], "south", pen), inner, pen),
    );
    const rule = ["", ...floors, ""].join(corner);
    if (row === 0) return [rule];
    const side = (at: number): string[] =>
      sideOf(borderOf(tiles[at], tiles[at + 1], "east", pen), height, pen);
    const fill = (tile: Square): string[] =>
      tile ? insideOf(tile, inner, height, pen) : Array(height).fill(pen.sign("blocked", "#".repeat(inner)));
    const parts = [side(0), ...columns.flatMap((at) => [fill(tiles[at]), side(at)])];
    return [...count(height).map((line) => parts.map((part) => part[line]).join("")), rule];
  });
}

function insideOf(tile: Tile, inner: number, height: number, pen: Pen): string[] {
  const room = inner - 2;
  const marks = marksOf(tile.things).map((mark) => pen.sign(mark));
  const lines = [
    marks.slice(0, room).join(marks.length * 2 - 1 <= room ? " " : ""),
    tile.visits.length > 0 ? pen.sign("route", visitsText(tile, inner - 1)) : "",
  ];
  if (height > 3) lines.unshift(...nameLines(tile.name, inner - 1).map((line) => pen.chalk.bold(line)));
  if (height > 2) lines.unshift(tile.id === null ? "" : pen.chalk.dim(clipped(`#${tile.id}`, inner - 1)));
  return lines.map((line) => padded(` ${line}`, inner));
}

function sideOf({ kind, signs }: Border, height: number, pen: Pen): string[] {
  const wall = pen.chalk.gray("|");
  if (kind === "edge" || kind === "wall") return Array<string>(height).fill(wall);
  const top = signs.length < height && height > 2 ? 1 : 0;
  const framed = kind === "open" && height > 3;
  return count(height).map((line) => signs[line - top] ?? (framed && line % (height - 1) === 0 ? wall : " "));
}

function floorOf({ kind, signs }: Border, inner: number, pen: Pen): string {
  const wall = (length: number): string => pen.chalk.gray("-".repeat(length));
  if (kind === "edge" || kind === "wall") return wall(inner);
  const jamb = kind === "joined" ? 0 : Math.max(0, (inner - 4) >> 1);
  const gap = inner - 2 * jamb;
  return wall(jamb) + padded(" ".repeat((gap - signs.length) >> 1) + signs.join(""), gap) + wall(jamb);
}

/** One character for each tile and one for each border, with rows and columns numbered from 1. */
export function dots(strip: Strip, pen: Pen): string[] {
  const { sheet, left, right } = strip;
  const columns = count(right - left, left);
  const margin = String(sheet.rows).length + 1;
  const ruler = columns.reduce(
    (line, column, at) =>
      at === 0 || ((column + 1) % 5 === 0 && at > 1) ? line.padEnd(margin + at * 2) + (column + 1) : line,
    "",
  );
  const empty = pen.chalk.gray(".");
  const symbolOf = (tile: Square): string => {
    const [mark] = tile ? marksOf(tile.things) : (["blocked"] as const);
    return mark ? pen.sign(mark) : tile?.visits.length ? pen.sign("route") : empty;
  };
  const across = ({ kind, signs }: Border, wall: string): string =>
    kind === "wall" ? pen.sign("wall", wall) : (signs[0] ?? " ");
  let below = rowOf(strip, 0).slice(1);
  const lines = count(sheet.rows).flatMap((row) => {
    const tiles = below;
    below = rowOf(strip, row + 1).slice(1);
    const line = (draw: (tile: Square, at: number) => string): string =>
      tiles.slice(0, -1).map(draw).join("");
    return [
      pen.chalk.dim(`${row + 1} `.padStart(margin)) +
        line((tile, at) => symbolOf(tile) + across(borderOf(tile, tiles[at + 1], "east", pen), "|")),
      " ".repeat(margin) + line((tile, at) => `${across(borderOf(tile, below[at], "south", pen), "-")} `),
    ];
  });
  return [pen.chalk.dim(ruler), ...lines.slice(0, -1)].map((line) => line.trimEnd());
}
