import { test } from "vitest";
import { monkey } from "./monkey.js";
import { monkeyWorlds } from "./worlds.js";

test.each([...monkeyWorlds(4)])("random and nonsense commands break no promise in %s", (_, world) => {
  for (const seed of [1, 2]) monkey(world, seed, 600);
});
