import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundled, start } from "../helpers.js";

const world = bundled("dungeon");
const solution = readFileSync("data/dungeon/solution.txt", "utf8").trimEnd().split("\n");

test("the dungeon's solution wins, even if every monster is the strongest and every blow the worst", () => {
  const [monster] = world.lurkers;
  const worst = { ...monster, hp: { min: 8, max: 8 }, damage: { min: 4, max: 4 } };
  const cursed = { ...world, heroDamage: { min: 2, max: 2 }, lurkers: [worst] };
  for (const game of [start(cursed), ...Array.from({ length: 50 }, (_, seed) => start(world, { seed }))]) {
    game.play(...solution);
    expect(game.turn).toMatchObject({ status: "won", moves: world.par });
  }
});
