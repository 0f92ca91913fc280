import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openFolder } from "../../src/files/read-folder.js";
import { MAX_FILE_BYTES, MAX_WORLD_LINES } from "../../src/loader/limits.js";
import { recordsOf } from "../../src/loader/read.js";
import { type Files, rooms, said } from "./reading.js";

const HERO = "Brann 10 20 30 40 50 2";

function folder(files: Files): string {
  const path = mkdtempSync(join(tmpdir(), "world-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
  }
  return path;
}

const readFolder = (path) => recordsOf(openFolder(path), null);

it("finds its files in any case, and leaves the rest", () => {
  const records = readFolder(
    folder({ "MAP.TXT": "1", "Location.txt": rooms(1), "World.yml": "a: b", "notes.txt": "" }),
  );
  expect([...records.files.keys()]).toEqual(["MAP.TXT", "Location.txt", "World.yml"]);
  expect(records).toMatchObject({ settings: { name: "World.yml", lines: ["a: b"] }, problems: [] });
});

it("gathers tables from one level below", () => {
  const records = readFolder(folder({ "heroes/Warriors.txt": HERO, "foes/Dragons.txt": "Worm 1 2 3 4" }));
  expect([records.heroes[0]?.file, records.monsters[0]?.file]).toEqual([
    "heroes/Warriors.txt",
    "foes/Dragons.txt",
  ]);
});

it("leaves the tables of another world alone", () => {
  const records = readFolder(
    folder({ "map.txt": "sf", "sequel/map.txt": "sf", "sequel/Warriors.txt": HERO }),
  );
  expect(records).toMatchObject({ heroes: [], problems: [] });
});

it.each<Files>([
  { "a/map.txt": "sf", "b/Warriors.txt": HERO },
  { "a/Warriors.txt": HERO, "b/Warriors.txt": HERO },
])("refuses a folder of worlds", (files) => {
  expect(said(readFolder(folder(files)))).toEqual([expect.stringMatching(/^fatal .* in a and b\./)]);
});

it("refuses a missing folder, an empty one and a file", () => {
  expect(said(readFolder(join(folder({}), "none")))).toEqual([
    expect.stringMatching(/^fatal .*does not exist/),
  ]);
  expect(said(readFolder(folder({})))).toEqual(["fatal map.txt:null There is no map."]);
  expect(said(readFolder(join(folder({ a: "" }), "a")))).toEqual([
    expect.stringMatching(/^fatal .*not a folder/),
  ]);
});

it("refuses a file that is past a limit", () => {
  const path = folder({ "map.txt": "sf", "items.txt": "\n".repeat(MAX_WORLD_LINES + 5) });
  expect(said(readFolder(path))).toEqual([expect.stringMatching(/^fatal items.txt.*2,000,000 lines/)]);
  truncateSync(join(path, "items.txt"), MAX_FILE_BYTES + 1);
  expect(said(readFolder(path))).toEqual([expect.stringMatching(/^fatal items.txt.*16 MB/)]);
});

it.skipIf(process.platform === "win32")("does not wait on a pipe", () => {
  const path = folder({});
  execFileSync("mkfifo", [join(path, "map.txt")]);
  expect(said(readFolder(path))).toEqual(["fatal map.txt:null This is not an ordinary file."]);
});
