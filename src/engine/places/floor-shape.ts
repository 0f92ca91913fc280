import { COMPASS } from "./directions.js";
import { BLOCKED, type Floor, neighbour, TERRAIN_LETTERS, type Terrain } from "./floor.js";

/** The squares that begin with this terrain. */
export function squaresOf({ letters, offset }: Floor, terrain: Terrain): number[] {
  return [...letters].flatMap((letter, at) => (letter === TERRAIN_LETTERS[terrain] ? offset + at : []));
}

function openBeside(floor: Floor, square: number): number[] {
  return COMPASS.map((direction) => neighbour(floor, square, direction)).filter(
    (next) => next >= 0 && floor.letters[next - floor.offset] !== BLOCKED,
  );
}

/** What can be walked to from the start without entering `shut`, nearest first. Nobody walks on past the stairs. */
export function reachable(floor: Floor, shut: readonly number[] = []): number[] {
  const seen = new Set([floor.start]);
  for (const square of seen) {
    if (floor.letters[square - floor.offset] === TERRAIN_LETTERS.stairs) continue;
    for (const next of openBeside(floor, square)) if (!shut.includes(next)) seen.add(next);
  }
  return [...seen];
}

/** Up to `count` of these squares that can all be left alone with the rest still in reach. Far dead ends come first. */
export function sideSquares(floor: Floor, among: readonly number[], count: number): number[] {
  if (count === 0) return [];
  const all = reachable(floor);
  const allowed = new Set(among);
  const doors = (square: number): number => openBeside(floor, square).length;
  const ranked = all
    .filter((square) => allowed.has(square))
    .reverse()
    .sort((a, b) => doors(a) - doors(b));
  const chosen: number[] = [];
  for (const square of ranked) {
    if (chosen.length === count) break;
    if (reachable(floor, [...chosen, square]).length === all.length - chosen.length - 1) chosen.push(square);
  }
  return chosen;
}
