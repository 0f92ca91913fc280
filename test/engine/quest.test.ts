import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changes, EMPTY, entries, firstKey, get, put } from "../../src/engine/int-map.js";
import { copyOf, differs } from "../../src/engine/state.js";
import { quest } from "../helpers.js";

const LOCATIONS = `
  LOCATION -1
  0
  A hedge.
  A thick hedge.
  END
  LOCATION 1
  2
  Brief gate.
  The whole gate.
  END
  LOCATION 2
  5
  Brief lawn.
  The whole lawn.
  END`;

describe("places", () => {
  const garden = () => quest({ map: "1 2\n-1 2", locations: LOCATIONS, items: "2 -1 0 Rake" });

  test("the first visit and look are full, later visits brief, and both list the items", () => {
    const game = garden();
    expect(game.play("e")).toContain("The whole lawn.\nYou see: Rake.");
    expect(game.play("w", "e")).toContain("Brief lawn.\nYou see: Rake.");
    expect(game.play("look")).toContain("The whole lawn.");
  });

  test("points come once, the start included, and once for a location of several cells", () => {
    const game = garden();
    expect(game.turn.score).toBe(2);
    game.play("e", "s", "n", "w");
    expect(game.turn).toMatchObject({ score: 7, moves: 4 });
  });

  test("a bump is free, tells the text of -1 and reveals the cell", () => {
    const game = garden();
    expect(game.play("s")).toMatch(/thick hedge[\s\S]*\* x\n# x/);
    expect(game.turn).toMatchObject({ moves: 0, choices: ["go east"] });
  });

  test("the start is the lowest id's first cell, unless the world says otherwise", () => {
    expect(quest({ map: "-1 7\n3 3" }).turn.position).toEqual([1, 0]);
    expect(quest({ map: "-1 7\n3 3", yaml: "start: 7" }).turn.position).toEqual([0, 1]);
  });

  test("a cell's letter follows what is there", () => {
    const game = quest({ map: "1 2 3", items: "2 -1 0 Rake" });
    game.play("e", "e");
    expect(game.map.showMap()).toBe("s i *");
    game.play("w", "take rake", "e");
    expect(game.map.showMap()).toBe("s n *");
  });
});

describe("deliveries", () => {
  const items = "1 2 10 Letter\n1 3 20 Parcel\n2 2 99 Doormat\n1 9 50 Junk";

  test("an item scores once, and the win needs all of them at once", () => {
    const game = quest({ map: "1 2 3", items });
    game.play("take all", "e");
    expect(game.turn.score).toBe(10);
    game.play("e");
    expect(game.turn).toMatchObject({ score: 30, status: "playing" });
    game.play("drop parcel", "w");
    expect(game.turn).toMatchObject({ score: 30, status: "won", moves: 3 });
  });

  test("a win on the last move counts, and one move fewer loses", () => {
    const play = (moves) => {
      const game = quest({ map: "1 2 3", items: "1 3 5 Parcel" }, { moves });
      game.play("take parcel", "n", "qwfp", "look", "e", "e");
      return game.turn.status;
    };
    expect([play(2), play(1)]).toEqual(["won", "lost"]);
  });

  test("a world with no goal is free to roam", () => {
    const game = quest({ map: "1 2", items: "1 -1 5 Pebble" });
    game.play("take pebble", "e", "w");
    expect(game.turn.status).toBe("playing");
    expect(game.play("goals")).toContain("no set goal");
  });

  test("only what is here can be taken, and only what is held dropped or used", () => {
    const game = quest({ map: "1 2", items: "1 -1 0 Cup\n2 -1 0 Jug" });
    for (const line of ["take jug", "drop cup", "use cup"]) {
      game.play(line);
      expect([line, game.reply.outcome, game.turn.heroes[0].inventory]).toEqual([line, "refused", []]);
    }
  });

  test("items of one name go to their own targets", () => {
    const game = quest({ map: "1 2 3", items: "1 3 1 Coin\n1 2 2 Coin" });
    game.play("take coin", "take coin", "e", "drop coin", "e");
    expect(game.turn).toMatchObject({ status: "won", score: 3 });
  });

  test("goals and score tell how things stand", () => {
    const game = quest({ map: "1 2 3", items, yaml: "moves: 9" });
    game.play("take all", "e");
    expect(game.play("goals")).toContain(
      "To do: Bring the Parcel to Room 3 (you have it).\nDone: Bring the Letter",
    );
    expect(game.play("score")).toContain("Score: 10. Moves: 1 used, 8 left.");
  });
});

test("weight limits what is carried, fractions included", () => {
  const yaml = "carry: 0.3\nitems: { Pin: { weight: 0.1 }, Nail: { weight: 0.2 }, Tack: { weight: 0.1 } }";
  const game = quest({ map: "1", items: "1 -1 0 Pin\n1 -1 0 Nail\n1 -1 0 Tack", yaml });
  expect(game.play("take all")).toContain("too heavy");
  expect(game.turn.heroes[0].inventory).toEqual(["Pin", "Nail"]);
  expect(game.turn.choices).not.toContain("take Tack");
});

test("a carried potion heals, keeps at full health, and takes a turn in battle", () => {
  const yaml = "items: { Tea: { heals: 4 } }\nenemies: { rat: { at: 2, hp: 99, damage: 5 } }";
  const game = quest({ map: "1 2", items: "1 -1 0 Tea", yaml });
  expect(game.play("take tea", "drink tea")).toContain("full health");
  game.play("e", "attack", "use tea");
  expect(game.turn.heroes[0]).toMatchObject({ hp: 19, inventory: [] });
});

test("the summary gives par and rank, and time running low is warned of", () => {
  const yaml =
    "moves: 3\npar: 2\nranks: { 0: Novice, 5: Courier }\nwarnings: { 2: Hurry. }\noutro: Farewell.";
  const game = quest({ map: "1 2 3", items: "1 3 5 Parcel", yaml });
  expect(game.play("take parcel", "e")).toContain("Hurry. [2 moves left]");
  expect(game.play("e")).toContain("Score: 5. Moves: 2 (par 2). Rank: Courier.\nFarewell.");
});

test("a table behaves as a Map, and never changes in place", () => {
  const writes = fc.array(
    fc.tuple(fc.oneof(fc.nat(70), fc.nat(1_000_000)), fc.option(fc.nat(3), { nil: undefined })),
  );
  fc.assert(
    fc.property(writes, (steps) => {
      const model = new Map();
      let table = EMPTY;
      for (const [key, value] of steps) {
        const before = table;
        table = put(table, key, value);
        expect(get(before, key)).toBe(model.get(key));
        expect(changes(table, before)).toEqual(model.get(key) === value ? [] : [[key, value]]);
        if (value === undefined) model.delete(key);
        else model.set(key, value);
      }
      const inOrder = [...model].sort(([a], [b]) => a - b);
      expect(entries(table)).toEqual(inOrder);
      const isOdd = (value) => value % 2 !== 0;
      expect(firstKey(table, isOdd)).toBe(inOrder.find(([, value]) => isOdd(value))?.[0]);
    }),
    { seed: 1 },
  );
});

test("a change to any field of the state but the conversation and the wording counts as a change", () => {
  const state = quest({ map: "1" }).session.game.snapshot();
  const noticed = Object.keys(state).filter((field) => differs(state, { ...state, [field]: {} }));
  expect(noticed).toEqual(Object.keys(state).filter((field) => !["dialogue", "timesSaid"].includes(field)));
});

test("a copy of the state has each field in its own place", () => {
  const fields = Object.keys(quest({ map: "1" }).session.game.state);
  const marked = Object.fromEntries(fields.map((field) => [field, field]));
  expect(copyOf(marked)).toEqual(marked);
});

test("one hero can hand an item to another who can carry it", () => {
  const yaml = "carry: 1\nheroes: { Ann: {}, Bo: {} }\nparty: { members: [Ann, Bo] }";
  const game = quest({ map: "1", items: "1 -1 0 Cup\n1 -1 0 Jug", yaml });
  expect(game.play("take all", "give cup to bo")).toContain("too heavy");
  game.play("drop jug", "give", "cup", "2");
  expect(game.turn.heroes.map(({ inventory }) => inventory)).toEqual([[], ["Cup"]]);
});
