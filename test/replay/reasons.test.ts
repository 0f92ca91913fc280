import { expect, it } from "vitest";
import { testWorld } from "../../src/cli/test/world.js";
import { cli, drawn, folderOf, questFiles } from "../helpers.js";

const WORLD = { map: "1 2\n-1 3", items: "3 1 5 Bell\n2 1 5 Mop" };
const FROM_TWO = "take mop\nsouth\ntake bell\nnorth\nwest";
const worldWith = (scripts, more = {}) => folderOf({ ...questFiles({ ...WORLD, ...more }), ...scripts });
const first = async (folder, options = {}) => (await testWorld(folder, options)).scripts[0];

it("names what was left undelivered, and the start from which the script wins", async () => {
  const folder = worldWith({ "solution.txt": FROM_TWO });
  expect(await first(folder)).toMatchObject({
    passed: false,
    game: { undelivered: ["Bell", "Mop"] },
    otherStarts: { winsFrom: [2], complete: true },
  });
  expect(await first(folder, { start: "2" })).toMatchObject({ passed: true, game: { undelivered: [] } });
});

it("tries no other start where the world states one", async () => {
  expect((await first(worldWith({ "solution.txt": FROM_TWO }, { yaml: "start: 1" }))).otherStarts).toBeNull();
});

it("offers the goal that the script meets, and keeps that run's transcript apart", async () => {
  const folder = worldWith({ "solution.txt": "east\ntake mop\nwest" });
  expect(cli(["test", folder]).stdout).toMatch(
    /Left undelivered: Bell\.\n.*--goal Mop\.\n.*wins from no other location\./,
  );
  expect(await first(folder, { goal: "Mop", update: true })).toMatchObject({
    passed: true,
    transcript: { file: "solution.goal-mop.transcript" },
  });
});

it("says in a row that the reading is a guess", () => {
  const sure = worldWith({ "solution.txt": FROM_TWO });
  const guessed = worldWith({ "solution.txt": "look" }, { items: "3 1 5 Bell True" });
  expect(cli(["test", sure, guessed]).stdout.split("\n").slice(0, 2)).toEqual([
    expect.stringMatching(/undelivered: Bell and Mop; it wins from location 2; line 1 [^;]*$/),
    expect.stringMatching(/undelivered: Bell; the reading of items.txt is a guess$/),
  ]);
});

it("finds solutions.txt and game_over.txt", async () => {
  const folder = worldWith({ "Solutions.txt": FROM_TWO, "game_over.txt": "west\neast\nwest\neast\nwest" });
  expect(await testWorld(folder, { start: "2", moves: 4 })).toMatchObject({
    result: "passed",
    scripts: [{ expected: "win" }, { expected: "lose" }],
    missing: [],
  });
  expect(cli(["test", folder, "--script", "solution.txt"], "", { cwd: folderOf() }).stdout).toContain(
    "Solutions.txt",
  );
});

it("covers rooms, doors, action and timer rules, and choices", async () => {
  const yaml = drawn(`
    rooms:
      Hall:
        exits:
          north: { to: Porch, door: Screen }
          east: { to: Study, door: Oak Door }
          down: { to: Cellar, door: Hatch }
      Porch: {}
      Study: {}
      Cellar: {}
    items:
      Screen: { open: true }
      Oak Door: { open: false }
      Hatch: { open: false }
    rules:
      - { action: wait, at: Cellar, say: Drip. }
      - { command: wind clock, then: [{ start: { timer: chime, moves: 1 } }] }
      - { timer: chime, say: Ding. }
      - { timer: alarm, say: Clang. }
      - { enter: Cellar, then: [{ start: { timer: alarm, moves: 1 } }] }
      - command: call out
        ask:
          question: Who is there?
          choices:
            - { reply: a friend, say: Come in. }
            - { reply: nobody, say: Go away. }`);
  const script = "open oak door\nwind clock\nnorth\ncall out\na friend";
  expect(
    (await testWorld(folderOf({ "world.yaml": yaml, "gameplay.txt": script }), {})).unreached,
  ).toMatchObject({
    places: [{ name: "Study" }, { name: "Cellar" }],
    doors: ["Hatch"],
    rules: [
      { file: "world.yaml", line: 15, trigger: "action: wait" },
      { line: 18, trigger: "timer: alarm" },
      { line: 19, trigger: "enter: Cellar" },
      { line: 25, trigger: "reply: nobody" },
    ],
  });
});

it("gives the file of a text in game_data.json that no script shows", async () => {
  const json = '{"locations": [\n{"id": 1, "commands": {"hum": "La."}}]}';
  const folder = folderOf({ "game_data.json": json, "gameplay.txt": "look" });
  expect((await testWorld(folder, {})).unreached.rules).toEqual([
    { file: "game_data.json", line: 2, trigger: "hum" },
  ]);
});
