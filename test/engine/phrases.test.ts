import { describe, expect, test } from "vitest";
import { promptOf } from "../../src/play/prompt.js";
import { quest } from "../helpers.js";
import { house, pack } from "./house.js";

describe("a command rule", () => {
  test("the first that can fire does, and else is said only in its place", () => {
    const game = house(`
      rules:
        - { command: knock, at: 1, once: true, say: First., else: Enough. }
        - { command: knock, at: 1, if: { has: Brass Lamp }, say: Second. }`);
    const replies = ["knock", "knock", "take lamp", "knock", "e", "knock"].map(
      (line) => game.play(line).split("\n")[0],
    );
    expect([replies[0], replies[1], replies[3], replies[5]]).toEqual([
      "First.",
      "Enough.",
      "Second.",
      "You knock, and wait. Nobody comes.",
    ]);
  });

  test.each(["take brass lamp", "GET THE LAMP", "pick the light up", "take all", "6", "grab brass"])(
    "goes ahead of the built-in verb for %j",
    (line) => {
      const game = house(
        "items: { Brass Lamp: { aliases: light } }\nrules: [{ command: take lamp, say: Too hot. }]",
      );
      expect(game.play(line)).toContain("Too hot.");
      expect(pack(game)).toEqual([]);
    },
  );

  test.each(["n", "north", "go north", "walk north", "1"])("catches the step %j", (line) => {
    expect(house("rules: [{ command: north, say: A mural. }]").play(line)).toContain("A mural.");
  });

  test.each(["Rub the Brass-Lamp", "rub light", "rub lamp", "rub it"])("matches %j", (line) => {
    const game = house(
      "items: { Brass Lamp: { aliases: light } }\nrules: [{ command: rub brass lamp, say: Smoke. }]",
    );
    expect(game.play("x lamp", line)).toContain("Smoke.");
  });

  test.each(["use key on lamp", "use the iron key with the brass lamp", "apply key on lamp"])(
    "matches %j",
    (line) => {
      const game = house("rules: [{ command: use Iron Key on Brass Lamp, say: Clink. }]");
      expect(game.play("take lamp", "e", "take key", line)).toContain("Clink.");
    },
  );

  test("about a door leaves the Door Key alone", () => {
    const game = quest({
      map: "1",
      items: "1 -1 0 Door Key",
      yaml: "rules: [{ command: examine door, say: Oak. }]",
    });
    expect(game.play("examine door key")).not.toContain("Oak.");
    expect(game.play("x door")).toContain("Oak.");
  });

  test("is secret until its menu condition holds", () => {
    const game = house("rules: [{ command: rub lamp, menu: { has: Brass Lamp }, say: Smoke. }]");
    const shown = () =>
      JSON.stringify([game.turn, promptOf(game.session), game.play("menu"), game.play("rib lamp")]);
    expect(shown()).not.toContain("rub");
    game.play("take lamp");
    expect(game.turn.choices).toContain("rub lamp");
    expect(game.play("frobnicate lamp")).toContain('You could try "rub lamp"');
  });
});

describe("a rule's phrase", () => {
  const first = (game, ...lines) => game.play(...lines).split("\n")[0];

  test("keeps a number's sign, point and gaps", () => {
    const phrases = ["dial -5", "dial 5", "dial 1.5", "dial 15", "dial 1 5"];
    const game = house(`rules: [${phrases.map((phrase) => `{ command: ${phrase}, say: Is ${phrase} }`)}]`);
    expect(phrases.map((phrase) => first(game, `${phrase}.`))).toEqual(
      phrases.map((phrase) => `Is ${phrase}`),
    );
  });

  test.each(["exit", "save dog", "load gun"])("%j does nothing where it can't fire", (phrase) => {
    const game = house(`rules: [{ command: ${phrase}, at: 3 }]`);
    expect([first(game, phrase), game.turn.status]).toEqual(["Nothing happens.", "playing"]);
  });

  test("asks which, where it would matter", () => {
    const yaml =
      "rules: [{ command: use brass key on door, say: Snap. }, { command: use steel key on door, say: Open. }]";
    const game = quest({ map: "1", items: "1 -1 0 Brass Key\n1 -1 0 Steel Key", yaml });
    expect([first(game, "take all", "use key on door"), first(game, "steel")]).toEqual([
      "Which key?",
      "Open.",
    ]);
  });

  test("sets it, gets a reply with no say, and leaves the first five numbers alone", () => {
    const game = house('rules: [{ command: rub lamp, then: [{ set: x }] }, { command: "3", say: No. }]');
    expect(first(game, "rub lamp")).toBe("Done.");
    game.play("take it", "3");
    expect([pack(game), game.turn.moves]).toEqual([["Brass Lamp"], 1]);
  });

  test("about the furniture leaves an item of a like name alone", () => {
    const game = quest({
      map: "1",
      locations: "LOCATION 1\n0\nHall.\nAn oak table.\nEND",
      items: "1 -1 0 Times Table",
      yaml: "items: { Times Table: { description: Sums. } }\nrules: [{ command: examine table, at: 1, say: Oak. }]",
    });
    expect([first(game, "read times table"), first(game, "x table")]).toEqual(["Sums.", "Oak."]);
  });
});

test("go to stops at harm, and take all at a teleport", () => {
  const game = quest({
    map: "1 2 3",
    items: "1 -1 0 Idol\n1 -1 0 Cup",
    yaml: "rules: [{ enter: 2, then: [{ hurt: 1 }] }, { command: take idol, then: [{ teleport: 2 }] }]",
  });
  expect(game.play("take all")).not.toContain("don't see");
  game.play("e", "go to room 1");
  expect(game.turn.position).toEqual([0, 1]);
});

test("examine all names each thing, and springs no trap", () => {
  const game = house(`
    locations: { 1: { scenery: { rug: Red., Gorgon: Snaky., safe: { description: Secret., hidden: true } } } }
    rules: [{ command: examine gorgon, then: [{ hurt: 99 }] }]`);
  expect(game.play("6", "1")).toMatch(/^Brass Lamp: .*\nRug: Red.\n1\. north/);
});

test.each([
  [1, "Any key."],
  [2, "The brass one."],
])(
  "in format %i, a topic for every key that comes before one for the Brass Key answers %j",
  (format, answer) => {
    const game = quest({
      map: "1 2",
      items: "1 2 0 Brass Key\n1 2 0 Iron Key",
      yaml: `format: ${format}
people:
  Nora: { at: 1, topics: [{ about: key, say: Any key. }, { about: Brass Key, say: The brass one. }] }`,
    });
    expect(game.play("ask Nora about Brass Key")).toContain(answer);
  },
);
