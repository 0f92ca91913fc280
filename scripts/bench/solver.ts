// `games` and `hints` measure the folders that are named in place of the test games: npm run bench -- games path/to/game
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { World } from "../../src/engine/world.js";
import { readWorld } from "../../src/files/read-world.js";
import { Session } from "../../src/play/session.js";
import { generate } from "../../src/tools/generate/generate.js";
import type { Solution } from "../../src/tools/solve/solution.js";
import { tallyHints } from "./hints.js";
import { env, probed, type Row, scratch, written } from "./measure.js";
import { errandWorld, PUZZLE_KINDS, puzzleWorld } from "./puzzle-worlds.js";

interface Run {
  solution: Solution;
  seconds: number;
  megabytes: number;
}

const MOST_MEGABYTES = 512;
const SEEDS = [1, 2, 3];
const ROOT = join(import.meta.dirname, "../..");
const GAMES = join(ROOT, "test/games");
/** Hints are asked for at one step in this many. */
const HINT_STRIDE = Number(process.env.HINT_STRIDE ?? 1);

function folderOf(name: string, files: Record<string, string>): string {
  return dirname(Object.entries(files).map(([file, text]) => written(join(name, file), text))[0] as string);
}

/** A copy with no walkthrough for the solver to start from. */
function unsolved(folder: string): string {
  const names = readdirSync(folder).filter((name) => /\.(txt|yaml)$/.test(name) && name !== "solution.txt");
  const files = names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  return folderOf(`${basename(dirname(folder))}-${basename(folder)}`, Object.fromEntries(files));
}

/** A whole run of `adventure solve`, with its peak memory. */
function solved(world: string, ...flags: string[]): Run {
  const began = performance.now();
  const args = probed("solve", world, "--json", ...flags);
  const { stdout, stderr } = spawnSync(process.execPath, args, { env, cwd: scratch, encoding: "utf8" });
  const seconds = (performance.now() - began) / 1000;
  return { solution: JSON.parse(stdout), seconds, megabytes: Number(stderr.split("\n").at(-1)) / 1024 };
}

function verdict(name: string, limit: number, runs: Run[], achieved: (solution: Solution) => boolean): Row {
  const seconds = Math.max(...runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const done = runs.every(({ solution }) => achieved(solution));
  const what = runs.length > 1 ? `the worst of ${runs.length} worlds` : `${runs[0]?.solution.moves} moves`;
  return {
    name: `Solve: ${name}`,
    target: `${limit} s, ${MOST_MEGABYTES} MB`,
    result: `${done ? "" : "not achieved in "}${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB, ${what}`,
    met: done && seconds <= limit && megabytes <= MOST_MEGABYTES,
  };
}

function gameRow(folder: string, world: World): Row {
  const session = new Session(world, { seed: 1 });
  for (const line of world.solution ?? []) session.play(line);
  const isBell = basename(folder) === "bell";
  const most = isBell ? 45 : Math.floor(1.25 * session.game.state.moves);
  const run = solved(unsolved(folder), "--no-dead-ends");
  return verdict(
    `${basename(folder)}, a win of at most ${most} moves`,
    isBell ? 3 : 10,
    [run],
    ({ moves }) => (moves ?? Infinity) <= most,
  );
}

function hintRow(folder: string, world: World): Row {
  const { asked, answered, slowestFirst, slowestNext } = tallyHints(world, HINT_STRIDE);
  return {
    name: `Hints: ${basename(folder)}`,
    target: "99 in 100; the first in 2 s",
    result: `${answered} of ${asked}; the first in ${slowestFirst} ms at worst, the next in ${slowestNext} ms`,
    met: answered >= 0.99 * asked && slowestFirst <= 2000,
  };
}

/** The test games, or else the folders that the command line names. */
function games(): [string, World][] {
  const given = process.argv.slice(2).filter((word) => existsSync(join(word, "solution.txt")));
  const folders =
    given.length > 0
      ? given.map((word) => resolve(word))
      : readdirSync(GAMES).map((name) => join(GAMES, name));
  return folders.flatMap((folder) => {
    const { world } = existsSync(join(folder, "solution.txt")) ? readWorld(folder) : { world: null };
    return world ? [[folder, world]] : [];
  });
}

export const gamesBench = (): Row[] => games().map(([folder, world]) => gameRow(folder, world));
export const hintsBench = (): Row[] => games().map(([folder, world]) => hintRow(folder, world));

export function solverBench(): Row[] {
  const proved = ({ shortest, seed }: Solution): boolean => shortest && seed === null;
  const won = ({ result }: Solution): boolean => result === "winnable";
  const safe = ({ deadEnds, deadEndsComplete }: Solution): boolean =>
    deadEnds.length === 0 && deadEndsComplete;
  const campus = unsolved(join(ROOT, "data/campus"));
  const errands = (rows: number, columns: number, items: number): Run[] =>
    SEEDS.map((seed) => solved(folderOf(`errands-${rows}-${seed}`, errandWorld(rows, columns, items, seed))));
  const quest = (seed: number): Run =>
    solved(unsolved(folderOf(`quest-${seed}`, generate({ kind: "quest", size: 40, seed }).files)));
  return [
    verdict("campus proved shortest", 2, [solved(campus, "--no-dead-ends")], proved),
    verdict("campus proved free of dead ends", 10, [solved(campus)], safe),
    verdict("7x7, 8 items for 8 targets, proved shortest", 2, errands(7, 7, 8), proved),
    verdict("a generated quest of 40x40, proved shortest", 2, SEEDS.map(quest), proved),
    verdict("50 places, 20 items, some win", 2, errands(5, 10, 20), won),
    ...PUZZLE_KINDS.map((kind) =>
      verdict(
        `100 rooms, 100 ${kind} puzzles, some win`,
        5,
        [solved(folderOf(kind, puzzleWorld(kind, 10, 1)), "--no-dead-ends")],
        won,
      ),
    ),
  ];
}
