import { describe, expect, test } from "vitest";
import { DIRECTIONS, opposite } from "../../src/engine/places/directions.js";
import { quest, story } from "../helpers.js";

const exitsOf = (game, room) =>
  game.session.game.world.rooms.get(room).features.exits.map(({ name, to }) => `${name} ${to.name}`);

test.each(DIRECTIONS)("%s brings its opposite back", (direction) => {
  const game = story(`rooms: { A: { exits: { ${direction}: B } }, B: {} }`);
  game.play(direction);
  expect(game.turn).toMatchObject({ location: "B", moves: 1 });
  game.play(opposite(direction));
  expect(game.turn).toMatchObject({ location: "A", moves: 2 });
});

test.each([
  ["it is one-way", "A: { exits: { east: { to: B, one-way: true } } }, B: {}", []],
  ["it is no direction", "A: { exits: { slide: B } }, B: {}", []],
  [
    "the other room uses that direction",
    "A: { exits: { east: B } }, B: { exits: { west: C } }, C: {}",
    ["west C"],
  ],
  ["the other room already leads back", "A: { exits: { east: B } }, B: { exits: { up: A } }", ["up A"]],
])("an exit brings no way back when %s", (_, rooms, exits) => {
  expect(exitsOf(story(`rooms: { ${rooms} }`), "B")).toEqual(exits);
});

test("the first room is the start, even where rooms are numbers", () => {
  const game = story("rooms:\n  Lobby: { exits: { up: 12 } }\n  12: {}\n  2: {}");
  expect(game.turn.location).toBe("Lobby");
  game.play("up");
  expect(game.turn.location).toBe("12");
});

test("a return shows the brief, or else only the name and what is there", () => {
  const game = story(`
    rooms:
      A: { description: Long A., exits: { east: B } }
      B: { description: Long B., brief: Short B., points: 3 }
    items: { Pin: { at: A } }`);
  expect(game.play("e")).toContain("Long B.");
  expect(game.play("w")).toMatch(/^A\nYou see: Pin\./);
  expect(game.play("e")).toContain("Short B.");
  expect(game.turn.score).toBe(3);
});

test("rooms can share the name that players see", () => {
  const game = story("rooms: { M1: { name: Maze, exits: { up: M2 } }, M2: { name: Maze } }");
  game.play("up");
  const copy = story("rooms: { M1: { name: Maze, exits: { up: M2 } }, M2: { name: Maze } }");
  copy.session.load(game.session.save());
  expect(copy.turn).toMatchObject({ location: "Maze", choices: expect.arrayContaining(["go down"]) });
});

describe("a door", () => {
  const HOUSE = `
    rooms: { A: { exits: { east: { to: B, door: Gate } } }, B: { exits: { west: A } } }
    items: { Gate: { locked: true, key: Key }, Key: { at: A } }`;

  test("is fixed, stops a hero with no key, and costs no move then", () => {
    const game = story(HOUSE);
    expect(game.play("take gate")).toContain("fixed");
    expect(game.play("east")).toContain("The Gate is locked.");
    expect(game.turn).toMatchObject({ location: "A", moves: 0, visible: ["Key", "Gate"] });
  });

  test("is unlocked and opened on the way, and stands on both sides", () => {
    const game = story(HOUSE);
    expect(game.play("take key", "east")).toContain(
      "(first unlocking the Gate with the Key)\n(first opening the Gate)",
    );
    game.play("lock gate", "drop key");
    expect(game.play("west")).toContain("locked");
    expect(game.turn).toMatchObject({ location: "B", moves: 1 });
  });

  test("is opened through the world's rules", () => {
    const game = story(`${HOUSE}\n    rules: [{ command: open gate, say: It is rusted shut. }]`);
    expect(game.play("take key", "east")).toContain("rusted");
    expect(game.turn.location).toBe("A");
  });
});

test("the new keys work beside the text files, by id or by name", () => {
  const game = quest({
    map: "1 2",
    items: "1 -1 0 Key",
    yaml: `
      locations:
        1: { exits: { east: { to: 2, door: Hatch } } }
        2: { name: Loft, dark: true, exits: { up: Roof } }
      rooms: { Roof: {} }
      items: { Hatch: { locked: true, key: Key }, Flag: { at: Roof, target: Loft } }`,
  });
  expect(game.play("e")).toContain("locked");
  expect(game.play("take key", "e")).toContain("too dark");
  expect(game.play("close hatch", "w")).toContain("first opening the Hatch");
  game.play("e", "up", "take flag", "down");
  expect(game.turn.status).toBe("won");
});

test("an exit answers to its aliases, and its direction still brings the way back", () => {
  const game = story("rooms: { A: { exits: { up: { to: B, aliases: ladder } } }, B: {} }");
  game.play("climb the ladder", "down", "up", "down", "go ladder");
  expect(game.turn).toMatchObject({ location: "B", moves: 5 });
});

test("a rule can be for several rooms, and its else is too", () => {
  const game = story(`
    rooms: { A: { exits: { east: B } }, B: { exits: { east: C } }, C: {} }
    rules: [{ command: yodel, at: [A, B], once: true, say: Echo., else: Hoarse. }]`);
  expect(
    ["yodel", "e", "yodel", "e", "yodel"].map((line) => /Echo|Hoarse/.exec(game.play(line))?.[0]).join(),
  ).toBe("Echo,,Hoarse,,");
});

test("an item's presence stands in for its name where it started", () => {
  const game = story(`
    rooms: { A: { exits: { east: B } }, B: {} }
    items: { Coat: { at: A, presence: A coat hangs here. }, Desk: { at: A, presence: "" } }`);
  expect(game.text).toContain("A coat hangs here.");
  expect(game.text).not.toContain("You see");
  expect(game.play("take coat", "e", "drop coat", "look")).toContain("You see: Coat.");
});

test("a two-way lock shuts both ways, and a quiet meter tells of no change", () => {
  const game = story(`
    rooms: { A: { exits: { east: B } }, B: {} }
    meters: { tide: { quiet: true } }
    locks: [{ into: A, from: B, two-way: true, until: { count: { name: tide, is: 1 } }, say: Awash. }]
    rules: [{ every: 1, then: { add: { name: tide } } }]`);
  expect(game.play("east")).toContain("Awash.");
  expect(game.play("wait")).not.toContain("+1");
  expect(game.play("east", "west")).toContain("Awash.");
  expect(game.turn.location).toBe("B");
});

test("a walk names the rooms passed, where a rule fires in them unseen", () => {
  const game = story(`
    rooms: { A: { exits: { east: B } }, B: { exits: { east: C } }, C: { exits: { east: D } }, D: {} }
    rules: [{ every: 1, then: { add: { name: steps } } }]`);
  expect(game.play("e", "e", "e", "go to a")).toContain("You go by way of C and B.");
});
