import { test } from "vitest";
import { watchEffects } from "./declared-changes.js";
import { monkey } from "./monkey.js";
import { monkeyWorlds } from "./worlds.js";

test.each([...monkeyWorlds(4)])("random and nonsense commands break no promise in %s", (_, world) => {
  if (world.locations.length < 10) watchEffects(world);
  monkey(world, 1, 600);
});
