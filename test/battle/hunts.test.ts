import { describe, expect, test } from "vitest";
import { fightCarefully, fightHeedlessly, trials, trialWins } from "../../src/engine/battle/odds.js";
import { riskAt, risksOf, WORTH } from "../../src/engine/battle/risk.js";
import { huntsOf, postedHunts } from "../../src/engine/handlers/hunts.js";
import { huntNews } from "../../src/view/hunts.js";
import { marketTable } from "../../src/view/market.js";
import { drawTable } from "../../src/view/rich/table.js";
import { bundled, start } from "../helpers.js";
import { blows, enemyOf, heroOf, party, stateOf } from "../party/tables.js";

const yaml = `
  figures: { regain: 0, run: 1, hero-dodge: 0 }
  enemies:
    boar:
      names: Old Boar
      hunt: { notice: It ate the fence. }
      escort: piglet
      level: 5
      hp: 100
      damage: 200
      gold: 70
      experience: 9
      then: [{ score: 5 }]
      abilities: [{ name: Stamp, power: 2, everyone: true }, { name: Gore, power: 2 }]
    piglet: { level: 5, hp: 300, damage: 0 }
    wolf: { hunt: { notice: Later., if: { defeated: boar } } }`;
const hunters = (names = ["Brand", "Sable"]) => party(names, { yaml });

describe("a hunt", () => {
  test("is posted at a market, with its band, pay and odds, and reading it throws no dice", () => {
    const game = hunters();
    const { dice } = stateOf(game);
    expect(game.turn.choices.filter((line) => line.startsWith("hunt"))).toEqual(["hunt Old Boar"]);
    expect(game.play("hunt")).toMatch(
      /Old Boar, with Piglet\nIt ate the fence.\nPays 570 gold and 13 experience each.*Risk: low with care, low with "fight"/,
    );
    expect(stateOf(game).dice).toBe(dice);
    game.play("1");
    expect(game.turn).toMatchObject({ mode: "battle", moves: 0 });
    expect(party(["Brand"], { yaml, map: "s $" }).play("hunt boar")).toContain("posted in the markets");
  });

  test("is scaled to the party's size and levels", () => {
    const figures = (names) => {
      const game = hunters(names);
      game.play("hunt boar");
      return [enemyOf(game).hp, enemyOf(game).damage.max];
    };
    expect([["Brand"], ["Petra"], ["Brand", "Sable"]].map(figures)).toEqual([
      [100, 200],
      [100, 120],
      [200, 400],
    ]);
  });

  test("is done, and paid for, only when the whole band is down", () => {
    const game = hunters();
    game.play("hunt boar", "attack 1", "run", "back");
    expect(game.turn).toMatchObject({ score: 0, choices: expect.arrayContaining(["hunt Old Boar"]) });
    game.play("hunt boar", "attack 1", "fight");
    expect([game.turn.score, heroOf(game).gold, heroOf(game).experience]).toEqual([5, 2570, 13]);
    expect(game.turn.choices.filter((line) => line.startsWith("hunt"))).toEqual(["hunt Wolf"]);
  });

  test("shares a blow at everyone, and lands a single one on the hero that it named", () => {
    const game = hunters();
    expect(game.play("hunt boar")).toContain("100 to everyone (25 if defended)");
    game.play("defend", "attack 2");
    expect(
      blows(game, "enemy")
        .slice(0, 2)
        .map(({ damage }) => damage),
    ).toEqual([25, 100]);
    const { targets, damage } = game.turn.enemies[0].intent;
    game.play("attack 2", "attack 2");
    expect(blows(game, "enemy")[0]).toMatchObject({ target: targets[0], damage: damage[0] });
  });
});

test("the hunts are spread over the markets, mildest first, and a win takes down only its own notice", () => {
  const ids = [..."abcdefghi"];
  const enemies = ids.map((id) => `${id}: { hp: 1, hunt: { notice: Wanted. } }`);
  const game = party(["Brand"], { yaml: `enemies: { ${enemies} }`, map: "$ $ $ $ $ $ $" });
  const board = () => postedHunts(game.session.game).map(({ id }) => id);
  const [first, ...rest] = board();
  game.play(`hunt ${first.toUpperCase()}`, "fight");
  const left = board();
  expect(left).toEqual(expect.arrayContaining(rest));
  expect(left).not.toContain(first);
  for (const _ of left) game.play("hunt 1", "fight");
  expect(huntNews(game.session.game)).toBe("No hunt is posted here. The nearest market with one is 1 east.");
  const boards = ids.slice(3).map(() => game.play("d") && board());
  expect(new Set([first, ...left, ...boards.flat()])).toEqual(new Set(ids));
  expect(["abc".includes(first), boards.at(-1).toSorted().join("")]).toEqual([true, "ghi"]);
});

test("an ambush takes the place of roaming monsters while its condition holds, until its band is beaten", () => {
  const met = (when) => {
    const yaml = `
  figures: { encounter: 1 }
  enemies:
    thief: { ambush: { if: ${when} }, escort: dog, hp: 10, damage: 0 }
    dog: { hp: 10, damage: 0 }`;
    const game = party(["Brand", "Sable"], { yaml, map: "$ n n" });
    return [1, 2].map(() => {
      game.play("d");
      const { name, maxHp } = enemyOf(game);
      game.play("fight");
      return name === "Thief" && maxHp;
    });
  };
  expect([met("{ gold: 1 }"), met("{ gold: 99999 }")]).toEqual([
    [20, false],
    [false, false],
  ]);
});

describe("a party battle", () => {
  const fighting = (...shopping) => {
    const game = party(["Brand", "Sable"], { yaml: "figures: { regain: 0, hero-dodge: 0 }" });
    game.play(...shopping, "d");
    return game;
  };

  test("lets a hero spend their turn and potion on an ally", () => {
    const game = fighting("buy salve for brand");
    game.session.game.heroes[1].takeDamage(200);
    expect(game.turn.choices).toEqual(expect.arrayContaining(["defend", "give Salve to Sable"]));
    expect(game.play("give salve to sable")).toContain("Brand gives Sable the Salve: +150 HP");
    expect([heroOf(game).pack, heroOf(game, 1).hp, stateOf(game).battle.turn]).toEqual([[], 450, 1]);
  });

  test("shows the damage that each blow then deals, and marks what a spell has cut", () => {
    const game = fighting("buy heat ray for sable");
    expect(game.text).toMatch(
      /Damage to expect on Brand: 100 from \w+ and 100 from[\s\S]*attack... \(damage 175 \/ 175\)/,
    );
    game.play("attack 1");
    expect(blows(game, "hero")[0].damage).toBe(175);
    expect(game.play("cast fire on 2")).toMatch(/\[defence -10%\][\s\S]*\(damage 175 \/ 184\)/);
  });

  test.each([
    ["attack dragon", "Drake"],
    ["kill the exoskeleton", "Crab"],
    ["sable, attack the crab", "Crab"],
    ["stab crab", "Crab"],
    ["swing sword at drake", "Drake"],
    ["cast fire on dragon", "Drake", "Heat Ray"],
    ["cast ice crab", "Crab", "Chill"],
    ["heat ray on the crab", "Crab", "Heat Ray"],
    ["freeze drake", "Drake", "Chill"],
    ["attack crab with fire", "Crab", "Heat Ray"],
    ["use chill on dragon", "Drake", "Chill"],
  ])("understands %j", (line, target, spell = undefined) => {
    const game = party(["Sable", "Brand"]);
    game.play("buy heat ray for sable", "buy chill for sable", "d", line);
    const blow = game.reply.events.find(({ type }) => type === "blow");
    expect([blow.blow.target, blow.spell?.name]).toEqual([target, spell]);
  });

  test("examine tells of the one enemy or hero, for no turn", () => {
    const game = fighting();
    expect(game.play("examine dragon")).toMatch(
      /^Drake \(Dragon: hits hard\): 500\/500 HP, hits Brand for 100, takes 175[^\n]*\n$/,
    );
    expect(game.play("x sable")).not.toContain("Brand");
    expect(stateOf(game).battle.turn).toBe(0);
  });
});

describe("a market", () => {
  const packs = (game) => game.turn.heroes.map(({ inventory }) => inventory.join());

  test.each([
    ["buy 2 bows", ["Long Bow", "Long Bow"]],
    ["buy two salves for the sorcerer", ["", "Salve,Salve"]],
    ["buy salve x3 for brand", ["Salve,Salve,Salve", ""]],
    ["buy fire spell for sable", ["", "Heat Ray"]],
    ["buy vest and dirk for brand and sable", ["Dirk,Vest", "Dirk,Vest"]],
    ["sable, buy a dirk", ["", "Dirk"]],
    ["buy vest for everyone", ["Vest", "Vest"]],
  ])("understands %j", (line, bought) => {
    const game = party(["Brand", "Sable"]);
    game.play(line);
    expect(packs(game)).toEqual(bought);
  });

  test("says why it sells fewer than were asked for", () => {
    expect(party(["Brand"]).play("buy 3 bows")).toMatch(/buys the Long Bow[\s\S]*Long Bow: sold out/);
    expect(party(["Wisp Foot"]).play("buy 3 salves")).toContain("has 0 gold");
    expect(party(["Brand"]).play("buy 99 salves")).toContain("from 1 to 20");
  });

  test("foretells the blow that a weapon then deals", () => {
    const game = party(["Brand"]);
    expect(game.play("examine bow")).toContain("deal 263 to a typical enemy, against 175 now");
    game.play("buy bow", "d", "attack");
    expect(blows(game, "hero")[0].damage).toBe(263);
  });

  test("keeps its columns at a width of 50, with each effect under its row", () => {
    const { session } = start(bundled("legends"), { party: ["Rillifane", "Gaerdal", "Amaryllis"] });
    const [{ head, rows }] = marketTable(session.game);
    const lines = drawTable(head, rows, 50).map((line) => line.replace(/\p{Cc}\[\d+m/gu, ""));
    expect([lines.length, Math.max(...lines.map(({ length }) => length)) <= 50]).toEqual([34, true]);
    expect(lines.join("\n")).toMatch(/Bow +300( +\d+→\d+){3}\n +damage 500, 2 hands/);
  });
});

test("Legends warns of uneven levels, and of setting out unarmed", () => {
  const legends = bundled("legends");
  const even = start(legends, { party: ["Kalabar", "Parzival"] });
  expect(start(legends, { party: ["Rillifane", "Skoraeus"] }).text).toContain(
    "Skoraeus Stonebones (level 4) will fall",
  );
  expect(even.text).not.toContain("will fall");
  expect(even.play("m", "buy bow for kalabar", "leave")).toContain("Parzival has no weapon");
  expect(even.play("m", "buy bow for parzival", "leave")).not.toContain("no weapon");
});

test("a notice's risks are those of all the trials, and care is never the greater", () => {
  const played = start(bundled("legends"), { party: ["Kalabar", "Parzival"] });
  played.play("m", "buy bow for kalabar", "buy bow for parzival", "buy breastplate for kalabar");
  const { game } = played.session;
  const seen = huntsOf(game.world).map((quarry) => {
    const score = (play) => [...trials(game, quarry, play)].reduce((sum, trial) => sum + WORTH[trial], 0);
    const heedless = score(fightHeedlessly);
    const careful = Math.max(heedless, score(fightCarefully));
    expect(risksOf(game, quarry)).toEqual({ careful: riskAt(careful), heedless: riskAt(heedless) });
    return riskAt(careful);
  });
  expect(new Set(seen).size).toBeGreaterThan(1);
});

test.each([
  [["buy 2 healing potions for kalabar"]],
  [["buy 2 potions for kalabar", "1"]],
  [["buy 2 potions", "healing potion", "kalabar"]],
])("%j buys two", (lines) => {
  const game = start(bundled("legends"), { party: ["Kalabar", "Parzival"] });
  game.play(...lines);
  expect(game.turn.heroes[0].inventory).toEqual(["Healing Potion", "Healing Potion"]);
});

test("a hunt that is always won, but always costs a hero, is no low risk", () => {
  const yaml = `
  figures: { hero-dodge: 0 }
  enemies:
    boar:
      hunt: { notice: Wanted. }
      level: 5
      hp: 500
      damage: 9000
      abilities: [{ name: Gore, once: true, pierces: true }, { name: Pant, power: 0 }]`;
  const played = party(["Brand", "Sable"], { yaml });
  const { game } = played.session;
  expect(trialWins(game, huntsOf(game.world)[0])).toBe(20);
  expect(played.play("hunt")).toContain('Risk: high with care, high with "fight"');
});
