import { SeededDice } from "./dice.js";
import { DIRECTIONS, type Direction } from "./verbs.js";

/** One grid of a world, as it is at the start. */
export interface Floor {
  readonly width: number;
  readonly height: number;
  /** The number of its first cell. */
  readonly offset: number;
  readonly start: number;
  /** A letter a cell, row by row. A numbered map has only `n` and `#`. */
  readonly letters: string;
  /** A location's index a cell, on a numbered map. */
  readonly places: Int32Array | null;
}

/** How a map is drawn from the seed: its side, and the shares of its cells. */
export interface Wilds {
  readonly size: number;
  readonly blocked: number;
  readonly markets: number;
}

export function letteredFloor(rows: readonly string[], offset = 0): Floor {
  const letters = rows.join("");
  const marked = letters.indexOf("s");
  const start = offset + (marked < 0 ? Math.max(0, letters.search(/[^#]/)) : marked);
  return { width: rows[0]?.length ?? 0, height: rows.length, offset, start, letters, places: null };
}

export function cellCount(floors: readonly Floor[]): number {
  return floors.reduce((sum, { letters }) => sum + letters.length, 0);
}

/** The next cell that way, or -1 past the edge. */
export function neighbour(floor: Floor, cell: number, direction: Direction): number {
  const at = cell - floor.offset;
  switch (direction) {
    case "north":
      return at < floor.width ? -1 : cell - floor.width;
    case "south":
      return at + floor.width >= floor.letters.length ? -1 : cell + floor.width;
    case "east":
      return (at + 1) % floor.width === 0 ? -1 : cell + 1;
    case "west":
      return at % floor.width === 0 ? -1 : cell - 1;
  }
}

/** Draws a map whose open cells are all joined, with a market in the first and a lair in the farthest. */
export function drawWilds({ size, blocked, markets }: Wilds, seed: number, lair: boolean): string[] {
  // Not the game's own dice, or the map would foretell the first battles.
  const dice = SeededDice.from(seed ^ 0x5eed);
  const cells: string[] = Array(size * size).fill("n");
  const rows = (): string[] =>
    Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(""));
  const floor = letteredFloor(rows());
  const reach = (): number[] => {
    const seen = new Set([0]);
    for (const cell of seen) {
      for (const direction of DIRECTIONS) {
        const next = neighbour(floor, cell, direction);
        if (next >= 0 && cells[next] !== "#") seen.add(next);
      }
    }
    return [...seen];
  };

  const others = dice.shuffled([...cells.keys()].slice(1));
  let walls = 0;
  for (const cell of others) {
    if (walls >= Math.round(cells.length * blocked)) break;
    cells[cell] = "#";
    if (reach().length === cells.length - walls - 1) walls++;
    else cells[cell] = "n";
  }
  if (lair) cells[reach().at(-1) as number] = "f";
  const common = others.filter((cell) => cells[cell] === "n");
  const stalls = Math.max(0, Math.round(cells.length * markets) - 1);
  for (const cell of [0, ...common.slice(0, stalls)]) cells[cell] = "$";
  return rows();
}
