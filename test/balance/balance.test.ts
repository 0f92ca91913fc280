import { describe, expect, test } from "vitest";
import { balance } from "../../src/tools/balance/balance.js";
import { sectionsOf } from "../../src/tools/balance/tables.js";
import { cli, drawn, folderOf, questFiles, worldOf } from "../helpers.js";
import { only, partyFiles } from "../party/tables.js";

const QUICK = { battles: 40, games: 3 };
const dungeonOf = (map, yaml = "") =>
  worldOf({ "map.txt": drawn(map), ...(yaml ? { "world.yaml": yaml } : {}) });
const faults = ({ flags }) => flags.map(({ enemy, fault }) => `${enemy} ${fault}`);

describe("a dungeon", () => {
  test("a stock fight is always won, and costs 2.8 HP on average", () => {
    const [row] = balance(dungeonOf("s m f"), { battles: 5000, games: 0 }).battles;
    expect(row).toMatchObject({ enemy: "monster", gear: "none", battles: 5000, winRate: 1, mostRounds: 4 });
    expect(Math.abs(row.meanDamage - 2.8)).toBeLessThan(0.15);
  });

  test("rounds and harm are counted exactly", () => {
    const world = dungeonOf("s m f", "hero: { damage: 3 }\nenemies: { ogre: { hp: 10, damage: 2 } }");
    const { battles, games } = balance(world, QUICK);
    expect(battles).toMatchObject([{ medianRounds: 4, mostRounds: 4, meanDamage: 6, won: 40 }]);
    expect(games).toMatchObject([{ games: 3, won: 3, medianBattles: 1, medianMoves: 2 }]);
  });

  test("the bot goes back for a potion, and on through every floor", () => {
    const yaml = "hero: { damage: 3 }\nenemies: { ogre: { hp: 4, damage: 13 } }";
    const world = worldOf({ "map1.txt": "s i m m f", "map2.txt": "s n f", "world.yaml": yaml });
    expect(balance(world, QUICK).games).toMatchObject([{ won: 3, medianBattles: 2, medianMoves: 8 }]);
  });

  test("with its finish walled off, the bot gives up", () => {
    expect(balance(dungeonOf("s m # f"), QUICK).games).toMatchObject([{ won: 0, unfinished: 3 }]);
  });
});

describe("flags", () => {
  test("name an enemy that can't be beaten, one that can't hurt, and no other", () => {
    const enemies = "{ god: { hp: 900, damage: 9 }, moth: { damage: 0 }, rat: { hp: 6 } }";
    expect(faults(balance(dungeonOf("s m f", `enemies: ${enemies}`), QUICK))).toEqual([
      "god unbeatable",
      "moth harmless",
    ]);
  });

  test("spare an enemy that the quest's own sword can beat", () => {
    const yaml = "items: { Sword: { damage: 40 } }\nenemies: { troll: { at: 2, hp: 80, damage: 9 } }";
    const report = balance(worldOf(questFiles({ map: "1 2", items: "1 -1 0 Sword", yaml })), QUICK);
    expect(report.battles).toMatchObject([
      { enemy: "troll", gear: "none", won: 0 },
      { enemy: "troll", gear: "best", won: 40, medianRounds: 2 },
    ]);
    expect(report).toMatchObject({ flags: [], games: [] });
  });

  test("judge a table's monster at the level where it is met, and not one that is never met", () => {
    const tables = only("Fair 3 300 300 0\nTitan 7 90000 90000 0\nMoth 8 4 900 0\nUnmet 1 0 0 0");
    expect(faults(balance(worldOf(partyFiles({ tables })), { battles: 5, games: 0 }))).toEqual([
      "Titan unbeatable",
      "Moth harmless",
    ]);
  });

  test("a battle that never ends is counted, and cuts its row short", () => {
    const world = dungeonOf("s m f", "hero: { damage: 0 }\nenemies: { moth: { damage: 0 } }");
    const report = balance(world, { games: 1 });
    expect(report.battles).toMatchObject([{ battles: 3, unfinished: 3, won: 0 }]);
    expect(faults(report)).toEqual(["moth unbeatable", "moth harmless"]);
    expect(sectionsOf(world, report)[0].notes.join()).toContain("never ended");
  });
});

describe("a party world", () => {
  const world = worldOf(partyFiles());

  test("has rows by size, level and gear", () => {
    const rows = balance(world, QUICK).battles.map(
      ({ size, level, gear }) => `${size ?? `L${level}`} ${gear}`,
    );
    const groups = [1, 2, 3, "L3", "L5"];
    expect(rows).toEqual(
      groups.flatMap((group) => ["none", "shopped", "grown"].map((gear) => `${group} ${gear}`)),
    );
  });

  test("gives the same report for the same seed, and another for another", () => {
    expect(balance(world, { ...QUICK, seed: 5 })).toEqual(balance(world, { ...QUICK, seed: 5 }));
    expect(balance(world, { ...QUICK, seed: 6 }).battles).not.toEqual(
      balance(world, { ...QUICK, seed: 5 }).battles,
    );
  });

  test("follows the world's figures", () => {
    const deadly = worldOf(
      partyFiles({ yaml: "figures: { monster-attack: 50, hero-dodge: 0, attack: 0.01 }" }),
    );
    const bare = balance(deadly, QUICK).battles.filter(({ gear }) => gear === "none");
    expect(bare).toMatchObject(Array(5).fill({ won: 0, medianRounds: 1 }));
  });

  test("reports its progress from start to near the end", () => {
    const shares = [];
    balance(world, { ...QUICK, onProgress: (done, total) => shares.push(done / total) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1) > 0.9 && shares.at(-1) <= 1]).toEqual([0, true]);
  });
});

describe("the command", () => {
  test("prints tables, or JSON alone, with no progress in a pipe", () => {
    const args = ["balance", folderOf(partyFiles()), "--battles", "20", "--games", "2", "--seed", "3"];
    const { status, stdout, stderr } = cli(args);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/Roaming monsters +2 heroes( +\d+% in \d+){3}/);
    expect(JSON.parse(cli([...args, "--json"]).stdout)).toEqual(
      balance(worldOf(partyFiles()), { battles: 20, games: 2, seed: 3 }),
    );
  });

  test("says so when a world has no enemies", () => {
    for (const files of [questFiles({ map: "1 2" }), { "map.txt": "s n f" }]) {
      const { status, stdout } = cli(["balance", folderOf(files)]);
      expect([status, stdout]).toEqual([0, expect.stringContaining("has no enemies")]);
    }
  });

  test.each([[["nowhere"]], [["dungeon", "--battles", "0"]], [["dungeon", "--games", "many"]]])(
    "%j can't run",
    (args) => {
      expect(cli(["balance", ...args])).toMatchObject({ status: 2, stdout: "" });
    },
  );
});
