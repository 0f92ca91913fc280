import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIGURES } from "../../src/engine/battle/figures.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { balance } from "../../src/tools/balance/balance.js";
import { ROOT, start } from "../helpers.js";

const page = readFileSync(join(ROOT, "docs", "party.md"), "utf8");
const { "solution.txt": solution, ...files } = Object.fromEntries(
  [...page.matchAll(/^`(\w+\.\w+)`\n\n```\w*\n([^`]+)```/gm)].map(([, name, text]) => [name, text]),
);
const { world, problems } = readWorldTexts(files);
const purses = (game) => game.turn.heroes.map(({ gold }) => gold);

test("the page's quest has a party, a market, and gold from a rule and a battle, and its solution wins", () => {
  expect([world.kind, world.battle, problems]).toEqual(["quest", "party", []]);
  const game = start(world);
  const gold = solution
    .trimEnd()
    .split("\n")
    .map((line) => {
      game.play(line);
      expect(game.reply.outcome, `"${line}": ${game.text}`).toBe("done");
      return purses(game).join("+");
    });
  expect([...new Set(gold)]).toEqual(["100+40", "0+40", "0+0", "300+300", "300+0"]);
  expect(game.turn).toMatchObject({ status: "won", score: 10 });
  expect(game.turn.heroes).toMatchObject([
    { experience: 2, inventory: ["Pitchfork"] },
    { inventory: ["Pot Lid", "Bell"] },
  ]);
});

test("its weapon needs the rule's gold, and its battle needs the weapon", () => {
  expect(start(world).play("buy pitchfork for Wren")).toContain("Wren has 40 gold");
  const rates = Object.fromEntries(
    balance(world, { battles: 200 }).battles.map(({ gear, winRate }) => [gear, winRate]),
  );
  expect(rates.none).toBeLessThan(0.5);
  expect(rates.best).toBeGreaterThan(0.95);
});

test("the page lists every figure with its default", () => {
  const listed = [...page.matchAll(/^\| `([a-z-]+)` \| ([\d.]+) \|/gm)]
    .filter(([, key]) => !key.startsWith("-"))
    .map(([, key, value]) => [key.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), Number(value)]);
  expect(Object.fromEntries(listed)).toEqual(FIGURES);
});
