import { spawnSync } from "node:child_process";
import { SeededDice } from "../../src/engine/dice.js";
import type { Solution } from "../../src/tools/solve/solution.js";
import { ADVENTURE, env, grid, medians, probed, type Row, scratch, written } from "./measure.js";

interface Run {
  solution: Solution;
  seconds: number;
  megabytes: number;
}

const MOST_MEGABYTES = 512;
const SEEDS = [1, 2, 3, 4, 5];

/** A whole run of `adventure solve`, with its peak memory. */
function solved(world: string, ...flags: string[]): Run {
  const args = probed("solve", world, "--json", ...flags);
  const began = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    env,
    cwd: scratch,
    encoding: "utf8",
  });
  const seconds = (performance.now() - began) / 1000;
  return {
    solution: JSON.parse(stdout),
    seconds,
    megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
  };
}

/** An open grid in which every item starts in a place of its own and is bound for another. */
function errands(rows: number, columns: number, items: number, seed: number): string {
  return grid(rows, columns, `errands-${rows}x${columns}-${seed}`, (ids) => {
    const places = SeededDice.from(seed).shuffled(ids);
    return Array.from(
      { length: items },
      (_, at) => `${places[at]} ${places[items + at]} 1 Parcel_${at + 1}\n`,
    );
  });
}

function verdict(name: string, limit: number, runs: Run[], achieved: (solution: Solution) => boolean): Row {
  const seconds = Math.max(...runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const done = runs.every(({ solution }) => achieved(solution));
  const worst = runs.length > 1 ? `, the worst of ${runs.length} worlds` : "";
  return {
    name,
    target: `${limit} s, ${MOST_MEGABYTES} MB`,
    result: `${done ? "" : "not achieved in "}${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB${worst}`,
    met: done && seconds <= limit && megabytes <= MOST_MEGABYTES,
  };
}

/** The whole process, for a game's first hint, which has no plan to follow. */
async function hints(): Promise<Row> {
  const input = written("hint.txt", "look\nhint\n");
  const worlds = ["campus", "dungeon", errands(7, 7, 8, 1), errands(5, 10, 20, 1)];
  const ms = Math.max(
    ...(await medians(
      worlds.map((world) => [[...ADVENTURE, world], input]),
      3,
    )),
  );
  const result = `${(ms / 1000).toFixed(2)} s, the worst of ${worlds.length} worlds`;
  return { name: "A first hint, start-up included", target: "1 s", result, met: ms <= 1000 };
}

export async function solverBench(): Promise<Row[]> {
  const proved = ({ shortest, seed }: Solution): boolean => shortest && seed === null;
  const safe = ({ deadEnds, deadEndsSearched }: Solution): boolean =>
    deadEnds.length === 0 && ["all", "one-astray"].includes(deadEndsSearched);
  return [
    verdict("Solve: campus proved shortest", 2, [solved("campus", "--no-dead-ends")], proved),
    verdict("Solve: campus free of dead ends, one item astray at a time", 10, [solved("campus")], safe),
    verdict(
      "Solve: 7x7, 8 items for 8 targets, proved shortest",
      2,
      SEEDS.map((seed) => solved(errands(7, 7, 8, seed))),
      proved,
    ),
    verdict(
      "Solve: 50 places, 20 items, some win",
      2,
      SEEDS.map((seed) => solved(errands(5, 10, 20, seed))),
      ({ result }) => result === "winnable",
    ),
    await hints(),
  ];
}
