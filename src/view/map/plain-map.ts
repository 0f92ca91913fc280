import type { GameMap } from "../../engine/model/game-map.js";
import { ASCII } from "./diagram-text.js";
import { drawRooms, type RoomStyle } from "./rooms-text.js";
import { showsRooms } from "./visible-map.js";

const WIDTH = 78;
const SIZES = { step: { rows: 5, columns: 5 }, asked: { rows: 15, columns: 7 } };

/** A library would be more exact, but loading it would slow the start of every piped game. */
function measure(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
  return [...text.replace(/\p{M}/gu, "").replace(wide, "..")].length;
}

const bare = (text: string): string => text;

const STYLE: RoomStyle = {
  glyphs: ASCII,
  measure,
  paint: bare,
  paintBox: bare,
  paintSymbol: bare,
  clip(name, width) {
    if (measure(name) <= width) return name;
    const kept = [...name].slice(0, width - 1);
    while (measure(kept.join("")) >= width) kept.pop();
    return `${kept.join("").trimEnd()}…`;
  },
};

/** On a grid it is the grid, which scripts rely on; asking for the map adds the rooms that lie beside it. */
export function plainMap(map: GameMap, asked: boolean): string {
  const { game } = map;
  const grid = game.state.place.cell ? [map.showMap()] : [];
  if (grid[0] !== undefined && !(asked && showsRooms(game))) return grid[0];
  const { lines, legend, notes } = drawRooms(game, asked ? SIZES.asked : SIZES.step, WIDTH, asked, STYLE);
  const key = asked ? [legend.map((entry) => entry.join(" ")).join(", ")] : [];
  return [...grid, ...lines, ...key, ...notes].join("\n");
}
