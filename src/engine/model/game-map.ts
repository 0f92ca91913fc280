import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import { COMPASS } from "../places/directions.js";
import {
  BLOCKED,
  type Floor,
  letteredFloors,
  neighbour,
  type Position,
  squareAt,
  TERRAIN_LETTERS,
} from "../places/floor.js";
import type { Place } from "../places/geography.js";
import { layoutOf } from "../places/layout.js";
import type { Level } from "../places/layout-level.js";
import { holds } from "../rules/condition.js";
import { isDark } from "../things/sight.js";
import { contentsOf, idsIn, withContents } from "../things/whereabouts.js";
import type { Location } from "./location.js";

/** A part of the map, with its corner. */
export interface Window {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

interface Size {
  readonly rows: number;
  readonly columns: number;
}

export const FOG = "x";
/** Items share the letter of a dungeon's potion. */
const ITEMS = TERRAIN_LETTERS.fountain;
/** The most rows and columns that plain text shows. */
const PLAIN_WINDOW = 11;
const [NO_GRID] = letteredFloors([[TERRAIN_LETTERS.open]]) as [Floor];

/** The largest part of `whole` that is no larger than `most`, with a position as near its middle as can be. */
export function windowAround([row, column]: Position, whole: Size, most: Size): Window {
  const height = Math.min(most.rows, whole.rows);
  const width = Math.min(most.columns, whole.columns);
  const top = Math.max(0, Math.min(row - (height >> 1), whole.rows - height));
  const left = Math.max(0, Math.min(column - (width >> 1), whole.columns - width));
  return { top, left, height, width };
}

/**
 * The grid as it is now; in a world with none, the hero's level of the layout. It reads the game's state,
 * so it stays the same object through undo, load and floors.
 */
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

  get game(): Game {
    if (!this.owner) throw new Error("No game is being played on this map.");
    return this.owner;
  }

  /** The floor that the hero is on, or was last on. A world with no grid has one square. */
  get floor(): Floor {
    return this.game.state.lastOnGrid.cell?.floor ?? NO_GRID;
  }

  get size(): Size {
    const { level, floor } = this;
    return { rows: level?.rows ?? floor.height, columns: level?.columns ?? floor.width };
  }

  get position(): Position {
    const { state, geography } = this.game;
    return state.lastOnGrid.cell?.position ?? layoutOf(geography).positionOf(state.place);
  }

  /** A row's letters, fog or no fog; or those of a part of it. */
  row(row: number, left = 0, width = this.size.columns - left): string[] {
    const { level, floor, game } = this;
    this.mustHold([row, left]);
    this.mustHold([row, left + width - 1]);
    const letters: string[] = [];
    for (let column = left; column < left + width; column++) {
      const place = level ? level.placeAt([row, column]) : game.geography.placeAt(floor, [row, column]);
      letters.push(place ? this.letterOf(place) : BLOCKED);
    }
    return letters;
  }

  reveal(position: Position): void {
    const { state, world } = this.game;
    const index = this.indexAt(position);
    if (world.fog && index !== null) state.revealed = put(state.revealed, index, true);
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

  /** Whether the map shows a place. Without fog, a location that is kept off the grid is still a secret. */
  isSeen({ cell, index, location }: Place): boolean {
    if (!cell && get(this.game.state.visited, location.index)) return true;
    return (cell !== null || location.room !== null || this.floor === NO_GRID) && this.isRevealed(index);
  }

  /** The letter for what is in a place now. */
  letterOf(place: Place): string {
    const { game } = this;
    const { location } = place;
    const terrain = game.terrainOf(location);
    if (terrain) return TERRAIN_LETTERS[terrain];
    if (game.enemiesIn(location).length > 0) return TERRAIN_LETTERS.monster;
    if (location.features.market) return TERRAIN_LETTERS.market;
    if (this.showsItems(location)) return ITEMS;
    if (game.world.goalSites.has(location)) return TERRAIN_LETTERS.finish;
    const start = place.cell?.floor.start ?? game.geography.start.index;
    return TERRAIN_LETTERS[place.index === start ? "start" : "open"];
  }

  /** What the player sees of a place: the hero, fog or its letter. */
  symbolOf(place: Place): string {
    return place === this.game.state.place ? this.heroMark : this.isSeen(place) ? this.letterOf(place) : FOG;
  }

  /** The largest part around the hero that has at most this many rows and columns. */
  window(rows: number, columns: number): Window {
    return windowAround(this.position, this.size, { rows, columns });
  }

  /** The symbols of each row of a window. */
  symbolsIn({ top, left, height, width }: Window): string[][] {
    const { level, floor, position: hero } = this;
    const { world } = this.game;
    const shows = (row: number, column: number): boolean => {
      if (!level) {
        const square = floor.offset + row * floor.width + column;
        return this.isRevealed(square) || this.isWallInSight(square);
      }
      const place = level.placeAt([row, column]);
      return place ? this.isSeen(place) : !world.fog;
    };
    const rows: string[][] = [];
    for (let row = top; row < top + height; row++) {
      const shown: boolean[] = [];
      for (let column = left; column < left + width; column++) shown.push(shows(row, column));
      // Most of a large map is fog, and what lies under it need not be worked out.
      const first = shown.indexOf(true);
      const letters = first < 0 ? [] : this.row(row, left + first, shown.lastIndexOf(true) - first + 1);
      const symbols = shown.map((is, at) => (is && letters[at - first]) || FOG);
      if (row === hero[0] && hero[1] >= left && hero[1] < left + width)
        symbols[hero[1] - left] = this.heroMark;
      rows.push(symbols);
    }
    return rows;
  }

  /** The map in plain text, or the part around the hero of a large one. */
  showMap(): string {
    return this.symbolsIn(this.window(PLAIN_WINDOW, PLAIN_WINDOW))
      .map((row) => row.join(" "))
      .join("\n");
  }

  /** In a world with `floors`, a wall shows from any square beside it where the hero has stood. */
  private isWallInSight(square: number): boolean {
    const { floor } = this;
    const isWall = (at: number): boolean => floor.letters[at - floor.offset] === BLOCKED;
    if (this.game.world.floorPlans.length === 0 || !isWall(square)) return false;
    return COMPASS.some((direction) => {
      const beside = neighbour(floor, square, direction);
      return beside >= 0 && !isWall(beside) && this.isRevealed(beside);
    });
  }

  private get heroMark(): string {
    return this.game.world.kind === "party" ? "P" : "*";
  }

  /** Null in a world with a grid. */
  private get level(): Level | null {
    const { state, geography } = this.game;
    return state.lastOnGrid.cell ? null : layoutOf(geography).levelOf(state.place);
  }

  /** Whether something there can be seen and taken. The map gives away nothing that darkness or a lid hides. */
  private showsItems(location: Location): boolean {
    const { game } = this;
    if (idsIn(game, location).length === 0) return false;
    const { dark } = location.features;
    if (location === game.location ? isDark(game) : dark && holds(game, dark)) return false;
    return withContents(game, contentsOf(game, location), false).some(({ traits }) => !traits.fixed);
  }

  /** A blocked square has an index too, but the space between rooms has none. */
  private indexAt(position: Position): number | null {
    return this.placeAt(position)?.index ?? (this.level ? null : squareAt(this.floor, position));
  }

  private placeAt(position: Position): Place | null {
    this.mustHold(position);
    const { level, floor, game } = this;
    return level ? level.placeAt(position) : game.geography.placeAt(floor, position);
  }

  private mustHold([row, column]: Position): void {
    const { rows, columns } = this.size;
    if (!(row >= 0 && row < rows && column >= 0 && column < columns))
      throw new RangeError(`Row ${row}, column ${column} is off the map.`);
  }
}
