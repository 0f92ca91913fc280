import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorld } from "../../src/files/read-world.js";
import { ROOT, start } from "../helpers.js";

const GAMES = join(ROOT, "test/games");
const ENDINGS = { "solution.txt": "won", "gameover.txt": "lost" };

test.each(readdirSync(GAMES))("the scripts of %s end as they should", (name) => {
  const { world, problems } = readWorld(join(GAMES, name));
  expect(problems).toEqual([]);
  for (const [script, status] of Object.entries(ENDINGS)) {
    const game = start(world);
    game.play(
      ...readFileSync(join(GAMES, name, script), "utf8")
        .trim()
        .split("\n"),
    );
    expect(game.turn.status, script).toBe(status);
  }
});
