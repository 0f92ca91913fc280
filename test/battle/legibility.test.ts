import { describe, expect, test } from "vitest";
import { runningCost } from "../../src/engine/battle/forecast.js";
import { adviceFor } from "../../src/tools/advice/advice.js";
import { rosterBlocks } from "../../src/view/party.js";
import { drawStory } from "../../src/view/rich/story.js";
import { drawTable } from "../../src/view/rich/table.js";
import { bundled, dungeon, start, worldOf } from "../helpers.js";
import { party } from "../party/tables.js";
import { duel } from "./arena.js";

const advice = ({ session: { game } }) => adviceFor(game.world, game.state);

describe("a hint after a flight", () => {
  const fled = (map, foe) => {
    const yaml = `floors: [{ monsters: [foe] }]\nsounds: { monster: breath, finish: wind }\nenemies: { foe: { ${foe} } }`;
    const game = dungeon(map, { yaml });
    game.play("e", "run");
    return advice(game);
  };

  test("leads back only to an enemy that the hero can beat", () => {
    expect(fled("f s m", "hp: 2, damage: 1").line).toBe("go east");
    expect(fled("f s m", "hp: 200, damage: 9").line).toBe("go west");
  });

  test("warns when that enemy is the only way on", () => {
    expect(fled("s m # f", "hp: 200, damage: 9").nudge).toContain("may well kill you");
  });
});

test("a flight says which way it went, that it was not chosen, and what is there", () => {
  const told = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const game = duel("hp: 40", { seed });
    told.add(game.play("run north").split("\n").slice(0, 2).join(" "));
  }
  expect([...told].sort()).toEqual([
    "You run away! You can't pick the way: chance takes you east. The finish is here. Step back in to face it.",
    "You run away! You can't pick the way: chance takes you west, back the way you came. You are back at the start.",
  ]);
});

test.each([
  ["abilities: [{ name: Smash, power: 3 }]", 44],
  ["abilities: [{ name: Smash, power: 3, wind-up: Up. }]", 50],
  ["abilities: [{ name: Wall, guard: true, counter: 2 }]", 50],
  ["abilities: [{ name: Smash, power: 30 }]", 0],
])("running from %s leaves %i HP, as foretold, and never carries the hero past", (foe, left) => {
  for (let seed = 1; seed <= 4; seed++) {
    const game = duel(foe, { seed, more: "figures: { parting-blow: 0.5 }" });
    expect(Math.max(0, 50 - runningCost(game.session.game).max)).toBe(left);
    expect(game.play("run").includes("You go west, back the way you came")).toBe(left > 0);
    expect([game.turn.heroes[0].hp, game.turn.status]).toEqual([left, left > 0 ? "playing" : "lost"]);
  }
});

test("the menu says what running would cost", () => {
  const label = (ability) =>
    /run away \((.*?)\)/.exec(
      duel(`abilities: [${ability}]`, { more: "figures: { parting-blow: 0.5 }" }).text,
    )?.[1];
  const abilities = ["attack", "{ name: Smash, wind-up: Up. }", "{ name: Smash, power: 30 }"];
  expect(abilities.map(label)).toEqual(["costs 2 HP", "free now", "may kill you"]);
});

test("later heroes of a round are told only of what they can answer", () => {
  const yaml = `
  enemies:
    boar: { hunt: { notice: Big. }, escort: [pig, pig], level: 5, hp: 900, abilities: [{ name: Hex, interrupt: 900 }] }
    pig: { level: 5 }`;
  const game = party(["Brand", "Sable"], { yaml });
  expect(game.play("hunt boar")).toContain("2, 3. Pig will attack");
  expect(game.play("defend")).toMatch(/1\. Boar \(Hex\): too much to stop[^\n]*\nHeroes/);
});

test("Legends' eighteen heroes fit a page of 24 rows, under their heads", () => {
  const lines = drawStory(rosterBlocks(bundled("legends").party), { width: 80, height: 24, measure: 80 });
  expect(lines).toHaveLength(12);
  expect(lines.join("\n")).toMatch(/Hero +Lv +MP[\s\S]*4 Gaerdal +W +7 100 700 600 500 1354 +13 Kalabar/);
  const narrow = drawStory(rosterBlocks(bundled("legends").party), { width: 50, height: 24, measure: 50 });
  expect(narrow.join("\n")).toMatch(/18 +Reverie +S +7 +900 [^\n]*\n.*Hero +Lv/);
});

// Ada's attack deals 4, and her spell 6.
test.each([
  ["abilities: [{ name: Hex, interrupt: 6 }]", "6 more damage stops it"],
  [
    "abilities: [{ name: Hex, interrupt: 7 }]",
    "too much to stop (it takes 7 damage, and you can deal about 6)",
  ],
  ["abilities: [{ name: Hex, interrupt: 12, wind-up: Up. }]", "12 more damage stops it"],
  ["abilities: [{ name: Hex, interrupt: 13, wind-up: Up. }]", "you can deal about 12"],
  ["hp: 5, abilities: [{ name: Hex, interrupt: 20 }]", "only a kill stops it (5 more damage)"],
])("an interrupt of %s reads %j", (foe, words) => {
  expect(duel(foe).text).toContain(words);
});

test("a blow that is the same for every hero is told once", () => {
  const yaml = `
  enemies:
    boar: { hunt: { notice: Big. }, level: 5, damage: 9000, abilities: [{ name: Stamp, everyone: true }] }`;
  expect(party(["Brand", "Sable"], { yaml }).play("hunt boar")).toMatch(
    /Stamp: \d+ to everyone; enough to fell everyone\./,
  );
});

test("a table too tall for 24 lines has its head at the foot too", () => {
  const heads = (length) => {
    const rows = Array.from({ length }, () => ["Ada", "5"]);
    return drawTable(["Hero", "HP"], rows, 80).flatMap((line, at) => (line.includes("Hero") ? at : []));
  };
  expect([heads(16), heads(18)]).toEqual([[0], [0, 19]]);
});

test("in a battle, a part of an enemy's name is the enemy before it is a spell", () => {
  const yaml = `items: { Frost Blizzard: { at: hero, spell: ice, damage: 6, mana: 3 } }
floors: [{ monsters: [foe] }]
enemies: { foe: { names: Sister Frost, hp: 9, damage: 1, description: She glitters. } }`;
  const game = start(worldOf({ "map.txt": "s m f", "world.yaml": yaml }), { name: "Ada" });
  game.play("e");
  expect(game.play("examine frost")).toContain("She glitters.");
});
