import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, ROOT } from "../helpers.js";
import { corridor, count, KEYS, play } from "./playing.js";

describe("the prompt", () => {
  test("takes a number, the arrows, Tab and the history, and echoes what each meant", async () => {
    const game = play([corridor()]);
    await game.sees("↓ menu");
    expect(game.window).toMatch(/1 north[\s\S]*6 take Brass Lamp/);
    game.type("get br\t");
    await game.sees("", "> get Brass Lamp|");
    game.type("\r3\r");
    await game.sees("Moves 1");
    game.type(KEYS.down.repeat(4));
    await game.sees("▸4 west", "> go west|");
    game.type("\r");
    await game.sees("Moves 2");
    game.type(KEYS.up.repeat(2) + KEYS.left.repeat(4));
    await game.sees("", "> go |east");
    game.type("\r");
    await game.sees("Moves 3");

    const echoes = game.rows.filter((row) => row.startsWith("> "));
    expect(echoes).toEqual(["> get Brass Lamp", "> go east", "> go west", "> go east"]);
    expect([count(game.text, "1 north"), count(game.text, "Score")]).toEqual([1, 1]);
    expect(game.window).not.toContain("↓ menu");
    game.type("frobnicate\r");
    await game.sees("↓ menu");
  });

  test.each([
    ["returns", "\r", "", "", []],
    ["CRLF", "\r\n", "", "", []],
    ["bracketed newlines", "\n", "\x1b[200~", "\x1b[201~", []],
    ["CRLF, in plain mode", "\r\n", "", "", ["--plain"]],
  ])("plays all of 200 lines pasted with %s", async (_, end, open, close, flags) => {
    const game = play([corridor(), ...flags]);
    await game.sees("north");
    const lines = [...Array.from({ length: 200 }, (_, at) => (at % 2 ? "west" : "east")), "score"];
    game.type(`${open}${lines.join(end)}${end}half${close}`);
    await game.sees("200 used", "> half|");
    expect(game.rows.filter((row) => row.startsWith(">"))).toEqual(
      [...lines, "half"].map((line) => `> ${line}`),
    );
  });

  test("keeps a line longer than the window on one row, and refuses an endless one", async () => {
    const game = play([corridor()], { columns: 40 });
    await game.sees("north");
    game.type(`${"x".repeat(100)}漢字`);
    await game.sees("", `> …${"x".repeat(32)}漢字|`);
    game.type(`${"y".repeat(6000)}\r`);
    await game.sees("skipped");
    expect(game.folded).toBe(false);
  });

  test("pages a menu that is taller than the window", async () => {
    const items = Array.from({ length: 60 }, (_, at) => `1 3 0 Numbered Pebble ${at + 101}`).join("\n");
    const game = play([corridor({ items })], { columns: 40, rows: 14 });
    await game.sees("north");
    game.type("take\r");
    await game.sees("of 61");
    game.type(`${KEYS.down}\x1b[F${KEYS.up}`);
    await game.sees("▸60 Numbered Pebble 160", "> take Numbered Pebble 160|");
    game.type("\r");
    await game.sees("You take");
    expect(game.text).not.toContain("of 61");
  });
});

describe("an ending", () => {
  test.each([[[]], [["--plain"]]])("offers undo, restart or quit %j", async (flags) => {
    const game = play([corridor(), ...flags]);
    await game.sees("north");
    game.type("take lamp\re\re\r");
    await game.sees("restart");
    expect(game.window).toMatch(/You win![\s\S]*1\.? undo +2\.? restart +3\.? quit/);
    game.type("1\r");
    await game.sees("Undone.");
    game.type("e\r2\r");
    await game.until(() => game.text.includes("Starting again"));
    game.type("take lamp\re\re\r3\r");
    expect(await game.ended()).toBe(0);
    expect(count(game.text, "You win!")).toBe(3);
  });

  test.each([
    ["solution.txt", "You win!"],
    ["gameover.txt", "out of moves"],
  ])("comes of typing campus's %s by hand", async (script, ending) => {
    const game = play([]);
    const typed = () => game.rows.filter((row) => /^> \S/.test(row)).length;
    await game.sees("name");
    const lines = readFileSync(join(ROOT, "data", "campus", script), "utf8")
      .trim()
      .split("\n");
    for (const [at, line] of lines.entries()) {
      game.type(`${line}\r`);
      await game.until(() => game.cursorRow === "> |" && typed() === at + 1);
    }
    await game.sees("2 restart");
    expect(game.text).toContain(ending);
  });
});

describe("the autosave", () => {
  test.each([
    ["a quit", (game) => game.type("quit\r")],
    ["a kill", (game) => game.kill(process.platform === "win32" ? undefined : "SIGKILL")],
  ])("brings a game back after %s", async (_, stop) => {
    const [world, home] = [corridor(), folderOf()];
    const first = play([world], { home });
    await first.sees("north");
    expect(first.text).not.toContain("resume");
    first.type("take lamp\re\r");
    await first.sees("Moves 1");
    stop(first);
    await first.ended();

    const second = play([world], { home });
    await second.sees('"resume" brings it back');
    second.type("resume\ri\r");
    await second.sees("carrying: Brass Lamp");
    expect(second.window).toContain("Moves 1");
  });
});
