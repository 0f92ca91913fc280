import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { FIGURES } from "../../src/engine/battle/figures.js";
import { readWorld } from "../../src/files/read-world.js";
import { balance } from "../../src/tools/balance/balance.js";
import type { BalanceReport } from "../../src/tools/balance/report.js";
import { bundled, ROOT, start } from "../helpers.js";

const FOLDER = join(ROOT, "data", "legends");
const legends = bundled("legends");
const named = (things, name) => things.find((thing) => (thing.name ?? thing.id) === name);

test.each([
  ["solution.txt", "won", "legend"],
  ["gameover.txt", "lost", "ashes"],
])("%s is %s on its last line, with none refused", (file, status, ending) => {
  const game = start(legends);
  for (const line of readFileSync(join(FOLDER, file), "utf8").trimEnd().split(/\r?\n/)) {
    expect(game.turn.status).toBe("playing");
    game.play(line);
    expect(game.reply.outcome, `"${line}": ${game.text}`).toBe("done");
  }
  expect(game.session.game.state).toMatchObject({ status, ending });
});

describe("the tables", () => {
  test("load cleanly, and play by the default figures", () => {
    expect(readWorld(FOLDER).problems).toEqual([]);
    expect(legends.figures).toEqual(FIGURES);
  });

  test("hold the eighteen heroes", () => {
    const rows = legends.party.roster.map(
      ({ calling, name, level, mp, strength, dexterity, agility, gold }) =>
        [calling, name, level, mp, strength, dexterity, agility, gold].join(" "),
    );
    expect(rows).toEqual([
      "warrior Sehanine Monnbow 8 600 700 500 800 2500",
      "warrior Flandal Steelskin 7 200 750 700 650 2500",
      "warrior Eunoia Cyn 6 400 700 600 800 2500",
      "warrior Gaerdal Ironhand 7 100 700 600 500 1354",
      "warrior Muamman Duathall 6 300 900 750 500 2546",
      "warrior Undefeated Yoj 7 400 800 700 400 2500",
      "paladin Sehanine Moonbow 7 300 750 700 700 2500",
      "paladin Garl Glittergold 5 100 600 400 500 2500",
      "paladin Skoraeus Stonebones 4 250 650 350 600 2500",
      "paladin Caliber Heist 8 400 400 400 400 2500",
      "paladin Parzival 7 300 750 700 650 2500",
      "paladin Amaryllis Astra 5 500 500 500 500 2500",
      "sorcerer Kalabar 6 800 850 600 400 2500",
      "sorcerer Skye Soar 5 1000 700 500 400 2500",
      "sorcerer Rillifane Rallathil 9 1300 750 500 450 2500",
      "sorcerer Segojan Earthcaller 5 900 800 650 500 2500",
      "sorcerer Reign Havoc 8 800 800 800 800 2500",
      "sorcerer Reverie Ashels 7 900 800 400 700 2500",
    ]);
  });

  test("hold the classic items and monsters, and the first market sells those items on any map", () => {
    const items = [
      { name: "Bow", cost: 300, level: 2, damage: 500, hands: 2 },
      { name: "Breastplate", cost: 350, level: 3, armor: 600 },
      { name: "Healing Potion", cost: 250, level: 1, amount: 100, attributes: ["health"] },
      { name: "Frost Blizzard", element: "ice", cost: 750, level: 5, damage: 850, mana: 350 },
      { name: "Heat Wave", element: "fire", cost: 450, level: 2, damage: 600, mana: 150 },
      { name: "Electric Arrows", element: "lightning", cost: 550, level: 5, damage: 650, mana: 200 },
    ];
    for (const [seed, item] of items.entries()) {
      expect(named(legends.wares, item.name)).toMatchObject(item);
      expect(start(legends, { seed, party: ["Kalabar"] }).play("m")).toContain(item.name);
    }
    expect(["Rakkshasass", "Chronepsish"].map((name) => named(legends.bestiary, name))).toMatchObject([
      { breed: "spirit", level: 7, damage: { max: 550 }, defence: 600, dodge: 35 },
      { breed: "exoskeleton", level: 7, damage: { max: 650 }, defence: 750, dodge: 60 },
    ]);
  });

  test("have every breed, and something new to buy, at each level from 4 to 15", () => {
    for (let level = 4; level <= 15; level++) {
      const breeds = legends.bestiary.filter((kind) => kind.level === level).map(({ breed }) => breed);
      expect(new Set(breeds).size, `level ${level}`).toBe(3);
      expect(
        legends.wares.some((item) => item.level === level),
        `level ${level}`,
      ).toBe(true);
    }
  });
});

describe("the balance, over 400 battles a row", () => {
  let report: BalanceReport;
  beforeAll(() => {
    report = balance(legends, { battles: 400, games: 20, seeds: 15 });
  });
  const rows = (wanted) =>
    report.battles.filter((row) => Object.entries(wanted).every(([key, value]) => row[key] === value));
  const within = (found, count, figure, least, most) => {
    expect(found).toHaveLength(count);
    for (const row of found) {
      expect(row[figure], JSON.stringify(row)).toBeGreaterThanOrEqual(least);
      expect(row[figure], JSON.stringify(row)).toBeLessThanOrEqual(most);
    }
  };

  test("every battle ends, in a median of 3 to 8 rounds, and no monster is flagged", () => {
    within(report.battles, 45, "battles", 400, 400);
    within(report.battles, 45, "unfinished", 0, 0);
    within(report.battles, 45, "medianRounds", 3, 8);
    expect(report.flags).toEqual([]);
  });

  test("at every size and level, first battles go 45-75% to the unarmed, and 90% or more after shopping", () => {
    within(rows({ boss: false, gear: "none" }), 9, "winRate", 0.45, 0.75);
    within(rows({ boss: false, gear: "shopped" }), 9, "winRate", 0.9, 1);
  });

  test("the boss beats those who walk straight in, and loses to most grown parties of each size", () => {
    within(rows({ boss: true, gear: "shopped" }), 9, "winRate", 0, 0.15);
    within(rows({ boss: true, gear: "grown", level: null }), 3, "winRate", 0.55, 1);
  });

  test("the bot wins at least 70% of games at every size and level, in about 25 battles", () => {
    within(report.games, 9, "won", 14, 20);
    within(
      report.games.filter(({ size }) => size !== null),
      3,
      "medianBattles",
      20,
      31,
    );
  });

  test("hunters who take care reach the dragon in about 10 battles, with new enemies and levels on the way", () => {
    const careful = report.styles.filter(({ style }) => style === "careful");
    within(careful, 1, "won", 9, 15);
    within(careful, 1, "medianBattles", 8, 12);
    within(careful, 1, "medianNovel", 7, 12);
    within(careful, 1, "medianLevels", 2, 4);
  });

  test("in hunts, care wins nine in ten and fight under six", () => {
    const total = (key) => report.hunts.reduce((sum, row) => sum + row[key], 0);
    expect(total("careful") / total("battles")).toBeGreaterThan(0.9);
    expect(total("fight") / total("battles")).toBeLessThan(0.6);
  });

  test.each(["first battle", "boss"])("spells and potions each win more: %s", (against) => {
    const rate = (spells, potions) =>
      report.aids.find((row) => row.against === against && row.spells === spells && row.potions === potions)
        .winRate;
    expect(rate(true, false)).toBeGreaterThan(rate(false, false) + 0.1);
    expect(rate(false, true)).toBeGreaterThan(rate(false, false) + 0.1);
  });
});
