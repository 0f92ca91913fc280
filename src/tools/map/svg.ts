import { broken, widest } from "../../view/rich/layout.js";
import { type Atlas, type Link, MEANINGS, type Section, type Sign, signsOf } from "./atlas.js";
import { type Content, tag } from "./markup.js";
import { cornersOf, extentOf, type Point, ROOMY, type Scale, SMALL, sheetLayers } from "./svg-sheet.js";
import { definitions, fits, INK, label, sign } from "./svg-signs.js";

const MARGIN = 32;
const NARROWEST = 640;
/** A quest with a longer side is drawn without its names. */
const MOST_ROOMY = 12;
const NOTE = 12;
const LEADING = 18;
const BOLD = { "font-weight": "bold" };

/** The atlas as one SVG file, which needs no other file, font or script. */
export function atlasSvg(atlas: Atlas): string {
  const { sheets } = atlas;
  const isSmall = sheets.every(
    ({ width, height, offMap }) => offMap || Math.max(width, height) <= MOST_ROOMY,
  );
  const scale = atlas.named && isSmall ? ROOMY : SMALL;
  const page = new Page(sheets.reduce((most, sheet) => Math.max(most, extentOf(sheet, scale).x), NARROWEST));
  const signs = signsOf(atlas);

  page.write(atlas.title, 24, BOLD);
  for (const caption of atlas.captions) page.write(caption, 14, { fill: INK.faint });
  const drawing = drawSheets(atlas, scale, page);
  drawLegend(signs, page);
  for (const section of atlas.sections) drawSection(section, page);

  const [width, height] = [page.width + 2 * MARGIN, Math.ceil(page.y + MARGIN)];
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const style = { role: "img", "font-family": "Helvetica, Arial, sans-serif", fill: INK.text };
  const paper = tag("rect", { width, height, fill: INK.paper });
  const title = tag("title", {}, `Map of ${atlas.title}`);
  return tag("svg", { ...frame, ...style }, title, definitions(signs), paper, drawing, page.content).source;
}

/** Filled from the top down. */
class Page {
  readonly content: Content[] = [];
  y = MARGIN;

  constructor(readonly width: number) {}

  write(text: string, size: number, style: Readonly<Record<string, string>> = {}, indent = 0): void {
    for (const line of broken(text.replace(/\s+/g, " "), fits(this.width - indent, size))) {
      this.content.push(label(line, MARGIN + indent, this.y + size, size, style));
      this.y += size * 1.5;
    }
  }
}

function drawSheets({ sheets, links }: Atlas, scale: Scale, page: Page): Content {
  const centres = new Map<number, Point>();
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const layers = sheets.map((sheet) => {
    page.y += LEADING;
    if (sheet.title) page.write(sheet.title, 16, BOLD);
    const extent = extentOf(sheet, scale);
    const corners = cornersOf(sheet, scale, { x: MARGIN, y: page.y });
    page.y += extent.y;
    for (const [at, tile] of sheet.tiles.entries()) {
      const { x, y } = corners[at] as Point;
      if (tile && linked.has(tile.spot))
        centres.set(tile.spot, { x: x + scale.width / 2, y: y + scale.height / 2 });
    }
    return sheetLayers(sheet, scale, corners);
  });
  const lines = links.map((link) => linkLine(link, centres, scale));
  return [
    layers.map(({ ground }) => ground),
    layers.map(({ tiles }) => tiles),
    lines,
    layers.map(({ signs }) => signs),
  ];
}

/** From corner to corner by way of the gaps between tiles, so that it crosses no words. */
function linkLine({ from, to, taken }: Link, centres: ReadonlyMap<number, Point>, scale: Scale): Content {
  const [a, b] = [centres.get(from), centres.get(to)];
  if (!a || !b) return null;
  const across = b.x >= a.x ? 1 : -1;
  const down = b.y >= a.y ? 1 : -1;
  const corner = ({ x, y }: Point, right: number, below: number, out: number): Point => ({
    x: x + right * (scale.width / 2 + out),
    y: y + below * (scale.height / 2 + out),
  });
  const [right, below] = [a.x === b.x ? across : -across, a.y === b.y ? down : -down];
  const lane = scale.gap / 4;
  const [start, leave] = [corner(a, across, down, -3), corner(a, across, down, lane)];
  const [end, arrive] = [corner(b, right, below, -3), corner(b, right, below, lane)];
  const points = [start, leave, { x: leave.x, y: arrive.y }, arrive, end]
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
  const ink = taken ? INK.route : INK.link;
  return [
    tag("polyline", { points, fill: "none", stroke: ink, "stroke-width": 2, "stroke-dasharray": "5 4" }),
    [start, end].map(({ x, y }) => tag("circle", { cx: x, cy: y, r: 3.5, fill: ink })),
  ];
}

function drawLegend(signs: readonly Sign[], page: Page): void {
  let x = 0;
  page.y += 2 * LEADING;
  for (const each of signs) {
    const words = each === "route" ? "route, numbered by move" : MEANINGS[each];
    const room = 36 + words.length * NOTE * 0.55;
    if (x + room > page.width) [x, page.y] = [0, page.y + LEADING + 4];
    page.content.push(sign(each, MARGIN + x + 8, page.y), label(words, MARGIN + x + 22, page.y + 4, NOTE));
    x += room;
  }
  page.y += LEADING / 2;
}

function drawSection({ title, notes }: Section, page: Page): void {
  page.y += LEADING;
  page.write(title, 14, BOLD);
  const labelWidth = widest(notes.map((note) => note.label)) * NOTE * 0.6;
  for (const note of notes) {
    const style = { ...BOLD, fill: INK.route, "text-anchor": "end" };
    page.content.push(label(note.label, MARGIN + labelWidth, page.y + NOTE, NOTE, style));
    page.write(note.text, NOTE, {}, labelWidth && labelWidth + NOTE);
  }
}
