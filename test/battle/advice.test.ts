import { describe, expect, test } from "vitest";
import { shake } from "../../src/engine/dice.js";
import { adviceFor } from "../../src/tools/advice/advice.js";
import { bundled, dungeon, start } from "../helpers.js";
import { duel } from "./arena.js";

const advice = ({ session: { game } }, change = {}) => adviceFor(game.world, { ...game.state, ...change });

describe("in a battle", () => {
  test.each([
    ["abilities: [{ name: Smash, power: 4, wind-up: Up. }, attack]", ["attack"], "defend"],
    ["abilities: [{ name: Smash, power: 4, wind-up: Up. }, attack]", ["attack", "defend"], "attack"],
    ["abilities: [{ name: Hex, power: 6, pierces: true, interrupt: 6 }]", [], "cast Ember"],
    ["abilities: [{ name: Wall, guard: true, counter: 2 }, attack]", [], "defend"],
    ["abilities: [attack, { name: Wall, guard: true, counter: 2 }]", [], "attack"],
    ["hp: 4, abilities: [{ name: Smash, power: 4 }]", [], "attack"],
  ])("against %s, after %j, is %j", (foe, lines, line) => {
    const game = duel(foe);
    game.play(...lines);
    expect(advice(game).line).toBe(line);
  });
});

describe("between battles", () => {
  const yaml = "floors: [{ monsters: [rat] }]\nenemies: { rat: {} }";

  test("is the same wherever the fog hides the monster and the finish, and uses a sound once there is one", () => {
    const maps = ["m s n\n# # f", "n s m\nf # #"];
    const lines = (more) => maps.map((map) => advice(dungeon(map, { yaml: yaml + more })).line);
    expect(lines("")).toEqual(["go east", "go east"]);
    expect(lines("\nsounds: { monster: breath }")).toEqual(["go east", "go west"]);
  });

  test("says so when it has none, and leaves a fixed dungeon to the solver", () => {
    expect(advice(dungeon("s # m f", { yaml }))).toEqual({
      nudge: expect.stringContaining("no advice"),
      line: null,
    });
    expect(advice(dungeon("s m f"))).toBeNull();
  });
});

test.each([
  ["depths", { name: "Ada" }],
  ["legends", { party: ["Kalabar", "Parzival"] }],
])("in %s each line is accepted, and does not depend on the dice", (name, setup) => {
  const game = start(bundled(name), setup);
  for (let turn = 0; turn < 40; turn++) {
    const { line } = advice(game);
    if (line === null) break;
    expect(advice(game, { dice: shake(99) }).line).toBe(line);
    game.play(line);
    expect(game.reply.outcome, line).toBe("done");
  }
  expect(game.session.game.state.defeated.size).toBeGreaterThan(1);
});
