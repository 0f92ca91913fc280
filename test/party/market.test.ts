import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game } from "../../src/engine/game.js";
import { setStock } from "../../src/engine/things/stock.js";
import { marketTable } from "../../src/view/market.js";
import { drawTable } from "../../src/view/rich/table.js";
import { bundled, questFiles, start, worldOf } from "../helpers.js";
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
    expect(game.play("m", "examine bow")).toContain("2 in stock");
    expect(game.play("buy long_bow for Sabel", "examine bow")).toContain("1 in stock");
    expect(game.turn).toMatchObject({ mode: "market", moves: 0 });
    expect(game.turn.heroes).toMatchObject([
      { gold: 2000, inventory: [] },
      { gold: 4700, inventory: ["Long Bow"] },
    ]);
    expect(rowOf(game.play("buy bow for brand", "look"), "Long Bow")).toEqual([
      "Long Bow",
      "300",
      "sold out",
    ]);
  });

  test("selling pays half, rounded down, and the item joins that market's stock alone", () => {
    const game = party(["Brand"], { map: "$ $" });
    game.play("buy dirk", "d", "m", "sell dirk", "look");
    expect(heroOf(game)).toMatchObject({ gold: 2000 - 101 + 50, pack: [], gear: [] });
    expect(rowOf(game.text, "Dirk")[0]).toBe("Dirk x2");
    expect(rowOf(game.play("q", "a", "m"), "Dirk")).toEqual(["Dirk", "101", "sold out"]);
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
    game.play("m", "buy sword for sable", "buy vest for sable", "buy chill for sable", "look");
    const verdicts = (name) => rowOf(game.text, name).slice(-2);
    expect(verdicts("Dirk")).toEqual(["88→122", "70→105*"]);
    expect(verdicts("Long Bow")).toEqual(["88→122", "70→158*"]);
    expect(verdicts("Mail")).toEqual(["80→50", "100→50*"]);
    expect(verdicts("Maul")).toEqual(["level 6", "level 6"]);
    expect(verdicts("Elixir")).toEqual(["ok", "ok*"]);
    expect(verdicts("Chill")).toEqual(["known", "70→92"]);
    expect(verdicts("Jolt")).toEqual(["88→99", "low MP"]);
  });

  test("rows keep their numbers through a visit, in the table and the question, and so does leave", () => {
    const game = party(["Brand"], { map: "$ $" });
    const rows = () =>
      [...game.play("look").matchAll(/^(\d+) +(\w+(?: [A-Z]\w+)?)/gm)].map(([, n, name]) => `${n}. ${name}`);
    game.play("buy sword", "buy dirk");
    expect(game.play("m")).toContain("3. leave");
    const first = rows();
    expect(game.play("buy mail")).not.toContain("Cost");
    expect(game.play("buy mail")).toContain("Mail: sold out.");
    game.play("sell sword", "sell dirk", "buy sword");
    expect(rows()).toEqual(first);
    const asked = game.play("b");
    for (const row of first) expect(asked).toContain(`${row} (`);
    expect(game.play("back", "undo", "menu")).toContain("3. leave");
    expect(party(["Brand"]).play("m")).toContain("3. leave");
  });

  test("what a market buys and never stocked goes at the end of its table", () => {
    const yaml = `
      hero: { gold: 5 }
      items: { Apple: { cost: 2 }, Pear: { cost: 2 } }
      markets: [{ at: 1, stock: [Pear] }]`;
    const game = start(worldOf(questFiles({ map: "1", items: "1 -1 0 Apple\n-1 -1 0 Pear", yaml })));
    expect(game.play("take apple", "market", "sell apple", "look")).toMatch(/^1 +Pear +2\n2 +Apple +2$/m);
  });

  test("heroes who hold items of one name each sell, or hand over, their own", () => {
    const yaml = `
      heroes: { Ann: { gold: 0 }, Bo: { gold: 0 } }
      party: { members: [Ann, Bo] }
      items: { Coin: { cost: 8 } }
      markets: [{ at: 1, stock: [] }]`;
    const purses = (line) => {
      const game = start(worldOf(questFiles({ map: "1", items: "1 -1 0 Coin\n1 -1 0 Coin", yaml })));
      game.play("take all", "give coin to Bo", line);
      return game.turn.heroes.map(({ gold, inventory }) => [gold, inventory.length]);
    };
    expect(purses("sell coin for Ann")).toEqual([
      [4, 0],
      [0, 1],
    ]);
    expect(purses("sell coin for Bo")).toEqual([
      [0, 1],
      [4, 0],
    ]);
    expect(purses("give coin to Ann")).toEqual([
      [0, 2],
      [0, 0],
    ]);
    expect(purses("give coin to Bo")).toEqual([
      [0, 0],
      [0, 2],
    ]);
  });

  test("the question of whom to buy for says who can", () => {
    expect(party(["Brand", "Wisp Foot"]).play("buy sword")).toContain(
      "1. Brand (has 2000 gold)  2. Wisp Foot (300 gold short)",
    );
  });

  test("any three heroes of Legends see every ware on one line of 80 columns", () => {
    const legends = bundled("legends");
    const { roster } = legends.party;
    const game = new Game(legends, { party: [roster[0]] });
    setStock(
      game,
      game.location,
      legends.wares.flatMap(({ id }) => [id, id, id]),
    );
    for (const [at, first] of roster.entries()) {
      for (const [next, second] of roster.slice(at + 1).entries()) {
        for (const third of roster.slice(at + next + 2)) {
          game.state.heroes = [first, second, third].map((hero) => ({ ...hero, gold: 0 }));
          const [{ head, rows }] = marketTable(game);
          const widths = head.map((title, column) =>
            Math.max(title.length, ...rows.map((row) => row[column].length)),
          );
          const [row] = drawTable(head, [widths.map((width) => "x".repeat(width))], 80).slice(1);
          expect(row, head.join()).toHaveLength(widths.reduce((sum, width) => sum + width) + head.length - 1);
        }
      }
    }
  });

  test("a lone hero in a quest gets a plain price list", () => {
    const yaml = "items: { Lamp: { cost: 5 } }\nmarkets: [{ at: 1, stock: [Lamp] }]";
    const game = start(worldOf(questFiles({ map: "1 2", items: "-1 2 0 Lamp", yaml })));
    expect(game.play("market")).toMatch(
      /^# +Market +Cost\n1 +Lamp +5\nb buys, s sells, q leaves\.\nGold: 0\./,
    );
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
    [BATTLE, "cast meteor on 1", '"meteor"'],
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
