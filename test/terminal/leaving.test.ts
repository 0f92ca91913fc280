import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf } from "../helpers.js";
import { corridor, count, KEYS, playInShell } from "./playing.js";

/** Prints the game's process id, and the terminal's settings before and after it. */
const WATCHED = `stty -g; sh -c 'echo "pid $$"; exec "$@"' sh "$@"; echo "exit $?"; stty -g; echo over; read _`;
const pidOf = (game) => Number(/pid (\d+)/.exec(game.text)[1]);
const signal = (name) => (game) => process.kill(pidOf(game), name);

async function expectRestored(game, code) {
  await game.until(() => game.text.endsWith("\nover"));
  const lines = game.raw.split("\r\n");
  expect(game.rows).toContain(`exit ${code}`);
  expect(lines.at(-3)).toBe(lines[0]);
  expect(game.emulator.modes.bracketedPasteMode).toBe(false);
  expect(game.raw).not.toContain("\x1b[?25l");
}

describe.skipIf(process.platform === "win32")("leaving the terminal as it was found", () => {
  test.each([
    ["Ctrl-C", 130, (game) => game.type("half a li\x03")],
    ["Ctrl-C in the menu", 130, (game) => game.type(`Ada\r${KEYS.down}\x03`)],
    ["Ctrl-D", 0, (game) => game.type("\x04")],
    ["SIGINT", 130, signal("SIGINT")],
    ["SIGTERM", 143, signal("SIGTERM")],
    ["SIGHUP", 129, signal("SIGHUP")],
  ])("after %s", async (way, code, leave) => {
    const game = playInShell(WATCHED, ["dungeon"]);
    await game.sees("What is your name?");
    expect(game.emulator.modes.bracketedPasteMode).toBe(true);
    leave(game);
    await expectRestored(game, code);
    expect(game.text.includes("Input ended.")).toBe(way === "Ctrl-D");
  });

  test("after a crash", async () => {
    const folder = folderOf({ "crash.cjs": 'process.on("SIGUSR2", () => { throw new Error("a fault"); });' });
    const env = { NODE_OPTIONS: `--require "${join(folder, "crash.cjs")}"` };
    const game = playInShell(WATCHED, ["dungeon"], { env });
    await game.sees("What is your name?");
    signal("SIGUSR2")(game);
    await expectRestored(game, 2);
    expect(game.text).toContain("stopped unexpectedly: a fault");
  });

  test("while Ctrl-Z has it stopped", async () => {
    const script = 'set -m; stty -g; "$@"; echo; stty -g; echo stopped; read _; fg >/dev/null';
    const game = playInShell(script, [corridor()]);
    await game.sees("north");
    game.type("ea\x1a");
    await game.until(() => game.text.endsWith("stopped"));
    const lines = game.raw.split("\r\n");
    expect(lines.at(-3)).toBe(lines[0]);
    game.type("\r");
    await game.sees("north", "> ea|");
    game.type("st\r");
    await game.sees("Moves 1");
    expect(count(game.text, "1 north")).toBe(1);
    game.type("quit\r");
    expect(await game.ended()).toBe(0);
  });

  test("with the game sent to a file, which gets a clean transcript", async () => {
    const file = join(folderOf(), "game.txt");
    const game = playInShell('"$@" > "$FILE"', [corridor()], { env: { FILE: file } });
    game.type("eaxx\x7f\x7fst\rquit\r");
    expect(await game.ended()).toBe(0);
    const transcript = readFileSync(file, "utf8");
    expect(transcript).toMatch(/\n> east\n[\s\S]*\n> quit\n/);
    expect(transcript).toMatch(/^[ -~\n]*$/);
  });
});
