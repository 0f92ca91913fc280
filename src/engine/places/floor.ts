import type { Direction } from "./directions.js";

/** One grid of a world, as it is at the start. Squares are numbered row by row, through all the floors. */
export interface Floor {
  /** From 0. */
  readonly number: number;
  readonly width: number;
  readonly height: number;
  /** The number of its first square. */
  readonly offset: number;
  /** The number of the square where a hero arrives. */
  readonly start: number;
  /** A letter a square. A numbered map has only `n` and `#`. */
  readonly letters: string;
  /** On a numbered map, the index of each square's location, or -1. */
  readonly locations: Int32Array | null;
}

export type Position = readonly [row: number, column: number];

/** A square of a grid. */
export interface Cell {
  readonly floor: Floor;
  readonly position: Position;
}

/** What a square of a lettered map holds. `stairs` is the `f` of any floor but the last. */
export type Terrain = "start" | "open" | "monster" | "fountain" | "market" | "stairs" | "finish";

export const BLOCKED = "#";

export const TERRAIN_LETTERS: Readonly<Record<Terrain, string>> = {
  start: "s",
  open: "n",
  monster: "m",
  fountain: "i",
  market: "$",
  stairs: "f",
  finish: "f",
};

/** Floors from the rows of each. */
export function letteredFloors(maps: readonly (readonly string[])[]): Floor[] {
  let next = 0;
  return maps.map((rows, number) => {
    const letters = rows.join("");
    const offset = next;
    next += letters.length;
    const marked = letters.indexOf(TERRAIN_LETTERS.start);
    const start = offset + (marked < 0 ? Math.max(0, letters.search(/[^#]/)) : marked);
    const width = rows[0]?.length ?? 0;
    return { number, width, height: rows.length, offset, start, letters, locations: null };
  });
}

export function rowsOf({ letters, width, height }: Floor): string[] {
  return Array.from({ length: height }, (_, row) => letters.slice(row * width, (row + 1) * width));
}

export function cellCount(floors: readonly Floor[]): number {
  return floors.reduce((sum, { letters }) => sum + letters.length, 0);
}

/** The square's number, or -1 past the edge. */
export function squareAt({ offset, width, height }: Floor, [row, column]: Position): number {
  return row >= 0 && row < height && column >= 0 && column < width ? offset + row * width + column : -1;
}

export function positionOf({ offset, width }: Floor, square: number): Position {
  return [Math.floor((square - offset) / width), (square - offset) % width];
}

/** The number of the next square that way, or -1 where there is none. */
export function neighbour(floor: Floor, square: number, direction: Direction): number {
  const at = square - floor.offset;
  if (direction === "north") return at < floor.width ? -1 : square - floor.width;
  if (direction === "south") return at + floor.width >= floor.letters.length ? -1 : square + floor.width;
  if (direction === "east") return (at + 1) % floor.width === 0 ? -1 : square + 1;
  return direction === "west" && at % floor.width !== 0 ? square - 1 : -1;
}
