import type { Position } from "../../engine/places/floor.js";
import { headingOf } from "../../engine/places/layout.js";
import type { MapLink } from "../../view/map/diagram.js";
import { type Box, nameOf, type Path, Router } from "../../view/map/routing.js";
import { broken, clipped } from "../../view/rich/layout.js";
import { type Content, tag } from "./markup.js";
import { fits, INK, label, type Picture, sign } from "./svg-signs.js";
import { diagramOf, MEANINGS, marksOf, type Sheet, type Tile, visitsText } from "./world-map.js";

/** The size of a tile and of the gap between two, in units of so many pixels; and the things that it can name. */
interface Scale {
  readonly unit: number;
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly lines: number;
}

type Point = readonly [x: number, y: number];

export const SMALL: Scale = { unit: 8.5, width: 5, height: 5, gap: 2, lines: 0 };
export const ROOMY: Scale = { unit: 10, width: 13, height: 9, gap: 3, lines: 2 };
export const AMONG_ROOMS: Scale = { unit: 11, width: 13, height: 9, gap: 5, lines: 4 };

const PAD = 8;

/** Adds the signs that it draws to `used`. */
export function drawSheet(
  sheet: Sheet,
  scale: Scale,
  used: Set<Picture>,
): { content: Content; width: number; height: number } {
  const { unit, gap } = scale;
  const diagram = diagramOf(sheet);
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
    const points = [
      centre(boxOf(link.from)),
      ...inner,
      ...(link.to && path.end ? [centre(boxOf(link.to))] : []),
    ];
    corridors.push(corridor(link, points, scale, used));
    signs.push(signsOn(link, path, points, scale, used));
  }
  for (const { things } of diagram.cells) for (const { mark } of things) used.add(mark);
  const tiles = diagram.cells.map((tile) => tileMarkup(tile, boxOf(tile), scale.lines));
  return {
    content: [rock, corridors, tiles, signs],
    width: router.width * unit,
    height: router.height * unit,
  };
}

function corridor(
  { from, to, exit }: MapLink<Tile>,
  points: readonly Point[],
  scale: Scale,
  used: Set<Picture>,
): Content {
  const turns = points.filter(([x, y], at) =>
    [0, 1].every(
      (axis) => points[at - 1]?.[axis] !== [x, y][axis] || points[at + 1]?.[axis] !== [x, y][axis],
    ),
  );
  const line = {
    points: turns.map((point) => point.map((each) => each.toFixed(1))).join(" "),
    fill: "none",
    "stroke-linejoin": "round",
  };
  if (!headingOf(exit.direction)) {
    used.add("link");
    return tag("polyline", { ...line, stroke: INK.link, "stroke-width": 2, "stroke-dasharray": "5 4" });
  }
  const joined = from.place.location === to?.place.location;
  const width = joined ? scale.height * scale.unit - PAD : scale === ROOMY ? 20 : scale === SMALL ? 14 : 9;
  return tag("polyline", { ...line, stroke: INK.corridor, "stroke-width": width });
}

/** In the middle of a link. The route keeps to its right where it passes both ways, or passes a door. */
function signsOn(
  link: MapLink<Tile>,
  { needsName }: Path,
  points: readonly Point[],
  scale: Scale,
  used: Set<Picture>,
): Content {
  const { exit, back } = link;
  const half = (points.length - 1) / 2;
  const [[x1, y1], [x2, y2]] = [points[Math.ceil(half - 1)], points[Math.floor(half + 1)]] as [Point, Point];
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const [x, y] = (Number.isInteger(half) && points[half]) || [(x1 + x2) / 2, (y1 + y2) / 2];
  const put = (picture: Picture | null | undefined | false, aside: number, turn: number | null): Content => {
    if (!picture) return null;
    used.add(picture);
    const degrees = turn === null ? 0 : Math.round((angle * 180) / Math.PI) + turn;
    return sign(picture, Math.round(x - aside * Math.sin(angle)), Math.round(y + aside * Math.cos(angle)), {
      turn: degrees,
    });
  };
  const [barrier, oneWay] = [exit.barrier ?? back?.barrier, link.to !== null && !back];
  const doors = Number(Boolean(barrier)) + Number(oneWay);
  const lane = doors > 0 ? 8 + 7 * doors : exit.taken && back?.taken ? 5 : 0;
  // A name goes on a long line, and beside a short one.
  const reach = (exit.taken || back?.taken ? lane : doors * 4) + 9;
  const [isLong, isLevel] = [points.length > 16, Math.abs(Math.sin(angle)) < 0.5];
  const [nameX, nameY] =
    (isLong && points[points.length >> 2]) || (isLevel ? [x, y - reach - 3] : [x + reach, y]);
  const halo = { fill: INK.link, stroke: INK.paper, "stroke-width": 3, "paint-order": "stroke" };
  const name = needsName && scale === AMONG_ROOMS ? clipped(nameOf(link), 24) : "";
  return [
    put(barrier, doors === 2 ? -7 : 0, null),
    put(oneWay && "one-way", doors === 2 ? 7 : 0, 0),
    put(exit.taken && "route", lane, 0),
    put(back?.taken && "route", -lane, 180),
    label(name, nameX, nameY + 3, 10, { ...halo, "text-anchor": isLong || isLevel ? "middle" : "start" }),
  ];
}

function tileMarkup(tile: Tile, frame: Box, lines: number): Content {
  const { left: x, top: y, width, height } = frame;
  const trodden = tile.visits.length > 0;
  const paint = { fill: trodden ? INK.trodden : INK.tile, stroke: trodden ? INK.route : INK.edge };
  const things = tile.things.map(({ mark, name }) => (name ? `${MEANINGS[mark]}: ${name}` : MEANINGS[mark]));
  const tip = [tile.name, ...things, trodden ? `moves: ${tile.visits.join(", ")}` : ""]
    .filter(Boolean)
    .join("\n");
  const box = tag("rect", { x, y, width, height, rx: 8, ...paint });
  if (tip === "" && tile.id === null) return box;
  const inside = lines > 0 ? roomyInside(tile, frame, lines) : smallInside(tile, frame);
  return tag("g", {}, tip ? tag("title", {}, tip) : null, box, inside);
}

const MOVES = { fill: INK.route, "font-weight": "bold" };

function roomyInside(tile: Tile, { left: x, top: y, width, height }: Box, most: number): Content {
  const room = width - 2 * PAD;
  const id = tile.id === null ? "" : `#${tile.id}`;
  const across = fits(room, 12.5);
  const [first = "", ...others] = broken(tile.name.replace(/\s+/g, " "), across);
  const name = [first, clipped(others.join(" "), across)];
  const bottom = y + height - 12;
  const worded = tile.things.map(({ mark, name: called }) => ({
    mark,
    name: mark === "goal" || !called ? MEANINGS[mark] : called,
  }));
  const things = [...new Map(worded.map((thing) => [thing.mark + thing.name, thing])).values()];
  // What there is no line for goes on the last one, as signs alone.
  const lines = most - (most > 2 && name[1] ? 1 : 0);
  const [named, rest] =
    things.length > lines ? [things.slice(0, lines - 1), things.slice(lines - 1)] : [things, []];
  const contents = [
    named.map(({ mark, name: words }, at) => {
      const level = bottom - (Math.min(things.length, lines) - 1 - at) * 14;
      const line = clipped(words, fits(room - 15, 10));
      return [sign(mark, x + PAD + 6, level, { scale: 0.8 }), label(line, x + PAD + 15, level + 3.5, 10)];
    }),
    marksOf(rest).map((mark, at) => sign(mark, x + PAD + 6 + at * 16, bottom, { scale: 0.8 })),
  ];
  return [
    label(id, x + PAD, y + 16, 10, { fill: INK.faint }),
    label(visitsText(tile, fits(room, 11) - id.length - 1), x + width - PAD, y + 16, 11, {
      ...MOVES,
      "text-anchor": "end",
    }),
    name.map((line, at) => label(line, x + PAD, y + 30 + at * 13, 12, { "font-weight": "bold" })),
    contents,
  ];
}

function smallInside(tile: Tile, { left: x, top: y, width, height }: Box): Content {
  const marks = marksOf(tile.things).slice(0, 2);
  const middle = x + width / 2;
  const centred = { "text-anchor": "middle" };
  const level = y + height / 2 + (tile.id !== null ? 1 : tile.visits.length > 0 ? 5 : 0);
  return [
    label(visitsText(tile, 6), middle, y + 12, 10, { ...MOVES, ...centred }),
    marks.map((mark, at) => sign(mark, middle + (at - (marks.length - 1) / 2) * 17, level)),
    tile.id === null
      ? null
      : label(`#${tile.id}`, middle, y + height - 4, 8, { fill: INK.faint, ...centred }),
  ];
}
