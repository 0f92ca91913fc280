import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cli, ROOT, story } from "../helpers.js";

const read = (page) => readFileSync(join(ROOT, page), "utf8");

test("the README's game is a real one", () => {
  const [, shown] = /```text\n([\s\S]*?)```/.exec(read("README.md"));
  const input = [...shown.matchAll(/^> (.*)$/gm)].map(([, line]) => `${line}\n`).join("");
  expect(cli(["dungeon", "--width", "78"], input).stdout).toBe(shown);
});

test("the README's world can be won", () => {
  const game = story(/```yaml\n([\s\S]*?)```/.exec(read("README.md"))[1]);
  game.play("take candle", "down", "light candle", "take jam", "up");
  expect(game.turn.status).toBe("won");
});

test("CI runs the README's test command", () => {
  const command = read(".ci/run").trimEnd().split("\n").at(-1);
  expect(read("README.md")).toContain(`\n${command} `);
});

test("every link between the pages leads somewhere, and the README lists every page", () => {
  const pages = readdirSync(join(ROOT, "docs")).flatMap((file) =>
    file.endsWith(".md") ? `docs/${file}` : [],
  );
  for (const page of pages) expect(read("README.md")).toContain(`(${page})`);
  for (const page of ["README.md", ...pages]) {
    const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
  }
});
