import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { cli, folderOf, questFiles } from "../helpers.js";
import { exported } from "./browser.js";

test("campus takes at most 400 KB", async () => {
  expect(statSync(await exported("campus")).size).toBeLessThanOrEqual(400_000);
});

test("export writes NAME.html", () => {
  const cwd = folderOf();
  const { status, stdout, stderr } = cli(["export", "dungeon"], "", { cwd });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Wrote dungeon\.html \(\d+ KB\)/);
  expect(existsSync(join(cwd, "dungeon.html"))).toBe(true);
});

test("only --force replaces a file", () => {
  const out = join(folderOf({ "page.html": "mine" }), "page.html");
  const refused = cli(["export", "dungeon", "--out", out]);
  expect([refused.status, readFileSync(out, "utf8")]).toEqual([2, "mine"]);
  expect(refused.stderr).toContain("--force");
  expect(cli(["export", "dungeon", "--out", out, "--force"]).status).toBe(0);
  expect(readFileSync(out, "utf8")).toContain("<title>The Dungeon</title>");
});

test("a world that can't be played is refused", () => {
  const world = folderOf(questFiles({ map: "1 2", yaml: "titel: Oops" }));
  const out = join(world, "page.html");
  const { status, stderr } = cli(["export", world, "--out", out]);
  expect([status, existsSync(out)]).toEqual([2, false]);
  expect(stderr).toContain("titel");
});

test.each([
  ["too few moves", { map: "1 2 3", items: "1 3 5 Pen", yaml: "moves: 1" }],
  ["a goal out of reach", { map: "1 -1 3", items: "1 3 5 Pen" }],
])("a world with %s is written, with a warning", (_, files) => {
  const world = folderOf(questFiles(files));
  const out = join(world, "page.html");
  const { status, stderr } = cli(["export", world, "--out", out]);
  expect([status, existsSync(out)]).toEqual([0, true]);
  expect(stderr).toMatch(/warning: .*(can't be won|unwinnable)/);
});

test("the page holds no file reader, terminal code, or tool but the hints", async () => {
  const { metafile } = await build({
    entryPoints: ["src/web/main.ts"],
    bundle: true,
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const held = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  expect(held).toContain("src/play/session.ts");
  const unwanted =
    /node_modules\/(yaml|chalk)|src\/(terminal|files|cli|view\/rich)\/|src\/tools\/(?!solve|advice|export)|src\/loader\/(items|locations|settings\/(schema|read))/;
  expect(held.filter((path) => unwanted.test(path))).toEqual([]);
});
