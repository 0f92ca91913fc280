import { broken, clipped } from "../../view/rich/layout.js";
import { type Border, MEANINGS, marksOf, type Sheet, type Tile, visitsText } from "./atlas.js";
import { type Content, tag } from "./markup.js";
import { fits, INK, label, sign } from "./svg-signs.js";

/** The size of a tile, and of the gap between two. Only a `roomy` one has words in it. */
export interface Scale {
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly roomy: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ROOMY: Scale = { width: 128, height: 88, gap: 28, roomy: true };
export const SMALL: Scale = { width: 42, height: 42, gap: 18, roomy: false };

const PAD = 8;
const MOST_NAMED_THINGS = 2;

export function extentOf({ width, height }: Sheet, scale: Scale): Point {
  return {
    x: width * (scale.width + scale.gap) - scale.gap,
    y: height * (scale.height + scale.gap) - scale.gap,
  };
}

/** The top left corner of each tile. */
export function cornersOf({ tiles, width }: Sheet, scale: Scale, origin: Point): Point[] {
  return tiles.map((_, at) => ({
    x: origin.x + (at % width) * (scale.width + scale.gap),
    y: origin.y + Math.floor(at / width) * (scale.height + scale.gap),
  }));
}

type Layers = Record<"ground" | "tiles" | "signs", Content[]>;

/** In layers, so that whatever else is drawn can go between them. */
export function sheetLayers({ tiles }: Sheet, scale: Scale, corners: readonly Point[]): Layers {
  const layers: Layers = { ground: [], tiles: [], signs: [] };
  const { width, height, gap } = scale;
  for (const [at, tile] of tiles.entries()) {
    const { x, y } = corners[at] as Point;
    if (!tile) {
      layers.ground.push(tag("rect", { x, y, width, height, rx: 8, fill: INK.rock }));
      continue;
    }
    layers.tiles.push(tileMarkup(tile, { x, y }, scale));
    for (const [border, middle, turn, span] of [
      [tile.east, { x: x + width + gap / 2, y: y + height / 2 }, 0, height],
      [tile.south, { x: x + width / 2, y: y + height + gap / 2 }, 90, width],
    ] as const) {
      layers.ground.push(corridor(border, middle, turn, span, scale));
      layers.signs.push(crossing(border, middle, turn, scale));
    }
  }
  return layers;
}

function corridor(
  { kind }: Border,
  { x, y }: Point,
  turn: number,
  span: number,
  { gap, roomy }: Scale,
): Content {
  if (kind === "edge") return null;
  const [along, across, fill] =
    kind === "wall"
      ? [4, span - 2 * PAD, INK.text]
      : [gap + 2, kind === "joined" ? span - PAD : roomy ? 20 : 14, INK.corridor];
  const [width, height] = turn ? [across, along] : [along, across];
  return tag("rect", { x: x - width / 2, y: y - height / 2, width, height, fill });
}

/** The route keeps to its right where it passes both ways, or passes a door. */
function crossing(
  { locked, oneWay, forth, back }: Border,
  middle: Point,
  turn: number,
  { roomy }: Scale,
): Content {
  const aside = (by: number): [number, number] =>
    turn ? [middle.x - by, middle.y] : [middle.x, middle.y + by];
  const doors = Number(locked) + Number(oneWay !== null);
  const lane = doors > 0 ? (roomy ? 11 : 6) + 7 * doors : forth && back ? 5 : 0;
  const apart = doors === 2 ? 7 : 0;
  return [
    locked ? sign("lock", ...aside(-apart)) : null,
    oneWay && sign("one-way", ...aside(apart), { turn: oneWay === "forth" ? turn : turn + 180 }),
    forth ? sign("route", ...aside(lane), { turn }) : null,
    back ? sign("route", ...aside(-lane), { turn: turn + 180 }) : null,
  ];
}

function tileMarkup(tile: Tile, { x, y }: Point, scale: Scale): Content {
  const { width, height } = scale;
  const trodden = tile.visits.length > 0;
  const paint = { fill: trodden ? INK.trodden : INK.tile, stroke: trodden ? INK.route : INK.edge };
  const things = tile.things.map(({ mark, name }) => (name ? `${MEANINGS[mark]}: ${name}` : MEANINGS[mark]));
  const tip = [tile.name, ...things, trodden ? `moves: ${tile.visits.join(", ")}` : ""]
    .filter(Boolean)
    .join("\n");
  const box = tag("rect", { x, y, width, height, rx: 8, ...paint });
  if (tip === "" && tile.id === null) return box;
  const inside = (scale.roomy ? roomyInside : smallInside)(tile, { x, y }, scale);
  return tag("g", {}, tip ? tag("title", {}, tip) : null, box, inside);
}

const MOVES = { fill: INK.route, "font-weight": "bold" };

function roomyInside(tile: Tile, { x, y }: Point, { width, height }: Scale): Content {
  const room = width - 2 * PAD;
  const id = `#${tile.id}`;
  const across = fits(room, 12.5);
  const [first = "", ...rest] = broken(tile.name.replace(/\s+/g, " "), across);
  const name = [first, clipped(rest.join(" "), across)];
  const bottom = y + height - 12;
  const worded = tile.things.map(({ mark, name: called }) => ({
    mark,
    words: mark === "goal" || !called ? MEANINGS[mark] : called,
  }));
  const things = [...new Map(worded.map((thing) => [thing.mark + thing.words, thing])).values()];
  const contents =
    things.length > MOST_NAMED_THINGS
      ? marksOf(tile).map((mark, at) => sign(mark, x + PAD + 7 + at * 18, bottom - 2))
      : things.map(({ mark, words }, at) => {
          const level = bottom - (things.length - 1 - at) * 15;
          const line = clipped(words, fits(room - 15, 10));
          return [sign(mark, x + PAD + 6, level, { scale: 0.8 }), label(line, x + PAD + 15, level + 3.5, 10)];
        });
  return [
    label(id, x + PAD, y + 16, 10, { fill: INK.faint }),
    label(visitsText(tile, fits(room, 11) - id.length - 1), x + width - PAD, y + 16, 11, {
      ...MOVES,
      "text-anchor": "end",
    }),
    name.map((line, at) => label(line, x + PAD, y + 33 + at * 14, 12, { "font-weight": "bold" })),
    contents,
  ];
}

function smallInside(tile: Tile, { x, y }: Point, { width, height }: Scale): Content {
  const marks = marksOf(tile).slice(0, 2);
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
