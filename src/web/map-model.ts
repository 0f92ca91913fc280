import type { Game } from "../engine/game.js";
import { choicesOf } from "../play/report.js";
import { mapBlock } from "../view/status.js";

export interface Tile {
  readonly row: number;
  readonly column: number;
  readonly symbol: string;
  readonly label: string | null;
  /** The command that walks there. */
  readonly line: string | null;
}

export interface MapModel {
  readonly rows: number;
  readonly columns: number;
  readonly tiles: readonly Tile[];
  readonly legend: ReadonlyMap<string, string>;
}

const STEPS = new Map([
  ["-1,0", "go north"],
  ["1,0", "go south"],
  ["0,1", "go east"],
  ["0,-1", "go west"],
]);

/** The part of the map around the hero, at most this many tiles across. */
export function mapModelOf(game: Game, across: number): MapModel {
  const { map, legend } = mapBlock(game);
  const { top, left, height, width } = map.window(across, across);
  const [heroRow, heroColumn] = map.position;
  const choices = choicesOf(game);
  const tiles = Array.from({ length: height * width }, (_, at): Tile => {
    const [row, column] = [Math.floor(at / width), at % width];
    const cell = map.cellAt([top + row, left + column]);
    const step = STEPS.get(`${top + row - heroRow},${left + column - heroColumn}`);
    const label = (map.isRevealed(cell) && map.locationAt(cell)?.name) || null;
    return {
      row,
      column,
      symbol: map.symbolOf(cell),
      label,
      line: step && choices.includes(step) ? step : null,
    };
  });
  return { rows: height, columns: width, tiles, legend };
}
