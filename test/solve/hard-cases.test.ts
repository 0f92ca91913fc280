import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { puzzleWorld } from "../../scripts/bench/puzzle-worlds.js";
import { readWorld } from "../../src/files/read-world.js";
import { generate } from "../../src/tools/generate/generate.js";
import { solve } from "../../src/tools/solve/solve.js";
import { questFiles, ROOT, start, worldOf } from "../helpers.js";

const questOf = (files) => worldOf(questFiles(files));

function statusAfter(world, commands, seed = 1) {
  const game = start(world, { seed });
  game.play(...commands);
  return game.turn.status;
}

describe("claims that pruning once made false", () => {
  const lair = `
    goal: [Pearl]
    hero: { hp: 9, damage: 3 }
    enemies:
      crab: { at: 2, hp: 3, damage: 1, then: { give: Pearl } }
      kraken: { at: 2, hp: 90, damage: 1 }`;

  test("a rule in the middle of a battle is tried", () => {
    const yaml = `${lair}\n    rules: [{ command: bellow, if: { defeated: crab }, then: { rout: kraken } }]`;
    expect(solve(questOf({ map: "1 2 3", items: "-1 3 0 Pearl", yaml }))).toMatchObject({
      moves: 2,
      shortest: true,
      seed: null,
    });
  });

  test("one blow and a flight need no seed", () => {
    expect(solve(questOf({ map: "1 2", items: "-1 1 0 Pearl", yaml: lair }))).toMatchObject({
      commands: ["go east", "attack 1", "run"],
      seed: null,
    });
  });

  test("a flight that may go either way is followed by the steps for both", () => {
    const yaml =
      "goal: Pearl\nstart: 5\nexits: [{ from: 5, to: 1, name: hatch }]\nenemies: { bear: { at: 1, hp: 90, damage: 40 } }";
    const world = questOf({
      map: "1 2\n3 4",
      items: "5 4 0 Pearl",
      yaml,
      locations: [1, 2, 3, 4, 5].map((id) => `LOCATION ${id}\n0\nA cave.\nA cave.\nEND\n`).join("\n"),
    });
    const { commands, seed, moves } = solve(world);
    expect([seed, moves]).toEqual([null, 3]);
    for (let each = 1; each < 9; each++) expect(statusAfter(world, commands, each)).toBe("won");
  });

  const nettles = "items: { Tonic: { heals: 4 } }\nrules: [{ command: grasp nettle, then: { hurt: 1 } }]";

  test("harm is sought where only the hurt can be rid of a potion", () => {
    const yaml = `${nettles}\nlocks: [{ into: 2, until: { not: { any: [{ has: Tonic }, { here: Tonic }] } } }]`;
    expect(solve(questOf({ map: "1 2", items: "1 -1 0 Tonic\n1 2 0 Pearl", yaml })).commands).toContain(
      "use Tonic",
    );
  });

  test("and drinking the goal is a dead end", () => {
    const { deadEnds } = solve(questOf({ map: "1 2", items: "2 1 0 Tonic", yaml: nettles }));
    expect(deadEnds.map(({ commands }) => commands.slice(-2))).toEqual([["grasp nettle", "use Tonic"]]);
  });

  test("the limit that is said to be needed is enough", () => {
    const files = (moves) => ({
      map: "1 2 3",
      yaml: `moves: ${moves}\ngoal: []\nendings: { rung: { result: win, text: Rung. } }\nrules: [{ command: ring gong, at: 3, then: { end: rung } }]`,
    });
    expect(solve(questOf(files(1)))).toMatchObject({ result: "unwinnable", movesNeeded: 3 });
    expect([2, 3].map((moves) => solve(questOf(files(moves))).result)).toEqual(["unwinnable", "winnable"]);
  });

  test("every command that wastes a needed thing is listed", () => {
    const waste = (verb) => `{ command: ${verb} pie, if: { has: Pie }, then: { remove: Pie } }`;
    const { deadEnds } = solve(
      questOf({ map: "1 2", items: "1 2 0 Pie", yaml: `rules: [${waste("squash")}, ${waste("hurl")}]` }),
    );
    expect(deadEnds.map(({ commands }) => commands.at(-1)).sort()).toEqual(["hurl pie", "squash pie"]);
  });
});

describe("a game too large to search through", () => {
  const gameOf = (name) => readWorld(join(ROOT, "test", "games", name)).world;

  test.each(["format1-assessors-ostrich", "format2-closing-down"])(
    "%s is won within a quarter more than its author's moves",
    (name) => {
      const world = gameOf(name);
      const author = start(world);
      author.play(...world.solution);
      const { commands, moves, seed } = solve(
        { ...world, solution: null },
        { states: 8000, deadEnds: false },
      );
      expect(statusAfter(world, commands, seed ?? 7)).toBe("won");
      expect(moves).toBeLessThanOrEqual(1.25 * author.turn.moves);
    },
    30_000,
  );

  test("a treasure that can't be carried home, but must be sent, is won though the guide is blind to it", () => {
    const world = gameOf("format2-berg-nine");
    const { commands } = solve({ ...world, solution: null }, { states: 13_000, deadEnds: false });
    expect(commands).toContain("put Pay Chest in Hoist Car");
    expect(statusAfter(world, commands)).toBe("won");
  }, 30_000);

  test("its own solution.txt is a win whatever the limit", () => {
    const world = gameOf("format2-bees");
    expect(solve({ ...world, solution: null }, { states: 20 }).result).toBe("unknown");
    expect(solve(world, { states: 20 }).moves).toBeLessThanOrEqual(51);
  });

  test.each(["chained", "independent", "counted"])(
    "%s puzzles are won, by a walkthrough with no command to spare",
    (kind) => {
      const world = worldOf(puzzleWorld(kind, 4, 1));
      const { commands } = solve(world, { states: 2000, deadEnds: false });
      expect(statusAfter(world, commands)).toBe("won");
      for (let at = 0; at < commands.length; at += 7)
        expect(statusAfter(world, commands.toSpliced(at, 1))).toBe("playing");
    },
  );

  test("a wide map with a few gates is proved at once, though a gate can be opened from two places", () => {
    const world = worldOf(generate({ kind: "quest", size: 24, seed: 1 }).files);
    const { moves, shortest } = solve({ ...world, solution: null }, { states: 2500, deadEnds: false });
    expect({ moves, shortest }).toEqual({ moves: world.par, shortest: true });
  });

  test("dead ends are still found, by spending and by leaving things behind", () => {
    const { deadEnds, deadEndsSearched } = solve(gameOf("bell"), { states: 14_000 });
    const reasons = deadEnds.map(({ reason }) => reason);
    expect(deadEndsSearched).toBe("some");
    for (const waste of ["sell Lantern", "buy Oil Flask", "buy Biscuit"])
      expect(reasons).toContain(
        `Gold has been wasted, and too little is left for a win. Here that is by "${waste}".`,
      );
    expect(reasons).toContain("Lantern is left out of reach (Inn Cellar).");
  }, 30_000);
});
