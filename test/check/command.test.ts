import { expect, it } from "vitest";
import { cli, folderOf, questFiles } from "../helpers.js";

const run = (files, ...flags) =>
  cli(["check", ".", ...flags], "", { cwd: folderOf(files), env: { FORCE_COLOR: "1" } });

it("reports as a compiler does, with no colour in a pipe", () => {
  const { status, stdout } = run(questFiles({ map: "1 2 -1 3", items: "1 3 5 Bell" }));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\.\/map\.txt:1: error: Location 3 .*\n {3}1 \| 1 2 -1 3\n {5}= Join it/m);
  expect(stdout).toContain("3 locations, 1 item");
  expect(stdout).toMatch(/1 error\. It can still be played\.\n$/);
  expect(stdout).not.toContain("\x1b");
});

it("passes a world with warnings, and says how to set a move limit", () => {
  const { status, stdout } = run(questFiles({ map: "1 2", items: "1 2 5 Bell\n1 9 5 Book" }));
  expect(status).toBe(0);
  expect(stdout).toMatch(/items\.txt:2: warning/);
  expect(stdout).toMatch(/note: There is no move limit\.\n.*"moves: 2"/);
});

it("gives what was read as JSON, even when the world can't be built", () => {
  const { status, stdout } = run(questFiles({ map: "1", items: "1 9 5 Bell", yaml: "titel: T" }), "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    playable: false,
    locations: [
      { id: 1, name: null, points: 0, brief: "You are in Room 1.", description: "Room 1 in full." },
    ],
    items: [{ name: "Bell", start: 1, target: 9, points: 5 }],
    heroes: [],
    monsters: [],
    problems: [
      { severity: "warning", file: "items.txt", line: 1 },
      { severity: "error", file: "world.yaml", line: 1, message: 'Unknown key "titel".' },
    ],
  });
});

it("counts a party world's tables and world.yaml together", () => {
  const { heroes, monsters, items } = JSON.parse(cli(["check", "data/templates/party", "--json"]).stdout);
  expect([heroes.length, monsters.length, items.length]).toEqual([4, 7, 9]);
});

it("exits with 1 for an empty folder, and 2 for none", () => {
  const { status, stdout } = run({}, "--json");
  expect([status, JSON.parse(stdout).problems]).toMatchObject([1, [{ file: "map.txt", line: null }]]);
  expect(cli(["check", "no-such-world"])).toMatchObject({ status: 2, stdout: "" });
});
