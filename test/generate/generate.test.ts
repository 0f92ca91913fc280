import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { generate } from "../../src/tools/generate/generate.js";
import { Grid } from "../../src/tools/generate/grid.js";
import { makeQuest } from "../../src/tools/generate/quest.js";
import { phrases, THEMES } from "../../src/tools/generate/word-lists.js";
import { drawZones } from "../../src/tools/generate/zones.js";
import { solve } from "../../src/tools/solve/solve.js";
import { cli, folderOf, start, worldOf } from "../helpers.js";
import { explore } from "./explorer.js";

const generateFiles = (options) => generate(options).files;
const seeds = (count) => [...Array(count).keys()];
const orders = (kind, sizes, count) =>
  sizes.flatMap((size) => seeds(count).map((seed) => ({ kind, size, seed })));
const linesOf = (script) => script.trimEnd().split("\n");

function ending(world, script, setup = {}) {
  const game = start(world, setup);
  game.play(...linesOf(script));
  return game.turn;
}

describe.each(["quest", "dungeon"])("a generated %s", (kind) => {
  test.each([...orders(kind, [3, 4, 7], 2), { kind, size: 16, seed: 9 }])(
    "of size $size from seed $seed is sound, and its scripts end as they say",
    (order) => {
      const files = generateFiles(order);
      const { world, problems } = readWorldTexts(files);
      expect(problems).toEqual([]);
      expect(world).toMatchObject({
        kind,
        geography: { floors: [{ width: order.size, height: order.size }] },
      });
      expect(ending(world, files["solution.txt"])).toMatchObject({ status: "won", moves: world.par });
      expect(ending(world, files["gameover.txt"]).status).toBe("lost");
      expect(
        Object.values(files)
          .join("")
          .match(/\{(?!hero)\w+\}|undefined/g),
      ).toBeNull();
    },
  );

  test("is the same for a seed, and differs between seeds", () => {
    const order = { kind, size: 6, seed: 4 };
    expect(generateFiles(order)).toEqual(generateFiles(order));
    const maps = seeds(6).map((seed) => generateFiles({ ...order, seed })["map.txt"]);
    expect(new Set(maps).size).toBe(6);
  });

  test("passes check and test", () => {
    const folder = folderOf(generateFiles({ kind, size: 10, seed: 2 }));
    expect(JSON.parse(cli(["check", folder, "--json"]).stdout).problems).toEqual([]);
    expect(cli(["test", folder]).status).toBe(0);
  });
});

describe("a quest", () => {
  test("has zones that touch only at their gates, at every size", () => {
    for (const { size, seed } of orders("quest", [3, 4, 5, 7, 10, 16, 40], 6)) {
      const grid = new Grid(size);
      const { zones, gates } = drawZones(grid, SeededDice.from(seed));
      const zoneOf = new Map(zones.flatMap((cells, zone) => cells.map((cell) => [cell, zone])));
      const crossings = [...zoneOf].flatMap(([from, zone]) =>
        grid.around(from).flatMap((into) => (zoneOf.get(into) > zone ? { from, into } : [])),
      );
      expect(new Set(crossings)).toEqual(new Set(gates));
      expect(gates).toHaveLength(zones.length - 1);
    }
  });

  test("names each place differently, even at the largest size", () => {
    const { locations } = readWorldTexts(makeQuest(40, SeededDice.from(1)).files).world;
    expect(locations.length).toBeGreaterThan(1000);
    expect(new Set(locations.map(({ name }) => name)).size).toBe(locations.length);
  });

  test.each(seeds(3))("from seed %i gives no two places of a middling map the same words", (seed) => {
    const { locations } = readWorldTexts(makeQuest(12, SeededDice.from(seed)).files).world;
    const openings = locations.map(({ description }) => description.split("\n")[0]);
    expect(new Set(openings).size).toBe(locations.length);
  });

  test("says truly where each way leads", () => {
    const { geography } = worldOf(generateFiles({ kind: "quest", size: 8, seed: 1 }));
    for (const place of geography.places()) {
      const { description } = place.location;
      const ways = [...description.matchAll(/(north|south|east|west) to the (.+?)(?:,|\.| or )/g)];
      expect(ways).not.toEqual([]);
      for (const [, way, name] of ways) expect(geography.beside(place, way).location.name).toBe(name);
    }
  });

  test.each(orders("quest", [3, 5], 3))("of size $size from seed $seed has no dead end", (order) => {
    const { deadEnds, deadEndsSearched } = solve(worldOf(generateFiles(order)), { states: 200_000 });
    expect(deadEnds).toEqual([]);
    expect(deadEndsSearched).not.toBe("none");
  });

  test("would have a dead end if its doors shut again", () => {
    const files = generateFiles({ kind: "quest", size: 3, seed: 0 });
    const shutting = files["world.yaml"].replace(/until: \{ any: \[ (\{ has: .*? \}).*/, "until: $1");
    expect(solve(worldOf({ ...files, "world.yaml": shutting }), { states: 200_000 }).deadEnds).not.toEqual(
      [],
    );
  });

  test.each(orders("quest", [3, 6, 10], 3))(
    "of size $size from seed $seed is won in time by a player with no map",
    (order) => {
      const world = worldOf(generateFiles(order));
      const { status, moves } = explore(world);
      expect(status).toBe("won");
      expect(world.moves).toBeLessThanOrEqual(3 * moves + 5);
    },
  );

  test.each(seeds(3))("from seed %i can't be won with any one of its gates kept shut", (seed) => {
    const files = generateFiles({ kind: "quest", size: 7, seed });
    const gates = files["world.yaml"].match(/^ {4}until: .*\n/gm);
    expect(gates).toHaveLength(3);
    for (const until of gates) {
      const world = worldOf({ ...files, "world.yaml": files["world.yaml"].replace(until, "") });
      expect(solve(world, { states: 50_000, deadEnds: false }).result).toBe("unwinnable");
    }
  });

  test("has words enough in every theme for the largest map", () => {
    const { moods } = phrases;
    for (const { districts, keys, treasures } of THEMES) {
      expect(districts.length).toBeGreaterThanOrEqual(6);
      expect(Object.keys(keys).length).toBeGreaterThanOrEqual(5);
      expect(Object.keys(treasures).length).toBeGreaterThanOrEqual(4);
      expect(districts.filter(({ air }) => !moods[air])).toEqual([]);
    }
  });
});

describe("a dungeon", () => {
  test.each(orders("dungeon", [3, 8, 20], 4))(
    "of size $size from seed $seed is won on the worst dice",
    (order) => {
      const files = generateFiles(order);
      const worst = files["world.yaml"]
        .replace("damage: 2-5", "damage: 2")
        .replace("hp: 4-8", "hp: 8")
        .replace("damage: 1-4", "damage: 4");
      expect(worst).not.toMatch(/: \d+-\d+/);
      expect(files["solution.txt"]).toContain("fight");
      expect(ending(worldOf({ ...files, "world.yaml": worst }), files["solution.txt"]).status).toBe("won");
    },
  );

  test.each(seeds(3))("from seed %i has the solver's figure as its par", (seed) => {
    const world = worldOf(generateFiles({ kind: "dungeon", size: 6, seed }));
    expect(solve(world, { states: 50_000, deadEnds: false })).toMatchObject({ moves: world.par, seed: null });
  });
});

describe("adventure generate", () => {
  test("shows the seed that it drew, and writes that seed's world", () => {
    const cwd = folderOf();
    const { status, stdout } = cli(["generate", "campus"], "", { cwd });
    expect(status).toBe(0);
    expect(stdout).toContain("adventure ./campus");
    const seed = Number(/from seed (\d+)/.exec(stdout)[1]);
    const folder = join(cwd, "campus");
    const written = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
    expect(Object.fromEntries(written)).toEqual(generateFiles({ kind: "quest", size: 6, seed }));
    expect(cli([folder, "--expect", "win"], readFileSync(join(folder, "solution.txt"))).status).toBe(0);
  });

  test("leaves a folder that is in use alone", () => {
    const folder = folderOf({ "map.txt": "mine" });
    expect(cli(["generate", folder, "--kind", "dungeon"])).toMatchObject({ status: 2, stdout: "" });
    expect(readdirSync(folder)).toEqual(["map.txt"]);
    expect(readFileSync(join(folder, "map.txt"), "utf8")).toBe("mine");
  });

  test.each([
    ["--size", "2", "from 3 to 40"],
    ["--size", "41", "from 3 to 40"],
    ["--size", "4.5", "from 3 to 40"],
    ["--seed", "-1", "whole number"],
    ["--kind", "party", "quest, dungeon"],
    ["--seed", "x", "whole number"],
  ])("refuses %s %s", (option, value, message) => {
    const folder = join(folderOf(), "new");
    const { status, stderr } = cli(["generate", folder, option, value]);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
    expect(existsSync(folder)).toBe(false);
  });
});
