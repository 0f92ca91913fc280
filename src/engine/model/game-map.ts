import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import {
  BLOCKED,
  type Floor,
  letteredFloors,
  type Position,
  squareAt,
  TERRAIN_LETTERS,
} from "../places/floor.js";
import type { Place } from "../places/geography.js";
import { idsIn } from "../things/whereabouts.js";

/** A part of the floor, with its corner. */
export interface Window {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** The most rows and columns that plain text shows. */
const PLAIN_WINDOW = 11;
const [NO_GRID] = letteredFloors([["n"]]) as [Floor];

/** The grid as it is now. It reads the game's state, so it stays the same object through undo, load and floors. */
export class GameMap {
  private static instance: GameMap | undefined;
  private owner: Game | undefined;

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

  /** The floor that the hero is on. A world with no grid has one square. */
  get floor(): Floor {
    return this.game.state.lastOnGrid.cell?.floor ?? NO_GRID;
  }

  get size(): { readonly rows: number; readonly columns: number } {
    return { rows: this.floor.height, columns: this.floor.width };
  }

  get position(): Position {
    return this.game.state.lastOnGrid.cell?.position ?? [0, 0];
  }

  /** A row's letters, fog or no fog; or those of a part of it. */
  row(row: number, left = 0, width = this.floor.width - left): string[] {
    const letters: string[] = [];
    for (let column = left; column < left + width; column++) {
      const place = this.placeAt([row, column]);
      letters.push(place ? this.letterOf(place) : BLOCKED);
    }
    return letters;
  }

  reveal(position: Position): void {
    const { state, world } = this.game;
    const square = this.squareAt(position);
    if (world.fog) state.revealed = put(state.revealed, square, true);
  }

  /** Takes away a lettered square's monster or potion. */
  removeAt(position: Position): void {
    const { state } = this.game;
    const location = this.placeAt(position)?.location;
    if (location?.terrain === "monster" || location?.terrain === "fountain")
      state.cleared = put(state.cleared, location.index, true);
  }

  isRevealed(square: number): boolean {
    return !this.game.world.fog || get(this.game.state.revealed, square) === true;
  }

  /** The letter for what is in a place now. */
  letterOf(place: Place): string {
    const { game } = this;
    const { location, cell, index } = place;
    const terrain = game.terrainOf(location);
    if (terrain) return TERRAIN_LETTERS[terrain];
    if (game.enemiesIn(location).length > 0) return "m";
    if (location.features.market) return "$";
    if (idsIn(game, location).length > 0) return "i";
    if (game.world.goalSites.has(location)) return "f";
    return index === cell?.floor.start ? "s" : "n";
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

  /** What the player sees of each row of a window: the hero, fog or the letters. */
  symbolsIn({ top, left, height, width }: Window): string[][] {
    const hero = this.squareAt(this.position);
    const mark = this.game.world.kind === "party" ? "P" : "*";
    return Array.from({ length: height }, (_, row) => {
      const first = this.squareAt([top + row, left]);
      return this.row(top + row, left, width).map((letter, at) =>
        first + at === hero ? mark : this.isRevealed(first + at) ? letter : "x",
      );
    });
  }

  /** The map in plain text, or the part around the hero of a large one. */
  showMap(): string {
    return this.symbolsIn(this.window(PLAIN_WINDOW, PLAIN_WINDOW))
      .map((row) => row.join(" "))
      .join("\n");
  }

  private squareAt(position: Position): number {
    const square = squareAt(this.floor, position);
    if (square < 0) throw new RangeError(`Row ${position[0]}, column ${position[1]} is off the map.`);
    return square;
  }

  private placeAt(position: Position): Place | null {
    this.squareAt(position);
    return this.floor === NO_GRID ? this.game.state.place : this.game.geography.placeAt(this.floor, position);
  }
}
