import type { Position } from "../../engine/places/floor.js";
import { headingOf } from "../../engine/places/layout.js";
import type { MapLink } from "../../view/map/diagram.js";
import { type Box, nameOf, Router } from "../../view/map/routing.js";
import { clipped } from "../../view/rich/layout.js";
import { type Content, tag } from "./markup.js";
import { INK, label, type Picture, sign } from "./svg-signs.js";
import { tileMarkup } from "./svg-tile.js";
import { diagramOf, type Sheet, type Tile } from "./world-map.js";

/** The size of a tile and of the gap between two, in units of so many pixels; and the things that it can name. */
interface Scale {
  readonly unit: number;
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly lines: number;
  /** In pixels. */
  readonly corridor: number;
}

type Point = readonly [x: number, y: number];

/** A link, with the points that it passes from the middle of its tile. */
interface Line extends MapLink<Tile> {
  readonly points: readonly Point[];
  readonly name: string;
}

export const SMALL: Scale = { unit: 8.5, width: 5, height: 5, gap: 2, lines: 0, corridor: 14 };
export const ROOMY: Scale = { unit: 10, width: 13, height: 9, gap: 3, lines: 2, corridor: 20 };
export const AMONG_ROOMS: Scale = { unit: 11, width: 13, height: 9, gap: 5, lines: 4, corridor: 9 };

/** Adds the signs that it draws to `used`. */
export function drawSheet(sheet: Sheet, scale: Scale, used: Set<Picture>) {
  const { unit, gap } = scale;
  const diagram = diagramOf({ sheet, left: 0, right: sheet.columns });
  const [widths, gaps] = [Array(sheet.columns).fill(scale.width), Array(sheet.columns + 1).fill(gap)];
  const router = new Router(diagram, { widths, gaps, height: scale.height, leading: gap });
  const boxOf = (at: Pick<Tile, "row" | "column">): Box => {
    const { top, left, width, height } = router.boxOf(at);
    return { top: top * unit, left: left * unit, width: width * unit, height: height * unit };
  };
  const [rock, corridors, signs]: [Content[], Content[], Content[]] = [[], [], []];
  for (let row = 0; sheet.grid && row < sheet.rows; row++) {
    for (let column = 0; column < sheet.columns; column++) {
      const { left: x, top: y, width, height } = boxOf({ row, column });
      if (sheet.tileAt(row, column)) continue;
      used.add("blocked");
      rock.push(tag("rect", { x, y, width, height, rx: 8, fill: INK.rock }));
    }
  }
  for (const [link, path] of router.paths) {
    const centre = ({ left, top, width, height }: Box): Point => [left + width / 2, top + height / 2];
    const inner = path.points.map(([y, x]: Position): Point => [(x + 0.5) * unit, (y + 0.5) * unit]);
    const ends = [link.from, path.end && link.to].map((tile) => (tile ? [centre(boxOf(tile))] : []));
    const name = path.needsName && !sheet.grid ? clipped(nameOf(link), 24) : "";
    const line = { ...link, name, points: [ends[0] ?? [], inner, ends[1] ?? []].flat() };
    corridors.push(corridor(line, scale, used));
    signs.push(signsOn(line, used));
  }
  for (const { things } of diagram.cells) for (const { mark } of things) used.add(mark);
  const tiles = diagram.cells.map((tile) => tileMarkup(tile, boxOf(tile), scale.lines));
  const content: Content = [rock, corridors, tiles, signs];
  return { content, width: router.width * unit, height: router.height * unit };
}

function corridor({ from, to, exit, points }: Line, scale: Scale, used: Set<Picture>): Content {
  const runsOn = (at: number, axis: 0 | 1): boolean =>
    [at - 1, at + 1].every((other) => points[other]?.[axis] === points[at]?.[axis]);
  const turns = points.filter((_, at) => !runsOn(at, 0) && !runsOn(at, 1));
  const written = turns.map((point) => point.map((each) => each.toFixed(1))).join(" ");
  const line = { points: written, fill: "none", "stroke-linejoin": "round" };
  if (!headingOf(exit.direction)) {
    used.add("link");
    return tag("polyline", { ...line, stroke: INK.link, "stroke-width": 2, "stroke-dasharray": "5 4" });
  }
  const joined = from.place.location === to?.place.location;
  const width = joined ? (scale.height - 1) * scale.unit : scale.corridor;
  return tag("polyline", { ...line, stroke: INK.corridor, "stroke-width": width });
}

/** In the middle of a link. The route keeps to its right where it passes both ways, or passes a door. */
function signsOn({ to, exit, back, points, name }: Line, used: Set<Picture>): Content {
  const half = (points.length - 1) / 2;
  const [[x1, y1], [x2, y2]] = [points[Math.ceil(half - 1)], points[Math.floor(half + 1)]] as [Point, Point];
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const [x, y] = (Number.isInteger(half) && points[half]) || [(x1 + x2) / 2, (y1 + y2) / 2];
  const put = (picture: Picture | null | undefined | false, aside: number, turn: number | null): Content => {
    if (!picture) return null;
    used.add(picture);
    const degrees = turn === null ? 0 : Math.round((angle * 180) / Math.PI) + turn;
    const [left, top] = [Math.round(x - aside * Math.sin(angle)), Math.round(y + aside * Math.cos(angle))];
    return sign(picture, left, top, { turn: degrees });
  };
  const [barrier, oneWay] = [exit.barrier ?? back?.barrier, to !== null && !back];
  const doors = Number(Boolean(barrier)) + Number(oneWay);
  const lane = doors > 0 ? 8 + 7 * doors : exit.taken && back?.taken ? 5 : 0;
  // A name goes on a long line, and beside a short one.
  const reach = (exit.taken || back?.taken ? lane : doors * 4) + 9;
  const [isLong, isLevel] = [points.length > 16, Math.abs(Math.sin(angle)) < 0.5];
  const [nameX, nameY] =
    (isLong && points[points.length >> 2]) || (isLevel ? [x, y - reach - 3] : [x + reach, y]);
  const halo = { fill: INK.link, stroke: INK.paper, "stroke-width": 3, "paint-order": "stroke" };
  return [
    put(barrier, doors === 2 ? -7 : 0, null),
    put(oneWay && "one-way", doors === 2 ? 7 : 0, 0),
    put(exit.taken && "route", lane, 0),
    put(back?.taken && "route", -lane, 180),
    label(name, nameX, nameY + 3, 10, { ...halo, "text-anchor": isLong || isLevel ? "middle" : "start" }),
  ];
}
