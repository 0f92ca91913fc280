export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 16 * MEGABYTE;
/** Over all floors, padding included. */
export const MAX_CELLS = 1_000_000;

// A file of tiny lines, or a folder of many floors, would fill the heap while keeping to the two above.
export const MAX_WORLD_BYTES = 64 * MEGABYTE;
export const MAX_WORLD_LINES = 2_000_000;
/** Locations, items or rows in one file. */
export const MAX_RECORDS = 250_000;
/** Of game_data.json. */
export const MAX_JSON_DEPTH = 40;
export const MAX_JSON_VALUES = 200_000;
/** In one location. Each is a line of its menu. */
export const MAX_JSON_COMMANDS = 1000;
/** A longer solution.txt is no help to the solver. */
export const MAX_SOLUTION_BYTES = 256 * 1024;
/** Mistakes in world.yaml that are listed. */
export const MOST_PROBLEMS = 100;

/** 1000000 as "1,000,000", without the cost of loading Intl. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}
