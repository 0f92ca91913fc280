import { describe, expect, test } from "vitest";
import { Game } from "../../src/engine/game.js";
import { Enemy } from "../../src/engine/model/enemy.js";
import { Entity } from "../../src/engine/model/entity.js";
import { GameMap } from "../../src/engine/model/game-map.js";
import { dungeon, quest, start, worldOf } from "../helpers.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const FIXED = "enemies:\n  rat: { hp: 4, damage: 3 }\nhero: { damage: 2 }";

describe("the name question", () => {
  const ask = () => start(worldOf({ "map.txt": "s n\nn f" }));

  test("takes a name, then shows it over the HP, the map and the menu", () => {
    const game = ask();
    expect(game.turn.mode).toBe("question");
    expect(game.play("Ada")).toContain(
      "Ada\nHP: 25/25\n* x\nx x\n1. north  2. south  3. east  4. west  5. quit",
    );
  });

  test.each(["", "Hero"])("takes the default for %j", (line) => {
    const game = ask();
    game.play(line);
    expect([game.hero.name, game.turn.mode, game.turn.moves]).toEqual(["Hero", "explore", 0]);
  });

  test.each(["go east", "e", "3"])("plays the whole command %j after showing the start", (line) => {
    const game = ask();
    expect(game.play(line)).toMatch(/\* x\nx x\n[\s\S]*s \*\nx x/);
    expect([game.hero.name, game.turn.position]).toEqual(["Hero", [0, 1]]);
  });

  test.each(["Drop Dead Fred", "Kill Bill", "Go", "Mary Ann", "constructor", "Hope", "Max 2"])(
    "takes %j as a name",
    (name) => {
      const game = ask();
      game.play(name);
      expect(game.hero.name).toBe(name);
    },
  );

  test("takes a command about nothing that exists for a command", () => {
    const game = ask();
    game.play("take pen");
    expect([game.hero.name, game.turn.mode]).toEqual(["Hero", "explore"]);
  });

  test("can be quit", () => {
    const game = ask();
    expect(game.play("quit")).toContain("Moves: 0");
    expect(game.turn.status).toBe("quit");
  });
});

describe("moving", () => {
  test("starts on s, or else in the corner", () => {
    expect(dungeon("n n\ns f").turn.position).toEqual([1, 0]);
    expect(dungeon("n n\nn f").turn.position).toEqual([0, 0]);
  });

  test("a step off the edge changes nothing", () => {
    const game = dungeon("s f");
    const before = game.session.game.snapshot();
    expect(game.play("north")).toContain("can't go that way");
    expect({ ...game.session.game.state, dialogue: null }).toEqual({ ...before, dialogue: null });
  });

  test("tells of an empty room, the start and the finish", () => {
    const game = dungeon("s n f");
    expect(game.play("e")).toContain("empty");
    expect(game.play("w")).toContain("back at the start");
    game.play("e", "e");
    expect(game.turn).toMatchObject({ status: "won", moves: 4 });
  });

  test("floors lead on with the same HP and the same map object", () => {
    const files = { "map1.txt": "s m f", "map2.txt": "f\ns", "world.yaml": FIXED };
    const game = start(worldOf(files), { name: "Ada" });
    const { map } = game;
    expect(game.play("e", "fight", "e")).toContain("floor 2 of 2");
    expect(game.turn).toMatchObject({ status: "playing", position: [1, 0], heroes: [{ hp: 22 }] });
    expect([game.map, map.size]).toEqual([map, { rows: 2, columns: 1 }]);
    game.play("n");
    expect(game.turn).toMatchObject({ status: "won", moves: 3 });
  });
});

describe("a duel", () => {
  test("rolls every name, 4-8 HP, and blows of 2-5 and 1-4", () => {
    const seen = { names: new Set(), hp: new Set(), hero: new Set(), enemy: new Set() };
    for (const seed of seeds(200)) {
      const game = dungeon("s m f", { seed });
      game.play("e");
      seen.names.add(game.turn.enemies[0].name);
      seen.hp.add(game.turn.enemies[0].maxHp);
      game.play("fight");
      for (const event of game.reply.events) if (event.type === "blow") seen[event.by].add(event.blow.damage);
      expect(game.hero.hp).toBeGreaterThanOrEqual(13);
    }
    expect([...seen.names].sort()).toEqual(["Ghoul", "Goblin", "Skeleton", "Vampire", "Zombie"]);
    expect([seen.hp, seen.hero, seen.enemy].map((set) => [...set].sort().join(""))).toEqual([
      "45678",
      "2345",
      "1234",
    ]);
  });

  test("the hero strikes first, and a dead monster does not strike back", () => {
    const game = dungeon("s m f", { yaml: FIXED });
    expect(game.play("e")).toContain("1. attack (2 damage)  2. run away");
    game.play("1");
    expect(game.turn).toMatchObject({ heroes: [{ hp: 22 }], enemies: [{ hp: 2 }], moves: 1 });
    game.play("attack");
    expect(game.turn).toMatchObject({ heroes: [{ hp: 22 }], enemies: [], mode: "explore" });
    expect(game.map.row(0)).toEqual(["s", "n", "f"]);
  });

  test("a hero at 0 HP loses, and HP stops there", () => {
    const game = dungeon("s m f", { yaml: "enemies:\n  ogre: { hp: 99, damage: 20 }" });
    game.play("e", "fight");
    expect(game.turn).toMatchObject({ status: "lost", heroes: [{ hp: 0 }] });
  });

  test("there is no walking away", () => {
    const game = dungeon("s m f");
    game.play("e", "east");
    expect(game.turn).toMatchObject({ mode: "battle", moves: 1 });
  });

  test("running costs a move and no HP, leaves the monster, and wakes nothing", () => {
    const ends = new Set();
    for (const seed of seeds(40)) {
      const game = dungeon("# m #\ns m f\n# i #", { seed });
      game.play("e", "2");
      expect(game.turn).toMatchObject({ status: "playing", mode: "explore", moves: 2, heroes: [{ hp: 25 }] });
      expect(game.map.row(1)[1]).toBe("m");
      ends.add(game.turn.position.join());
    }
    expect([...ends].sort()).toEqual(["0,1", "1,0", "1,2", "2,1"]);
  });

  test("a new monster is rolled after a flight", () => {
    const game = dungeon("s m", { yaml: FIXED });
    game.play("e", "attack", "run", "e");
    expect(game.turn.enemies).toEqual([{ name: "Rat", hp: 4, maxHp: 4, intent: null }]);
  });

  test("running never takes a one-way door, and fires no enter rule", () => {
    const yaml = `
      enemies: { rat: { at: 2 } }
      locks: [{ into: 2, from: 3 }]
      rules: [{ enter: 1, then: [{ score: 1 }] }]`;
    for (const seed of seeds(20)) {
      const game = quest({ map: "1 2 3", yaml }, { seed });
      game.play("e", "run");
      expect(game.turn).toMatchObject({ position: [0, 0], score: 1 });
    }
  });

  test("with nowhere to go, running is refused", () => {
    const game = quest({ map: "1 2", yaml: "enemies: { rat: { at: 2 } }\nlocks: [{ into: 1 }]" });
    expect(game.play("e", "run")).toContain("nowhere to run");
    expect(game.turn).toMatchObject({ mode: "battle", moves: 1, choices: ["attack", "fight"] });
  });

  test("a fight that nobody can win hands back", () => {
    const game = dungeon("s m", { yaml: "hero: { damage: 0 }\nenemies: { mist: { damage: 0 } }" });
    expect(game.play("e", "fight")).toContain("drags on");
  });

  test("a potion waits until it is needed", () => {
    const game = dungeon("s i m", { yaml: FIXED });
    game.play("e");
    expect(game.map.row(0)[1]).toBe("i");
    game.play("e", "fight", "w");
    expect([game.hero.hp, game.map.row(0)[1]]).toEqual([25, "n"]);
  });
});

describe("the model", () => {
  test("an entity's damage stops at 0, heals in full and prints itself", () => {
    const { hero } = dungeon("s f");
    expect(hero).toBeInstanceOf(Entity);
    hero.takeDamage(20);
    expect(`${hero}`).toBe("Ada\nHP: 5/25");
    hero.takeDamage(20);
    expect(hero.hp).toBe(0);
    hero.heal();
    expect(hero.hp).toBe(25);
  });

  test("a hero walks and attacks in the game's own state", () => {
    const game = dungeon("s n\nm n", { yaml: FIXED });
    game.hero.goEast();
    game.hero.goSouth();
    game.hero.goNorth();
    game.hero.goWest();
    game.hero.goSouth();
    const [rat] = game.session.game.enemies;
    expect(rat).toBeInstanceOf(Enemy);
    expect(game.hero.attack(rat)).toEqual({
      attacker: "Ada",
      target: "Rat",
      dodged: false,
      damage: 2,
      fell: false,
    });
    expect(game.turn).toMatchObject({ moves: 5, enemies: [{ hp: 2 }] });
  });

  test("the singleton map serves the game that is given it, and no other", () => {
    const world = worldOf({ "map.txt": "s m\nn f" });
    const map = GameMap.getInstance();
    new Game(world, { name: "Ada", map });
    new Game(world, { name: "Bo" }).hero.goSouth();
    map.reveal([0, 1]);
    expect(GameMap.getInstance().showMap()).toBe("* m\nx x");
    map.removeAt([0, 1]);
    expect(map.row(0)).toEqual(["s", "n"]);
  });

  test("a large map shows a window around the hero", () => {
    const rows = Array.from({ length: 40 }, (_, row) =>
      row === 20 ? `${"n".repeat(20)}s${"n".repeat(19)}` : "n".repeat(40),
    );
    const shown = dungeon(rows.join("\n")).map.showMap().split("\n");
    expect([shown.length, shown[5]]).toEqual([11, "x x x x x * x x x x x"]);
  });
});
