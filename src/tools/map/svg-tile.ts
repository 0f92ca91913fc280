import type { Box } from "../../view/map/routing.js";
import { clipped } from "../../view/rich/layout.js";
import { type Content, tag } from "./markup.js";
import { fits, INK, label, sign } from "./svg-signs.js";
import { nameLines } from "./wording.js";
import { MEANINGS, marksOf, type Tile, visitsText } from "./world-map.js";

const PAD = 8;

/** With no `lines` for what it holds, it has no name either. */
export function tileMarkup(tile: Tile, frame: Box, lines: number): Content {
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
  const name = nameLines(tile.name, fits(room, 12.5));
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
    label(rest.length > 0 ? `+${rest.length}` : "", x + PAD + marksOf(rest).length * 16, bottom + 3.5, 10),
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
