import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { IBufferCell, Terminal } from "@xterm/headless";
import { VirtualTerminal } from "../test/terminal/virtual-terminal.js";

// Plays campus on a pseudo-terminal, and draws the last turn on its screen as docs/screen.svg.

const COMMANDS = "Ada, east, east, fight, west, south, south, east, west, west".split(", ");
const WINDOW = { columns: 80, rows: 24 };
const CELL = { width: 9, height: 19, baseline: 14 };
const MARGIN = 18;
const PAPER = "#1b1e26";
const INK = "#d9dde6";
const COLOURS = ["#1b1e26", "#f07f87", "#9ccc7c", "#e8c47c", "#74b2f2", "#d191ea", "#66c7d4", INK];

/** Drawn as shapes, since a font's own would leave gaps between the rows. From a cell's centre, in half cells. */
const STROKES: Record<string, readonly (readonly [number, number])[]> = {
  "─": [
    [-1, 0],
    [1, 0],
  ],
  "│": [
    [0, -1],
    [0, 1],
  ],
  "┌": [
    [1, 0],
    [0, 0],
    [0, 1],
  ],
  "┐": [
    [-1, 0],
    [0, 0],
    [0, 1],
  ],
  "└": [
    [1, 0],
    [0, 0],
    [0, -1],
  ],
  "┘": [
    [-1, 0],
    [0, 0],
    [0, -1],
  ],
};
const SHADES: Record<string, number> = { "█": 1, "░": 0.25 };

interface Run {
  text: string;
  readonly column: number;
  readonly look: ReturnType<typeof lookOf>;
}

function lookOf(cell: IBufferCell) {
  return {
    colour: (cell.isFgPalette() && COLOURS[cell.getFgColor() % 8]) || INK,
    opacity: cell.isDim() ? 0.55 : 1,
    font: cell.isBold() ? ' font-weight="bold"' : "",
    inverse: cell.isInverse() !== 0,
  };
}

/** Each word is placed by itself, so that the columns hold whatever font the reader has. */
function runsOf({ buffer: { active }, cols }: Terminal, row: number): Run[] {
  const runs: Run[] = [];
  const sort = (text: string): string => (/^[!-~]/.test(text) ? "word" : text.charAt(0));
  for (let column = 0; column < cols; column++) {
    const cell = active.getLine(active.baseY + row)?.getCell(column);
    if (!cell) break;
    const run = { text: cell.getChars() || " ", column, look: lookOf(cell) };
    const last = runs.at(-1);
    if (last && sort(last.text) === sort(run.text) && JSON.stringify(last.look) === JSON.stringify(run.look))
      last.text += run.text;
    else runs.push(run);
  }
  return runs;
}

function box(column: number, row: number, cells: number, fill: string, opacity = 1): string {
  const size = `width="${cells * CELL.width}" height="${CELL.height}"`;
  return `<rect x="${column * CELL.width}" y="${row * CELL.height}" ${size} fill="${fill}" opacity="${opacity}"/>`;
}

function draw({ text, column, look: { colour, opacity, font, inverse } }: Run, row: number): string {
  const [shade, stroke] = [SHADES[text.charAt(0)], STROKES[text.charAt(0)]];
  if (shade) return box(column, row, text.length, colour, shade * opacity);
  if (stroke) {
    const points = stroke.map(
      ([x, y]) =>
        `${(column + ((x + 1) * text.length) / 2) * CELL.width},${(row + (y + 1) / 2) * CELL.height}`,
    );
    return `<polyline points="${points.join(" ")}" fill="none" stroke="${colour}" opacity="${opacity}"/>`;
  }
  const ground = inverse ? box(column, row, text.length, colour) : "";
  if (text.trim() === "") return ground;
  const place = `x="${column * CELL.width}" y="${row * CELL.height + CELL.baseline}"`;
  const paint = `fill="${inverse ? PAPER : colour}"${opacity < 1 ? ` opacity="${opacity}"` : ""}`;
  return `${ground}<text ${place} ${paint}${font}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</text>`;
}

function svgOf(terminal: Terminal, top: number): string {
  const width = terminal.cols * CELL.width + 2 * MARGIN;
  const height = (terminal.rows - top) * CELL.height + 2 * MARGIN;
  const { cursorX, cursorY } = terminal.buffer.active;
  const rows = Array.from({ length: terminal.rows - top }, (_, row) =>
    runsOf(terminal, top + row)
      .map((run) => draw(run, row))
      .join(""),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>A game of campus in a terminal: a room, the map, the status line and the menu</title>
<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>
<g transform="translate(${MARGIN} ${MARGIN})" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15" shape-rendering="crispEdges">
${rows.filter((row) => row !== "").join("\n")}
${box(cursorX, cursorY - top, 1, INK, 0.7)}
</g>
</svg>
`;
}

const home = mkdtempSync(join(tmpdir(), "adventure-"));
const game = new VirtualTerminal(process.execPath, ["bin/adventure.cjs", "campus", "--seed", "1"], {
  ...WINDOW,
  env: { ADVENTURE_HOME: home },
});
try {
  await game.sees("");
  game.type(`${COMMANDS.join("\r")}\r${"\x1b[B".repeat(6)}`);
  await game.until(() => game.window.includes("▸6 ") && /^> .+\|$/.test(game.cursorRow));
  const top = game.window.split("\n").lastIndexOf(`> ${COMMANDS.at(-1)}`);
  writeFileSync("docs/screen.svg", svgOf(game.emulator, Math.max(0, top)));
} finally {
  game.kill();
  await game.ended();
  rmSync(home, { recursive: true, force: true });
}
