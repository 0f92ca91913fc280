import type { SeededDice } from "../../engine/dice.js";
import type { Grid } from "./grid.js";
import type { Layout } from "./layout.js";

const WANDERERS = 8;
/** On top of the slowest wanderer's moves, for wrong turns. */
const MARGIN = 1.25;
const ROUND_TO = 5;

/**
 * A limit that a player with no map can meet. `errands` are, for each gate, the cells where something
 * must be done to open it, in order.
 */
export function fairLimit(
  grid: Grid,
  layout: Layout,
  errands: readonly number[][],
  dice: SeededDice,
): number {
  const walks = Array.from({ length: WANDERERS }, () => wander(grid, layout, errands, dice));
  return Math.ceil((Math.max(...walks) * MARGIN) / ROUND_TO) * ROUND_TO;
}

/** The moves of one who always makes for the nearest unseen place, and turns back only when there is none. */
function wander(
  grid: Grid,
  { zones, gates }: Layout,
  errands: readonly number[][],
  dice: SeededDice,
): number {
  const home = zones[0]?.[0] as number;
  const unseen = new Set(zones.flat());
  const open = new Set(unseen);
  for (const { into } of gates) open.delete(into);
  const left = errands.map((stops) => [...stops]);
  let here = home;
  let moves = 0;

  const walkTo = (wanted: (cell: number) => boolean): boolean => {
    const near = [...grid.distances(here, (cell) => open.has(cell), wanted)].filter(([cell]) => wanted(cell));
    if (near.length === 0) return false;
    const [cell, steps] = dice.pick(near.filter(([, distance]) => distance === near[0]?.[1]));
    here = cell;
    moves += steps;
    unseen.delete(here);
    for (const [gate, stops] of left.entries()) {
      while (stops[0] === here) stops.shift();
      if (stops.length === 0) open.add(gates[gate]?.into as number);
    }
    return true;
  };

  const isErrand = (cell: number): boolean => left.some((stops) => stops[0] === cell);
  while (walkTo((cell) => unseen.has(cell)) || walkTo(isErrand));
  walkTo((cell) => cell === home);
  return moves;
}
