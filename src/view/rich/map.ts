import chalk from "chalk";
import type { Game } from "../../engine/game.js";
import type { GameMap } from "../../engine/model/game-map.js";
import { drawRooms, type RoomStyle } from "../map/rooms-text.js";
import { showsRooms, visibleMap } from "../map/visible-map.js";
import { beside, broken, clipped, flowed, type Page, widest, widthOf } from "./layout.js";

/** Three columns to a row is about square. */
const CELL = 3;
const GAP = 2;
/** What a step shows of a large map. Asking for the map shows all that fits. */
const GLIMPSE = { rows: 13, columns: 19 };
/** The same in rooms: the most each way for a step, and the fewest rows when asked. */
const ROOMS = { glimpse: 5, asked: 9 };
const NARROWEST_ROOM = 10;
/** Rows left for the place's description and the prompt. */
const SPARED = { glimpse: 15, asked: 11 };

const HERO = new Set(["*", "P"]);
const HERO_INK = chalk.bold.magenta;
const INKS = new Map([
  ["s", chalk.blueBright],
  ["m", chalk.bold.red],
  ["i", chalk.bold.cyan],
  ["f", chalk.bold.green],
  ["$", chalk.yellow],
]);

function tile(symbol: string): string {
  if (HERO.has(symbol)) return HERO_INK(`[${symbol}]`);
  if (symbol === "x") return chalk.dim("░░░");
  if (symbol === "#") return chalk.dim("███");
  if (symbol === "n") return " · ";
  return ` ${INKS.get(symbol)?.(symbol) ?? symbol} `;
}

/** The top or bottom of the frame, with an arrow if the map goes on that way. */
function edge([left, right]: string, cells: number, arrow: string | null): string {
  const before = (cells * CELL) >> 1;
  const after = cells * CELL - before - 1;
  return chalk.dim(`${left}${"─".repeat(before)}${arrow ?? "─"}${"─".repeat(after)}${right}`);
}

const PART_INKS = {
  line: chalk.dim,
  dotted: chalk.dim,
  name: chalk.dim.italic,
  title: chalk.dim,
  door: chalk.yellow,
  lock: chalk.red,
  "one-way": chalk.bold,
  stairs: chalk.blueBright,
};

const ROOM_STYLE: RoomStyle = {
  glyphs: { solid: "─│", dotted: "┄┆", corners: "╭╮╰╯", diagonals: "╲╱╳", arrows: "↖↑↗← →↙↓↘", stairs: "▲▼" },
  measure: widthOf,
  clip: clipped,
  paint: (text, part) => PART_INKS[part](text),
  paintBox: (text, { hero, label }) => (hero ? HERO_INK(text) : label === null ? chalk.dim(text) : text),
  paintSymbol: (symbol) => (HERO.has(symbol) ? HERO_INK : (INKS.get(symbol) ?? String))(symbol),
};

/** The map, or the part around the hero, with a legend of just what is in view. */
export function drawMap(
  { game }: GameMap,
  legend: ReadonlyMap<string, string>,
  page: Page,
  asked: boolean,
): string[] {
  const tall = Math.max(5, page.height - (asked ? SPARED.asked : SPARED.glimpse));
  return showsRooms(game) ? roomsMap(game, page, tall, asked) : gridMap(game, legend, page, tall, asked);
}

function roomsMap(game: Game, { width }: Page, tall: number, asked: boolean): string[] {
  // A room takes a line, and the links to the next another. The legend may need two more.
  const rows = asked ? Math.max(ROOMS.asked, tall >> 1) : Math.min(ROOMS.glimpse, (tall - 1) >> 1);
  const columns = asked ? Math.ceil(width / NARROWEST_ROOM) : ROOMS.glimpse;
  const { lines, legend, notes } = drawRooms(game, { rows, columns }, width, asked, ROOM_STYLE);
  const key = legend.map(([sign, meaning]) => `${sign} ${chalk.dim(meaning)}`);
  const fitsBeside = key.length <= lines.length && widest(lines) + 2 * GAP + widest(key) <= width;
  return [
    ...(fitsBeside ? beside(lines, key, 2 * GAP) : [...lines, ...flowed(key, width, "  ")]),
    ...notes.flatMap((note) => broken(note, width, 2)).map((line) => chalk.dim(line)),
  ];
}

function gridMap(
  game: Game,
  legend: ReadonlyMap<string, string>,
  page: Page,
  tall: number,
  asked: boolean,
): string[] {
  const { rows, columns } = game.map.size;
  const wide = Math.max(1, Math.floor((page.width - 2) / CELL));
  const whole = asked || (rows <= tall && columns <= wide);
  const most = whole
    ? { rows: tall, columns: wide }
    : { rows: Math.min(tall, GLIMPSE.rows), columns: Math.min(wide, GLIMPSE.columns) };
  const { rows: height, columns: width, cells, more } = visibleMap(game, most);

  const side = (row: number, arrow: string | null): string =>
    chalk.dim((row === height >> 1 && arrow) || "│");
  const framed = [
    edge("┌┐", width, more.north ? "↑" : null),
    ...Array.from({ length: height }, (_, row) => {
      const tiles = cells.slice(row * width, (row + 1) * width).map(({ symbol }) => tile(symbol));
      return side(row, more.west ? "←" : null) + tiles.join("") + side(row, more.east ? "→" : null);
    }),
    edge("└┘", width, more.south ? "↓" : null),
  ];

  const inView = new Set(cells.map(({ symbol }) => symbol));
  const key = [...legend]
    .filter(([symbol]) => inView.has(symbol))
    .map(([symbol, meaning]) => `${tile(symbol)} ${chalk.dim(meaning)}`);
  const [row, column] = game.map.position;
  const where =
    height < rows || width < columns
      ? [chalk.dim(`row ${row + 1} of ${rows}`), chalk.dim(`column ${column + 1} of ${columns}`)]
      : [];
  const notes = [...key, ...where];
  if (widest(framed) + GAP + widest(notes) > page.width || notes.length > framed.length + 1)
    return [...framed, ...flowed(key, page.width, "  "), ...flowed(where, page.width, chalk.dim(", "))];
  return beside(framed, notes.length < framed.length ? ["", ...notes] : notes, GAP);
}
