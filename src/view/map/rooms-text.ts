import type { Game } from "../../engine/game.js";
import { FOG } from "../../engine/model/game-map.js";
import { climbOf } from "../../engine/places/layout.js";
import { BARRIER_SIGNS, drawDiagram, leastWidth, type TextStyle } from "./diagram-text.js";
import { legendOf } from "./legend.js";
import { levelsSeen, type MapSize, type VisibleCell, type VisibleMap, visibleMap } from "./visible-map.js";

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
const UNMARKED = [FOG, "s", "n"];

/** The hero's part of the map; when it was `asked` for, every level that has been seen. */
export function drawRooms(
  game: Game,
  size: MapSize,
  width: number,
  asked: boolean,
  style: RoomStyle,
): RoomsDrawing {
  const centres = asked ? levelsSeen(game) : [game.state.place];
  const levels = centres.map((centre) => {
    for (let columns = size.columns; ; ) {
      const map = visibleMap(game, { rows: size.rows, columns }, centre);
      for (const longest of map.columns > 1 ? NAME_WIDTHS : [Math.max(1, width - 14)]) {
        const boxes = boxStyle(style, longest);
        if (map.columns === 1 || leastWidth(map, boxes) <= width)
          return { map, ...drawDiagram(map, boxes, width) };
      }
      columns = map.columns - 1;
    }
  });
  const lines = levels.flatMap(({ map, lines }) => {
    const title = map.title ?? (levels.length > 1 ? "Starting level" : null);
    return title ? [style.paint(`${title}:`, "title"), ...lines] : lines;
  });
  const exits = levels.flatMap(({ unexplained }) =>
    unexplained.flatMap(({ from, to, exit, back }) => [
      // Stairs have their own sign, and a way to a room that is out of view is no news.
      ...(climbOf(exit.direction) || !from.label
        ? []
        : [`${from.label}: ${exit.name} to ${exit.label ?? UNEXPLORED}`]),
      ...(back && to?.label ? [`${to.label}: ${back.name} to ${from.label}`] : []),
    ]),
  );
  const sides = new Set(
    levels.flatMap(({ map }) => Object.entries(map.more).flatMap(([side, more]) => (more ? side : []))),
  );
  const notes = asked ? exits.slice(0, MOST_NOTES) : [];
  if (asked && exits.length > MOST_NOTES) notes.push(`And ${exits.length - MOST_NOTES} more exits.`);
  if (sides.size > 0) notes.push(`More lies ${[...sides].join(", ")}.`);
  return {
    lines,
    notes,
    legend: legendFor(
      game,
      levels.map(({ map }) => map),
      style,
    ),
  };
}

function stairsOf({ exits }: VisibleCell, { glyphs }: RoomStyle): string[] {
  return [1, -1].flatMap((climb, at) =>
    exits.some(({ direction }) => climbOf(direction) === climb) ? glyphs.stairs.charAt(at) : [],
  );
}

function boxStyle(style: RoomStyle, longest: number): TextStyle<VisibleCell> {
  const partsOf = (cell: VisibleCell): [before: string, name: string, after: string] => {
    const { symbol, label, hero } = cell;
    const mark = hero || UNMARKED.includes(symbol) ? "" : ` ${style.paintSymbol(symbol)}`;
    const stairs = stairsOf(cell, style).join("");
    const name = label === null ? UNEXPLORED : style.clip(label.replace(/\s+/g, " "), longest);
    return [hero ? `${symbol} ` : "", name, mark + (stairs && ` ${style.paint(stairs, "stairs")}`)];
  };
  return {
    ...style,
    height: 1,
    widthOf: (cell) => style.measure(partsOf(cell).join("")) + 2,
    box(cell, width) {
      const inside = partsOf(cell).join("");
      const room = width - 2 - style.measure(inside);
      return [style.paintBox(`[${" ".repeat(room >> 1)}${inside}${" ".repeat(room - (room >> 1))}]`, cell)];
    },
  };
}

function legendFor({ world }: Game, maps: readonly VisibleMap[], style: RoomStyle): [string, string][] {
  const cells = maps.flatMap((map) => map.cells);
  const exits = maps.flatMap(({ links }) =>
    links.flatMap(({ exit, back }) => (back ? [exit, back] : [exit])),
  );
  const stairs = new Set(cells.flatMap((cell) => stairsOf(cell, style)));
  const [up = "", down = ""] = style.glyphs.stairs;
  const symbols = [...legendOf(world)].filter(([symbol]) => !UNMARKED.includes(symbol));
  const has = (barrier: string): boolean => exits.some((exit) => exit.barrier === barrier);
  const entries: [boolean, string, string][] = [
    ...symbols.map(([symbol, meaning]): [boolean, string, string] => [
      cells.some((cell) => cell.symbol === symbol),
      style.paintSymbol(symbol),
      meaning,
    ]),
    [cells.some(({ label }) => label === null), UNEXPLORED, "unexplored"],
    [stairs.has(up), style.paint(up, "stairs"), "way up"],
    [stairs.has(down), style.paint(down, "stairs"), "way down"],
    [has("door"), style.paint(BARRIER_SIGNS.door, "door"), "closed door"],
    [has("lock"), style.paint(BARRIER_SIGNS.lock, "lock"), "shut"],
    [exits.some(({ oneWay }) => oneWay), style.paint(style.glyphs.arrows.charAt(5), "one-way"), "one way"],
  ];
  return entries.flatMap(([shown, sign, meaning]) => (shown ? [[sign, meaning]] : []));
}
