import type { SeededDice } from "../../engine/dice.js";
import type { Grid } from "./grid.js";

/** The one step that leads into a zone. */
export interface Gate {
  readonly from: number;
  readonly into: number;
}

/** Zones of cells, which touch each other only at their gates. */
export interface Zoning {
  /** Home is the first cell of the first. */
  readonly zones: readonly (readonly number[])[];
  /** Gate N leads from an earlier zone into zone N + 1. */
  readonly gates: readonly Gate[];
}

/** The least size that has a third zone, a fourth, and so on. */
const MORE_ZONES = [5, 7, 10, 16];
/** Cells blocked beforehand, so that a zone has corners to explore. */
const ROCK = 0.12;
/** About this share of the map is left once the rock and the gaps between zones are taken out. */
const OPEN = 0.72;
const FREE = -1;
const BLOCKED = -2;

export function drawZones(grid: Grid, dice: SeededDice): Zoning {
  const count = 2 + MORE_ZONES.filter((least) => grid.size >= least).length;
  const share = Math.floor((grid.cells.length * OPEN) / count);
  // A zone can wall the next one in. Each try has a fair chance, so this ends after a few.
  for (;;) {
    const zoning = tryZoning(grid, dice, count, share);
    if (zoning) return zoning;
  }
}

function tryZoning(grid: Grid, dice: SeededDice, count: number, share: number): Zoning | null {
  const owners: number[] = grid.cells.map(() => (dice.chance(ROCK) ? BLOCKED : FREE));
  const zones: number[][] = [];
  const gates: Gate[] = [];
  const isFree = (cell: number): boolean => owners[cell] === FREE;
  const placesBeside = (cell: number): number[] =>
    grid.around(cell).filter((next) => (owners[next] as number) >= 0);

  const grow = (zone: number, most: number): void => {
    const cells = zones[zone] as number[];
    const edge = cells.flatMap((cell) => grid.around(cell));
    while (cells.length < most && edge.length > 0) {
      const [cell] = edge.splice(dice.roll({ min: 0, max: edge.length - 1 }), 1) as [number];
      if (!isFree(cell) || placesBeside(cell).some((next) => owners[next] !== zone)) continue;
      owners[cell] = zone;
      cells.push(cell);
      edge.push(...grid.around(cell));
    }
  };

  for (let zone = 0; zone < count; zone++) {
    const sites = grid.cells.filter(
      (cell) => isFree(cell) && placesBeside(cell).length === Math.min(zone, 1),
    );
    const isClear = (cell: number): boolean => isFree(cell) && placesBeside(cell).length === 0;
    const first = dice.shuffled(sites).find((cell) => grid.distances(cell, isClear).size >= share);
    if (first === undefined) return null;
    for (const from of placesBeside(first)) gates.push({ from, into: first });
    owners[first] = zone;
    zones.push([first]);
    grow(zone, share);
  }
  for (const zone of zones.keys()) grow(zone, Number.POSITIVE_INFINITY);
  // One door to a place, so that "the lock" can mean only one thing.
  return new Set(gates.map(({ from }) => from)).size === gates.length ? { zones, gates } : null;
}
