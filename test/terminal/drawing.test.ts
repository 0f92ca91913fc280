import chalk from "chalk";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { widest } from "../../src/view/rich/layout.js";
import { MenuGrid } from "../../src/view/rich/menu.js";
import { drawProse } from "../../src/view/rich/prose.js";
import { drawStatus } from "../../src/view/rich/status.js";
import { drawStory } from "../../src/view/rich/story.js";
import { drawTable } from "../../src/view/rich/table.js";
import { mapBlock } from "../../src/view/status.js";
import { drawn, dungeon } from "../helpers.js";

const { level } = chalk;
beforeEach(() => {
  chalk.level = 0;
});
afterEach(() => {
  chalk.level = level;
});

const picture = (lines) => `${lines.join("\n")}\n`;
const mapOf = (game, width, height = 24) =>
  drawStory([mapBlock(game.session.game)], { width, height, measure: width });
const fighter = (name, hp, maxHp, more = {}) => ({ name, hp, maxHp, mana: null, acting: false, ...more });
const standing = (heroes, figures = ["Moves 3"]) => ({ heroes, perilous: true, figures, movesLeft: null });

describe("the map", () => {
  test("has beside it a legend of only what is in view", () => {
    const game = dungeon("s n m\nn i f");
    game.play("east");
    expect(picture(mapOf(game, 40))).toBe(
      drawn(`
        ┌─────────┐
        │ s [*]░░░│  [*] you
        │░░░░░░░░░│  ░░░ unexplored
        └─────────┘   s  start`),
    );
  });

  test("shows the part around the hero of a large one, and which ways it goes on", () => {
    const rows = Array.from({ length: 60 }, () => Array(60).fill("n"));
    rows[0][30] = "s";
    rows[59][59] = "f";
    expect(picture(mapOf(dungeon(rows.map((row) => row.join("")).join("\n")), 23, 12))).toBe(
      drawn(`
        ┌─────────────────────┐
        │░░░░░░░░░[*]░░░░░░░░░│
        │░░░░░░░░░░░░░░░░░░░░░│
        ←░░░░░░░░░░░░░░░░░░░░░→
        │░░░░░░░░░░░░░░░░░░░░░│
        │░░░░░░░░░░░░░░░░░░░░░│
        └──────────↓──────────┘
        [*] you  ░░░ unexplored
        row 1 of 60
        column 31 of 60`),
    );
  });
});

test("HP bars line up, are neither full when hurt nor empty when alive, and leave out fallen enemies", () => {
  const enemies = [fighter("Goblin", 0, 8), fighter("Rat", 1, 100)];
  expect(picture(drawStatus(standing([fighter("Ada", 99, 100)]), enemies, 32))).toBe(
    drawn(`
      ── Moves 3 ─────────────────────
      Ada   HP █████████░ 99/100
      2 Rat HP █░░░░░░░░░  1/100`),
  );
});

test("a table too wide for the page becomes a paragraph for each row", () => {
  const head = ["#", "Item", "Cost", "Weight"];
  const rows = [
    ["1", "Hunting Knife", "200", "1"],
    ["2", "弓", "30", "12"],
  ];
  expect(drawTable(head, rows, 40)).toEqual([
    "#  Item           Cost  Weight",
    "1  Hunting Knife   200       1",
    "2  弓               30      12",
  ]);
  expect(drawTable(head, rows, 22)).toEqual([
    "1 Hunting Knife",
    "  Cost 200  Weight 1",
    "2 弓  Cost 30",
    "  Weight 12",
  ]);
});

test("prose filled to a wider page is filled again, but short lines stay", () => {
  const text =
    "A lane climbs east between the net lofts and the chandlery,\nand gulls follow.\n  KEEP OUT\nSigned";
  expect(drawProse("prose", text, 40)).toEqual([
    "A lane climbs east between the net lofts",
    "and the chandlery, and gulls follow.",
    "  KEEP OUT",
    "Signed",
  ]);
});

test("nothing is drawn wider than the page, and the chosen entry is always in sight", () => {
  chalk.level = 1;
  const words = fc.string({
    unit: fc.constantFrom("a", "word ", "漢", "🐉", "\t", "é"),
    minLength: 1,
    maxLength: 20,
  });
  fc.assert(
    fc.property(
      fc.array(words, { minLength: 1, maxLength: 12 }),
      fc.integer({ min: 20, max: 100 }),
      fc.nat(),
      (texts, width, pick) => {
        const chosen = pick % texts.length;
        const menu = new MenuGrid(texts, width, 4).draw(chosen);
        expect(menu.length).toBeLessThanOrEqual(4);
        expect(menu.find((line) => line.includes("▸"))).toContain(`${chosen + 1} `);
        const party = texts
          .slice(0, 3)
          .map((name) => fighter(name, 5, 1200, { mana: { mp: 3, maxMp: 900 }, acting: true }));
        const lines = [
          ...menu,
          ...drawStatus(standing(party, texts), party, width),
          ...drawTable(texts, [texts], width),
          ...drawProse("things", texts.join(": "), width),
        ];
        expect(widest(lines)).toBeLessThanOrEqual(width);
      },
    ),
    { numRuns: 40 },
  );
});

test("a blocked entry can be told without colour, and moves no column", () => {
  const draw = (idle) => new MenuGrid(["north", "south", "east"], 40, 1, idle).draw(null);
  expect(draw([])).toEqual([" 1 north  2 south  3 east"]);
  expect(draw([false, true])).toEqual([" 1 north (2 south) 3 east"]);
});
