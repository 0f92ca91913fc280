import { expect, test } from "vitest";
import { hints } from "../../src/tools/solve/hints/hint.js";
import { bundled, quest, start } from "../helpers.js";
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
  ["campus", []],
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
