import { describe, expect, it } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { check } from "../../src/tools/check/check.js";
import { drawn, questFiles } from "../helpers.js";

const findings = (files) => check(readWorldTexts(files));
const said = (files) =>
  findings(files).problems.map(
    ({ severity, file, line, message }) => `${file}:${line} ${severity}: ${message}`,
  );
const inQuest = (files) => said(questFiles(files));
const inDungeon = (map, yaml = "") =>
  said({ "map.txt": drawn(map), ...(yaml && { "world.yaml": drawn(yaml) }) });
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe("places", () => {
  it("warns of an island, at its row", () => {
    expect(inQuest({ map: "1 2\n-1 -1\n3 -1" })).toEqual(
      like(/^map.txt:3 warning: Location 3 can't be reached\./),
    );
  });

  it.each(["3 1 5 Bell", "1 3 5 Bell"])("makes that one error when a delivery needs it: %s", (items) => {
    expect(inQuest({ map: "1 2 -1 3", items })).toEqual(
      like(/^map.txt:1 error: Location 3 can't be reached, so the Bell can't be delivered/),
    );
  });

  it.each([
    "exits: [{ from: 2, to: 3, name: swim }]",
    "rules: [{ command: jump, then: [{ teleport: 3 }] }]",
    "rules: [{ enter: 2, then: [{ fight: eel }] }]\nenemies: { eel: { then: [{ teleport: 3 }] } }",
    "rules: [{ command: guess, ask: { question: What?, answers: [a], penalty: [{ teleport: 3 }] } }]",
  ])("follows %s", (yaml) => {
    expect(inQuest({ map: "1 2 -1 3 4", yaml })).toEqual([]);
  });

  it("does not join two cells only because they hold one id", () => {
    expect(inQuest({ map: "1 2 -1 2 3" })).toEqual(like(/Location 3 can't be reached/));
  });

  it("blames a wall, and lets a one-way door be", () => {
    const lock = (from, into) => `title: T\nlocks:\n  - { from: ${from}, into: ${into} }`;
    expect(inQuest({ map: "1 2", yaml: lock(1, 2) })).toEqual(
      like(/^world.yaml:3 warning: Location 2 .* never opens/),
    );
    expect(inQuest({ map: "1 2", yaml: lock(2, 1) })).toEqual([]);
  });

  it("blames a lock whose key lies behind it", () => {
    const yaml = "locks:\n  - { into: 2, until: { has: Key } }";
    expect(inQuest({ map: "1 2", items: "2 -1 0 Key\n1 2 5 Bell", yaml })).toEqual(
      like(
        /^world.yaml:2 error: .* the Bell can't be delivered. This lock needs the Key.* lies in location 2/,
      ),
    );
  });

  it.each([
    ["1 2 3", ""],
    ["1 2 -1 3", "exits: [{ from: 2, to: 3, name: up }]"],
    ["1 2 -1 3", "rules: [{ enter: 2, then: [{ teleport: 3 }] }]"],
  ])("blames a lock for all that lies beyond it: %s %s", (map, more) => {
    const yaml = `locks:\n  - { into: 2, until: { has: Key } }\n${more}`;
    expect(inQuest({ map, items: "-1 -1 0 Key\n1 3 5 Bell", yaml })).toContainEqual(
      expect.stringMatching(/^world.yaml:2 error: Location 3 .* beyond location 2. This lock needs the Key/),
    );
  });

  it("blames an exit that never appears", () => {
    const yaml = "title: T\nexits:\n  - { from: 1, to: 2, name: up, if: { visited: 2 } }";
    expect(inQuest({ map: "1 -1 2", yaml })).toEqual(
      like(/^world.yaml:3 warning: .*This exit needs a visit/),
    );
  });

  it("knows that an exit named for a direction hides the cell that way", () => {
    const yaml = "exits: [{ from: 1, to: 3, name: east }]";
    expect(inQuest({ map: "1 2 -1 3", yaml })).toEqual(like(/Location 2 can't be reached/));
  });

  it("lists a few of many, and loses no error among the warnings", () => {
    const map = Array.from({ length: 40 }, (_, at) => at + 1).join(" -1 ");
    const problems = inQuest({ map, items: "1 40 5 Bell" });
    expect(problems).toHaveLength(12);
    expect(problems[0]).toMatch(/error: Location 40/);
    expect(findings(questFiles({ map, items: "1 40 5 Bell" })).problems.at(-1).count).toBe(28);
  });

  it("follows a chain of 3,000 keys", () => {
    const ids = Array.from({ length: 3000 }, (_, at) => at + 1);
    const locks = ids.slice(1).map((id) => `  - { into: ${id}, until: { has: K${id - 1} } }`);
    const items = ids.map((id) => `${id === 2999 ? 3000 : id} -1 0 K${id}`).join("\n");
    expect(inQuest({ map: ids.join(" "), items, yaml: ["locks:", ...locks].join("\n") })).toEqual(
      like(/^world.yaml:3000 warning: Location 3000 can't be reached/),
    );
  });
});

describe("items", () => {
  it.each([
    ["-1 2 5 Bell", "", /starts nowhere/],
    ["1 -1 5 Bell", "", /no target/],
    ["1 2 5 Bell", "carry: 2\nitems: { Bell: { weight: 3 } }", /weighs 3, and "carry" is 2/],
  ])("finds a goal item that can't be delivered: %s %s", (items, yaml, why) => {
    const problems = inQuest({ map: "1 2", items, yaml: `goal: [Bell]\n${yaml}` });
    expect(problems).toEqual(like(/^items.txt:1 error: The Bell is a goal/));
    expect(problems[0]).toMatch(why);
  });

  it.each([
    "rules: [{ command: dig, then: [{ place: Bell }] }]",
    "hero: { gold: 5 }\nitems: { Bell: { cost: 5 } }\nmarkets: [{ at: 1, stock: [Bell] }]",
    "carry: 0\nrules: [{ command: wish, at: 2, then: [{ place: Bell }] }]",
  ])("accepts one that comes by %s", (yaml) => {
    expect(inQuest({ map: "1 2", items: "-1 2 5 Bell", yaml: `goal: [Bell]\n${yaml}` })).toEqual([]);
  });

  it("finds a rule that wants its own place unvisited", () => {
    const rule = (id) => `rules:\n  - { enter: 2, if: { not: { visited: ${id} } }, say: Hello. }`;
    expect(inQuest({ map: "1 2 3", yaml: rule(2) })).toEqual(
      like(/^world.yaml:2 warning: This rule can never fire/),
    );
    expect(inQuest({ map: "1 2 3", yaml: rule(3) })).toEqual([]);
  });

  it("finds an item that a rule needs and nothing brings in", () => {
    const yaml = "rules:\n  - { command: dig, if: { has: Spade } }";
    expect(inQuest({ map: "1", items: "-1 -1 0 Spade", yaml })).toEqual(
      like(/^world.yaml:2 warning: This rule can never fire. It needs the Spade.*starts nowhere/),
    );
  });

  it("warns of a target that only an exit leads to", () => {
    const files = questFiles({
      map: "1 2",
      items: "1 2 5 Bell",
      yaml: "exits: [{ from: 1, to: 2, name: up }]",
    });
    expect(said({ ...files, "map.txt": "1" })).toEqual(like(/^items.txt:1 warning: The Bell is no goal/));
  });

  it("warns of a game that is won at the start", () => {
    expect(inQuest({ map: "1 2", items: "2 2 5 Bell", yaml: "goal: Bell" })).toEqual(
      like(/won before it begins/),
    );
  });
});

describe("logic", () => {
  const rules = (...entries) =>
    questFiles({ map: "1 2 3", yaml: ["rules:", ...entries.map((each) => `  - { ${each} }`)].join("\n") });

  it("reports a flag that is never set once, with the likely one", () => {
    const files = rules(
      "command: a, then: [{ set: lit }]",
      "command: b, if: { flag: lti }",
      "command: c, if: { flag: lti }",
    );
    expect(findings(files).problems).toMatchObject([
      { line: 3, message: 'The flag "lti" is tested but never set.', fix: 'Did you mean "lit"?' },
    ]);
  });

  it("tells a counter from a flag", () => {
    const files = rules(
      "command: a, then: [{ set: n }]",
      "command: b, if: { count: { name: n, at-least: 1 } }",
    );
    expect(findings(files).problems).toMatchObject([
      { line: 3, fix: expect.stringContaining("It is a flag") },
    ]);
  });

  it("adds up what can be added only once", () => {
    const counting = (once) =>
      rules(
        `command: a, once: ${once}, then: [{ add: { name: n, by: 2 } }]`,
        "command: b, if: { count: { name: n, at-least: 3 } }",
      );
    expect(said(counting(true))).toEqual(like(/:3 warning: .*"n" to reach 3, and it never passes 2/));
    expect(said(counting(false))).toEqual([]);
  });

  it("finds rules that wait for each other, but hopes for any `not`", () => {
    const other = "command: b, if: { flag: x }, then: [{ set: y }]";
    expect(said(rules("command: a, if: { flag: y }, then: [{ set: x }]", other))).toEqual(
      like(/:2 .*never fire/, /:3 .*never fire/),
    );
    expect(said(rules("command: a, if: { not: { all: [{ flag: y }] } }, then: [{ set: x }]", other))).toEqual(
      [],
    );
  });

  it("finds teleports that loop, unless one is conditional", () => {
    const there = "enter: 2, then: [{ teleport: 3 }]";
    expect(said(rules(there, "enter: 3, then: [{ teleport: 2 }]"))).toEqual(
      like(/:2 error: .*locations 2 and 3 trigger each other/),
    );
    expect(said(rules(there, "enter: 3, once: true, then: [{ teleport: 2 }]"))).toEqual([]);
    expect(said(rules("enter: 2, then: [{ teleport: 2 }]"))).toEqual([]);
  });

  it("finds endings that are never used", () => {
    const yaml = `
      endings:
        idle: { result: lose }
        late: { result: lose, on: moves }
        hurt: { result: lose, on: death }
        done: { result: win, on: goal }
        also: { result: win, on: goal }`;
    expect(inQuest({ map: "1 2", items: "1 2 5 Bell", yaml })).toEqual(
      like(
        /:2 .*no rule leads/,
        /:3 .*no move limit/,
        /:4 .*nothing can hurt/,
        /:6 .*"done" always comes first/,
      ),
    );
  });

  it("makes it an error when that is the only win", () => {
    const yaml =
      "rules: [{ command: a, if: { flag: x }, then: [{ end: out }] }]\nendings: { out: { result: win } }";
    expect(inQuest({ map: "1", yaml })).toEqual(like(/:1 warning: The flag "x"/, /:2 error: .*can't be won/));
  });

  it("goes on past a fatal mistake, without blaming what follows from it", () => {
    const yaml = `
      locks: [{ into: 2, until: { has: Key } }]
      rules:
        - { command: dig, then: [{ give: Kye }] }
        - { command: b, if: { flag: x } }`;
    expect(inQuest({ map: "1 2 -1 3", items: "-1 -1 0 Key", yaml })).toEqual(
      like(/^map.txt:1 warning: Location 3/, /:3 error: Unknown item "Kye"/, /:4 warning: The flag "x"/),
    );
  });
});

describe("floors", () => {
  it("finds a finish that is walled off, or missing", () => {
    expect(inDungeon("s n\n# #\nn f")).toEqual(like(/^map.txt:3 error: There is no way .* row 2, column 1/));
    expect(inDungeon("s n")).toEqual(like(/^map.txt:1 error: The map has no finish/));
  });

  it("names the floor", () => {
    expect(said({ "map1.txt": "s f", "map2.txt": "s # f", "map3.txt": "s f" })).toEqual(
      like(/^map2.txt:1 error: .*next floor/),
    );
  });

  it("needs only one finish of several, and warns of sealed rooms", () => {
    expect(inDungeon("f # s f\ni # # #")).toEqual(
      like(/^map.txt:1 warning: The room at row 0, column 0, and 1 other,/),
    );
  });

  it("needs no finish where a rule wins, or a party roams", () => {
    expect(
      inDungeon("s n", "rules: [{ command: wake, then: [{ end: up }] }]\nendings: { up: { result: win } }"),
    ).toEqual([]);
    expect(inDungeon("s n", "heroes: { Ada: {} }")).toEqual([]);
  });
});

describe("the quick solve", () => {
  const errand = (yaml) => questFiles({ map: "1 2 3", items: "3 1 5 Bell", yaml });

  it("finds a wrong par", () => {
    expect(findings(errand("title: T\npar: 3")).problems).toMatchObject([
      { severity: "warning", line: 2, fix: 'Write "par: 4".' },
    ]);
    expect(said(errand("par: 4"))).toEqual([]);
  });

  it("finds a move limit that is too low", () => {
    expect(said(errand("title: T\nmoves: 3"))).toEqual(
      like(/^world.yaml:2 error: .*needs 4 moves, and the move limit is 3/),
    );
    expect(said(errand("moves: 4"))).toEqual([]);
  });

  it("finds a delivery that a one-way door rules out", () => {
    expect(said(errand("locks: [{ from: 2, into: 1 }]"))).toEqual(like(/error: The game can't be won/));
  });

  it("says which limit stopped it when it finds no win, and fails nothing", () => {
    const yaml = `
      rules:
        - { command: hop, then: { add: { name: n } } }
        - { command: rest, if: { count: { name: n, is: 900000 } }, then: { end: far } }
      endings: { far: { result: win } }`;
    const items = Array.from({ length: 1500 }, (_, at) => `-1 -1 0 Brick${at}`).join("\n");
    const { problems, notes, solution } = findings(questFiles({ map: "1", items, yaml }));
    expect([problems, solution.result]).toEqual([[], "unknown"]);
    expect(notes.map(({ message }) => message)).toContainEqual(
      expect.stringMatching(/^No win was found.* states/),
    );
  });

  it("only notes a dead end", () => {
    const { problems, notes } = findings(
      errand("moves: 9\nrules: [{ command: melt bell, then: [{ remove: Bell }] }]"),
    );
    expect(problems).toEqual([]);
    expect(notes[0]?.message).toMatch(/dead end.*melt bell/);
  });

  it("only notes the lack of a limit or a goal", () => {
    const { problems, notes, solution } = findings(questFiles({ map: "1 2" }));
    expect([problems, solution]).toEqual([[], null]);
    expect(notes.map(({ message }) => message)).toEqual(like(/free to roam/, /no move limit/));
  });
});
