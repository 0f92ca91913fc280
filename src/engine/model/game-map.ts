import { type Floor, letteredFloor } from "../floor.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Location } from "./location.js";

export type Position = readonly [row: number, column: number];

/** A part of the floor, with its corner. */
export interface Window {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** The most rows and columns that plain text shows. */
const PLAIN_WINDOW = 11;

/** The grid as it is now. It reads the game's state, so it stays the same object through undo, load and floors. */
export class GameMap {
  private static instance: GameMap | undefined;
  private owner: Game | undefined;
  private drawn: { readonly rows: readonly string[]; readonly floors: readonly Floor[] } | undefined;

  /** The map of the command line's game. Every other game has one of its own. */
  static getInstance(): GameMap {
    GameMap.instance ??= new GameMap();
    return GameMap.instance;
  }

  attach(game: Game): void {
    this.owner = game;
  }

  private get game(): Game {
    if (!this.owner) throw new Error("No game is being played on this map.");
    return this.owner;
  }

  get floors(): readonly Floor[] {
    const { state, world } = this.game;
    if (!state.layout) return world.floors;
    if (this.drawn?.rows !== state.layout) {
      this.drawn = { rows: state.layout, floors: [letteredFloor(state.layout)] };
    }
    return this.drawn.floors;
  }

  /** The floor that the hero is on. */
  get floor(): Floor {
    const { floors } = this;
    if (floors.length === 1) return floors[0] as Floor;
    return floors.findLast((floor) => floor.offset <= this.game.state.cell) as Floor;
  }

  get size(): { readonly rows: number; readonly columns: number } {
    return { rows: this.floor.height, columns: this.floor.width };
  }

  get position(): Position {
    const { offset, width } = this.floor;
    const at = this.game.state.cell - offset;
    return [Math.floor(at / width), at % width];
  }

  cellAt([row, column]: Position): number {
    const { offset, width, height } = this.floor;
    if (!(row >= 0 && row < height && column >= 0 && column < width)) {
      throw new RangeError(`Row ${row}, column ${column} is off the map.`);
    }
    return offset + row * width + column;
  }

  /** A row's letters, fog or no fog. */
  row(row: number): string[] {
    return Array.from({ length: this.floor.width }, (_, column) => this.letterOf(this.cellAt([row, column])));
  }

  reveal(position: Position): void {
    this.revealCell(this.cellAt(position));
  }

  /** Takes away a lettered cell's monster or potion. */
  removeAt(position: Position): void {
    const { state } = this.game;
    const cell = this.cellAt(position);
    if ("mi".includes(this.letterOf(cell))) state.cleared = put(state.cleared, cell, true);
  }

  revealCell(cell: number): void {
    const { state, world } = this.game;
    if (world.fog) state.revealed = put(state.revealed, cell, true);
  }

  isRevealed(cell: number): boolean {
    return !this.game.world.fog || get(this.game.state.revealed, cell) === true;
  }

  isBlocked(cell: number): boolean {
    const { floor } = this;
    return cell < 0 || floor.letters[cell - floor.offset] === "#";
  }

  locationAt(spot: number): Location | null {
    const { locations, floors } = this.game.world;
    const index = spot < 0 ? -1 - spot : (floors[0]?.places?.[spot] ?? -1);
    return index < 0 ? null : (locations[index] ?? null);
  }

  /** What is in a cell now. */
  letterOf(cell: number): string {
    const { game, floor } = this;
    const location = this.locationAt(cell);
    if (!location) {
      return get(game.state.cleared, cell) ? "n" : (floor.letters[cell - floor.offset] ?? "#");
    }
    if (game.enemiesIn(location).length > 0) return "m";
    if (location.features.market) return "$";
    if (game.lyingAt(location.index).length > 0) return "i";
    if (game.world.goalSites.has(location)) return "f";
    return cell === floor.start ? "s" : "n";
  }

  /** The largest part around the hero that has at most this many rows and columns. */
  window(rows: number, columns: number): Window {
    const { floor } = this;
    const [row, column] = this.position;
    const height = Math.min(rows, floor.height);
    const width = Math.min(columns, floor.width);
    const top = Math.max(0, Math.min(row - (height >> 1), floor.height - height));
    const left = Math.max(0, Math.min(column - (width >> 1), floor.width - width));
    return { top, left, height, width };
  }

  /** What the player sees in a cell: the hero, fog or its letter. */
  symbolOf(cell: number): string {
    const { state, world } = this.game;
    if (cell === state.cell) return world.kind === "party" ? "P" : "*";
    return this.isRevealed(cell) ? this.letterOf(cell) : "x";
  }

  /** The map in plain text, or the part around the hero of a large one. */
  showMap(): string {
    const { top, left, height, width } = this.window(PLAIN_WINDOW, PLAIN_WINDOW);
    let text = "";
    for (let row = 0; row < height; row++) {
      const first = this.cellAt([top + row, left]);
      text += row === 0 ? this.symbolOf(first) : `\n${this.symbolOf(first)}`;
      for (let column = 1; column < width; column++) text += ` ${this.symbolOf(first + column)}`;
    }
    return text;
  }
}
