import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIGURES } from "../../src/engine/battle/figures.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { balance } from "../../src/tools/balance/balance.js";
import { ROOT, start } from "../helpers.js";

const pageOf = (name) => readFileSync(join(ROOT, "docs", name), "utf8");
const exampleOn = (name) => ({ "world.yaml": /```yaml\n([^`]+)```/.exec(pageOf(name))[1] });
const solution =
  "search well, buy pitchfork for Wren, buy pot lid for Osric, e, fight, w, buy bell for Osric, e, e";
const { world, problems } = readWorldTexts(exampleOn("party.md"));
const purses = (game) => game.turn.heroes.map(({ gold }) => gold);

test("the page's quest has a party, a market, and gold from a rule and a battle, and its solution wins", () => {
  expect([world.kind, world.battle, problems]).toEqual(["quest", "party", []]);
  const game = start(world);
  const gold = solution.split(", ").map((line) => {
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
  const listed = [
    ...pageOf("battles.md")
      .split("## figures")[1]
      .matchAll(/^\| `([a-z-]+)` \| ([\d.]+) \|/gm),
  ].map(([, key, value]) => [key.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), Number(value)]);
  expect(Object.fromEntries(listed)).toEqual(FIGURES);
});

test("the small dungeon of the page on battles loads cleanly, and can be won", () => {
  const mine = readWorldTexts(exampleOn("battles.md"));
  expect(mine.problems).toEqual([]);
  const [, careful] = balance(mine.world, { battles: 5, seeds: 10 }).styles;
  expect(careful.won).toBeGreaterThan(7);
});
