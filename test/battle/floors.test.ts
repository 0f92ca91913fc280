import { describe, expect, test } from "vitest";
import { Game } from "../../src/engine/game.js";
import { furnishingOf } from "../../src/engine/places/floor-plan.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { playthrough } from "../../src/tools/balance/bot.js";
import { bundled, dungeon, start, worldOf } from "../helpers.js";
import { problemsOf } from "./arena.js";

describe("drawn floors", () => {
  const depths = bundled("depths");
  const games = Array.from({ length: 200 }, (_, seed) => new Game(depths, { seed, name: "Ada" }));

  test("hold what their plans list, and differ from seed to seed", () => {
    for (const { geography } of games) {
      const counts = geography.floors.map(({ letters }) =>
        [..."sf#mi$"].map((letter) => letters.split(letter).length - 1).join(" "),
      );
      expect(counts).toEqual(["1 1 7 6 5 0", "1 1 7 6 4 1", "1 1 7 6 4 1"]);
    }
    expect(new Set(games.map(({ map }) => map.floor.letters)).size).toBe(200);
  });

  test("always have a way to every square, the stairs included, that passes neither the vault nor the stairs", () => {
    for (const game of games) {
      const isVault = (place) => furnishingOf(game, place).enemy && furnishingOf(game, place).loot.length > 0;
      for (const floor of game.geography.floors) {
        const reached = new Set([game.geography.entrance(floor)]);
        for (const place of reached) {
          if (isVault(place) || ["stairs", "finish"].includes(place.location.terrain)) continue;
          for (const { to } of game.geography.linksFrom(place)) reached.add(to);
        }
        expect([reached.size, [...reached].filter(isVault).length]).toEqual([18, 1]);
      }
    }
  });

  test("need no boss, and are drawn even where a vault can't be put aside", () => {
    const yaml =
      "floors: [{ size: 2, walls: 1, vaults: [{ guard: rat, loot: [Gem] }] }]\nitems: { Gem: {} }\nenemies: { rat: { hp: 1 } }";
    for (let seed = 0; seed < 8; seed++) {
      const game = new Game(worldOf({ "world.yaml": yaml }), { seed, name: "Ada" });
      playthrough(game);
      expect([[...game.map.floor.letters].sort().join(""), game.state.status]).toEqual(["#fms", "won"]);
    }
  });
});

describe("a plan for a written map", () => {
  const yaml = `
    hero: { damage: 9 }
    sounds: { monster: snuffling, vault: coins, loot: a creak, finish: wind }
    floors:
      - monsters: [rat]
        loot: [Tonic]
        vaults: [{ guard: ogre, loot: [Axe, Tonic] }]
        rooms: [Porch., Den., Hall., Door., Pantry., Rock., Crypt., Rock.]
    items: { Tonic: { heals: 5 }, Axe: { damage: 3 } }
    enemies: { rat: {}, ogre: { sound: snores } }`;
  const delve = () => dungeon("s m n f\ni # m #", { yaml });

  test("lets the hero hear each next square, until it is emptied", () => {
    const game = delve();
    expect(game.text).toContain("South: a creak. East: snuffling.");
    expect(game.play("e", "attack", "e")).toMatch(
      /^Hall. The room is empty.[\s\S]*South: snores and coins. East: wind.\n/,
    );
  });

  test("lets the hero go to what they have heard", () => {
    const game = delve();
    expect(game.play("e", "attack", "e", "go to chest")).toContain("South: a creak");
    expect(game.play("go to chest")).toContain("You find a Tonic");
  });

  test("gives loot once, in as many copies as are listed, with gear put to use, and saves it", () => {
    const game = delve();
    expect(game.play("s")).toContain("Pantry.\nYou find a Tonic (health +5).");
    expect(game.play("n", "s")).toContain("Pantry. The room is empty.");
    expect(game.play("n", "e", "attack", "e", "s", "attack")).toContain("You equip the Axe.");
    const loaded = delve();
    loaded.session.load(game.session.save(), "It");
    expect(loaded.turn.heroes[0].inventory).toEqual(["Tonic", "Tonic", "Axe"]);
  });
});

test("the map shows the walls beside where the hero has stood, and no others", () => {
  const game = dungeon("s n #\n# n #\n# n f", { yaml: "floors: [{}]" });
  const { map } = game.session.game;
  expect(map.showMap()).toBe("* x x\n# x x\nx x x");
  game.play("s", "e");
  expect(map.showMap()).toBe("s * #\n# x x\nx x x");
});

test("stairs that can be heard are warned of, and silent ones are not", () => {
  const warns = (sounds) => {
    const world = worldOf({ "world.yaml": `sounds: ${sounds}`, "map1.txt": "s f", "map2.txt": "s n f" });
    return start(world, { name: "Ada" }).text.includes("A step east takes the stairs");
  };
  expect([warns("{ stairs: wind }"), warns("{ finish: wind }")]).toEqual([true, false]);
});

test("the classic dungeon gives its rooms and monsters a few words, and sounds", () => {
  const game = start(bundled("dungeon"), { name: "Ada" });
  expect(game.play("e")).toMatch(
    /Cloaks hang on pegs.* The room is empty.[\s\S]*South and east: something breathing./,
  );
  const look = /appears!\n(.*)/.exec(game.play("e"))[1];
  expect(game.play("examine monster")).toContain(look);
});

test.each([
  ["floors: [{ size: 2, walls: 3 }]", {}, "needs 5 squares, and it has 4"],
  ["floors: [{ monsters: [[]] }]", {}, "nothing to pick"],
  ["floors: [{ loot: [Gem] }]", {}, 'Unknown item "Gem"'],
  ["floors: [{}]\nmap: { size: 3 }", {}, "already says how"],
  ["floors: [{ walls: 2 }]", { "map.txt": "s f" }, '"walls" has no effect'],
  ["floors: [{}, {}]", { "map.txt": "s f" }, "2 floors here, and 1 map file"],
  [
    "floors: [{ monsters: [rat] }]\nenemies: { rat: {} }",
    { "map.txt": "s f" },
    'needs 1 of "m", and its map has 0',
  ],
  ["floors: [{}]\nrooms: { Hall: { description: Bare. } }", {}, "Only a map of letters"],
])("%j is a mistake that is named", (yaml, files, message) => {
  expect(problemsOf(readWorldTexts, yaml, files)).toEqual([expect.stringContaining(message)]);
});
