import chalk from "chalk";
import type { GameMap } from "../../engine/model/game-map.js";
import { beside, flowed, type Page, widest } from "./layout.js";

/** Three columns to a row is about square. */
const CELL = 3;
const GAP = 2;
/** What a step shows of a large map. Asking for the map shows all that fits. */
const GLIMPSE = { rows: 13, columns: 19 };
/** Rows left for the place's description and the prompt. */
const SPARED = { glimpse: 15, asked: 11 };

const HERO = new Set(["*", "P"]);
const INKS = new Map([
  ["s", chalk.blueBright],
  ["m", chalk.bold.red],
  ["i", chalk.bold.cyan],
  ["f", chalk.bold.green],
  ["$", chalk.yellow],
]);

function tile(symbol: string): string {
  if (HERO.has(symbol)) return chalk.bold.magenta(`[${symbol}]`);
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

/** The framed map, or the part around the hero, with a legend of just what is in view. */
export function drawMap(
  map: GameMap,
  legend: ReadonlyMap<string, string>,
  page: Page,
  asked: boolean,
): string[] {
  const { rows, columns } = map.size;
  const tall = Math.max(5, page.height - (asked ? SPARED.asked : SPARED.glimpse));
  const wide = Math.max(1, Math.floor((page.width - 2) / CELL));
  const whole = asked || (rows <= tall && columns <= wide);
  const { top, left, height, width } = whole
    ? map.window(tall, wide)
    : map.window(Math.min(tall, GLIMPSE.rows), Math.min(wide, GLIMPSE.columns));

  const symbols = map.symbolsIn({ top, left, height, width });
  const side = (row: number, arrow: string | null): string =>
    chalk.dim((row === height >> 1 && arrow) || "│");
  const framed = [
    edge("┌┐", width, top > 0 ? "↑" : null),
    ...symbols.map(
      (row, at) =>
        side(at, left > 0 ? "←" : null) +
        row.map(tile).join("") +
        side(at, left + width < columns ? "→" : null),
    ),
    edge("└┘", width, top + height < rows ? "↓" : null),
  ];

  const inView = new Set(symbols.flat());
  const key = [...legend]
    .filter(([symbol]) => inView.has(symbol))
    .map(([symbol, meaning]) => `${tile(symbol)} ${chalk.dim(meaning)}`);
  const [row, column] = map.position;
  const where =
    height < rows || width < columns
      ? [chalk.dim(`row ${row + 1} of ${rows}`), chalk.dim(`column ${column + 1} of ${columns}`)]
      : [];
  const notes = [...key, ...where];
  if (widest(framed) + GAP + widest(notes) > page.width || notes.length > framed.length + 1)
    return [...framed, ...flowed(key, page.width, "  "), ...flowed(where, page.width, chalk.dim(", "))];
  return beside(framed, notes.length < framed.length ? ["", ...notes] : notes, GAP);
}
