import { describe, expect, test } from "vitest";
import { questFiles, start, worldOf } from "../helpers.js";
import { house, ITEMS, pack } from "./house.js";

describe("--debug", () => {
  const YAML = `
    locks: [{ into: 2, until: { all: [{ visited: 1 }, { flag: open }] } }]
    rules:
      - { command: rub lamp, if: { has: Gem }, then: [{ set: open }] }`;

  test("goto, conjure, flags and why", () => {
    const game = house(YAML, { debug: {} });
    expect(game.play("e", "why")).toContain("The lock at world.yaml:1 needs `flag: open`.");
    expect(game.play("rub lamp", "why")).toContain("The rule at world.yaml:3 needs `has: Gem`.");
    expect(game.play("conjure gem", "rub lamp", "flags")).toContain("Flags: open.");
    game.play("goto 3");
    expect(game.turn).toMatchObject({ position: [0, 2], moves: 0 });
  });

  test("why after a step tells of the enter rules", () => {
    const game = house("rules: [{ enter: 2, if: { has: Gem }, say: Gleam. }]", { debug: {} });
    expect(game.play("e", "why")).toBe("The rule at world.yaml:1 needs `has: Gem`.\n");
  });

  test("why takes a command that has not been tried", () => {
    const game = house(YAML, { debug: {} });
    expect(game.play("why east")).toContain("needs `flag: open`");
    expect(game.turn.moves).toBe(0);
  });

  test("why and flags tell of doors, items and timers", () => {
    const yaml = `
rooms: { A: { exits: { east: { to: B, door: Gate } } }, B: {} }
items: { Gate: { locked: true }, Box: { at: A, container: true, open: false } }
rules: [{ command: wind, then: { start: { timer: bell, moves: 2 } } }, { timer: bell, if: { flag: a } }]`;
    const game = start(worldOf({ "world.yaml": yaml }), {}, { debug: {} });
    expect(game.play("east", "why")).toContain('The door "Gate" is locked');
    expect(game.play("wind", "open box", "flags")).toContain(
      "Timers: bell in 2 moves.\nChanged items: Box open.",
    );
    expect(game.play("z", "z", "why")).toContain("needs `flag: a`");
  });

  test("reload keeps the game and takes the new files", () => {
    const reload = () => worldOf(questFiles({ map: "1 2 3", items: ITEMS }));
    const game = house(YAML, { debug: { reload } });
    game.play("take lamp", "reload", "e");
    expect([pack(game), game.turn.position]).toEqual([["Brass Lamp"], [0, 1]]);
  });

  test("is off for players", () => {
    const game = house(YAML);
    game.play("conjure gem", "goto 3");
    expect([pack(game), game.turn.position]).toEqual([[], [0, 0]]);
  });
});
