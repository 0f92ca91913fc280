import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dataFolder } from "../../src/files/data-folder.js";
import { colourLevel } from "../../src/terminal/colour.js";
import { BIN, cli, folderOf, questFiles, ROOT } from "../helpers.js";

const POST = {
  ...questFiles({ map: "1 2", items: "1 2 5 Letter" }),
  "solution.txt": "take letter\ne\ndrop letter\n",
};

/** Runs the command with nobody reading its output, as after `| head`. Gives its exit code and its errors. */
async function unread(args, stdin) {
  const child = spawn(process.execPath, [BIN, ...args], { stdio: [stdin, "pipe", "pipe"] });
  child.stdout.destroy();
  let errors = "";
  child.stderr.on("data", (chunk) => (errors += chunk));
  const [code] = await once(child, "close");
  return [code, errors];
}

describe("with no reader", () => {
  test.each([
    ["gameover.txt", [1, "Expected to win, but the game was lost.\n"]],
    ["solution.txt", [0, ""]],
  ])("--expect win < %s is still judged", async (script, expected) => {
    const file = openSync(join(ROOT, script), "r");
    expect(await unread(["--expect", "win"], file)).toEqual(expected);
    closeSync(file);
  });

  test("a pipe that stays open is not waited for, and the expectation fails", async () => {
    expect(await unread(["--expect", "lose"], "pipe")).toEqual([
      1,
      "Expected to lose, but the output was closed first.\n",
    ]);
  });

  test("test and check still give their answers", async () => {
    const [good, bad] = [folderOf(POST), folderOf({ ...POST, "solution.txt": "e\n", "map.txt": "1 2 3" })];
    expect(await unread(["test", good, good, bad], "ignore")).toEqual([1, ""]);
    expect(await unread(["check", bad], "ignore")).toEqual([1, ""]);
  });
});

describe("an option before the subcommand", () => {
  test.each([
    [["--moves", "1"], "test", 1],
    [["--json"], "check", 0],
    [["--states=5000", "--no-dead-ends"], "solve", 0],
    [["--plain"], "check", 0],
    [["--version"], "map", 0],
    [["--debug"], "check", 2],
  ])("%j means the same before %s as after it", (options, subcommand, status) => {
    const world = folderOf({
      ...questFiles({ map: "1 3 2", items: "1 2 5 Letter" }),
      "solution.txt": "take letter\ne\ne\ndrop letter\n",
    });
    const before = cli([...options, subcommand, world]);
    expect(before).toEqual(cli([subcommand, world, ...options]));
    expect(before.status).toBe(status);
  });

  test("--seed reaches generate", () => {
    expect(cli(["--seed", "5", "--size", "3", "generate", join(folderOf(), "x")]).stdout).toContain(
      "3x3, from seed 5.",
    );
  });

  test("its value is not taken for a subcommand", () => {
    expect(JSON.parse(cli(["--name", "test", "dungeon", "--json"]).stdout).heroes[0].name).toBe("test");
  });
});

test.each([
  [true, {}, 1],
  [true, { FORCE_COLOR: "1", TERM: "dumb" }, 1],
  [true, { NO_COLOR: "" }, 1],
  [true, { FORCE_COLOR: "false" }, 0],
  [true, { FORCE_COLOR: "0" }, 0],
  [true, { NO_COLOR: "1", FORCE_COLOR: "1" }, 0],
  [true, { TERM: "dumb" }, 0],
  [false, { FORCE_COLOR: "1" }, 0],
])("colour, with terminal %s and %j, is level %i", (terminal, env, level) => {
  expect(colourLevel(terminal, env)).toBe(level);
});

describe("the folder for saves", () => {
  test.each([
    ["linux", { ADVENTURE_HOME: "mine", XDG_DATA_HOME: "data" }, /^mine$/],
    ["linux", { XDG_DATA_HOME: "data" }, /^data.adventure$/],
    ["linux", {}, /..\.local.share.adventure$/],
    ["darwin", {}, /..Library.Application Support.adventure$/],
    ["win32", { LOCALAPPDATA: "local" }, /^local.adventure.Data$/],
  ])("on %s with %j", (platform, env, expected) => {
    expect(dataFolder(env, platform)).toMatch(expected);
  });

  test("with no home folder the game plays, and save says what to set", () => {
    const cwd = folderOf({
      "homeless.cjs": 'require("node:os").homedir = () => { throw new Error("uv_os_homedir"); };',
    });
    const env = { NODE_OPTIONS: "-r ./homeless.cjs", XDG_DATA_HOME: "", LOCALAPPDATA: "" };
    const { status, stdout, stderr } = cli([], "save\nsaves\nlook\n", { home: "", cwd, env });
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/could not be saved: there is no home folder, so set ADVENTURE_HOME[\s\S]*> look/);
  });
});
