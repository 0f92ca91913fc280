import { describe, expect, test } from "vitest";
import { Game } from "../../src/engine/game.js";
import { rowsOf } from "../../src/engine/places/floor.js";
import { stockAt } from "../../src/engine/things/stock.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { menuOf } from "../../src/parser/menu/menu.js";
import { bundled, cli, folderOf, start, worldOf } from "../helpers.js";
import { party, partyFiles } from "./tables.js";

const legends = bundled("legends");
const names = (game) => game.turn.heroes.map(({ name }) => name);

describe("picking a party", () => {
  test("the game opens with its title, its keys and the heroes by class", () => {
    const game = start(legends);
    const { text, turn } = game;
    expect(text).toMatch(
      /^Legends: Monsters and Heroes\n[\s\S]*w up \(north\), a left \(west\), s down \(south\), d right \(east\), i .*, m .*, q /,
    );
    expect(text).toMatch(/Warriors: Sehanine Monnbow, .*\nPaladins: .*\nSorcerers: .*Ashels\nHow many/);
    const classes = game
      .play("2")
      .match(/ (Warrior|Paladin|Sorcerer) /g)
      .map((word) => word.trim());
    expect(classes).toEqual(["Warrior", "Paladin", "Sorcerer"].flatMap((each) => Array(6).fill(each)));
    expect(turn).toMatchObject({ mode: "question", choices: ["1", "2", "3"] });
    for (const line of ["Gandalf", "Kalabar"]) expect(game.play(line)).not.toContain("Gold");
    const idle = menuOf(game.session.game).filter((entry) => entry.idle);
    expect(idle.map(({ label }) => label)).toEqual(["Kalabar (picked)"]);
  });

  test("by number, by name with either spelling of a space, or by a near miss", () => {
    const game = start(legends);
    game.play("3", "2", "skye_soar", "Kalarbar");
    expect(names(game)).toEqual(["Flandal Steelskin", "Skye Soar", "Kalabar"]);
    expect(game.turn.mode).toBe("explore");
  });

  test("a bad answer gets its reason and the question again", () => {
    const game = start(legends);
    for (const size of ["0", "4"]) expect(game.play(size)).toContain("from 1 to 3");
    game.play("2", "Sehanine Moonbow");
    expect(game.play("Sehanine_Moonbow")).toContain("already in the party");
    expect(game.play("19")).toMatch(/1 to 18/);
    expect(game.play("Gandalf")).toContain('no hero called "Gandalf"');
    expect(game.play("Sehanine")).toContain("Sehanine Monnbow or Sehanine Moonbow");
    game.play("Sehanine Monnbow");
    expect(names(game)).toEqual(["Sehanine Moonbow", "Sehanine Monnbow"]);
  });

  test("--party skips it, and --json gives each hero's figures", () => {
    const { stdout } = cli(["legends", "--party", "Kalarbar,Parzival", "--json"], "buy bow for Kalabar\n");
    const [first, second] = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(first).toMatchObject({ mode: "explore", position: [0, 0], enemies: [] });
    expect(second.heroes[0]).toMatchObject({
      ...{ name: "Kalabar", hp: 600, maxHp: 600, inventory: ["Bow"], level: 6, experience: 0 },
      ...{ mp: 800, strength: 850, dexterity: 600, agility: 400, gold: 2200 },
    });
  });

  test.each([
    ["Gandalf", /Gandalf/],
    ["Kalabar,kalabar", /twice/],
    ["1,2,3,4", /1 to 3/],
  ])("--party %s can't run", (picked, reason) => {
    expect(cli(["legends", "--party", picked])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(reason),
    });
  });
});

describe("the drawn map", () => {
  const games = Array.from(
    { length: 300 },
    (_, seed) => new Game(legends, { seed, party: [legends.party.roster[0]] }),
  );

  test("is 8x8, a fifth blocked and three tenths markets, all joined, from a market to the farthest lair", () => {
    for (const { map, state } of games) {
      const rows = rowsOf(map.floor);
      const count = (letter) => rows.join("").split(letter).length - 1;
      expect([map.size, count("#"), count("$"), count("n"), count("f")]).toEqual([
        { rows: 8, columns: 8 },
        13,
        19,
        31,
        1,
      ]);
      expect(map.letterOf(state.place)).toBe("$");

      const steps = new Map([[state.place.index, 0]]);
      for (const [cell, far] of steps) {
        for (const next of [cell - 8, cell + 8, cell % 8 > 0 ? cell - 1 : -1, cell % 8 < 7 ? cell + 1 : -1]) {
          if ((rows.join("")[next] ?? "#") !== "#" && !steps.has(next)) steps.set(next, far + 1);
        }
      }
      expect(steps.size).toBe(51);
      expect(steps.get(rows.join("").indexOf("f"))).toBe(Math.max(...steps.values()));
    }
    expect(new Set(games.map(({ map }) => map.floor.letters)).size).toBe(300);
  });

  test("has no fog, and shows the party as P", () => {
    expect(games[0].map.showMap()).toMatch(/^P( [$#nf]){7}(\n[$#nf]( [$#nf]){7}){7}$/);
  });

  test("gives each market its own stock, of all four sorts", () => {
    const [game] = games;
    const stocks = [...game.geography.withTerrain("market")].map(({ location }) => stockAt(game, location));
    expect(new Set(stocks.map(String)).size).toBe(19);
    for (const stock of stocks) {
      const sorts = game.itemsOf(stock).map((item) => item.constructor.name.replace(/.+Spell/, "Spell"));
      expect(new Set(sorts)).toEqual(new Set(["Weapon", "Armor", "Potion", "Spell"]));
    }
  });

  test("is walked with w a s d in either case", () => {
    const game = party(["Brand"], { map: "$ $ #\n$ $ $" });
    const trail = ["d", "d", "S", "a", "W", "w"].map((key) => game.play(key) && game.turn.position);
    expect(trail.join(" ")).toBe("0,1 0,1 1,1 1,0 0,0 0,0");
    expect(game.turn.moves).toBe(4);
  });
});

describe("saves and undo", () => {
  const BEFORE = [
    "m",
    "buy bow for Kalabar",
    "buy heat wave for Kalabar",
    "buy owl tonic for 2",
    "drink tonic",
  ];
  const LINES = [...BEFORE, "q", "s", "d", "cast heat wave on 2", "attack 1", "attack 2", "fight", "a", "m"];
  const fresh = () => start(legends, { party: ["Kalabar", "Parzival"] });
  const look = ({ turn: { text: _, ...rest } }) => rest;

  test("a game saved at any line, in a market or a battle, plays on the same in another game", () => {
    const whole = fresh();
    const modes = LINES.map((line) => whole.play(line) && whole.turn.mode);
    expect(new Set(modes)).toEqual(new Set(["market", "explore", "battle"]));
    for (let at = 1; at < LINES.length; at++) {
      const first = fresh();
      first.play(...LINES.slice(0, at));
      const second = start(legends, { seed: 99 });
      second.session.load(first.session.save());
      second.play(...LINES.slice(at));
      expect(second.turn, LINES[at]).toEqual(whole.turn);
    }
  });

  test("undo takes back each line, and the dice with it", () => {
    const game = fresh();
    for (const line of LINES.filter((each) => each !== "m" && each !== "q")) {
      const before = look(game);
      const text = game.play(line);
      game.play("undo");
      expect(look(game), line).toEqual(before);
      expect(game.play(line)).toBe(text);
    }
  });
});

test("every choice on offer is accepted, through markets and battles", () => {
  const game = start(legends, { party: ["Kalabar", "Parzival"] });
  for (const line of [
    "m",
    "buy bow for 1",
    "buy hatchet for 1",
    "buy heat wave for 1",
    "q",
    "s",
    "d",
    "attack 1",
  ]) {
    game.play(line);
    const saved = game.session.save();
    for (const choice of game.turn.choices) {
      game.play(choice);
      expect(game.reply.outcome, choice).toBe("done");
      game.session.load(saved);
    }
  }
});

test("a folder of nothing but tables plays without end", () => {
  const world = worldOf(partyFiles());
  const game = start(world, { party: ["Brand"] });
  expect(game.text).toContain("Legends: Monsters and Heroes");
  expect(game.map.showMap()).not.toContain("f");
  expect(cli([folderOf(partyFiles())], "1\nBrand\nq\n")).toMatchObject({ status: 0, stderr: "" });
});

test("a bad row is reported with its file and line", () => {
  const { problems } = readWorldTexts(
    partyFiles({ tables: { "Armory.txt": "Vest 100 1 250\nMail lots 3" } }),
  );
  expect(problems).toMatchObject([{ file: "Armory.txt", line: 3 }]);
});
