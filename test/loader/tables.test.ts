import { describe, expect, it } from "vitest";
import { read, said } from "./reading.js";

const WARRIORS = { "Warriors.txt": "Brann 10 20 30 40 50 2" };

describe("heroes", () => {
  it.each([
    "Name/mana/strength/agility/dexterity/starting money/starting experience\nOld_Brann \t100  700 500\t600 2500 3\n\n",
    "Old_Brann 100 700 500 600 2500 3",
    "Old Brann 100 700 500 600 2,500 3 # the smith",
    "Name,MP,Strength,Agility,Dexterity,Gold,Level\nOld Brann,100,700,500,600,2500,3",
    "Name/mana/strength agility/dexterity/starting_money/starting_experience\nOld_Brann/100/700/500/600/2500/3",
    "name level mp strength dexterity agility gold\nOld_Brann 3 100 700 600 500 2500",
  ])("reads %j", (text) => {
    const records = read({ "data/paladins.TXT": text });
    expect(records.heroes).toMatchObject([
      {
        calling: "paladin",
        name: "Old Brann",
        mp: 100,
        strength: 700,
        agility: 500,
        dexterity: 600,
        gold: 2500,
        level: 3,
      },
    ]);
    expect(said(records, "data/paladins.TXT")).toEqual([]);
  });

  it("skips a column that it has no use for", () => {
    const records = read({
      "Warriors.txt": "Name/HP/mana/strength/agility/dexterity/money/level\nBrann 9 1 2 3 4 5 6",
    });
    expect(records.heroes).toMatchObject([{ mp: 1, level: 6 }]);
    expect(said(records, "Warriors.txt")).toEqual([
      expect.stringContaining('Warriors.txt:1 The game has no use for "hp"'),
    ]);
  });
});

describe("monsters and wares", () => {
  it("reads each kind", () => {
    const records = read({
      ...WARRIORS,
      "Spirits.txt": "Name/level/damage/defense/dodge chance\nWisp 1 20 30 40%",
      "Weapons.txt": "Name/cost/level/damage/required hands\nPike 90 2 300 2",
      "Armory.txt": "Name/cost/required level/damage reduction\nJerkin 40 1 80",
      "Fire_Spells.txt": "Name/mana cost/cost/required level/damage\nEmber 15 60 1 200",
    });
    expect(records.monsters).toMatchObject([
      { breed: "spirit", level: 1, damage: 20, defence: 30, dodge: 40 },
    ]);
    expect(records.wares).toMatchObject([
      { kind: "weapon", cost: 90, level: 2, damage: 300, hands: 2 },
      { kind: "armor", armor: 80 },
      { kind: "fire", cost: 60, damage: 200, mana: 15 },
    ]);
  });

  it.each([
    ["Tonic 10 1 5 HP/MP", ["health", "mana"], 0],
    ["Tonic,10,1,5,Strength,Defense", ["strength", "defence"], 0],
    ["Tonic 10 1 5\t\tAll Health/Agility", ["health", "agility"], 0],
    ["Tonic 10 1 5 All", ["health", "mana", "strength", "dexterity", "agility", "defence"], 0],
    ["Tonic 10 1 5 Mana/Charm", ["mana"], 1],
    ["Magic_Tonic 10 1 5", ["mana"], 1],
    ["Tonic 10 1 5", ["health"], 1],
  ])("reads the potion %j", (text, attributes, warnings) => {
    const records = read({ ...WARRIORS, "Potions.txt": text });
    expect(records.wares).toMatchObject([{ amount: 5, attributes }]);
    expect(said(records, "Potions.txt")).toHaveLength(warnings);
  });

  it.each([
    ["Club 10 1 50", "3 numbers where 4"],
    ["Club 10 one 50 1", '"one" is not a whole number'],
    ["Club,about 10,1,50,1", "3 numbers where 4"],
    ["Club -10 1 50 1", "cost is negative"],
    ["Club 10 1 50 3", "1 or 2 hands"],
    ["Pike 90 2 300 2", "already on line 1"],
  ])("reports the row %j", (row, message) => {
    const records = read({ ...WARRIORS, "Weaponry.txt": `Pike 90 2 300 2\n${row}` });
    expect(records.wares).toHaveLength(1);
    expect(said(records, "Weaponry.txt")).toEqual([
      expect.stringMatching(`^warning Weaponry.txt:2 .*${message}`),
    ]);
  });
});

describe("a party world", () => {
  it("needs no map, and names the missing tables in one warning", () => {
    const { problems } = read(WARRIORS);
    expect(problems.map(({ severity }) => severity)).toEqual(["warning"]);
    expect(problems[0].message.match(/\w+\.txt/g)).toHaveLength(11);
  });

  it("needs a hero", () => {
    expect(said(read({ "Dragons.txt": "Worm 1 2 3 4" }))).toEqual([
      expect.stringMatching(/^fatal map.txt:null/),
    ]);
  });

  it("may lend one table to a world with a map", () => {
    expect(read({ "map.txt": "s$f", "Armory.txt": "Jerkin 40 1 80" }).problems).toEqual([]);
  });
});
