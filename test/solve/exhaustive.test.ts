import { expect, test } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { solve } from "../../src/tools/solve/solve.js";
import { start } from "../helpers.js";
import { explore, plainKey } from "./exhaustive.js";
import { randomQuest } from "./random-worlds.js";

/** Raise this for a longer run. */
const WORLDS = Number(process.env.SOLVER_WORLDS ?? 400);
const MOST_STATES = 3000;

/** What the solver claims of one world, held to the plain search. Returns what the world was an example of. */
function compare(files) {
  const read = readWorldTexts(files).world;
  // The plain search tells states apart by a visit only where the world asks about it.
  const watched = [...files["world.yaml"].matchAll(/visited: (\d+)/g)].map(([, id]) => id - 1);
  const world = read && { ...read, watched };
  const truth = world && explore(world, MOST_STATES);
  if (!truth) return [];
  const { result, moves, shortest, seed, commands, deadEnds, deadEndsComplete } = solve(world, {
    states: 200_000,
  });
  if (truth.fewest !== null)
    expect({ result, moves, seed }).toEqual({ result: "winnable", moves: truth.fewest, seed: null });
  if (result === "unknown") return ["compared"];
  expect(result).toBe(truth.winnable ? "winnable" : "unwinnable");
  if (!truth.winnable) return ["compared", "unwinnable"];
  if (truth.fewest === null) expect(seed).not.toBeNull();
  const game = start(world, { seed: seed ?? 77 });
  game.play(...commands);
  expect(game.turn).toMatchObject({ status: "won", moves });

  const sorts = ["compared", ...(shortest ? ["shortest"] : []), ...(world.carry ? ["weighed"] : [])];
  const timeless = { ...world, moves: null };
  const free = world.moves === null ? truth : explore(timeless, MOST_STATES);
  if (!free?.winnable) return sorts;
  const isDead = (state) => free.dead.has(plainKey(timeless, state));
  if (deadEndsComplete) expect(deadEnds.length > 0).toBe(truth.states.some(isDead));
  for (const deadEnd of deadEnds) {
    const stuck = start(timeless, { seed: deadEnd.seed ?? 1 });
    stuck.play(...deadEnd.commands);
    expect(isDead(stuck.session.game.snapshot()), deadEnd.reason).toBe(true);
  }
  return deadEnds.length > 0 ? [...sorts, "stuck"] : sorts;
}

test.each([
  ["puzzles", false, WORLDS],
  ["puzzles and fights", true, WORLDS / 2],
])(
  "the solver agrees with a plain exhaustive search on random worlds of %s",
  (_, fights, count) => {
    const tally = { compared: 0, shortest: 0, unwinnable: 0, weighed: 0, stuck: 0 };
    for (let seed = 0; seed < count; seed++) {
      try {
        for (const sort of compare(randomQuest(seed, { fights }))) tally[sort]++;
      } catch (error) {
        throw new Error(`World ${seed}: ${error.message}`, { cause: error });
      }
    }
    if (process.env.SOLVER_WORLDS) console.log(tally);
    expect(tally.compared).toBeGreaterThan(0.65 * count);
    for (const [sort, seen] of Object.entries(tally)) expect(seen, sort).toBeGreaterThan(0.08 * count);
  },
  WORLDS * 1000,
);
