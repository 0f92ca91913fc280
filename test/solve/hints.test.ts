import { join } from "node:path";
import { expect, test } from "vitest";
import { hints } from "../../src/tools/solve/hints/hint.js";
import { bundled, drawn, quest, ROOT, start, worldOf } from "../helpers.js";
import { LIGHTHOUSE, LIGHTHOUSE_WIN } from "./worlds.js";

const hinted = (files) => quest(files, {}, { hints });

/** Plays whatever the second hint says, to the end. */
function follow(game) {
  const lines = [];
  while (game.turn.status === "playing" && lines.length < 200) {
    game.play("hint", "hint");
    const [, line] = game.text.match(/^Try: (.+)$/m) ?? [];
    expect(line, game.text).toBeDefined();
    lines.push(line);
    game.play(line);
  }
  return lines;
}

test("the first hint is a nudge and the second the command, and neither costs a move", () => {
  const game = hinted(LIGHTHOUSE);
  game.play("take key");
  const nudge = game.play("hint");
  expect(nudge).toContain("Make for Room 3, to the east.");
  expect(nudge).not.toContain("Try:");
  expect(game.play("hint")).toContain("Try: go east");
  expect(game.turn.moves).toBe(0);
  expect(game.play("east", "hint")).not.toContain("Try:");
});

test("a nudge gives away neither a secret command nor an answer", () => {
  const game = hinted(LIGHTHOUSE);
  expect(game.play(...LIGHTHOUSE_WIN.slice(0, 3), "hint")).not.toContain("dial");
  expect(game.play("turn dial", "hint")).not.toContain("007");
  expect(game.turn.mode).toBe("question");
});

test("hints alone win a quest by its shortest route", () => {
  expect(follow(hinted(LIGHTHOUSE))).toEqual(LIGHTHOUSE_WIN);
});

test.each([
  ["campus", ["south", "south", "east", "north", "east", "take all"]],
  ["dungeon", ["Ada", "east", "south"]],
])("hints alone win %s after %j", (name, lines) => {
  const game = start(bundled(name), { seed: 5 }, { hints });
  game.play(...lines);
  follow(game);
  expect(game.turn.status).toBe("won");
  expect(game.text).toContain(`par ${bundled(name).par}`);
});

test("a game that can't be won says so, and how many undos mend it", () => {
  const game = hinted(LIGHTHOUSE);
  game.play("take key", "east", "south", "drop key", "look", "take key");
  expect(game.play("hint")).toContain("can no longer be won from here. 3 undos will");
  expect(game.play("undo", "undo", "hint")).toContain("1 undo will");
  game.play("undo");
  follow(game);
  expect(game.turn.status).toBe("won");
});

test("too few moves are told apart from a dead end", () => {
  const game = hinted(LIGHTHOUSE);
  expect(game.play("take key", "east", "west", "east", "west", "hint")).toContain(
    "Too few moves are left to win. 1 undo will",
  );
});

test("a world with nothing to win says so", () => {
  expect(hinted({ map: "1 2" }).play("hint")).toContain("nothing to win");
});

const CRYPT = `
  rooms:
    Inn: { description: Warm., exits: { north: Yard } }
    Yard: { description: Cold., exits: { down: { to: Crypt, door: Grating } } }
    Crypt: { description: Colder. }
  items:
    Brandy: { at: Inn }
    Grating: { open: false, locked: true, key: Key }
    Key: { description: Rusty. }
    Ring: { at: Crypt, target: Inn }
  people:
    Sexton: { at: Yard, gifts: [{ item: Brandy, then: { give: Key } }] }`;

const storyWith = (yaml, files = {}) =>
  start(worldOf({ "world.yaml": drawn(yaml), ...files }), {}, { hints });

test("a nudge says what the step is for, and the command is repeated however often it is asked for", () => {
  const game = storyWith(CRYPT);
  expect(game.play("hint")).toMatch(/The Grating is locked; (the )?Sexton may want the Brandy\./);
  for (let asked = 0; asked < 3; asked++) expect(game.play("hint")).toContain("Try: take Brandy");
});

test("the author's hints come first, in turn", () => {
  const game = storyWith(
    `${CRYPT}\n  tasks: [{ text: Open the crypt, done: { open: Grating }, hints: [He is thirsty., Brandy!] }]`,
  );
  expect(game.play("hint")).toContain("He is thirsty.");
  expect(game.play("hint")).toContain("Brandy!");
  expect(game.play("hint", "hint")).toContain("Try: take Brandy");
});

test("a hint is never a number that the menu would take", () => {
  const yaml = `
    goal: []
    endings: { open: { result: win, text: Open. } }
    rules: [{ command: ["3", dial three], at: 2, then: { end: open } }]`;
  expect(follow(hinted({ map: "1 2", yaml }))).toEqual(["go east", "dial three"]);
});

test("undoing is advised only where the dice that it restores allow a win", () => {
  const yaml = `
    goal: []
    hero: { hp: 5, damage: 1-6 }
    locks: [{ into: 1, from: 2 }]
    endings: { free: { result: win, text: Free. } }
    enemies: { troll: { at: 2, hp: 11, damage: 2-3, then: { end: free } } }`;
  const advised = Array.from({ length: 12 }, (_, seed) => {
    const game = quest({ map: "1 2", yaml }, { seed }, { hints });
    const fresh = quest({ map: "1 2", yaml }, { seed });
    fresh.play("east", "fight");
    const advice = game.play("east", "attack", "hint");
    expect(advice).not.toContain("undo");
    expect(advice.includes("no longer be won")).toBe(fresh.turn.status === "lost");
    return fresh.turn.status;
  });
  expect(new Set(advised)).toEqual(new Set(["won", "lost"]));
});

test.each([
  [3, /Box0|Make for/],
  [2, /no longer be won from here. 1 undo will/],
])("with %i sips left and a well three moves off, a hint knows whether the hero will last", (left, hint) => {
  const junk = Array.from({ length: 12 }, (_, at) => `Box${at}: { at: hero, container: true, cost: 1 }`);
  const yaml = `
    goal: []
    start: 4
    meters: { water: { start: ${left + 1}, max: 9 } }
    items: { ${junk.join(", ")} }
    endings: { dry: { result: lose, text: Dry. }, home: { result: win, text: Home. } }
    rules:
      - { command: sneeze, then: { add: { name: water, by: -1 } } }
      - { command: rest, at: 5, if: { visited: 1, not: { has: Box0 } }, then: { end: home } }
      - { enter: 1, then: { assign: { name: water, to: 9 } } }
      - { every: 1, then: { add: { name: water, by: -1 } } }
      - { every: 1, if: { count: { name: water, is: 0 } }, then: { end: dry } }`;
  expect(hinted({ map: "1 2 3 4 5", yaml }).play("sneeze", "hint")).toMatch(hint);
});

test("a hero whose every way to water is too long or too dangerous is told so", () => {
  const world = bundled(join(ROOT, "test/games/format1-assessors-ostrich"));
  const game = start({ ...world, solution: null }, {}, { hints });
  game.play(...world.solution.slice(0, 57), "north", "drop key", "south", "drop boathook", "north", "west");
  expect(game.play("hint")).toContain("can no longer be won");
}, 30_000);
