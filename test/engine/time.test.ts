import { describe, expect, test } from "vitest";
import { quest, story } from "../helpers.js";

const ROOMS = "rooms: { A: { exits: { east: B } }, B: { exits: { east: C } }, C: {} }\n";
const game = (yaml, setup = {}) => story(ROOMS + yaml, setup);

test("wait costs a move in format 2, and none in format 1", () => {
  const [old, fresh] = [quest({ map: "1" }), quest({ map: "1", yaml: "format: 2" })];
  expect(old.play("wait")).toMatch(/only walking/i);
  fresh.play("wait", "z");
  expect([old.turn.moves, fresh.turn.moves]).toEqual([0, 2]);
});

test("under the clock of actions, what changes the world costs one move, and looking none", () => {
  const played = game(`clock: actions
items: { Hat: { at: A, wearable: true } }
rules: [{ command: blink, then: { set: a }, takes: 0 }, { command: nap, takes: 3 }]`);
  const cost = (line) => -played.turn.moves + (played.play(line) && played.turn.moves);
  const lines = ["look", "x hat", "i", "north", "qwfp", "blink", "wear hat", "drop hat", "east", "nap"];
  expect(lines.map(cost)).toEqual([0, 0, 0, 0, 0, 0, 1, 1, 1, 3]);
});

describe("a timer", () => {
  const FUSE = `rules:
  - { command: start, then: { start: { timer: fuse, moves: 2 } } }
  - { command: snuff, if: { running: fuse }, then: { stop: fuse }, else: Not lit. }
  - { timer: fuse, say: Bang. }`;

  test("runs out at the end of the second move after", () => {
    const played = game(FUSE);
    expect(["start", "wait", "east", "wait"].map((line) => played.play(line).includes("Bang."))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(played.play("snuff")).toContain("Not lit.");
  });

  test("does not count the move that starts it", () => {
    const played = game(
      "rules: [{ enter: B, then: { start: { timer: t, moves: 1 } } }, { timer: t, say: Bang. }]",
    );
    expect(played.play("east")).not.toContain("Bang.");
    expect(played.play("wait")).toContain("Bang.");
  });

  test("can be stopped, and is put back by undo", () => {
    const played = game(FUSE);
    expect(played.play("start", "wait", "snuff", "wait")).not.toContain("Bang.");
    expect(played.play("undo", "undo", "wait")).toContain("Bang.");
  });
});

test("a chance is thrown with the game's dice, and only when the rule would otherwise fire", () => {
  const TOSS = "rules: [{ command: toss, if: { at: B }, chance: 0.25, say: Heads., else: Tails. }]";
  const played = game(TOSS);
  const { dice } = played.session.game.state;
  played.play("toss", "east");
  expect(played.session.game.state.dice).toBe(dice);
  const heads = Array.from({ length: 400 }, () => played.play("toss")).filter((text) =>
    text.includes("Heads"),
  );
  expect(heads.length).toBeGreaterThan(70);
  expect(heads.length).toBeLessThan(130);
});

describe("an action rule", () => {
  const ANY = "items: { Pin: { at: A } }\nrules: [{ action: Any, except: [east, look], say: Hush. }]";

  test.each(["take pin", "x pin", "jump", "west", "wait"])("on any action hears %s", (line) => {
    expect(game(ANY).play(line)).toContain("Hush.");
  });

  test.each(["east", "look", "qwfp", "take unicorn", "i", "score", "map", "help", "undo", "quit"])(
    "never hears %s",
    (line) => {
      expect(game(ANY).play(line)).not.toContain("Hush.");
    },
  );

  test("is tried in order with the command rules, by any synonym", () => {
    const played = game(`items: { Pin: { at: A }, Pen: { at: A } }
rules: [{ command: take pin, say: First. }, { action: get, say: Second. }, { command: take pen, say: Third. }]`);
    expect([played.play("grab pin"), played.play("pick up pen")]).toEqual(["First.\n", "Second.\n"]);
  });
});

describe("text", () => {
  const RULES = `meters: { oil: { start: 3 } }
rules: [{ command: hum, then: { add: { name: hums } }, say: "{oil} {hums} {moves} {score} {gold} {{x} {hero}" }]`;

  test("shows values in format 2, and only the hero in format 1", () => {
    expect(game(RULES).play("hum", "wait", "hum")).toContain("3 1 1 0 0 {x} Hero");
    expect(quest({ map: "1", yaml: RULES }).play("hum")).toContain(
      "{oil} {hums} {moves} {score} {gold} {{x} Hero",
    );
  });

  test("cycles, and varies without the game's dice", () => {
    const played = game(
      "rules: [{ command: hum, say: { cycle: [A., B.] } }, { command: sing, say: { random: [C., D.] } }]",
    );
    const { dice } = played.session.game.state;
    expect(["hum", "hum", "hum"].map((line) => played.play(line).trim())).toEqual(["A.", "B.", "A."]);
    expect(new Set(Array.from({ length: 30 }, () => played.play("sing").trim()))).toEqual(
      new Set(["C.", "D."]),
    );
    expect(played.session.game.state.dice).toBe(dice);
  });
});

test.each([
  [
    "an enemy that brings two more",
    "enemies: { hydra: { at: B, hp: 1, damage: 0, then: [{ fight: hydra }, { fight: hydra }] } }",
    "fight",
  ],
  [
    "an enemy that routs what it brings",
    "enemies: { imp: { at: B, hp: 1, then: [{ fight: imp }, { rout: imp }] } }",
    "fight",
  ],
  [
    "rules that teleport to each other",
    "rules: [{ enter: C, then: { teleport: A } }, { enter: A, if: { visited: B }, then: { teleport: C } }]",
    "east",
  ],
])("%s is stopped with a clear message", (_, yaml, line) => {
  expect(game(yaml).play("east", line)).toMatch(/endless loop|neither side/i);
});

test("each move ends once where a rule about entering takes time", () => {
  const played = game("moves: 6\nrules: [{ enter: B, takes: 2 }, { every: 1, say: 'Tick {moves}.' }]");
  expect(played.play("east").match(/Tick \d|3 moves left/g)).toEqual([
    "Tick 1",
    "Tick 2",
    "3 moves left",
    "Tick 3",
  ]);
});
