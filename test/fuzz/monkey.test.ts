import { test } from "vitest";
import { monkey, monkeyWorlds } from "./monkey.js";

test.each([...monkeyWorlds(4)])("random and nonsense commands break no promise in %s", (_, world) => {
  for (const seed of [1, 2, 3]) monkey(world, seed, 700);
});
