import { describe, expect, test } from "vitest";
import { blows, enemyOf, heroOf, only, party, stateOf } from "./tables.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const damages = (game, by) => blows(game, by).map(({ damage }) => damage);

describe("damage", () => {
  test("an attack is (strength + weapons) x 0.35, and a monster's is damage x 0.25, each soaked", () => {
    const bare = party(["Brand"]);
    bare.play("d", "a");
    expect([damages(bare, "hero"), damages(bare, "enemy")]).toEqual([[175], [100]]);

    const armed = party(["Brand"]);
    armed.play("buy dirk", "buy sword", "buy mail", "d", "a");
    expect([damages(armed, "hero"), damages(armed, "enemy")]).toEqual([[263], [50]]);
  });

  test("a spell is damage x (1 + dexterity / 10000) x 0.9, soaked; it costs mana and is kept", () => {
    const game = party(["Sable", "Brand"]);
    game.play("buy heat ray for sable", "d", "cast heat ray on 2");
    expect(damages(game, "hero")).toEqual([99]);
    expect(game.turn.enemies.map(({ hp }) => hp)).toEqual([500, 401]);
    expect(game.turn.heroes[0]).toMatchObject({ mp: 700, inventory: ["Heat Ray"] });
  });

  test("a hit deals at least 1", () => {
    const game = party(["Sable"], { tables: only("Slug 5 1 900000 0") });
    game.play("d", "a");
    expect([damages(game, "hero"), damages(game, "enemy")]).toEqual([[1], [1]]);
  });

  test("every coefficient is the world's to change", () => {
    const game = party(["Brand"], { yaml: "figures: { attack: 0.1, monster-attack: 1, soak: 3000 }" });
    game.play("d", "a");
    expect([damages(game, "hero"), damages(game, "enemy")]).toEqual([[75], [400]]);
  });

  test.each([
    ["Wisp Foot", 40, 0.4, 0.2],
    ["Blur", 500, 0.6, 0.6],
  ])("%s against a dodge of %i: they dodge %d and %d of the time", (name, dodge, heroRate, enemyRate) => {
    const game = party([name], {
      tables: only(`Slug 5 1 900000 ${dodge}`),
      yaml: "figures: { monster-hp: 10000 }",
    });
    game.play("d", "fight");
    const rate = (by) => blows(game, by).filter(({ dodged }) => dodged).length / blows(game, by).length;
    expect(blows(game, "hero")).toHaveLength(3000);
    expect(Math.abs(rate("enemy") - heroRate)).toBeLessThan(0.03);
    expect(Math.abs(rate("hero") - enemyRate)).toBeLessThan(0.03);
  });
});

test.each([
  ["chill", { damage: { min: 360, max: 360 }, defence: 1000, dodge: 10 }],
  ["heat ray", { damage: { min: 400, max: 400 }, defence: 900, dodge: 10 }],
  ["jolt", { damage: { min: 400, max: 400 }, defence: 1000, dodge: 9 }],
])("%s cuts one figure by a tenth, for the rest of the battle", (spell, figures) => {
  const game = party(["Sable"], {
    tables: only("Drake 5 400 1000 10"),
    yaml: "figures: { monster-dodge: 0 }",
  });
  game.play(`buy ${spell}`, "d", `cast ${spell}`, "a");
  expect(enemyOf(game)).toMatchObject(figures);
});

test("a dodged spell costs its mana and cuts nothing", () => {
  const yaml = "figures: { dodge-cap: 1, regain: 0 }";
  const game = party(["Sable"], { tables: only("Drake 5 400 1000 200"), yaml });
  game.play("buy heat ray", "d", "cast heat ray");
  expect(enemyOf(game)).toMatchObject({ hp: 500, defence: 1000 });
  expect(heroOf(game).mp).toBe(700);
});

describe("a round", () => {
  test("each hero acts, then each monster; the summary follows", () => {
    const game = party(["Brand", "Sable"]);
    game.play("d", "attack 1");
    expect(game.text).toContain("Sable's turn");
    expect(blows(game, "enemy")).toEqual([]);
    game.play("attack 2");
    expect(
      blows(game, "enemy")
        .map(({ attacker }) => attacker)
        .sort(),
    ).toEqual(["Crab", "Drake"]);
    expect(game.text).toMatch(
      /round ends \(heroes regain 10% [\s\S]*Brand HP 440.*\nEnemies: 1\. \w+ HP 325\/500; 2\. \w+ HP 465/,
    );
  });

  test("HP and MP then grow by a tenth of what is left, up to full", () => {
    const game = party(["Sable"]);
    game.play("buy heat ray", "d", "cast heat ray");
    expect(heroOf(game)).toMatchObject({ hp: 440, mp: 770 });
    game.play("a", "a", "a");
    expect(heroOf(game).mp).toBe(1000);
  });

  test("a fallen hero neither acts, regains nor is struck, and is restored and paid with the rest", () => {
    const tables = { ...only("Drake 5 1200 0 0"), "Warriors.txt": "Brand 0 400 0 0 0 5" };
    const fell = seeds(30).flatMap((seed) => {
      const game = party(["Petra", "Brand"], { tables, seed, yaml: "figures: { attack: 1 }" });
      game.play("d", "attack 1", "attack 2");
      return heroOf(game).hp === 0 ? [game] : [];
    });
    expect(fell.length).toBeGreaterThan(5);
    for (const game of fell) {
      expect(game.text).toMatch(/Petra \(fallen\); Brand HP 500\/500\n.*Drake HP 100/);
      expect(game.text).toContain("Brand's turn");
      game.play("a");
      expect(heroOf(game)).toMatchObject({ hp: 300, experience: 4, gold: 2500 });
    }
  });

  test("information is free, and changing gear or drinking takes the turn", () => {
    const game = party(["Brand"]);
    game.play("buy mail", "buy vest", "buy salve", "d", "i");
    expect(game.text).toMatch(/1 +(Drake|Crab) +5 +500\/500 +50 +175 +0%/);
    expect(stateOf(game).battle.round).toBe(1);
    game.play("equip vest");
    expect(damages(game, "enemy")).toEqual([80]);
    game.play("drink salve");
    expect(stateOf(game).battle.round).toBe(3);
    expect(game.turn.heroes[0].inventory).toEqual(["Vest", "Mail"]);
  });

  test("keys and menus do what one line does", () => {
    const played = (...lines) => {
      const game = party(["Sable", "Brand"]);
      game.play("buy heat ray for sable", "d", ...lines);
      return game.turn;
    };
    const { heroes, enemies } = played("cast heat ray on 2", "attack 1");
    for (const lines of [
      ["k", "1", "2", "a", "1"],
      ["C", "1", "2", "A", "1"],
      ["4", "1", "2", "1", "1"],
      ["cast heat_ray 2", "attack 1"],
      ["cast heat ray at 2", "hit 1"],
      [`cast heat on ${enemies[1].name}`, `attack ${enemies[0].name}`],
    ])
      expect(played(...lines), lines.join()).toMatchObject({ heroes, enemies });
  });
});

describe("the monsters", () => {
  test("are one for each hero, at the highest hero's level, with level x 100 HP", () => {
    const game = party(["Petra", "Brand", "Sable"]);
    game.play("d");
    expect(stateOf(game).battle.enemies).toMatchObject(Array(3).fill({ level: 5, hp: 500 }));
  });

  test("of the nearest level are scaled by the ratio, but for their dodge", () => {
    const game = party(["Petra"], { tables: only("Near 2 300 500 20\nFar 5 1 1 1") });
    game.play("d");
    expect(enemyOf(game)).toMatchObject({ name: "Near", level: 3, hp: 300, defence: 750, dodge: 20 });
    expect(enemyOf(game).damage).toEqual({ min: 450, max: 450 });
  });

  test("meet three steps in ten onto open country, and none onto a market", () => {
    const game = party(["Brand"], {
      map: "$ n",
      tables: only("Slug 5 1 0 0"),
      yaml: "figures: { experience: 0 }",
    });
    let battles = 0;
    for (let step = 0; step < 1000; step++) {
      game.play("d");
      if (stateOf(game).battle) battles++;
      game.play("fight", "a");
      expect(stateOf(game).battle).toBeNull();
    }
    expect(Math.abs(battles - 300)).toBeLessThan(45);
  });
});

describe("the end of a battle", () => {
  test("two level-7 monsters give each hero 4 experience and 700 gold, and all are restored", () => {
    const tables = { ...only("Drake 7 400 0 0"), "Warriors.txt": "Brand 100 1000 0 200 0 7" };
    const game = party(["Brand", "Sable"], { tables });
    game.play("buy heat ray for sable", "d", "fight");
    expect(game.turn.heroes).toMatchObject([
      { experience: 4, gold: 700, hp: 700 },
      { experience: 4, gold: 5600, hp: 500, mp: 1000 },
    ]);
  });

  test.each([
    ["Warriors.txt", { strength: 1100, agility: 220, dexterity: 420 }],
    ["Paladins.txt", { strength: 1100, agility: 210, dexterity: 440 }],
    ["Sorcerers.txt", { strength: 1050, agility: 220, dexterity: 440 }],
  ])("a level costs level x 10 experience, and raises the skills of %s", (file, skills) => {
    const tables = { ...only("Slug 5 1 0 0"), [file]: "Ash 300 1000 200 400 0 5" };
    const game = party(["Ash"], { tables, yaml: "figures: { experience: 53 }" });
    game.play("d", "fight");
    expect(game.text).toContain("Ash reaches level 6: +100 HP, +");
    expect(heroOf(game)).toMatchObject({
      level: 6,
      experience: 3,
      hp: 600,
      maxHp: 600,
      maxMp: 330,
      ...skills,
    });
  });

  test("one win can bring several levels", () => {
    const game = party(["Brand"], { yaml: "figures: { experience: 111 }" });
    game.play("d", "fight");
    expect(heroOf(game)).toMatchObject({ level: 7, experience: 1 });
  });

  test("running works half the time and pays nothing; failing gives the monsters their turn", () => {
    const fled = seeds(300).filter((seed) => {
      const game = party(["Brand"], { seed });
      game.play("d", "run");
      const away = game.turn.mode === "explore";
      const hp = away ? 500 : 440;
      expect(game.turn).toMatchObject({ moves: away ? 2 : 1, heroes: [{ hp, gold: 2000, experience: 0 }] });
      return away;
    });
    expect(Math.abs(fled.length - 150)).toBeLessThan(26);
  });

  test("the game is lost when all have fallen", () => {
    const game = party(["Brand", "Petra"], { tables: only("Drake 5 9000 9000 0") });
    game.play("d", "fight");
    expect(game.turn).toMatchObject({ status: "lost", heroes: [{ hp: 0 }, { hp: 0 }] });
  });
});

describe("fight", () => {
  test("goes for the monster that is soonest silenced", () => {
    const game = party(["Brand", "Petra"], { tables: only("Soft 5 400 0 0\nHard 5 400 3000 0") });
    game.play("d", "fight");
    expect(blows(game, "hero").slice(0, 2)).toMatchObject([{ target: "Soft" }, { target: "Soft" }]);
  });

  test("casts only what beats an attack, and drinks only in danger", () => {
    const game = party(["Sable"], { tables: only("Drake 5 500 300 0") });
    game.play("buy chill", "buy 2 salves", "d", "fight");
    expect(game.text).toContain("Sable casts Chill x3.");
    expect(game.text).not.toContain("drinks");

    const brawler = party(["Brand"], { tables: only("Drake 5 560 2500 0") });
    brawler.play("buy chill", "buy 3 salves", "d", "fight");
    expect(brawler.text).not.toContain("casts");
    const { events } = brawler.reply;
    const first = events.findIndex(({ type }) => type === "drank");
    expect(events[first - 1]).toMatchObject({ round: 3, heroes: [{ hp: 156 }] });
  });

  test("gives a row for each whole round, and the last blows in words", () => {
    const game = party(["Sable"], { tables: only("Drake 5 500 300 0") });
    expect(game.play("buy chill", "d")).toContain("Drake (level 5 Dragon: hits hard) attacks!");
    expect(game.play("fight").split("\n").slice(0, 7)).toEqual([
      "HP after each round (heroes regain 10% of the HP and MP they have left):",
      "Round  Sable  Drake",
      "1      426    348",
      "2      358    196",
      "3      294    44",
      "Sable casts Chill x3.",
      "Sable hits Drake for 54 damage. Drake is defeated!",
    ]);
  });

  test("the menu gives a spell's cost, and leaves changes for the worse to the pack", () => {
    const game = party(["Sable"]);
    const menu = game.play("buy dirk", "buy bow", "buy chill", "d");
    expect(menu).toMatch(/cast Chill \(100 MP, 99 damage\)\s+5\. pack\.\.\./);
    expect(menu.slice(menu.indexOf("1. attack"))).not.toMatch(/equip|swap/);
    expect(game.play("5")).toMatch(/swap to Dirk[\s\S]*unequip Long Bow/);
  });
});

describe("the boss", () => {
  const lair = (names, damage) =>
    party(names, { map: "$ $ $ f", yaml: `boss: king\nenemies: { king: { hp: 900, damage: ${damage} } }` });

  test("has its HP and its blows for each hero, and its fall wins", () => {
    const game = lair(["Brand", "Sable", "Petra"], 40);
    game.play("d", "d", "d", "a", "a", "a");
    expect(enemyOf(game).maxHp).toBe(2700);
    expect(damages(game, "enemy")).toEqual([10, 10, 10]);
    expect(game.play("fight")).not.toContain("experience");
    expect(game.turn.status).toBe("won");
  });

  test("the party is told its odds one step away, and `go to lair` stops there", () => {
    const game = lair(["Brand"], 4000);
    expect(game.play("d")).not.toContain("The lair is");
    expect(game.play("go to lair")).toMatch(/The lair is one step east\.\n.*none of 20 .*not ready/);
    expect(game.turn.mode).toBe("explore");
    expect(lair(["Brand"], 40).play("i")).toMatch(/20 in 20 .*You are ready/);
  });

  test("asking for the odds changes nothing, the dice included", () => {
    const game = lair(["Wisp Foot"], 400);
    const { dialogue: _, ...before } = stateOf(game);
    game.play("i", "goals");
    expect(stateOf(game)).toMatchObject(before);
  });
});
