import { describe, expect, test } from "vitest";
import { story } from "../helpers.js";

const room = (items, more = "") =>
  story(`rooms: { Hall: { exits: { down: Pit } }, Pit: { dark: true, description: A pit., scenery: { moss: Wet. } } }
items: { ${items} }
${more}`);

describe("a container", () => {
  const BOX = "Box: { at: Hall, container: true, open: false }, Gem: { at: Box, weight: 2 }";

  test("hides what is in it until it is opened", () => {
    const game = room(BOX, "rules: [{ command: rub gem, menu: true, say: A genie. }]");
    expect(JSON.stringify(game.turn)).not.toMatch(/gem/i);
    expect(game.play("take gem")).not.toContain("You take");
    expect(game.play("rub gem")).not.toContain("genie");
    expect(game.play("open box")).toContain("In the Box is a Gem.");
    expect(game.turn.visible).toEqual(["Box", "Gem"]);
    expect(game.play("rub gem")).toContain("genie");
  });

  test("hides it from the rules in other rooms too", () => {
    const game = room(BOX, "rules: [{ command: rub gem, menu: true, say: A genie. }]");
    expect(game.play("down", "rub gem")).not.toContain("genie");
    expect(game.turn.choices).not.toContain("rub gem");
  });

  test("counts at any depth for has and for a delivery, but not for the inventory", () => {
    const game = room(
      "Bag: { at: Hall, container: true }, Box: { at: Bag, container: true, open: false }, Gem: { at: Box, target: Pit }",
      "rules: [{ command: hum, if: { has: Gem, in: { item: Gem, place: Bag } }, say: It rings. }]",
    );
    expect(game.play("take bag", "hum")).toContain("It rings.");
    expect(game.turn.heroes[0].inventory).toEqual(["Bag", "Box"]);
    game.play("down");
    expect(game.turn.status).toBe("won");
  });

  test("can't be sold with something in it", () => {
    const game = room(
      "Bag: { at: hero, container: true, cost: 4 }, Gem: { at: Bag }",
      "markets: [{ at: Hall, stock: [] }]",
    );
    expect(game.play("market", "sell bag")).toContain("Empty the Bag first.");
    expect(game.turn.choices).not.toContain("sell Bag");
    expect(game.play("leave", "drop gem", "sell bag")).toContain("You sell");
  });

  test("weighs as much as itself and its contents", () => {
    expect(room(BOX, "carry: 2").play("take box")).toContain("weighs 3: too heavy");
  });

  test("holds no more than its capacity, and never itself", () => {
    const game = room(
      "Cup: { at: hero, container: true, capacity: 1 }, Bag: { at: hero, container: true }, Log: { at: hero, weight: 2 }",
    );
    expect(game.play("put log in cup")).toContain("no room");
    expect(game.play("put cup in cup")).toContain("can't");
    expect(game.play("put cup in bag", "put bag in cup")).toContain("can't");
    expect(game.play("i")).toContain("You are carrying: Bag, Log. In the Bag is a Cup.");
  });

  test("is opened first to look in it, and what it holds is told once", () => {
    expect(
      room(BOX)
        .play("look in box")
        .match(/In the Box/g),
    ).toHaveLength(1);
  });

  test("is opened first to put something in it", () => {
    const game = room(`${BOX}, Pin: { at: hero }`);
    expect(game.play("put pin in box")).toContain("(first opening the Box)");
    expect(game.turn.heroes[0].inventory).toEqual([]);
  });

  test("can be nested as deep as the limit, and no deeper", () => {
    const boxes = Array.from(
      { length: 100 },
      (_, at) => `B${at}x: { at: ${at ? `B${at - 1}x` : "Hall"}, container: true }`,
    );
    const game = room(`${boxes.join(", ")}, Pin: { at: hero }`);
    expect(game.play("put pin in b99x")).toContain("100 deep");
    expect(game.play("put pin in b98x")).toContain("You put the Pin in the B98x.");
  });
});

describe("clothes", () => {
  const HAT = "Hat: { at: hero, worn: true, cost: 4 }, Peg: { at: Hall, supporter: true, fixed: true }";
  const MORE =
    "markets: [{ at: Hall, stock: [] }]\npeople: { Nora: { at: Hall, gifts: [{ item: Hat, say: Ta. }] } }";

  test.each(["drop hat", "put hat on peg", "sell hat", "give hat to nora"])("come off before %s", (line) => {
    const game = room(HAT, MORE);
    expect(game.turn.heroes[0].worn).toEqual(["Hat"]);
    expect(game.play(line)).toContain("(first taking off the Hat)");
    expect(game.turn.heroes[0]).toMatchObject({ worn: [], inventory: [] });
  });

  test("stay on where a rule stops their coming off", () => {
    const game = room(HAT, "rules: [{ command: take off hat, say: It is glued on. }]");
    expect(game.play("drop hat")).toContain("glued");
    expect(game.play("i")).toContain("Hat (worn)");
  });
});

test("food is taken first, and used up", () => {
  const game = room("Bun: { at: Hall, edible: true }, Rock: { at: hero }");
  expect(game.play("eat bun")).toContain("(first taking the Bun)\nYou eat the Bun.");
  game.play("eat rock");
  expect(game.turn).toMatchObject({ visible: [], heroes: [{ inventory: ["Rock"] }] });
});

describe("darkness", () => {
  const PIT =
    "Lamp: { at: hero, light: true, on: false }, Tin: { at: hero, container: true, open: true }, Gem: { at: Pit }";
  const MORE = "people: { Troll: { at: Pit } }\nrules: [{ command: rub gem, menu: true, say: A genie. }]";

  test("hides the description, things and people, but not the exits or what is carried", () => {
    const game = room(PIT, MORE);
    game.play("down");
    expect(JSON.stringify(game.turn)).not.toMatch(/gem|troll|moss|A pit/i);
    expect(game.turn.choices).toEqual(expect.arrayContaining(["go up", "drop Lamp"]));
    expect(game.play("rub gem")).not.toContain("genie");
  });

  test("lifts while a light is in sight", () => {
    const game = room(PIT, MORE);
    expect(game.play("down", "turn on lamp")).toContain("A pit.");
    game.play("put lamp in tin", "drop tin");
    expect(game.turn.visible).toEqual(["Tin", "Lamp", "Gem", "Troll"]);
    expect(game.play("close tin")).toContain("too dark");
    expect(game.turn.visible).toEqual([]);
  });

  test("can depend on who is there", () => {
    const game = story(`
      rooms: { Cave: { dark: { not: { with: Guide } }, description: Crystals. }, Mouth: {} }
      people: { Guide: { route: [Mouth, Cave] } }`);
    expect(game.text).toContain("too dark");
    expect(game.play("wait")).toContain("Crystals.");
  });
});

test.each([
  ["{ open: Safe }", "{ open: Safe, not: { locked: Safe } }"],
  ["{ unlock: Safe }", "{ not: { any: [{ open: Safe }, { locked: Safe }] } }"],
  ["[{ open: Safe }, { close: Safe }]", "{ not: { any: [{ open: Safe }, { locked: Safe }] } }"],
  ["[{ open: Safe }, { lock: Safe }, { set: a }]", "{ flag: a, locked: Safe, not: { open: Safe } }"],
  ["{ switch-on: Fan }", "{ on: Fan }"],
  ["[{ switch-on: Fan }, { switch-off: Fan }, { set: a }]", "{ flag: a, not: { on: Fan } }"],
  ["{ move: { item: Fan, to: Safe } }", "{ in: { item: Fan, place: Safe }, here: Fan }"],
  ["{ move: { item: Fan, to: Pit } }", "{ in: { item: Fan, place: Pit } }"],
  ["{ move: { item: Fan, to: hero } }", "{ has: Fan }"],
  ["{ assign: { name: n, to: 4 } }", "{ count: { name: n, is: 4 } }"],
  ["{ add: { name: n, by: -2 } }", "{ count: { name: n, at-most: -1 } }"],
  ["{ teleport: Pit }", "{ at: Pit, dark: true }"],
])("%s makes %s hold", (then, condition) => {
  const game = room(
    "Safe: { at: Hall, container: true, locked: true }, Fan: { at: Hall, on: false }",
    `rules: [{ command: act, then: ${then} }, { command: probe, if: ${condition}, say: Yes., else: No. }]`,
  );
  expect(game.play("probe")).toContain("No.");
  expect(game.play("act", "probe")).toContain("Yes.");
});

test("the rules see a command again after its first step", () => {
  const game = room(
    "Bun: { at: Hall, edible: true }",
    "rules: [{ command: eat bun, if: { has: Bun }, say: Stale. }]",
  );
  expect(game.play("eat bun")).toContain("(first taking the Bun)\nStale.");
  expect(game.turn.heroes[0].inventory).toEqual(["Bun"]);
});
