import { describe, expect, it } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { check } from "../../src/tools/check/check.js";
import { drawn } from "../helpers.js";

const findings = (yaml) => check(readWorldTexts({ "world.yaml": drawn(yaml) }));
const said = (yaml) =>
  findings(yaml).problems.map(({ severity, line, message }) => `${line} ${severity}: ${message}`);
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
/** Lines 1 to 3; what follows starts at line 4. */
const house = (more, cellar = "") =>
  `rooms:\n  Hall: { exits: { down: Cellar } }\n  Cellar: { ${cellar} }\n${more}`;

describe("locks and keys", () => {
  const safe = (keyAt, more = "") =>
    house(
      `items:\n  Safe: { at: Hall, fixed: true, container: true, open: false, locked: true, key: Key }\n  Tin: { at: Safe, container: true }\n  Key: { at: ${keyAt} }\n${more}`,
    );

  it.each(["Safe", "Tin"])("finds a key that is locked inside its own box, in the %s", (at) => {
    expect(findings(safe(at)).problems).toMatchObject([
      {
        line: 5,
        message: "The Safe can never be opened: its key, the Key, is locked inside it.",
        fix: expect.stringContaining("Put its key"),
      },
    ]);
  });

  it.each([
    ["Cellar", ""],
    ["Safe", "rules: [{ command: kick, then: { open: Safe } }]"],
    ["Safe", "rules: [{ command: kick, then: { unlock: Safe } }]"],
    ["Safe", "rules: [{ command: fish, then: { give: Key } }]"],
  ])("accepts a key in the %s %s", (at, more) => {
    expect(said(safe(at, more))).toEqual([]);
  });

  it("makes it an error when a goal is inside", () => {
    expect(said(safe("Safe", "  Gem: { at: Tin, target: Cellar }"))).toEqual(
      like(/^5 warning: The Safe/, /^8 error: The Gem is a goal.* in the Safe, which can never be opened/),
    );
  });

  it("knows that a locked box can be delivered with what is in it", () => {
    const yaml = safe("Safe", "  Gem: { at: Tin, target: Cellar }").replace("fixed: true, ", "");
    expect(said(yaml)).toEqual(like(/^5 warning: The Safe/));
  });

  it("blames a door whose key lies behind it, once", () => {
    const yaml = `
      rooms:
        Hall: { exits: { down: { to: Cellar, door: Hatch } } }
        Cellar: {}
      items:
        Hatch: { open: false, locked: true, key: Key }
        Key: { at: Cellar }`;
    expect(said(yaml)).toEqual(
      like(
        /^5 warning: The room "Cellar" can't be reached. The Hatch is locked, and its key.*lies in the room "Cellar"/,
      ),
    );
  });
});

describe("darkness", () => {
  it.each([
    ["", /no item has "light"/],
    ["items: { Lamp: { light: true } }", /the Lamp can never be had: it starts nowhere/],
    ["items: { Lamp: { at: Cellar, light: true, on: false } }", /the Lamp can never be switched on/],
  ])("finds a room with no light to be had: %s", (items, why) => {
    const problems = said(house(items, "dark: true"));
    expect(problems).toEqual(like(/^3 warning: The room "Cellar" is always dark/));
    expect(problems[0]).toMatch(why);
  });

  it.each([
    ["items: { Lamp: { at: Hall, light: true, on: false } }", "true"],
    ["items: { Fire: { at: Cellar, light: true, fixed: true } }", "true"],
    ["rules: [{ command: clap, then: { set: lit } }]", "{ not: { flag: lit } }"],
  ])("accepts %s", (more, dark) => {
    expect(said(house(more, `dark: ${dark}`))).toEqual([]);
  });
});

describe("rooms and routes", () => {
  const street = (route) =>
    `rooms:\n  A: { exits: { east: B } }\n  B: { exits: { east: C } }\n  C: {}\npeople:\n  Ann:\n    route: ${route}`;

  it("finds a route between rooms that don't touch, round its end too", () => {
    expect(said(street("[A, C]"))).toEqual(
      like(/^7 warning: The route of Ann jumps from the room "A" to the room "C", and/),
    );
    expect(said(street("[A, B, C]"))).toEqual(like(/from the room "C" to the room "A" to begin again/));
    expect(said(street("[A, B, C, C, B]"))).toEqual([]);
  });

  it("finds an exit whose way back was not made", () => {
    const yaml = (exit) => `rooms:\n  A: { exits: { east: ${exit} } }\n  B: { exits: { west: C } }\n  C: {}`;
    expect(said(yaml("B"))).toEqual(
      like(/^2 warning: The exit "east" from the room "A" has no way back.*already uses "west"/),
    );
    expect(said(yaml("{ to: B, one-way: true }"))).toEqual([]);
  });

  it("finds a room that no exit leads to", () => {
    expect(said(house("  Attic: {}"))).toEqual(
      like(/^4 warning: The room "Attic" can't be reached. No exit leads to it/),
    );
  });

  it("lets an effect deliver an item where the hero can't go", () => {
    const more =
      "  Vault: {}\nitems: { Gem: { at: Hall, target: Vault } }\nrules: [{ command: post, then: { move: { item: Gem, to: Vault } } }]";
    expect(findings(house(more)).problems.filter(({ severity }) => severity === "error")).toEqual([]);
  });
});

describe("rules", () => {
  const rules = (...entries) => house(["rules:", ...entries.map((each) => `  - { ${each} }`)].join("\n"));

  it("finds a timer that is never started", () => {
    const { problems } = findings(
      rules("command: light, then: { start: { timer: fuse, moves: 2 } }", "timer: fuze, say: Bang."),
    );
    expect(problems).toMatchObject([
      { line: 6, message: 'The timer "fuze" is never started.', fix: 'Did you mean "fuse"?' },
    ]);
  });

  it.each([
    ["command: ring", "command: ring"],
    ["command: ring", "command: ring, at: Cellar"],
    ["command: [ring, toll]", "command: toll, if: { at: Hall }"],
    ["command: ring, if: { at: Hall }", "command: ring, if: { at: Hall, visited: Cellar }"],
    ["action: any, at: Cellar", "action: take, at: Cellar"],
  ])("finds that { %s } hides { %s }", (first, second) => {
    expect(said(rules(`${first}, say: A.`, `${second}, say: B.`))).toEqual([
      "6 warning: This rule can never fire. The rule at line 5 always answers first.",
    ]);
  });

  it.each([
    ["command: ring, once: true", "command: ring"],
    ["command: ring, chance: 0.5", "command: ring"],
    ["command: ring, at: Cellar", "command: ring"],
    ["command: ring", "command: [ring, toll]"],
    ["command: ring, if: { at: Hall, visited: Cellar }", "command: ring, if: { at: Hall }"],
    ["action: any, except: up, at: Cellar", "action: go, at: Cellar"],
    ["enter: Cellar", "enter: Cellar"],
  ])("knows that { %s } does not hide { %s }", (first, second) => {
    expect(said(rules(`${first}, say: A.`, `${second}, say: B.`))).toEqual([]);
  });

  it("follows a counter down as well as up", () => {
    const low = (effect) =>
      rules(`command: a, then: { ${effect} }`, "command: b, if: { count: { name: n, at-most: -1 } }");
    expect(said(low("add: { name: n }"))).toEqual(like(/^6 warning: This rule can never fire/));
    expect(said(low("assign: { name: n, to: -1 }"))).toEqual([]);
  });
});

it("says nothing that a win denies, even of an effect that hides what it changes", () => {
  const reading = readWorldTexts({
    "world.yaml": house(`locks: [{ into: Cellar, until: { flag: up } }]
rules:
  - { command: heave, then: { set: up } }
  - { enter: Cellar, then: { end: done } }
endings: { done: { result: win } }`),
    "solution.txt": "heave\ndown\n",
  });
  reading.world.rules[0].then[0].changes = [];
  const mentions = reading.mentions.filter(({ use }) => use !== "set");
  expect(check({ ...reading, mentions })).toMatchObject({ problems: [], solution: { result: "winnable" } });
});

describe("enemies that bring themselves back", () => {
  it.each([
    [
      "[{ fight: hydra }, { fight: hydra }]",
      /^4 warning: Beating "hydra" always brings on another "hydra", so the fighting never ends/,
    ],
    ["[{ fight: hydra }, { rout: hydra }]", /^4 error: .*without end/],
  ])("%s", (then, problem) => {
    expect(said(house(`enemies: { hydra: { at: Cellar, then: ${then} } }`))).toEqual(like(problem));
  });

  it("accepts a second form", () => {
    expect(said(house("enemies: { egg: { at: Cellar, then: { fight: chick } }, chick: {} }"))).toEqual([]);
  });
});
