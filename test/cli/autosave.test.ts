import { beforeEach, expect, test, vi } from "vitest";
import { Autosave } from "../../src/cli/autosave.js";
import { FileSaveStore } from "../../src/files/save-store.js";
import { dungeon, folderOf, start } from "../helpers.js";

const { world } = dungeon("s n n n f").session.game;

beforeEach(() => void vi.stubEnv("ADVENTURE_HOME", folderOf()));

/** One run at a terminal. Gives whether it began with a notice, and the moves that it ended on. */
function run(...lines) {
  const saveStore = new FileSaveStore({ folder: "corridor", bundled: true });
  const game = start(world, { name: "Ada" }, { saveStore });
  const autosave = new Autosave(game.session, saveStore);
  const noticed = autosave.notices().length > 0;
  for (const line of lines) {
    game.play(line);
    expect(autosave.keep()).toBeNull();
  }
  return [noticed, game.turn.moves];
}

test("a game that was quit comes back as it stood", () => {
  expect([run("e", "e", "quit"), run("look", "quit"), run("resume", "undo")]).toEqual([
    [false, 2],
    [true, 0],
    [true, 1],
  ]);
});

test("starting afresh keeps the previous game, and resume swaps the two", () => {
  run("e", "e", "e");
  expect(run("e", "resume")).toEqual([true, 3]);
  expect(run("resume")).toEqual([true, 3]);
  expect(run("resume", "resume")).toEqual([true, 1]);
});

test("a game that was resumed and won is offered no more, but an older one is", () => {
  run("e");
  run("e", "e", "e");
  run("resume", "e");
  expect(run("resume", "e", "e", "e")).toEqual([true, 4]);
  expect(run("resume")).toEqual([false, 0]);
});

test("a game restarted after a win counts as unfinished", () => {
  run("e", "e", "e", "e", "restart", "e");
  expect(run("resume")).toEqual([true, 1]);
});
