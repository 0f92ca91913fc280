/** The directions of a step on a grid. */
export const COMPASS = ["north", "south", "east", "west"] as const;

export const DIRECTIONS = [
  ...COMPASS,
  "northeast",
  "southwest",
  "northwest",
  "southeast",
  "up",
  "down",
  "in",
  "out",
] as const;

export type CompassPoint = (typeof COMPASS)[number];
export type Direction = (typeof DIRECTIONS)[number];

export function isDirection(word: string): word is Direction {
  return (DIRECTIONS as readonly string[]).includes(word);
}

export function opposite(direction: Direction): Direction {
  // They are listed in pairs.
  return DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1] as Direction;
}
