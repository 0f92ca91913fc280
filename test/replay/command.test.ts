import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { testWorld } from "../../src/cli/test/world.js";
import { cli, folderOf, questFiles } from "../helpers.js";

const WORLD = questFiles({
  map: "1 2 3",
  items: "1 2 5 Bell",
  yaml: `
    rules:
      - { command: jump, then: [{ end: fell }] }
    endings:
      fell: { result: lose }`,
});
const WIN = "take bell\neast\n";
const worldWith = (scripts) => folderOf({ ...WORLD, ...scripts });
const first = async (folder, options = {}) => (await testWorld(folder, options)).scripts[0];
const under = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]));

describe("endings", () => {
  it.each([
    ["solution.txt", WIN, true],
    ["solution.txt", "jump", false],
    ["solution.txt", "take bell", false],
    ["Solution.TXT", `qwfp\n${WIN}`, true],
    ["gameover.txt", "jump", true],
    ["gameover.txt", WIN, false],
    ["gameover.txt", "quit", false],
    ["gameplay.txt", "look\n\nnorth", true],
    ["gameplay.txt", "qwfp", false],
  ])("%s of %j passes: %s", async (name, script, passed) => {
    expect(await first(worldWith({ [name]: script }))).toMatchObject({ script: name, passed });
  });

  it("runs the scripts in order, and gathers what none of them reaches", async () => {
    const folder = worldWith({ "gameplay10.txt": "look", "gameplay2.txt": "look", "solution.txt": WIN });
    expect(await testWorld(folder, {})).toMatchObject({
      result: "passed",
      scripts: [{ script: "solution.txt" }, { script: "gameplay2.txt" }, { script: "gameplay10.txt" }],
      missing: ["gameover.txt"],
      unreached: { places: [{ id: 3 }], rules: [{ line: 2, trigger: "jump" }], endings: ["fell"] },
    });
  });

  it("reads UTF-16 with Windows line ends, and counts blank lines", async () => {
    const script = Buffer.from("\ufefftake bell\r\n\r\nqwfp\r\neast\r\nlook\r\n\r\n", "utf16le");
    expect((await first(worldWith({ "solution.txt": script })))?.game).toMatchObject({
      status: "won",
      unknown: { line: 3, command: "qwfp" },
      leftOver: 1,
    });
  });

  it("takes a limit, and an expectation", async () => {
    const folder = worldWith({ "walk.txt": "east\nwest\neast" });
    const options = { script: "walk.txt", moves: 2 };
    expect(await first(folder, options)).toMatchObject({ passed: false, game: { ending: "moves" } });
    expect(await first(folder, { ...options, expect: "lose" })).toMatchObject({ passed: true });
  });

  it("fails a folder with no script, or one that can't be read", async () => {
    expect(await testWorld(worldWith({}), {})).toMatchObject({ result: "failed" });
    expect(await testWorld(worldWith({ "solution.txt": WIN }), { script: "x.txt" })).toMatchObject({
      result: "failed",
      missing: ["x.txt"],
    });
    expect((await first(worldWith({ "solution.txt/x": "" })))?.error).toMatch(/not an ordinary file/);
  });
});

describe("transcripts", () => {
  it.each([WIN, "look\n\nqwfp\nhint\nsave\ntake bell\nload\nsaves\n", "east\nquit\nlook\n", ""])(
    "stores what a pipe prints for %j",
    async (script) => {
      const folder = worldWith({ "gameplay.txt": script });
      await testWorld(folder, { update: true });
      expect(readFileSync(join(folder, "gameplay.transcript"), "utf8")).toBe(cli([folder], script).stdout);
      expect(await first(folder)).toMatchObject({ passed: true, transcript: { result: "same" } });
    },
  );

  it("shows the first line that differs, whatever the line ends", async () => {
    const folder = worldWith({ "solution.txt": WIN });
    await testWorld(folder, { update: true });
    const path = join(folder, "solution.transcript");
    const stored = readFileSync(path, "utf8");
    writeFileSync(path, stored.replaceAll("\n", "\r\n"));
    expect((await first(folder))?.passed).toBe(true);
    writeFileSync(path, stored.replace("Room 2 in full.", "A pond."));
    const { status, stdout } = cli(["test", folder]);
    const line = stored.split("\n").indexOf("Room 2 in full.") + 1;
    expect(status).toBe(1);
    expect(stdout).toContain(`solution.transcript:${line}: the transcript differs after "east"`);
    expect(stdout).toMatch(/stored: A pond\.\n +now: +Room 2 in full\./);
  });

  it("keeps a good transcript from a script that fails, and from other settings", async () => {
    const folder = worldWith({ "solution.txt": "jump", "solution.transcript": "good" });
    await testWorld(folder, { update: true });
    writeFileSync(join(folder, "solution.txt"), WIN);
    expect((await first(folder, { update: true, moves: 9 }))?.transcript?.file).toBe(
      "solution.moves-9.transcript",
    );
    expect(readFileSync(join(folder, "solution.transcript"), "utf8")).toBe("good");
  });

  it.skipIf(process.platform === "win32")("does not write through a link", async () => {
    const folder = worldWith({ "solution.txt": WIN, "marks.csv": "mine" });
    symlinkSync("marks.csv", join(folder, "solution.transcript"));
    expect((await first(folder, { update: true }))?.error).toMatch(/can't be written/);
    expect(readFileSync(join(folder, "marks.csv"), "utf8")).toBe("mine");
  });
});

describe("the command", () => {
  it("lets no script write a file", () => {
    const [cwd, home] = [worldWith({ "solution.txt": `save\ntranscript out.txt\n${WIN}` }), folderOf()];
    const before = readdirSync(cwd);
    expect(cli(["test", "."], "", { cwd, home }).status).toBe(0);
    expect([readdirSync(cwd), readdirSync(home)]).toEqual([before, []]);
  });

  it("shows where a script went astray", () => {
    const { status, stdout } = cli(["test", "."], "", {
      cwd: worldWith({ "solution.txt": "north\nqwfp\n" }),
    });
    expect(status).toBe(1);
    for (const part of [
      "solution.txt:2: not understood: qwfp",
      "solution.txt:1: refused: north",
      "ran out after 2 lines",
    ])
      expect(stdout).toContain(part);
  });

  it("gives each of many folders a row, and carries on past the broken", () => {
    const cwd = folderOf({
      ...under("a", { ...WORLD, "solution.txt": WIN }),
      ...under("bad-map", { "map.txt": "? ?" }),
      ...under("lost", { ...WORLD, "solution.txt": "jump" }),
      ...under("typo", { ...WORLD, "solution.txt": "qwfp" }),
      "key.txt": WIN,
    });
    const args = ["test", "a", "bad-map", "gone", "lost", "typo"];
    const { status, stdout } = cli(args, "", { cwd });
    expect(status).toBe(1);
    expect(stdout.split("\n").slice(0, 7)).toEqual(
      [
        /^a {8}pass {4}solution.txt: won in 1 move/,
        /^bad-map {2}BROKEN {2}map.txt:1: /,
        /^gone {5}BROKEN {2}there is no such folder/,
        /^lost {5}FAIL {4}solution.txt: lost after 0 moves \(fell\), but must win$/,
        /^typo {5}FAIL {4}.*line 1 not understood: "qwfp"$/,
        /^$/,
        /^5 worlds: 1 passed, 2 failed, 2 broken/,
      ].map((row) => expect.stringMatching(row)),
    );
    const marked = cli([...args, "--script", "key.txt", "--json"], "", { cwd });
    expect(JSON.parse(marked.stdout)).toMatchObject({ passed: 3, failed: 0, broken: 2 });
    expect(cli(["test", "bad-map"], "", { cwd })).toMatchObject({ status: 2, stdout: "" });
  });
});

it("keeps a transcript good when an untitled world's folder is renamed", async () => {
  const parent = folderOf(under("before", { ...WORLD, "solution.txt": WIN }));
  await testWorld(join(parent, "before"), { update: true });
  renameSync(join(parent, "before"), join(parent, "after"));
  expect((await first(join(parent, "after"))).transcript.result).toBe("same");
});
