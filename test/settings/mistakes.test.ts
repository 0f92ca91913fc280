import { expect, test } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { quest, questFiles } from "../helpers.js";

function problemsOf(yaml) {
  const { world, problems } = readWorldTexts(questFiles({ map: "1 2", items: "1 2 5 Steel Key", yaml }));
  expect(world).toBeNull();
  return problems.map(({ file, line, message, fix }) => `${file}:${line} ${message} ${fix}`);
}

test.each([
  ["title: A\nmovse: 3", /:2 Unknown key "movse". Did you mean "moves"/],
  ["rules:\n  - command: a\n    thn: []", /:3 Unknown key "thn". Did you mean "then"/],
  [
    "rules:\n  - command: a\n    then:\n      - give: Steal Key",
    /:4 Unknown item "Steal Key". Did you mean "Steel Key"/,
  ],
  ["title: A\nitems:\n  Sword: { weight: 2 }", /:3 Unknown item "Sword".*items.txt/],
  ["goal: [Steel Key, Gem]", /:1 Unknown item "Gem"/],
  ["locks:\n  - into: 7", /:2 Unknown location 7. Did you mean 2 or 1/],
  [
    "endings: { caught: { result: lose } }\nrules:\n  - { enter: 1, then: [{ end: cought }] }",
    /:3 Unknown ending "cought". Did you mean "caught"/,
  ],
  ["rules: [{ enter: 1, then: [{ fight: rat }] }]", /Unknown enemy "rat"/],
  ["rules:\n  - say: Hello", /:2 A rule needs exactly one trigger/],
  ["rules:\n  - { command: a, enter: 1 }", /:2 A rule needs exactly one trigger/],
  ["rules:\n  - { command: a, say: Well, well }", /:2 Unknown key "well".*quotes/],
  ["rules:\n  - { command: a, if: {} }", /:2 "if" should be a condition/],
  ["rules:\n  - { command: a, then: [{ set: a, score: 1 }] }", /:2 .*one effect an entry/],
  ["locks:\n  - from: 1", /:2 .* has no "into"/],
  ["locks:\n  - into: 2\n    until:", /:3 "until" should be .* but is empty/],
  ["moves: lots", /:1 "moves" should be a whole number of 1 or more, but is "lots"/],
  ["moves: 2.5", /:1 "moves" should be a whole number/],
  ["hero: { damage: 5-2 }", /:1 "damage" should be .*range/],
  ["keys: arrows", /one of compass, wasd/],
  ["hero: [1]", /"hero" should be keys with values, not a list/],
  ["items: [Steel Key]", /"items" should be .*not a list/],
  ["- a\n- b", /world.yaml should be keys with values/],
  ["title: A\ntitle: B", /:2 "title" is given twice; it is also on line 1/],
  ["title: A\nintro: [", /not valid YAML/],
  ["format: 3\nnovelty: 1", /:1 This world is in format 3/],
  ["__proto__: 1", /Unknown key "__proto__"/],
  [`title: ${"[".repeat(5000)}`, /nested more than/],
  [`title:\n  ${"- ".repeat(5000)}a`, /nested more than/],
  ["title: &a [*a]", /nested more than/],
  [
    ["a: &a0 [x, x]", ...Array.from({ length: 30 }, (_, n) => `b${n}: &a${n + 1} [*a${n}, *a${n}]`)].join(
      "\n",
    ),
    /past the limit/,
  ],
])("mistake %# is refused with its cause", (yaml, expected) => {
  expect(problemsOf(yaml)).toEqual([expect.stringMatching(expected)]);
});

test("every mistake is reported at once", () => {
  expect(problemsOf("titel: A\nmovs: 2\ngoal: Gem\nstart: 9").map((text) => text.slice(0, 25))).toEqual([
    "world.yaml:1 Unknown key ",
    "world.yaml:2 Unknown key ",
    "world.yaml:3 Unknown item",
    "world.yaml:4 Unknown loca",
  ]);
});

test("text stays as typed, aliases work, and empty sections are allowed", () => {
  const game = quest({
    map: "1 2",
    yaml: `
      start: 02
      locks:
      rules:
        - { command: a, say: &same 1.50 }
        - { command: b, say: *same }
        - { command: c, say: null }
        - { command: d1, say: "\\e[31mred\\a" }`,
  });
  expect(["a", "b", "c", "d1"].map((line) => game.play(line))).toEqual([
    "1.50\n",
    "1.50\n",
    "null\n",
    "red\n",
  ]);
  expect(game.turn.position).toEqual([0, 1]);
});

test("constructor and __proto__ are ordinary names", () => {
  const game = quest({
    map: "1 2",
    items: "1 -1 0 constructor",
    yaml: `
      items: { constructor: { description: A builder. } }
      enemies: { __proto__: { at: 2, hp: 1, then: [{ set: __proto__ }, { end: toString }] } }
      endings: { toString: { result: win, text: Done. } }`,
  });
  expect(game.play("x constructor")).toContain("A builder.");
  expect(game.play("e", "attack")).toContain("Done.");
});

test("no-break spaces, as a web page leaves them, are no mistake", () => {
  const yaml = "rules:\n  - command: sing\n    say: La_la.".replaceAll(/[ _]/g, "\u00a0");
  expect(quest({ map: "1", yaml }).play("sing")).toMatch(/^La\sla\./);
});

test("a flood of mistakes is cut short", () => {
  const problems = problemsOf(`goal: [${Array.from({ length: 500 }, (_, at) => `Gem${at}`)}]`);
  expect(problems).toHaveLength(101);
  expect(problems.at(-1)).toContain("further mistakes are not listed");
});
