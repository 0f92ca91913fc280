import { COMPASS, type Direction } from "../../engine/places/directions.js";
import { type Floor, letteredFloors, neighbour, TERRAIN_LETTERS } from "../../engine/places/floor.js";

/** A square of cells, numbered in reading order. */
export class Grid {
  readonly cells: readonly number[];
  private readonly floor: Floor;
  private readonly neighbours: readonly (readonly number[])[];

  constructor(readonly size: number) {
    this.floor = letteredFloors([Array<string>(size).fill(TERRAIN_LETTERS.open.repeat(size))])[0] as Floor;
    this.cells = [...Array(size * size).keys()];
    this.neighbours = this.cells.map((cell) =>
      COMPASS.map((direction) => neighbour(this.floor, cell, direction)).filter((next) => next >= 0),
    );
  }

  around(cell: number): readonly number[] {
    return this.neighbours[cell] ?? [];
  }

  /** The way from a cell to one beside it. */
  heading(from: number, to: number): Direction {
    return COMPASS.find((direction) => neighbour(this.floor, from, direction) === to) as Direction;
  }

  /** The steps to each cell that can be reached, nearest first. It stops at the first that is `enough`. */
  distances(
    from: number,
    isOpen: (cell: number) => boolean,
    enough: (cell: number) => boolean = () => false,
  ): Map<number, number> {
    const steps = new Map([[from, 0]]);
    for (const [cell, distance] of steps) {
      if (enough(cell)) break;
      for (const next of this.around(cell))
        if (!steps.has(next) && isOpen(next)) steps.set(next, distance + 1);
    }
    return steps;
  }

  /** The text of map.txt, in straight columns. */
  text(symbols: readonly string[]): string {
    const width = Math.max(...symbols.map((symbol) => symbol.length));
    const endOf = (cell: number): string => ((cell + 1) % this.size === 0 ? "\n" : " ");
    return symbols.map((symbol, cell) => symbol.padStart(width) + endOf(cell)).join("");
  }
}
