import { widest } from "../../view/rich/layout.js";
import { type Attributes, type Content, tag } from "./markup.js";
import { AMONG_ROOMS, drawSheet, ROOMY, SMALL } from "./svg-sheet.js";
import { definitions, fits, INK, label, type Picture, sign } from "./svg-signs.js";
import { wrapped } from "./wording.js";
import { inLegendOrder, MEANINGS, type Section, type WorldMap } from "./world-map.js";

const MARGIN = 32;
const NARROWEST = 640;
/** A quest with a longer side is drawn without its names. */
const MOST_ROOMY = 12;
const NOTE = 12;
const LEADING = 18;
const BOLD = { "font-weight": "bold" };

/** The map as one SVG file, which needs no other file, font or script. */
export function mapSvg(map: WorldMap): string {
  const used = new Set<Picture>();
  const sheets = map.sheets.map((sheet) => {
    const roomy = map.named && Math.max(sheet.rows, sheet.columns) <= MOST_ROOMY;
    return {
      title: sheet.title,
      ...drawSheet(sheet, !sheet.grid ? AMONG_ROOMS : roomy ? ROOMY : SMALL, used),
    };
  });
  const page = new Page(sheets.reduce((most, { width }) => Math.max(most, width), NARROWEST));
  const signs = inLegendOrder(used) as Picture[];

  page.write(map.title, 24, BOLD);
  for (const caption of map.captions) page.write(caption, 14, { fill: INK.faint });
  for (const { title, content, height } of sheets) {
    if (title) page.write(title, 16, BOLD);
    page.content.push(tag("g", { transform: `translate(${MARGIN} ${page.y})` }, content));
    page.y += height;
  }
  drawLegend(signs, page);
  for (const section of map.sections) drawSection(section, page);

  const [width, height] = [page.width + 2 * MARGIN, Math.ceil(page.y + MARGIN)];
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const style = { role: "img", "font-family": "Helvetica, Arial, sans-serif", fill: INK.text };
  const paper = tag("rect", { width, height, fill: INK.paper });
  const title = tag("title", {}, `Map of ${map.title}`);
  return tag("svg", { ...frame, ...style }, title, definitions(signs), paper, page.content).source;
}

/** Filled from the top down. */
class Page {
  readonly content: Content[] = [];
  y = MARGIN;

  constructor(readonly width: number) {}

  write(text: string, size: number, style: Attributes = {}, indent = 0): void {
    for (const line of wrapped(text, fits(this.width - indent, size))) {
      this.content.push(label(line, MARGIN + indent, this.y + size, size, style));
      this.y += size * 1.5;
    }
  }
}

function drawLegend(signs: readonly Picture[], page: Page): void {
  let x = 0;
  page.y += LEADING / 2;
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
  const labelWidth = widest(notes.map((note) => note.label ?? "")) * NOTE * 0.6;
  for (const note of notes) {
    const style = { ...BOLD, fill: INK.route, "text-anchor": "end" };
    page.content.push(label(note.label ?? "", MARGIN + labelWidth, page.y + NOTE, NOTE, style));
    page.write(note.text, NOTE, {}, labelWidth && labelWidth + NOTE);
  }
}
