import type { Position } from "../../engine/places/floor.js";
import { headingOf } from "../../engine/places/layout.js";
import { keyOf } from "../../engine/places/layout-area.js";
import type { Diagram, MapLink, MapNode } from "./diagram.js";
import { nameOf, type Path, Router } from "./routing.js";

/** The characters that links are drawn with. */
export interface Glyphs {
  /** Across, and then down. */
  readonly solid: string;
  readonly dotted: string;
  /** Those that open to the south and east, south and west, north and east, and north and west. */
  readonly corners: string;
  /** Falling, rising and crossed. */
  readonly diagonals: string;
  /** By heading, row by row. */
  readonly arrows: string;
  /** In a room's box: a way up, and a way down. */
  readonly stairs: string;
}

export const ASCII: Glyphs = {
  solid: "-|",
  dotted: ".:",
  corners: "++++",
  diagonals: "\\/X",
  arrows: "^^^< >vvv",
  stairs: "^v",
};

const BARRIER_SIGNS = { door: "D", lock: "L" } as const;

/** What differs between one drawing in text and another. */
export interface TextStyle<Node extends MapNode> {
  readonly glyphs: Glyphs;
  /** The lines of a box. */
  readonly height: number;
  /** The least width that a cell's box needs. */
  widthOf(cell: Node): number;
  /** Lines of exactly this width, coloured or not. */
  box(cell: Node, width: number): string[];
  /** The columns that a name takes up. */
  measure(name: string): number;
  paint(text: string, part: "line" | "dotted" | "name" | "door" | "lock" | "one-way"): string;
  /** One more sign to put on a link. */
  signOf?(link: MapLink<Node>): string | null;
}

export interface Drawing<Node extends MapNode> {
  readonly lines: string[];
  /** The links that there was no room to draw, or to name. */
  readonly unexplained: MapLink<Node>[];
}

const GAP = 3;
const MARGIN = 2;
const LONGEST_NAME = 16;

function columnWidths<Node extends MapNode>(
  { columns, cells }: Diagram<Node>,
  style: TextStyle<Node>,
): number[] {
  const widths: number[] = Array(columns).fill(0);
  for (const cell of cells) widths[cell.column] = Math.max(widths[cell.column] ?? 0, style.widthOf(cell));
  return widths;
}

export function leastWidth<Node extends MapNode>(diagram: Diagram<Node>, style: TextStyle<Node>): number {
  return columnWidths(diagram, style).reduce((sum, width) => sum + width + GAP, 2 * MARGIN - GAP);
}

/** Boxes joined by lines: solid for the compass, and dotted for any other exit. Spare width goes to their names. */
export function drawDiagram<Node extends MapNode>(
  diagram: Diagram<Node>,
  style: TextStyle<Node>,
  width: number,
): Drawing<Node> {
  const widths = columnWidths(diagram, style);
  const gaps = [MARGIN, ...widths.slice(1).map(() => GAP), MARGIN];
  let unused = width - leastWidth(diagram, style);
  const widen = (at: number, to: number): void => {
    const more = to - (gaps[at] ?? 0);
    if (more <= 0 || more > unused) return;
    gaps[at] = to;
    unused -= more;
  };
  for (const link of diagram.links) {
    const { from, to, exit } = link;
    const [room, after] = [style.measure(nameOf(link)), Math.max(from.column, to?.column ?? 0)];
    const isBeside = to?.row === from.row && Math.abs(to.column - from.column) === 1;
    if (isBeside && !headingOf(exit.direction) && room <= LONGEST_NAME)
      widen(after, Math.max(room, GAP) + 2 + 2 * signsOf(link, style, [0, 1]).length);
  }
  widen(widths.length, MARGIN + Math.min(unused, LONGEST_NAME));
  const router = new Router(diagram, { widths, gaps, height: style.height, leading: 1 });
  const canvas = new Canvas(router.height, router.width);
  for (const cell of diagram.cells) {
    const { top, left, width } = router.boxOf(cell);
    for (const [at, line] of style.box(cell, width).entries()) canvas.write([top + at, left], line, width);
  }
  for (const [link, path] of router.paths) drawLine(link, path, style, canvas);
  const spare = new Map(
    [...router.paths].map(([link, path]) => [link, drawSigns(link, path, style, canvas, router)]),
  );
  const unexplained = diagram.links.filter((link) => {
    const path = router.paths.get(link);
    if (!path || (link.to && !path.end)) return true;
    return path.needsName && !drawName(link, spare.get(link) ?? [], style, canvas, router);
  });
  return { lines: canvas.lines(), unexplained };
}

class Canvas {
  private readonly rows: string[][];
  /** The diagonals drawn so far, by point. */
  readonly slants = new Set<number>();

  constructor(height: number, width: number) {
    this.rows = Array.from({ length: height }, () => Array(width).fill(" "));
  }

  write([y, x]: Position, text: string, width = 1): void {
    const row = this.rows[y] ?? [];
    row[x] = text;
    for (let at = 1; at < width; at++) row[x + at] = "";
  }

  /** Without the margins that nothing was drawn in. */
  lines(): string[] {
    const indent = this.rows.reduce((least, row) => {
      const first = row.findIndex((text) => text !== " ");
      return first < 0 ? least : Math.min(least, first);
    }, MARGIN);
    const lines = this.rows.map((row) => row.slice(indent).join("").trimEnd());
    return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  }
}

function drawLine<Node extends MapNode>(
  link: MapLink<Node>,
  path: Path,
  style: TextStyle<Node>,
  canvas: Canvas,
): void {
  const { glyphs } = style;
  const { points, start, end } = path;
  const [across, down] = headingOf(link.exit.direction) ? glyphs.solid : glyphs.dotted;
  for (const [at, point] of points.entries()) {
    const towards = (other: Position | undefined, [dy, dx]: Position): Position =>
      other ? [other[0] - point[0], other[1] - point[1]] : [-dy, -dx];
    const last: Position = end?.heading ?? [-start.heading[0], -start.heading[1]];
    const [a, b] = [towards(points[at - 1], start.heading), towards(points[at + 1], last)];
    const slant = a[0] * a[1] || b[0] * b[1];
    const [dy, dx] = [a[0] + b[0], a[1] + b[1]];
    let glyph = a[0] === 0 ? across : down;
    if (slant !== 0) glyph = glyphs.diagonals[canvas.slants.has(keyOf(point)) ? 2 : slant > 0 ? 0 : 1];
    else if (dy !== 0 && dx !== 0) glyph = glyphs.corners[(dy > 0 ? 0 : 2) + (dx > 0 ? 0 : 1)];
    if (slant !== 0) canvas.slants.add(keyOf(point));
    canvas.write(point, style.paint(glyph ?? "", headingOf(link.exit.direction) ? "line" : "dotted"));
  }
}

function signsOf<Node extends MapNode>(
  link: MapLink<Node>,
  style: TextStyle<Node>,
  [dy, dx]: Position,
): string[] {
  const { exit, back } = link;
  const barrier = exit.barrier ?? back?.barrier;
  return [
    exit.oneWay && !back && style.paint(style.glyphs.arrows.charAt(dy * 3 + dx + 4), "one-way"),
    barrier && style.paint(BARRIER_SIGNS[barrier], barrier),
    style.signOf?.(link),
  ].filter((sign) => typeof sign === "string");
}

/** An arrow goes at the end, and the rest in the middle or beside it. Returns the points that are left bare. */
function drawSigns<Node extends MapNode>(
  link: MapLink<Node>,
  { points, start, end }: Path,
  style: TextStyle<Node>,
  canvas: Canvas,
  router: Router<Node>,
): Position[] {
  const arrival: Position = end ? [-end.heading[0], -end.heading[1]] : start.heading;
  const isSlant = (point: Position): boolean => canvas.slants.has(keyOf(point));
  const bare = points.filter((point) => !isSlant(point));
  const [y, x] = points.at(-1) as Position;
  for (const [at, sign] of signsOf(link, style, arrival).entries()) {
    const isArrow = at === 0 && link.exit.oneWay && !link.back;
    const [on] =
      isArrow && isSlant([y, x]) ? [] : bare.splice(isArrow ? -1 : bare.length > 6 ? 1 : bare.length >> 1, 1);
    const point = on ?? [1, -1, 2].map((by): Position => [y, x + by]).find((each) => router.isFree(each));
    if (!point) continue;
    router.take(point);
    canvas.write(point, sign);
  }
  return bare;
}

/** Into a level stretch of the line, or else beside it. Returns whether there was room. */
function drawName<Node extends MapNode>(
  link: MapLink<Node>,
  bare: readonly Position[],
  style: TextStyle<Node>,
  canvas: Canvas,
  router: Router<Node>,
): boolean {
  const name = nameOf(link);
  const width = style.measure(name);
  const run = ([y, x]: Position, length: number): Position[] =>
    Array.from({ length }, (_, at) => [y, x + at]);
  const own = new Set(bare.map(keyOf));
  const inline = bare.filter((point) => run(point, width + 2).every((each) => own.has(keyOf(each))));
  const beside = (router.paths.get(link)?.points ?? [])
    .flatMap(([y, x]) => [x + 1, x - width - 2, x + 2].map((left): Position => [y, left]))
    .find((point) => run(point, width + 2).every((each) => router.isFree(each)));
  const [y, x] = inline[inline.length >> 1] ?? beside ?? [];
  if (y === undefined || x === undefined) return false;
  for (const point of run([y, x + 1], width)) router.take(point);
  canvas.write([y, x + 1], style.paint(name, "name"), width);
  return true;
}
