import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as adventure from "../src/index.js";
import { cli, folderOf, questFiles } from "./helpers.js";

const { Game, GameMap, loadWorld, solve, WorldError } = adventure;

test("the exports are those promised", () => {
  expect(Object.keys(adventure).sort().join(" ")).toBe(
    "Armor Dragon Enemy Entity Exoskeleton FireSpell Game GameMap Hero IceSpell Item LightningSpell Location " +
      "Paladin Potion Sorcerer Spell Spirit Warrior Weapon WorldError loadWorld solve",
  );
});

test("a game returns what --json writes", () => {
  const script = readFileSync("solution.txt", "utf8");
  const game = new Game(loadWorld("campus"), { seed: 9 });
  const turns = [
    game.turn,
    ...script
      .trimEnd()
      .split("\n")
      .map((line) => game.play(line)),
  ];
  expect(turns.map((turn) => `${JSON.stringify(turn)}\n`).join("")).toBe(
    cli(["--json", "--seed", "9"], script).stdout,
  );
});

test("two games don't touch each other, nor the singleton map", () => {
  const world = loadWorld("dungeon");
  const lines = ["e", "e", "attack", "fight"];
  const alone = new Game(world, { name: "Ada" });
  const expected = lines.map((line) => alone.play(line));
  const [one, other] = [new Game(world, { name: "Ada" }), new Game(world, { name: "Bo", seed: 5 })];
  const interleaved = lines.map((line) => other.play("s") && one.play(line));
  expect(interleaved).toEqual(expected);
  expect(new Set([one.map, other.map, GameMap.getInstance()]).size).toBe(3);
});

test("a snapshot goes on in another game, and a bad one changes nothing", () => {
  const world = loadWorld("dungeon");
  const first = new Game(world, { name: "Ada", seed: 3 });
  first.play("e");
  first.play("e");
  const second = new Game(world);
  const { map } = second;
  second.restore(first.snapshot());
  expect(() => second.restore("{}")).toThrow(/not a save/);
  expect(second.enemies[0]).toBeInstanceOf(adventure.Enemy);
  expect(second.play("fight")).toEqual(first.play("fight"));
  expect(map.showMap()).toBe(first.map.showMap());
});

test("the model's classes come from the tables", () => {
  const world = loadWorld("legends");
  const game = new Game(world, { party: ["Kalabar", "Parzival", "Undefeated Yoj"] });
  expect(game.heroes.map((hero) => hero.constructor)).toEqual([
    adventure.Sorcerer,
    adventure.Paladin,
    adventure.Warrior,
  ]);
  expect(world.items.find(({ name }) => name === "Heat Wave")).toBeInstanceOf(adventure.FireSpell);
});

test("solve gives commands that win", () => {
  const world = loadWorld(folderOf(questFiles({ map: "1 2 3", items: "2 1 5 Hat" })));
  const { commands, moves } = solve(world);
  const game = new Game(world);
  for (const line of commands) game.play(line);
  expect([moves, game.turn.status, game.location.id]).toEqual([2, "won", 1]);
});

test("bad input throws with its cause", () => {
  const folder = folderOf(questFiles({ map: "1", yaml: "movs: 3" }));
  expect(() => loadWorld(folder)).toThrow(WorldError);
  expect(() => loadWorld(folder)).toThrow(/world.yaml:1: Unknown key/);
  expect(() => loadWorld("./nowhere")).toThrow(/nowhere/);
  expect(() => new Game(loadWorld("dungeon"), { seed: -1 })).toThrow(/seed/);
  expect(() => new Game({})).toThrow(/loadWorld/);
});

test("what a program does to a hero between turns can always be saved, or is refused", () => {
  const world = loadWorld("dungeon");
  for (const damage of [1.5, 1000]) {
    const game = new Game(world, { name: "Ada" });
    game.heroes[0].takeDamage(damage);
    const { status, heroes } = new Game(world).restore(game.snapshot());
    expect([status, heroes[0].hp]).toEqual(damage > 25 ? ["lost", 0] : ["playing", 23]);
  }
  expect(() => new Game(world, { name: "Ada" }).heroes[0].takeDamage(Number.NaN)).toThrow(RangeError);
});

test("an argument of the wrong type is named", () => {
  const world = loadWorld("dungeon");
  expect(() => new Game(world).play(3)).toThrow("A line must be a string, not number.");
  expect(() => new Game(world).restore({})).toThrow(TypeError);
  expect(() => new Game(world, { party: "Ada" })).toThrow(/list of heroes/);
});
