import { describe, expect, test } from "vitest";
import { quest } from "../helpers.js";

const ITEMS = "1 -1 0 T-Card\n1 -1 0 Brass Key\n1 -1 0 Steel Key\n1 -1 0 Salt and Pepper\n1 -1 0 Map";
const room = (yaml = "") => quest({ map: "1 2\n3 4", items: ITEMS, yaml });
const pack = (game) => game.turn.heroes[0].inventory;
const packAfter = (...lines) => {
  const game = room();
  game.play(...lines);
  return pack(game);
};

test.each([
  "go south",
  "south",
  "s",
  "S",
  "move south",
  "Go South.",
  "go s",
  "walk to the south",
  "2",
  " 2 ",
])("%j steps", (line) => {
  const game = room();
  game.play(line);
  expect(game.turn.position).toEqual([1, 0]);
});

test("wasd keys change the letters but not the words", () => {
  const game = room("keys: wasd");
  const places = ["d", "S", "a", "w", "east", "go w"].map((line) => {
    game.play(line);
    return game.turn.position.join();
  });
  expect(places).toEqual(["0,1", "1,1", "1,0", "0,0", "0,1", "0,1"]);
});

test.each([
  "take T-Card",
  "get tcard",
  "grab the t card",
  "pick up T_card",
  "pickup card",
  "pick the t-card up",
  "TAKE T CARD",
])("%j takes", (line) => expect(packAfter(line)).toEqual(["T-Card"]));

test.each(["drop tcard", "deposit the card", "put card down", "drop it"])("%j drops", (line) => {
  expect(packAfter("take tcard", line)).toEqual([]);
});

test.each(["examine card", "x card", "inspect card", "read card", "look at the card", "look card"])(
  "%j examines",
  (line) => {
    expect(room("items: { T-Card: { description: Plastic. } }").play(line)).toContain("Plastic.");
  },
);

test.each([
  ["i", "carrying nothing"],
  ["l", "Room 1 in full"],
  ["menu", "5. quit"],
  ["[menu]", "5. quit"],
  ["exits", "Exits: south, east."],
  ["map", "* x\nx x"],
  ["?", "undo"],
])("%j shows %j", (line, shown) => expect(room().play(line)).toContain(shown));

describe("questions", () => {
  test("a verb alone asks, and a word or a number answers", () => {
    const game = room();
    expect(game.play("take")).toContain("Take what?");
    expect(game.turn.mode).toBe("question");
    game.play("map", "take", "1");
    expect(pack(game)).toEqual(["T-Card", "Map"]);
  });

  test.each(["steel", "the steel key", "2"])("Which key? takes %j", (answer) => {
    const game = room();
    expect(game.play("take key")).toContain("Which key?");
    game.play(answer);
    expect(pack(game)).toEqual(["Steel Key"]);
  });

  test("one question can lead to the other, and a list survives it", () => {
    expect(packAfter("take", "key", "brass")).toEqual(["Brass Key"]);
    expect(packAfter("take card and key", "steel")).toEqual(["T-Card", "Steel Key"]);
  });

  test("a key already held makes no doubt", () => {
    expect(packAfter("take steel key", "take key")).toEqual(["Brass Key", "Steel Key"]);
  });

  test.each(["take", "take key"])("a new command escapes %j", (line) => {
    const game = room();
    game.play(line, "east");
    expect(game.turn).toMatchObject({ mode: "explore", position: [0, 1] });
  });

  test("a number out of range asks again", () => {
    expect(packAfter("take key", "7", "1")).toEqual(["Brass Key"]);
  });
});

describe("several things", () => {
  test.each([
    ["take all", ["T-Card", "Brass Key", "Steel Key", "Salt and Pepper", "Map"]],
    ["take all except card and map", ["Brass Key", "Steel Key", "Salt and Pepper"]],
    ["take everything but keys, salt and pepper", ["T-Card", "Map"]],
    ["take card, map and brass key", ["T-Card", "Brass Key", "Map"]],
    ["take salt and pepper and map", ["Salt and Pepper", "Map"]],
    ["take card and unicorn", []],
  ])("%j", (line, expected) => expect(packAfter(line)).toEqual(expected));

  test("all is one turn to undo, and is answered in a bare room", () => {
    expect(packAfter("take all", "drop all except map")).toEqual(["Map"]);
    expect(packAfter("take all", "undo")).toEqual([]);
    expect(room().play("e", "take all")).toContain("nothing here");
  });
});

describe("getting about", () => {
  const street = (yaml = "") =>
    quest({ map: "1 2 3 4", yaml: `locations: { 1: { name: Town Hall } }\n${yaml}` });

  test("again repeats, and back retraces for a move", () => {
    const game = street();
    game.play("e", "again", "g", "back");
    expect(game.turn).toMatchObject({ position: [0, 2], moves: 4 });
  });

  test("back after menu only closes the menu", () => {
    const game = street();
    game.play("e", "[menu]", "back");
    expect(game.turn).toMatchObject({ position: [0, 1], moves: 1 });
  });

  test("go to pays its moves, and knows only places seen", () => {
    const game = street();
    expect(game.play("go to room 3")).toContain("not been");
    game.play("e", "e", "go to the hall");
    expect(game.turn).toMatchObject({ position: [0, 0], moves: 4 });
    game.play("go to room 3");
    expect(game.turn).toMatchObject({ position: [0, 2], moves: 6 });
  });

  test("go to stops at an encounter", () => {
    const game = street(
      "enemies: { rat: {} }\nrules: [{ enter: 2, if: { visited: 4 }, then: [{ fight: rat }] }]",
    );
    game.play("e", "e", "e", "go to hall");
    expect(game.turn).toMatchObject({ position: [0, 1], moves: 5, mode: "battle" });
  });
});

describe("mistakes", () => {
  test.each([
    ["tkae map", 'Did you mean "take map"?'],
    ["suoth", 'Did you mean "south"?'],
    ["go sotuh", 'Did you mean "go south"?'],
    ["take brsas key", 'Did you mean "take Brass Key"?'],
    ["99", "no choice 99"],
    ["0", "no choice 0"],
    ["take it", '"it"'],
    ["__proto__", "don't understand"],
    ["take constructor", "no constructor"],
    ["x".repeat(5000), "skipped"],
  ])("mistake %# gets a helpful line and costs nothing", (line, reply) => {
    const game = room();
    expect(game.play(line)).toContain(reply);
    expect([game.reply.outcome, game.turn.moves, game.session.history.past]).toEqual(["unknown", 0, []]);
  });
});

test.each([
  "Café au Lait",
  "Key A",
  "7 Up",
  "All Spice",
  "Ticket to Ride",
  "It",
  "???",
  "日本の鍵",
  "Map, Old",
  "The The",
  "constructor",
])("every choice about an item called %j does what it says", (name) => {
  const game = quest({ map: "1", items: `1 -1 0 Key\n1\t-1\t0\t${name}` });
  const [, shown] = game.session.game.world.items.map((item) => item.name);
  game.play("x key", `take ${shown}`);
  expect(pack(game)).toEqual([shown]);
  game.play(`drop ${shown}`);
  expect(pack(game)).toEqual([]);
});

describe("everyday ways of putting it", () => {
  const YAML = `
    locations: { 2: { name: Exam Room }, 1: { name: Lodge } }
    people: { Porter: { at: 1, greeting: Morning., topics: [{ about: library, say: North of here. }] } }
    rules: [{ command: bow to porter, say: He bows back. }]`;

  test.each(["put the card on the floor", "leave my card here", "place card on ground"])(
    "%j drops",
    (line) => {
      expect(packAfter("take card", line)).toEqual([]);
    },
  );

  test.each([
    ["please bow politely to the porter", "He bows back."],
    ["ask porter where the library is", "North of here."],
    ["ask the porter about the old library", "North of here."],
    ["say hello to the porter", "Morning."],
    ["check my pockets", "carrying nothing"],
    ["look east", "Exits:"],
    ["leave the room", "south, east"],
    ["enter the exam room", "Room 2 in full."],
  ])("%j gets %j", (line, reply) => expect(room(YAML).play(line)).toContain(reply));

  test("go back to a place travels there", () => {
    expect(room(YAML).play("e", "s", "go back to the lodge")).toMatch(
      /by way of Exam Room[\s\S]*You are in Room 1/,
    );
  });
});

test('"all" declines a heap that would take minutes', () => {
  const game = quest({ map: "1", items: "1 -1 0 Pebble\n".repeat(2001) });
  expect(game.play("take all")).toContain("2001 things");
  expect(game.turn.heroes[0].inventory).toEqual([]);
});
