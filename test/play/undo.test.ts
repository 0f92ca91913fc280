import { expect, test } from "vitest";
import { dungeon, quest } from "../helpers.js";

const bare = ({ text: _text, ...rest }) => rest;

test("undo goes back 150 turns, passing over those that changed nothing", () => {
  const game = quest({ map: "1 2" });
  for (let turn = 0; turn < 75; turn++) game.play("e", "look", "north", "qwfp", "w");
  for (let turn = 149; turn >= 0; turn--) {
    game.play("undo");
    expect(game.turn.moves).toBe(turn);
  }
  expect(game.play("undo")).toContain("nothing to undo");
  expect(game.map.showMap()).toBe("* x");
});

test("undo in battle brings the dice back too", () => {
  const game = dungeon("s m f", { yaml: "enemies: { troll: { hp: 50-90, damage: 0-3 } }" });
  const first = ["e", "attack", "attack"].map((line) => game.play(line));
  game.play("undo", "undo", "undo");
  expect(["e", "attack", "attack"].map((line) => game.play(line))).toEqual(first);
});

test("after an ending only undo, restart and quit are left", () => {
  const game = dungeon("s n f");
  game.play("e", "e");
  expect(game.play("west")).toContain("game is over");
  game.play("1");
  expect(game.turn).toMatchObject({ status: "playing", moves: 1 });
  game.play("e", "quit");
  expect([game.turn.status, game.session.closed]).toEqual(["won", true]);
});

test("restart begins again with the same dice, and can be undone", () => {
  const game = dungeon("s m f");
  const opening = bare(game.turn);
  const fight = game.play("e", "fight");
  const later = bare(game.turn);
  game.play("restart");
  expect(bare(game.turn)).toEqual(opening);
  game.play("undo");
  expect(bare(game.turn)).toEqual(later);
  expect(game.play("restart", "e", "fight")).toBe(fight);
});
