import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { testWorld } from "../../src/cli/test/world.js";
import { writeFolder } from "../../src/files/write-folder.js";
import { cli, folderOf, ROOT } from "../helpers.js";

describe("adventure new", () => {
  it.each(["quest", "dungeon", "party", "story"])(
    "writes a %s that checks clean and passes its scripts",
    async (kind) => {
      const folder = join(folderOf(), "my world");
      const made = cli(["new", folder, "--kind", kind]);
      expect(made.status).toBe(0);
      expect(made.stdout).toContain(`adventure check "${folder}"`);
      expect(JSON.parse(cli(["check", folder, "--json"]).stdout)).toMatchObject({
        kind: kind === "story" ? "quest" : kind,
        problems: [],
        notes: [],
      });
      // An author's first edit will shift the dice, so the scripts must not lean on them.
      for (let seed = 1; seed <= (kind === "story" || kind === "quest" ? 2 : 12); seed++) {
        expect(await testWorld(folder, { seed })).toMatchObject({
          result: "passed",
          missing: [],
          unreached: { places: [], rules: [], endings: [] },
        });
      }
      const read = (...path) => readFileSync(join(...path), "utf8");
      expect(read(folder, "world.yaml")).toMatch(
        /^# yaml-language-server: \$schema=\.\/world\.schema\.json\n/,
      );
      expect(read(folder, "world.schema.json")).toBe(read(ROOT, "docs", "world.schema.json"));
    },
  );

  it.each(["dungeon", "test"])("tells a folder called %s from what that word already means", (name) => {
    expect(cli(["new", name], "", { cwd: folderOf() }).stdout).toContain(`adventure ./${name} `);
  });

  it("never overwrites", () => {
    const folder = folderOf({ "map.txt": "mine" });
    expect(cli(["new", folder])).toMatchObject({ status: 2, stderr: expect.stringContaining("not empty") });
    expect([readdirSync(folder), readFileSync(join(folder, "map.txt"), "utf8")]).toEqual([
      ["map.txt"],
      "mine",
    ]);
  });
});

describe("writeFolder", () => {
  it("fills an empty folder, or makes one with its parents", () => {
    for (const folder of [folderOf(), join(folderOf(), "a", "b")]) {
      writeFolder(folder, { "tables/x.txt": "x" });
      expect(readFileSync(join(folder, "tables", "x.txt"), "utf8")).toBe("x");
    }
  });

  it("refuses a file, and a path through one", () => {
    const file = join(folderOf({ x: "" }), "x");
    expect(() => writeFolder(file, {})).toThrow(/as a file/);
    expect(() => writeFolder(join(file, "y"), {})).toThrow(/can't be written/);
  });

  it("leaves nothing behind when a write fails, but keeps a folder that it did not make", () => {
    const root = folderOf();
    const clash = { a: "file", "a/b": "beneath a file" };
    expect(() => writeFolder(join(root, "new", "world"), clash)).toThrow(/can't be written/);
    expect(() => writeFolder(root, clash)).toThrow(/can't be written/);
    expect([existsSync(root), readdirSync(root)]).toEqual([true, []]);
  });
});
