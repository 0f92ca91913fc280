import { expect, test } from "vitest";
import { story } from "../helpers.js";
import { watchEffects } from "./declared-changes.js";

test("the watch on effects catches one that changes a fact it did not list", () => {
  const game = story("rooms: { Hall: {} }\nrules: [{ command: hum, then: { set: a } }]");
  const { world } = game.session.game;
  world.rules[0].then[0].changes = [];
  watchEffects(world);
  expect(() => game.play("hum")).toThrow(/changed "flag a" by 1/);
});
