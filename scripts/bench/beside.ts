import { join } from "node:path";
import { ADVENTURE, grid, medians, type Row, repeated, written } from "./measure.js";
import { COMMANDS, ROUND_TRIP } from "./play.js";

const ROOT = join(import.meta.dirname, "../..");
const MOST = 1.1;

/** This build and this clone's bin, each against another build's `dist/adventure.cjs`. */
export async function beside(other: string): Promise<Row[]> {
  const builds = [[process.execPath, other], ADVENTURE, [process.execPath, join(ROOT, "bin/adventure.cjs")]];
  const trials: [name: string, args: string[], input: string, rounds: number][] = [
    ["start campus and quit", [], written("quit.txt", "quit\n"), 61],
    ["campus's solution.txt", [], join(ROOT, "data/campus/solution.txt"), 41],
    ["100,000 piped commands", [grid(1, 5)], repeated("walk.txt", ROUND_TRIP, COMMANDS), 9],
  ];
  const rows: Row[] = [];
  for (const [name, args, input, rounds] of trials) {
    const jobs = builds.map((build): [string[], string] => [[...build, ...args], input]);
    const [theirs, built, cloned] = await medians(jobs, rounds);
    const times = (ms: number): string => `${(ms / theirs).toFixed(2)}x`;
    rows.push({
      name: `${name}, beside the other build`,
      target: `${MOST}x or less`,
      result: `${times(built)} (${Math.round(built)} ms to ${Math.round(theirs)} ms); from a clone ${times(cloned)}`,
      met: built / theirs <= MOST,
    });
  }
  return rows;
}
