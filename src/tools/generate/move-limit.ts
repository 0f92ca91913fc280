import type { SeededDice } from "../../engine/dice.js";
import type { Grid } from "./grid.js";
import type { Zoning } from "./zones.js";

const PLAYERS = 8;
/** On top of the slowest simulated player's moves, for wrong turns. */
const MARGIN = 1.25;
const ROUND_TO = 5;

/** For each gate, the cells where something must be done to open it, in order. */
type Stops = readonly number[][];

/** A limit that a player with no map can meet. */
export function fairLimit(grid: Grid, zoning: Zoning, stops: Stops, dice: SeededDice): number {
  const walks = Array.from({ length: PLAYERS }, () => explore(grid, zoning, stops, dice));
  return Math.ceil((Math.max(...walks) * MARGIN) / ROUND_TO) * ROUND_TO;
}

/** The moves of a player who always makes for the nearest unseen place, and turns back only when there is none. */
function explore(grid: Grid, { zones, gates }: Zoning, stops: Stops, dice: SeededDice): number {
  const home = zones[0]?.[0] as number;
  const unseen = new Set(zones.flat());
  const open = new Set(unseen);
  for (const { into } of gates) open.delete(into);
  const left = stops.map((cells) => [...cells]);
  let here = home;
  let moves = 0;

  const walkTo = (wanted: (cell: number) => boolean): boolean => {
    const near = [...grid.distances(here, (cell) => open.has(cell), wanted)].filter(([cell]) => wanted(cell));
    if (near.length === 0) return false;
    const [cell, steps] = dice.pick(near.filter(([, distance]) => distance === near[0]?.[1]));
    here = cell;
    moves += steps;
    unseen.delete(here);
    for (const [gate, cells] of left.entries()) {
      while (cells[0] === here) cells.shift();
      if (cells.length === 0) open.add(gates[gate]?.into as number);
    }
    return true;
  };

  const isStop = (cell: number): boolean => left.some((cells) => cells[0] === cell);
  while (walkTo((cell) => unseen.has(cell)) || walkTo(isStop));
  walkTo((cell) => cell === home);
  return moves;
}
