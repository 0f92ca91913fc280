import { describe, expect, test } from "vitest";
import { cli, folderOf } from "../helpers.js";
import { corridor, count, KEYS, play } from "./playing.js";

const PROSE = "The gallery runs on and on, past more portraits of the same duke than anybody could want. ";
const gallery = (text = PROSE.repeat(2)) =>
  corridor({
    map: "1 2",
    items: "",
    locations: `LOCATION 1\n0\nHere.\n${text}\nEND\nLOCATION 2\n0\nFar.\nFar.\nEND`,
  });
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const COLOUR = /\x1b\[[\d;]*m/;

describe("the screen", () => {
  test("follows a resize, keeping the scrollback and the half-typed line", async () => {
    const game = play([gallery()], { rows: 30 });
    await game.sees("north");
    game.type("score\rlook\rinven");
    await game.sees("> look", "> inven|");
    for (const columns of [40, 100, 50]) {
      const written = game.raw.length;
      game.resize(columns);
      await game.until(() => game.raw.includes("Moves", written) && game.cursorRow === "> inven|");
      expect(game.rows.find((row) => row.startsWith("── Moves"))).toHaveLength(columns);
      const once = ["Corridor", "> score", "> look", "── Moves", "1 north", "Tab completes", "> inven"];
      expect(once.map((words) => count(game.text, words))).toEqual(once.map(() => 1));
      const latest = game.rows.slice(game.rows.indexOf("> look") + 1).join(" ");
      expect(latest).toContain(PROSE.repeat(2));
    }
    game.type("\x0c");
    await game.until(() => game.window.startsWith("\n> look") && game.cursorRow === "> inven|");
  });

  test("does not repeat a long unsent line when the window shrinks", async () => {
    const game = play([gallery()], { rows: 40 });
    await game.sees("north");
    game.type(`say ${"la ".repeat(20)}end`);
    await game.until(() => game.cursorRow.endsWith("end|"));
    // As tmux and most terminals do.
    game.emulator.options.reflowCursorLine = true;
    game.resize(30);
    await game.until(() => /^> ….*end\|$/.test(game.cursorRow));
    expect(["> say", "── ", "Corridor"].map((words) => count(game.text, words))).toEqual([0, 1, 1]);
  });

  test("with --plain gives the surroundings in words, and the grid only when asked", async () => {
    const game = play(["dungeon", "--plain", "--name", "Ada"], { columns: 100 });
    await game.sees("1. north (blocked)  2. south");
    game.type("east\r");
    await game.sees("Exits: south, unexplored; east, unexplored; west, start.");
    expect(game.text).not.toContain("x x x");
    game.type("map\r");
    await game.sees("s * x x x");
  });

  test.each(["q", "5"])("says how to resume a game that %s has ended, and that works", async (key) => {
    const home = folderOf();
    const first = play(["dungeon", "--name", "Ada"], { home });
    await first.sees("north");
    first.type(`east\r${key}\r`);
    await first.ended();
    expect(first.text).toContain('start it again and type "resume"');
    const second = play(["dungeon"], { home });
    await second.sees("unfinished");
    second.type("resume\r");
    await second.sees("Moves 1");
  });

  test("wraps wide characters to the window", async () => {
    const game = play([gallery("長い廊下が続いている。".repeat(6))], { columns: 41 });
    await game.sees("north");
    expect(game.folded).toBe(false);
    expect(game.rows.join("")).toContain("長い廊下が続いている。".repeat(6));
  });

  test("fits a party's roster, market and battle into 40 columns", async () => {
    const game = play(["legends", "--seed", "1"], { columns: 40 });
    await game.sees("How many");
    expect(game.window).toContain("Scroll up");
    game.type(`3\r1\r2\r3\rm\rleave\rinfo\r${"d\rs\ra\rw\r".repeat(6)}`);
    await game.sees("fight it out");
    game.type("score\r");
    await game.sees("> score");
    expect(game.folded).toBe(false);
    expect(game.text).toContain("Cost");
    expect(game.text).not.toContain("Scroll up");
    expect(count(game.window, "█████")).toBe(6);
  });

  test("keeps to --width, and has no colour under NO_COLOR", async () => {
    const game = play([gallery(), "--width", "36"], { env: { NO_COLOR: "1" } });
    await game.sees("north");
    game.type(KEYS.down);
    await game.sees("▸1 north", "> go north|");
    expect(Math.max(...game.rows.map((row) => row.length))).toBe(36);
    if (process.platform !== "win32") expect(game.raw).not.toMatch(COLOUR);
  });

  test("is coloured otherwise", async () => {
    const game = play([gallery()]);
    await game.sees("north");
    expect(game.raw).toMatch(COLOUR);
  });

  // Windows' pseudo-terminal adds escape codes of its own.
  test.skipIf(process.platform === "win32").each([
    ["--plain", ["--plain"], {}],
    ["TERM=dumb", [], { TERM: "dumb" }],
  ])("has only plain text with %s, even while a line is edited", async (_, flags, env) => {
    const game = play([corridor(), ...flags], { env });
    await game.sees("Row 1 of 1, column 1 of 3. Exits: east");
    game.type("3\rwxst");
    await game.sees("column 2", "> wxst|");
    game.type(`${KEYS.left.repeat(2)}\x7f`);
    await game.sees("", "> w|st");
    game.type(`e\r${KEYS.up.repeat(2)}`);
    await game.sees("Moves 2", "> go east|");
    game.type("\x15\x04");
    expect(await game.ended()).toBe(0);
    expect(game.text).toMatch(
      /> 3 \(go east\)\n[\s\S]*> west\n[\s\S]*\n>\nInput ended\. The game is saved\./,
    );
    expect(game.raw.replaceAll("\b", "")).toMatch(/^[ -~\r\n]*$/);
  });
});

test("piped text is wrapped to --width between words", () => {
  const { stdout, status } = cli([gallery(), "--width", "30"], "", { home: folderOf() });
  expect(status).toBe(0);
  expect(stdout.split("\n").filter((row) => row.length > 30 || row.startsWith(" "))).toEqual([]);
  expect(stdout.replaceAll("\n", " ")).toContain(PROSE);
});
