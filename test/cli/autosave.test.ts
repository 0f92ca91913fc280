import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { FileSaveStore } from "../../src/files/save-store.js";
import { Autosave } from "../../src/play/autosave.js";
import { dungeon, folderOf, start } from "../helpers.js";

const { world } = dungeon("s n n n f").session.game;

beforeEach(() => void vi.stubEnv("ADVENTURE_HOME", folderOf()));

/** A terminal that stays open. `play` gives the notices of failed automatic saves. */
function terminal() {
  const saveStore = new FileSaveStore({ folder: "corridor", bundled: true });
  const game = start(world, { name: "Ada" }, { saveStore });
  const autosave = new Autosave(game.session, saveStore.autosaves);
  const play = (...lines) =>
    lines.flatMap((line) => {
      game.play(line);
      return autosave.keep() ?? [];
    });
  return { game, play, noticed: autosave.notices().length > 0 };
}

/** One run at a terminal. Gives whether it began with a notice, and the moves that it ended on. */
function run(...lines) {
  const { game, play, noticed } = terminal();
  expect(play(...lines)).toEqual([]);
  return [noticed, game.turn.moves];
}

const saves = (...file) => join(process.env.ADVENTURE_HOME, "saves", "corridor", ...file);

/** The moves of the game that each of several `resume`s brings back. */
function resumes(count) {
  const { game, play } = terminal();
  return Array.from({ length: count }, () => play("resume") && game.turn.moves);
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

test("two terminals on one world keep a game each", () => {
  const first = terminal();
  first.play("e");
  run("e", "e", "e", "quit");
  first.play("e");
  expect(resumes(3)).toEqual([2, 3, 2]);
});

test("resume goes round every unfinished game, newest first", () => {
  for (const lines of [["e"], ["e", "e"], ["e", "e", "e"]]) run(...lines);
  expect(resumes(4)).toEqual([3, 2, 1, 3]);
  expect(readdirSync(saves())).toHaveLength(3);
});

test("a game that is open in another terminal stays there, even if it is resumed and won here", () => {
  run("e");
  const theirs = `auto-1-${process.ppid}.json`;
  renameSync(saves(readdirSync(saves())[0]), saves(theirs));
  expect(run("resume", "e", "e", "e")).toEqual([true, 4]);
  expect(readdirSync(saves())).toEqual([theirs]);
});

test("the newest 20 games are kept", () => {
  for (let games = 0; games < 22; games++) run("e");
  expect(readdirSync(saves())).toHaveLength(20);
});

test("the automatic saves of release 1.0 are found, behind a damaged one", () => {
  run("e", "e");
  renameSync(saves(readdirSync(saves())[0]), saves("auto-previous.json"));
  writeFileSync(saves("auto-latest.json"), "{ half");
  const { game, play } = terminal();
  play("resume");
  expect(game.text).toContain("it is damaged");
  play("resume");
  expect(game.turn.moves).toBe(2);
});

test("a failed automatic save is told once, and the game goes on", () => {
  writeFileSync(join(process.env.ADVENTURE_HOME, "saves"), "a file in the way");
  const { game, play } = terminal();
  expect(play("e", "e", "e")).toEqual([expect.stringContaining("could not be saved")]);
  expect(game.turn.moves).toBe(3);
});
