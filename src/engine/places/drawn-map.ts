import { SeededDice } from "../dice.js";
import type { World } from "../world.js";
import { COMPASS } from "./directions.js";
import { type Floor, letteredFloors, neighbour } from "./floor.js";

/** How a map is drawn from the seed: its side, and the shares of its cells. */
export interface Wilds {
  readonly size: number;
  readonly blocked: number;
  readonly markets: number;
}

/** The rows of each floor of a world that has no map of its own. */
export function drawFloors({ wilds, boss }: World, seed: number): string[][] {
  return [drawWilds(wilds, seed, boss !== null)];
}

/** Draws a map whose open cells are all joined, with a market in the first and a lair in the farthest. */
export function drawWilds({ size, blocked, markets }: Wilds, seed: number, lair: boolean): string[] {
  // Not the game's own dice, or the map would foretell the first battles.
  const dice = SeededDice.from(seed ^ 0x5eed);
  const cells: string[] = Array(size * size).fill("n");
  const rows = (): string[] =>
    Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(""));
  const floor = letteredFloors([rows()])[0] as Floor;
  const reach = (): number[] => {
    const seen = new Set([0]);
    for (const cell of seen) {
      for (const direction of COMPASS) {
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
