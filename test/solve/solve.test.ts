import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { losingScript } from "../../src/tools/solve/losing.js";
import { solve } from "../../src/tools/solve/solve.js";
import { solutionText } from "../../src/tools/solve/wording.js";
import { bundled, drawn, questFiles, ROOT, start, worldOf } from "../helpers.js";
import { LIGHTHOUSE, LIGHTHOUSE_WIN } from "./worlds.js";

const questOf = (files) => worldOf(questFiles(files));
const dungeonOf = (map, yaml = "") => worldOf({ "map.txt": drawn(map), "world.yaml": yaml });
const SEEDS = Array.from({ length: 40 }, (_, at) => at * 7919);

function endOf(world, commands, seed = 1) {
  const game = start(world, { seed });
  game.play(...commands);
  return game.turn;
}

describe("the win", () => {
  test("goes through locks and riddles, and tells the slack", () => {
    const world = questOf(LIGHTHOUSE);
    const solution = solve(world);
    expect(solution).toMatchObject({ result: "winnable", moves: 4, shortest: true, seed: null, spare: 3 });
    expect(solution.commands).toEqual(LIGHTHOUSE_WIN);
    expect(solutionText(world, solution)).toContain(
      "Won in 4 moves: proved shortest.\nThe limit of 7 leaves 3 moves to spare.",
    );
  });

  test("makes two trips when the load is too heavy for one", () => {
    const files = { map: "1 2 3", items: "1 3 0 Anvil\n1 3 0 Bell" };
    expect(solve(questOf(files)).moves).toBe(2);
    expect(solve(questOf({ ...files, yaml: "carry: 1" }))).toMatchObject({ moves: 6, shortest: true });
  });

  test("leaves an item on the way when that saves moves", () => {
    const yaml = "carry: 1\nlocks: [{ into: 4, until: { has: Key } }]\ngoal: [Gem]";
    const world = questOf({ map: "1 2 3 4", items: "2 -1 0 Key\n4 1 0 Gem", yaml });
    const { moves, commands } = solve(world);
    expect(moves).toBe(6);
    expect(commands).toContain("drop Key");
  });

  test.each([
    [
      "an exit whose first name a rule has taken",
      "1 -1 2",
      "exits: [{ from: 1, to: 2, name: [up, climb rope] }]\nrules: [{ command: up, say: No. }]",
      1,
    ],
    [
      "an exit whose first name another has taken",
      "1 3 -1 2",
      "exits: [{ from: 1, to: 3, name: door }, { from: 1, to: 2, name: [door, hatch] }]",
      1,
    ],
    [
      "a battle where a rule has taken fight",
      "1 3 2",
      "enemies: { rat: { at: 3, hp: 4, damage: 1 } }\nrules: [{ command: fight, say: No. }]",
      2,
    ],
  ])("finds its way through %s", (_, map, yaml, moves) => {
    expect(solve(questOf({ map, items: "1 2 0 Gem", yaml }))).toMatchObject({
      moves,
      shortest: true,
      seed: null,
    });
  });

  test("moves a namesake aside to get at the goal", () => {
    const world = questOf({ map: "1 2 3", items: "1 -1 0 Coin\n1 3 0 Coin", yaml: "carry: 1" });
    expect(endOf(world, solve(world).commands)).toMatchObject({ status: "won", moves: 4 });
  });

  test("gives up at once on a map too large to chart", () => {
    const world = questOf({ map: `1 ${"2 ".repeat(100_000)}`, items: "1 2 0 Gem" });
    expect(solve(world)).toMatchObject({
      result: "unknown",
      reason: expect.stringContaining("100001 cells"),
    });
  });

  test("takes the long way round a fight that the worst dice would lose", () => {
    const world = dungeonOf("s m m m f\nn n n n n");
    const { moves, seed, shortest, commands } = solve(world);
    expect({ moves, seed, shortest }).toEqual({ moves: 6, seed: null, shortest: true });
    for (const each of SEEDS) expect(endOf(world, commands, each).status).toBe("won");
  });

  test("names one seed where no route is safe under all", () => {
    const world = dungeonOf("s m m m f");
    const solution = solve(world);
    expect(solution).toMatchObject({ result: "winnable", reason: "No route wins under every seed." });
    expect(endOf(world, solution.commands, solution.seed).status).toBe("won");
    expect(solutionText(world, solution)).toContain(`needs --seed ${solution.seed}`);
  });

  test.each([
    [
      "weight",
      { map: "1 2", items: "1 2 0 Gem", yaml: "carry: 1\nitems: { Gem: { weight: 5 } }" },
      /Gem weighs 5/,
    ],
    ["a wall", { map: "1 -1 2", items: "1 2 0 Gem" }, /no way to reach/],
    [
      "a key behind its own door",
      { map: "1 2", items: "2 1 0 Key", yaml: "locks: [{ into: 2, until: { has: Key } }]" },
      /no way to get Key/,
    ],
    [
      "too few moves",
      { map: "1 2 3", items: "3 1 0 Gem", yaml: "moves: 3" },
      /needs 4 moves, and the move limit is 3/,
    ],
    [
      "an enemy that no dice can beat",
      { map: "1 2", items: "2 1 0 Gem", yaml: "enemies: { ogre: { at: 2, hp: 500, damage: 30 } }" },
      /Every way of playing/,
    ],
  ])("is proved impossible by %s", (_, files, reason) => {
    const solution = solve(questOf(files));
    expect(solution).toMatchObject({ result: "unwinnable", moves: null, commands: [] });
    expect(solution.reason).toMatch(reason);
  });

  test("is not called shortest, or impossible, when the limit stops the search", () => {
    const ids = Array.from({ length: 49 }, (_, at) => at + 1);
    const world = questOf({
      map: [0, 1, 2, 3, 4, 5, 6].map((row) => ids.slice(7 * row, 7 * row + 7).join(" ")).join("\n"),
      items: ids
        .slice(0, 20)
        .map((id) => `${((id * 11) % 49) + 1} ${((id * 23 + 5) % 49) + 1} 0 Parcel_${id}`)
        .join("\n"),
    });
    const some = solve(world, { states: 2500, deadEnds: false });
    expect(some).toMatchObject({ result: "winnable", shortest: false });
    expect(solutionText(world, some)).toContain("the best found before the limit on states");
    expect(endOf(world, some.commands)).toMatchObject({ status: "won", moves: some.moves });
    expect(solve(world, { states: 5 })).toMatchObject({
      result: "unknown",
      stoppedBy: "states",
      reason: expect.stringMatching(/limit on states .* after \d+ states/),
      deadEndsComplete: false,
    });
    expect(solve(world, { memory: () => 2 ** 30 })).toMatchObject({ shortest: false, stoppedBy: "memory" });
  });

  test("is left to balance in a party world", () => {
    expect(solve(bundled("legends"))).toMatchObject({
      result: "unknown",
      reason: expect.stringContaining("balance"),
    });
  });
});

describe("dead ends", () => {
  test("come with their cause and the shortest way in", () => {
    const { deadEnds, deadEndsComplete } = solve(questOf(LIGHTHOUSE));
    expect(deadEndsComplete).toBe(true);
    expect(deadEnds).toEqual(
      expect.arrayContaining([
        { commands: ["go east", "go south"], reason: expect.stringMatching(/Lens|no way back/) },
        {
          commands: ["take Iron Key", "go east", "go east", "turn dial", "no idea"],
          reason: 'The question "Which number?" has no tries left.',
        },
        {
          commands: ["take Iron Key", "go east", "go east", "drop Iron Key", "go west"],
          reason: "Iron Key is left out of reach (Room 3).",
        },
      ]),
    );
  });

  test("include a needed item that is used up", () => {
    const yaml = "rules: [{ command: eat pie, if: { has: Pie }, then: [{ remove: Pie }] }]";
    expect(solve(questOf({ map: "1 2", items: "1 2 0 Pie", yaml })).deadEnds).toEqual([
      { commands: ["take Pie", "eat pie"], reason: "Pie is gone, and with it every way to win." },
    ]);
  });

  test.each([
    [
      "wasted gold",
      {
        map: "1 2",
        items: "-1 2 0 Pass",
        yaml: "goal: [Pass]\nhero: { gold: 10 }\nitems: { Pass: { cost: 10 } }\nmarkets: [{ at: 1, stock: Pass }]",
      },
      "Gold has been wasted, and too little is left for a win.",
    ],
    [
      "an enemy that was needed alive",
      {
        map: "1 2",
        items: "-1 1 0 Gem",
        yaml: "goal: [Gem]\nenemies: { rat: { at: 2 } }\nrules: [{ command: boast, if: { fighting: rat }, then: { give: Gem } }]",
      },
      "Ending the battle in Room 2 shuts off every way to win.",
    ],
    [
      "wounds",
      { map: "2 1 3", items: "3 1 0 Gem", yaml: "hero: { hp: 3 }\nrules: [{ enter: 1, then: { hurt: 1 } }]" },
      "The hero is too badly hurt for what must still be done.",
    ],
  ])("are blamed on %s", (_, files, reason) => {
    expect(solve(questOf(files)).deadEnds.map((each) => each.reason)).toEqual([reason]);
  });

  test("are found where the steps taken before a timer starts decide what it does", () => {
    const yaml = `
      goal: [Gem]
      locks: [{ into: 2, from: 3 }]
      rules:
        - { enter: 3, then: [{ set: armed }] }
        - { every: 2, at: 3, once: true, if: { flag: armed }, then: [{ remove: Gem }] }`;
    const { deadEnds } = solve(questOf({ map: "1 2 3 4\n5 6 7 8", items: "4 8 0 Gem", yaml }));
    expect(deadEnds).toMatchObject([{ commands: ["go east", "go east"] }]);
  });

  test("are found after a timer is spent, on whichever move", () => {
    const yaml = `
      items: { Pie: { cost: 2 } }
      markets: [{ at: 2, stock: [] }]
      rules: [{ every: 2, once: true, then: [{ give: Pie }] }]`;
    const { deadEnds } = solve(
      questOf({ map: "1 2 3 4", items: "-1 4 0 Pie", yaml: `\n      goal: [Pie]${yaml}` }),
    );
    expect(deadEnds.map(({ commands }) => commands.at(-1))).toEqual(["sell Pie"]);
  });

  test("do not include those that lie beyond the move limit", () => {
    const yaml = "moves: 3\nlocks: [{ into: 4, from: 5 }]";
    expect(solve(questOf({ map: "1 2 3 4 5", items: "2 1 0 Gem", yaml }))).toMatchObject({
      deadEnds: [],
      deadEndsComplete: true,
    });
  });

  test("do not include running out of moves, or a losing ending", () => {
    const yaml =
      "moves: 1\nrules: [{ command: jump, then: [{ end: fall }] }]\nendings: { fall: { result: lose } }";
    const solution = solve(questOf({ map: "1 2\n3 4", items: "1 2 0 Pie", yaml }));
    expect(solution).toMatchObject({ deadEnds: [], deadEndsComplete: true });
  });
});

describe.each(["campus", "dungeon"])("%s", (name) => {
  const world = bundled(name);

  test("has the solver's figure as its par, a script that meets it, and no dead ends", () => {
    const solution = solve({ ...world, solution: null });
    expect(solution).toMatchObject({ moves: world.par, shortest: true, seed: null, deadEnds: [] });
    expect(solution.deadEndsSearched).toBe("all");
    for (const seed of SEEDS) expect(endOf(world, solution.commands, seed).status).toBe("won");
    const script = readFileSync(join(ROOT, "data", name, "solution.txt"), "utf8")
      .trimEnd()
      .split(/\r?\n/);
    expect(endOf(world, script)).toMatchObject({ status: "won", moves: world.par });
  });

  test("can be lost by a script that the solver writes", () => {
    expect(endOf(world, losingScript(world)).status).toBe("lost");
  });
});

test("a large game that only a meter can lose gets a losing script", () => {
  const world = bundled(join(ROOT, "test/games/format2-thawspecial"));
  expect(endOf(world, losingScript(world)).status).toBe("lost");
});
