import type { Game } from "../../engine/game.js";
import { FOG } from "../../engine/model/game-map.js";
import { COMPASS } from "../../engine/places/directions.js";
import { TERRAIN_LETTERS } from "../../engine/places/floor.js";
import { climbOf } from "../../engine/places/layout.js";
import { listed } from "../../engine/text.js";
import type { MapLink } from "./diagram.js";
import { drawDiagram, leastWidth, type TextStyle } from "./diagram-text.js";
import { legendOf } from "./legend.js";
import { levelsSeen, type MapSize, type VisibleCell, visibleMap } from "./visible-map.js";

/** How a front end measures and colours the map of rooms. */
export interface RoomStyle extends Pick<TextStyle<VisibleCell>, "glyphs" | "measure"> {
  paint(text: string, part: Parameters<TextStyle<VisibleCell>["paint"]>[1] | "stairs" | "title"): string;
  /** A cell's whole box, or its symbol alone. */
  paintBox(text: string, cell: VisibleCell): string;
  paintSymbol(symbol: string): string;
  clip(name: string, width: number): string;
}

export interface RoomsDrawing {
  readonly lines: readonly string[];
  /** The signs in the drawing, each with its meaning. */
  readonly legend: readonly (readonly [sign: string, meaning: string])[];
  /** What the drawing had no room for. */
  readonly notes: readonly string[];
}

/** Names are cut shorter before columns are given up. */
const NAME_WIDTHS = [20, 14, 10];
const MOST_NOTES = 12;
const UNEXPLORED = "?";
/** The start and an empty room need no mark, since they have names. */
const UNMARKED = [FOG, TERRAIN_LETTERS.start, TERRAIN_LETTERS.open];

const PART_MEANINGS = { door: "closed door", lock: "shut", "one-way": "one way" } as const;

/** The hero's part of the map; when it was `asked` for, every level that has been seen. */
export function drawRooms(
  game: Game,
  size: MapSize,
  width: number,
  asked: boolean,
  style: RoomStyle,
): RoomsDrawing {
  const signs = new Map<string, string>();
  const paint: RoomStyle["paint"] = (text, part) => {
    const sample = part === "one-way" ? style.glyphs.arrows.charAt(5) : text;
    if (part === "door" || part === "lock" || part === "one-way")
      signs.set(PART_MEANINGS[part], style.paint(sample, part));
    return style.paint(text, part);
  };
  const levels = (asked ? levelsSeen(game) : [game.state.place]).map((centre) => {
    for (let columns = size.columns; ; ) {
      const map = visibleMap(game, { rows: size.rows, columns }, centre);
      for (const longest of map.columns > 1 ? NAME_WIDTHS : [Math.max(1, width - 14)]) {
        const boxes = boxStyle(map.cells, style, paint, longest);
        if (map.columns > 1 && leastWidth(map, boxes) > width) continue;
        const { lines, unexplained } = drawDiagram(map, boxes, width);
        return { map, lines, unexplained };
      }
      columns = map.columns - 1;
    }
  });
  const lines = levels.flatMap(({ map, lines }, at) => {
    const title = map.title ?? (levels.length > 1 ? "Starting level" : null);
    return [...(at > 0 ? [""] : []), ...(title ? [style.paint(`${title}:`, "title")] : []), ...lines];
  });
  const cells = levels.flatMap(({ map }) => map.cells);
  const legend = [
    ...legendFor(game, cells, style),
    ...[...signs].map(([meaning, sign]) => [sign, meaning] as const),
  ];

  const exits = asked ? levels.flatMap(({ unexplained }) => unexplained.flatMap(inWords)) : [];
  const notes = exits.slice(0, MOST_NOTES);
  if (exits.length > MOST_NOTES) notes.push(`And ${exits.length - MOST_NOTES} more exits.`);
  const sides = COMPASS.filter((side) => levels.some(({ map }) => map.more[side]));
  if (asked && sides.length > 0) notes.push(`The map goes on to the ${listed(sides)}.`);
  return { lines, legend, notes };
}

/** Stairs have a sign of their own, and so need no words. */
function inWords({ from, to, exit, back }: MapLink<VisibleCell>): string[] {
  if (!to && climbOf(exit.direction)) return [];
  return [
    `${from.label}: ${exit.name} to ${exit.label ?? UNEXPLORED}${back ? `, and ${back.name} back` : ""}.`,
  ];
}

function stairsOf({ exits }: VisibleCell, { glyphs }: RoomStyle): string {
  const sign = (climb: number, at: number): string =>
    exits.some(({ direction }) => climbOf(direction) === climb) ? glyphs.stairs.charAt(at) : "";
  return sign(1, 0) + sign(-1, 1);
}

/** What is written in a room's box, with its name cut to `longest`. */
function captionOf(cell: VisibleCell, style: RoomStyle, longest: number): string {
  const { symbol, label, hero } = cell;
  const mark = hero || UNMARKED.includes(symbol) ? "" : ` ${style.paintSymbol(symbol)}`;
  const stairs = stairsOf(cell, style);
  const name = label === null ? UNEXPLORED : style.clip(label.replace(/\s+/g, " "), longest);
  return `${hero ? `${symbol} ` : ""}${name}${mark}${stairs && ` ${style.paint(stairs, "stairs")}`}`;
}

function boxStyle(
  cells: readonly VisibleCell[],
  style: RoomStyle,
  paint: RoomStyle["paint"],
  longest: number,
): TextStyle<VisibleCell> {
  const { glyphs, measure } = style;
  const captions = new Map(cells.map((cell) => [cell, captionOf(cell, style, longest)]));
  const widthOf = (cell: VisibleCell): number => measure(captions.get(cell) ?? "") + 2;
  return {
    glyphs,
    measure,
    paint,
    height: 1,
    widthOf,
    box(cell, width) {
      const caption = captions.get(cell);
      const room = width - widthOf(cell);
      return [style.paintBox(`[${" ".repeat(room >> 1)}${caption}${" ".repeat(room - (room >> 1))}]`, cell)];
    },
  };
}

function legendFor({ world }: Game, cells: readonly VisibleCell[], style: RoomStyle): [string, string][] {
  const shown = new Set(cells.map((cell) => cell.symbol + stairsOf(cell, style)).join(""));
  const symbols = [...legendOf(world)].filter(
    ([symbol]) => shown.has(symbol) && (symbol === FOG || !UNMARKED.includes(symbol)),
  );
  return [
    ...symbols.map(([symbol, meaning]): [string, string] => [
      symbol === FOG ? UNEXPLORED : style.paintSymbol(symbol),
      meaning,
    ]),
    ...[...style.glyphs.stairs].flatMap((sign, at): [string, string][] =>
      shown.has(sign) ? [[style.paint(sign, "stairs"), at === 0 ? "way up" : "way down"]] : [],
    ),
  ];
}
