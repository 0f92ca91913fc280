import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, folderOf, questFiles } from "../helpers.js";
import { LIGHTHOUSE, LIGHTHOUSE_WIN } from "./worlds.js";

test("--json gives the lines to pipe into the game", () => {
  const folder = folderOf(questFiles(LIGHTHOUSE));
  const { status, stdout, stderr } = cli(["solve", folder, "--json"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const solution = JSON.parse(stdout);
  expect(solution).toMatchObject({
    result: "winnable",
    moves: 4,
    shortest: true,
    seed: null,
    commands: LIGHTHOUSE_WIN,
    deadEndsComplete: true,
  });
  expect(cli([folder, "--expect", "win"], solution.commands.join("\n")).status).toBe(0);
});

test("--write makes scripts that pass, and replaces them only with --force", () => {
  const folder = folderOf({ ...questFiles(LIGHTHOUSE), "Solution.txt": "mine\n" });
  const solution = () => readFileSync(join(folder, "Solution.txt"), "utf8");
  expect(cli(["solve", folder, "--write"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(solution()).toBe("mine\n");
  expect(cli(["solve", folder, "--write", "--force"]).status).toBe(0);
  expect(solution()).toBe(`${LIGHTHOUSE_WIN.join("\n")}\n`);
  const [{ scripts, missing }] = JSON.parse(cli(["test", folder, "--json"]).stdout).worlds;
  expect(missing).toEqual([]);
  expect(scripts.map(({ passed }) => passed)).toEqual([true, true]);
});

test("no win is exit 1 and writes nothing, and a world that can't be built is exit 2", () => {
  const folder = folderOf(questFiles({ map: "1 -1 2", items: "1 2 0 Gem" }));
  const { status, stdout } = cli(["solve", folder, "--write"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Proved unwinnable[\s\S]*Nothing was written/);
  expect(cli(["solve", folderOf({ "map.txt": "?" })]).status).toBe(2);
});

test("--write makes both scripts for the one seed that the win needs", () => {
  const yaml =
    "moves: 2\nhero: { hp: 4 }\nenemies: { ogre: { at: 2, hp: 12-15, damage: 1-4 } }\nlocks: [{ into: 3, until: { defeated: ogre } }]";
  const folder = folderOf(questFiles({ map: "1 2 3", items: "1 3 0 Gem", yaml }));
  const [, seed] = cli(["solve", folder, "--write", "--no-dead-ends"]).stdout.match(
    /scripts with --seed (\d+)/,
  );
  expect(seed).not.toBe("1");
  expect(cli(["test", folder, "--seed", seed])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("gameover.txt"),
  });
});
