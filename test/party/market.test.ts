import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gearOf, heroOf, only, party, stateOf } from "./tables.js";

/** An item's row of the market's table, without its number. */
const rowOf = (text, name) =>
  text
    .split("\n")
    .map((line) => line.split(/ {2,}/).slice(1))
    .find(([item]) => item?.startsWith(name));

describe("trade", () => {
  test("buying takes the hero's own gold and a copy from the stock", () => {
    const game = party(["Brand", "Sable"]);
    expect(rowOf(game.play("m"), "Long Bow")[0]).toBe("Long Bow x2");
    expect(rowOf(game.play("buy long_bow for Sabel"), "Long Bow")[0]).toBe("Long Bow");
    expect(game.turn).toMatchObject({ mode: "market", moves: 0 });
    expect(game.turn.heroes).toMatchObject([
      { gold: 2000, inventory: [] },
      { gold: 4700, inventory: ["Long Bow"] },
    ]);
    expect(rowOf(game.play("buy bow for brand"), "Long Bow")).toBeUndefined();
  });

  test("selling pays half, rounded down, and the item joins that market's stock alone", () => {
    const game = party(["Brand"], { map: "$ $" });
    game.play("buy dirk", "d", "m", "sell dirk");
    expect(heroOf(game)).toMatchObject({ gold: 2000 - 101 + 50, pack: [], gear: [] });
    expect(rowOf(game.text, "Dirk")[0]).toBe("Dirk x2");
    expect(rowOf(game.play("q", "a", "m"), "Dirk")).toBeUndefined();
  });

  test("keys and menus do what one line does", () => {
    const played = (...lines) => {
      const game = party(["Brand", "Sable"]);
      game.play(...lines);
      return game.turn.heroes;
    };
    const bought = played("buy sword for Sable");
    expect(bought[1].inventory).toEqual(["Sword"]);
    for (const lines of [
      ["m", "b", "2", "2"],
      ["M", "B", "sword", "sable"],
      ["6", "1", "2", "2"],
      ["m", "buy 2 for 2"],
      ["buy Sable a sword"],
    ])
      expect(played(...lines), lines.join()).toEqual(bought);
    expect(played("m", "b", "2", "2", "s", "1")).toEqual(played("buy sword for Sable", "sell sword"));
  });

  test("q leaves the market, and only then the game", () => {
    const game = party(["Brand"]);
    game.play("m", "q");
    expect(game.turn).toMatchObject({ status: "playing", mode: "explore" });
    expect(game.play("Q")).toMatch(/Brand +5 +0\/50 +500\/500 +100\/100 +1000 +200 +0 +2000/);
    expect(game.turn.status).toBe("quit");
  });

  test("one line can buy several, or for everyone", () => {
    const game = party(["Brand", "Sable"]);
    game.play("buy mail for all", "buy 2 salves", "2");
    expect(game.turn.heroes.map(({ inventory }) => inventory)).toEqual([
      ["Mail"],
      ["Mail", "Salve", "Salve"],
    ]);
  });

  test("the table shows what each hero can afford and use, against their gear", () => {
    const game = party(["Sable", "Wisp Foot"]);
    game.play("m", "buy sword for sable", "buy vest for sable", "buy chill for sable");
    const verdicts = (name) => rowOf(game.text, name).slice(-2);
    expect(verdicts("Dirk")).toEqual(["+200", "dear +200"]);
    expect(verdicts("Long Bow")).toEqual(["+200", "dear +500"]);
    expect(verdicts("Mail")).toEqual(["+750", "dear +1000"]);
    expect(verdicts("Maul")).toEqual(["level 6", "level 6"]);
    expect(verdicts("Elixir")).toEqual(["ok", "too dear"]);
    expect(verdicts("Chill")).toEqual(["known", "+31%"]);
    expect(verdicts("Jolt")).toEqual(["+13%", "low MP"]);
  });

  test("heroes who share a first name get columns that tell them apart", () => {
    const tables = { "Paladins.txt": "Sir_Kay 1 1 1 1 1 1\nSir_Tor 1 1 1 1 1 1" };
    expect(party(["Sir Kay", "Sir Tor"], { tables }).play("m")).toMatch(/Effect +Kay +Tor\n/);
  });

  test("no order of buying and selling makes money", () => {
    const order = fc.tuple(
      fc.constantFrom("buy", "buy", "sell", "sell", "equip", "unequip", "drop", "take"),
      fc.constantFrom("dirk", "sword", "bow", "mail", "salve", "chill"),
      fc.constantFrom("Brand", "Sable"),
    );
    const line = fc.oneof(
      {
        weight: 6,
        arbitrary: order.map(
          ([verb, item, hero]) => `${verb} ${item}${/drop|take/.test(verb) ? "" : ` for ${hero}`}`,
        ),
      },
      fc.constantFrom("east", "west", "undo"),
    );
    fc.assert(
      fc.property(fc.array(line, { minLength: 30, maxLength: 60 }), (lines) => {
        const game = party(["Brand", "Sable"], { map: "$ $" });
        for (const each of lines) {
          game.play(each);
          const { heroes, itemsHeld } = game.session.game;
          const gold = heroes.reduce((sum, { record }) => sum + record.gold, 0);
          expect(itemsHeld.reduce((sum, { cost }) => sum + cost, gold)).toBeLessThanOrEqual(7000);
        }
      }),
      { numRuns: 40, seed: 1 },
    );
  });
});

describe("gear", () => {
  test("two hands hold two small weapons or one great one", () => {
    const game = party(["Brand"]);
    game.play("buy dirk", "buy sword", "buy bow");
    expect(gearOf(game)).toEqual(["Dirk", "Sword"]);
    game.play("swap to bow");
    expect(gearOf(game)).toEqual(["Long Bow"]);
    game.play("unequip bow", "equip sword");
    expect(gearOf(game)).toEqual(["Sword"]);
  });

  test("what is bought is used at once if it is better, and one armour is worn", () => {
    const game = party(["Brand"]);
    game.play("buy vest", "buy mail", "buy dirk", "buy bow", "buy sword");
    expect(gearOf(game)).toEqual(["Long Bow", "Mail"]);
    game.play("wear vest");
    expect(gearOf(game)).toEqual(["Long Bow", "Vest"]);
  });

  test("a potion is used up, and raises each attribute that it names", () => {
    const game = party(["Brand"]);
    game.play("buy 2 elixirs", "drink elixir");
    const raised = { hp: 500, mp: 160, strength: 1060, dexterity: 260, agility: 60, defence: 60 };
    expect(heroOf(game)).toMatchObject(raised);
    expect(game.play("i")).toMatch(/has 60 defence from potions; carries Elixir \(/);
  });
});

describe("bad input gets its reason, and costs neither the turn nor gold", () => {
  const SHOPPED = ["buy bow for sable", "buy dirk for sable", "buy jolt for sable", "buy salve for sable"];
  const BATTLE = [...SHOPPED, "buy chill for brand", "d"];
  const KILLED = [...BATTLE, "attack 1", "attack 1"];
  test.each([
    [[], "buy sword for wisp", "Wisp Foot has 100 gold, and the Sword costs 400."],
    [[], "buy maul for brand", "Brand is level 5, and the Maul needs level 6."],
    [[], "buy trebuchet for brand", 'no "trebuchet" for sale'],
    [[], "buy 99", 'no number "99"'],
    [[], "buy 0", 'no number "0"'],
    [[], "buy sword for Nobody", '"nobody" is not one of the party'],
    [[], "sell sword", 'not carrying any "sword"'],
    [SHOPPED, "sell bow for brand", "Brand has no Long Bow."],
    [SHOPPED, "buy jolt for sable", "Sable already knows Jolt."],
    [SHOPPED, "equip dirk", "Sable holds the Long Bow, and the Dirk needs a free hand."],
    [SHOPPED, "drink salve", "Sable is at full health"],
    [BATTLE, "equip dirk", "needs a free hand"],
    [BATTLE, "buy sword for sable", /battle/],
    [BATTLE, "attack 4", 'There is no enemy "4". Pick 1, 2 or 3.'],
    [BATTLE, "attack unicorn", 'No enemy here is called "unicorn".'],
    [BATTLE, "cast fireball on 1", '"fireball"'],
    [BATTLE, "cast chill on 1", "Sable has no Chill."],
    [[...BATTLE, "attack 2"], "drink salve for sable", "It is Brand's turn, not Sable's."],
    [KILLED, "attack 1", "Drake has already fallen."],
    [
      [...BATTLE, "cast jolt on 1", "attack 2", "attack 3"],
      "cast jolt on 1",
      "Sable has 440 MP, and Jolt takes 600 mana.",
    ],
  ])("%#: %j, then %s", (lines, bad, reason) => {
    const game = party(["Sable", "Brand", "Wisp Foot"], { tables: only("Drake 5 100 0 0") });
    game.play(...lines);
    const { dialogue: _, ...before } = stateOf(game);
    expect(game.play(bad)).toMatch(reason);
    expect({ ...stateOf(game), dialogue: undefined }).toEqual(before);
  });
});
