import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFile } from "../../src/files/write-file.js";
import { BIN, cli, folderOf } from "../helpers.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const onWindows = process.platform === "win32";

test("a file is replaced whole, and nothing else is left", () => {
  const folder = folderOf({ "a.txt": "a long old text" });
  writeFile(join(folder, "a.txt"), "café");
  expect([readdirSync(folder), read(folder, "a.txt")]).toEqual([["a.txt"], "café"]);
});

test("an exclusive write makes a file, but never replaces one", () => {
  const folder = folderOf();
  const write = (text) => writeFile(join(folder, "a.txt"), text, { exclusive: true });
  write("first");
  expect(() => write("second")).toThrow(expect.objectContaining({ exists: true }));
  expect([readdirSync(folder), read(folder, "a.txt")]).toEqual([["a.txt"], "first"]);
});

test.each([
  ["missing/a.txt", "there is no such folder"],
  ["inner", "a folder is in the way"],
])("writing %s says that %s", (name, cause) => {
  const path = join(folderOf({ "inner/b.txt": "" }), name);
  expect(() => writeFile(path, "")).toThrow(`${path} can't be written: ${cause}.`);
});

test("a killed writer's temporary file is removed, and a running one's is left", () => {
  const [dead, running] = [spawnSync(process.execPath, ["-v"]).pid, process.ppid];
  const folder = folderOf({ [`.adventure-${dead}-x.tmp`]: "half", [`.adventure-${running}-x.tmp`]: "half" });
  writeFile(join(folder, "a.txt"), "");
  expect(readdirSync(folder).sort()).toEqual([`.adventure-${running}-x.tmp`, "a.txt"]);
});

describe.skipIf(onWindows)("on Unix", () => {
  test("a replaced file keeps its permissions", () => {
    const path = join(folderOf({ "a.txt": "" }), "a.txt");
    chmodSync(path, 0o600);
    writeFile(path, "private");
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test.each(["there.txt", "absent.txt"])("a link to %s is not followed", (target) => {
    const [folder, outside] = [folderOf(), folderOf({ "there.txt": "mine" })];
    symlinkSync(join(outside, target), join(folder, "a.txt"));
    for (const exclusive of [false, true])
      expect(() => writeFile(join(folder, "a.txt"), "theirs", { exclusive })).toThrow("it is a link");
    expect([readdirSync(outside), read(outside, "there.txt")]).toEqual([["there.txt"], "mine"]);
  });

  /** Runs the command where no file may grow past 512 bytes, as on a disk that is nearly full. */
  function nearlyFull(folder, args, input = "") {
    return spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "-", process.execPath, BIN, ...args], {
      input,
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, ADVENTURE_HOME: folder },
    });
  }

  test("a save that does not fit says so, and leaves the earlier one", () => {
    const home = folderOf();
    const saves = join(home, "saves", "campus");
    cli([], "save\n", { home });
    const good = read(saves, "save-quicksave.json");
    const { stdout } = nearlyFull(home, [], "east\nsave\nlook\n");
    expect(stdout).toMatch(/could not be saved.*larger than the system allows[\s\S]*> look/);
    expect(stdout).not.toContain("Saved");
    expect([readdirSync(saves), read(saves, "save-quicksave.json")]).toEqual([["save-quicksave.json"], good]);
  });

  test.each([
    [["new", "out"], "", 2],
    [["generate", "out", "--seed", "1"], "", 2],
    [["map", "dungeon", "--no-route", "--out", "out", "--svg"], "", 2],
    [[], `${"look\n".repeat(200)}transcript out\n`, 0],
  ])("%j leaves nothing behind when it does not fit", (args, input, code) => {
    const folder = folderOf();
    const { status, stdout, stderr } = nearlyFull(folder, args, input);
    expect(stdout + stderr).toContain("out can't be written");
    expect([status, readdirSync(folder)]).toEqual([code, []]);
  });
});

test("map --out writes what it would print, and replaces a file only with --force", () => {
  const cwd = folderOf({ "map.txt": "mine" });
  const map = (...args) => cli(["map", "dungeon", "--no-route", ...args], "", { cwd });
  expect(map("--out", "map.txt")).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(read(cwd, "map.txt")).toBe("mine");
  expect(map("--out", "map.txt", "--force").status).toBe(0);
  expect(read(cwd, "map.txt")).toBe(map().stdout);
  map("--out", "picture.svg");
  expect(existsSync(join(cwd, "picture.svg")) && read(cwd, "picture.svg")).toContain("<svg");
});
