import { describe, expect, test } from "vitest";
import { quest } from "../helpers.js";
import { pack } from "./story.js";

const shed = (names, yaml = "", services = {}) =>
  quest({ map: "1 2\n3 4", items: names.map((name) => `1\t-1\t0\t${name}`).join("\n"), yaml }, {}, services);

function packAfter(names, ...lines) {
  const game = shed(names);
  game.play(...lines);
  return pack(game);
}

const HEAP = ["Nail", "Nail", "Nail", "Oak Peg", "Ash Peg", "Loaf", "Loaf", "Tongs"];

test.each([
  [["take nails"], ["Nail", "Nail", "Nail"]],
  [["take nail"], ["Nail"]],
  [["take two nails"], ["Nail", "Nail"]],
  [["take 2 of the nails and a loaf"], ["Nail", "Nail", "Loaf"]],
  [["take 4 nails"], []],
  [["take both pegs"], ["Oak Peg", "Ash Peg"]],
  [
    ["take peg", "both"],
    ["Oak Peg", "Ash Peg"],
  ],
  [["take peg", "the second one"], ["Ash Peg"]],
  [["take all loaves"], ["Loaf", "Loaf"]],
  [["take all but nails and pegs"], ["Loaf", "Loaf", "Tongs"]],
  [["take tongs", "take pegs", "drop them"], ["Tongs"]],
  [
    ["take pegs", "take tongs", "drop them"],
    ["Oak Peg", "Ash Peg"],
  ],
  [["take peg", "take tongs"], ["Tongs"]],
  [
    ["pick up items", "drop nails, loaves and tongs"],
    ["Oak Peg", "Ash Peg"],
  ],
])("%j leaves %j", (lines, expected) => expect(packAfter(HEAP, ...lines)).toEqual(expected));

test.each([
  [["Côte", "Cote"], ["take cote"], ["Cote"]],
  [["Côte", "Cote"], ["take côte"], ["Côte"]],
  [["Straße", "Œuf"], ["take strasse and oeuf"], ["Straße", "Œuf"]],
  [["Peg", "Oak Peg"], ["take peg", "take peg"], ["Peg"]],
  [["Valve 12", "Valve 40"], ["take valve", "40"], ["Valve 40"]],
  [["Valve 2", "Valve 1"], ["take valve", "１"], ["Valve 1"]],
  [["Coin", "Coin", "2 Coin"], ["take 2 coin"], ["2 Coin"]],
  [
    ["Dr. No", "Now and Then", "Saw"],
    ["take dr. no. take now and then then take saw"],
    ["Dr. No", "Now and Then", "Saw"],
  ],
  [["Saw", "Awl"], ["take saw。take awl"], ["Saw", "Awl"]],
  [["Saw", "Awl"], ["take swa", "oops saw"], ["Saw"]],
  [["Saw", "Awl"], [">>> take awl"], ["Awl"]],
])("among %j, %j takes %j", (names, lines, expected) => expect(packAfter(names, ...lines)).toEqual(expected));

test("him and her stay with their people", () => {
  const game = shed(
    ["Saw"],
    `people:
       Ida: { at: 1, description: She whittles., greeting: IDA, gifts: [{ item: Saw, say: THANKS }] }
       Bram: { at: 1, description: He naps., greeting: BRAM }`,
  );
  game.play("x ida", "x bram", "take saw");
  expect(game.play("talk to him")).toContain("BRAM");
  expect(game.play("give it to her")).toContain("THANKS");
});

describe("several commands", () => {
  test.each(["take saw. east then south", "take saw, e, s", "take saw and go east; s", "take saw.e.s"])(
    "%j",
    (line) => {
      const game = shed(["Saw"]);
      const text = game.play(line);
      expect([pack(game), game.turn.position]).toEqual([["Saw"], [1, 1]]);
      expect(text).toMatch(/Room 2 in full[\s\S]*Room 4 in full/);
      expect(game.reply.blocks.filter(({ kind }) => kind === "map")).toHaveLength(1);
    },
  );

  test.each([
    ["a failure", "north. east", ""],
    ["a mistake", "frobnicate. east", ""],
    ["a question", "take peg. east", ""],
    ["a fight", "whistle. run", "enemies: { rat: {} }\nrules: [{ command: whistle, then: { fight: rat } }]"],
  ])("stop at %s, and say what was left", (_, line, yaml) => {
    const game = shed(HEAP, yaml);
    expect(game.play(line)).toContain("Not done");
    expect(game.turn.moves).toBe(0);
  });

  test("a rule may hold a full stop or a then", () => {
    const game = shed([], "rules: [{ command: 'knock then wait. look', say: RULE }]");
    expect(game.play("knock then wait. look. east")).toMatch(/RULE[\s\S]*Room 2/);
  });

  test("a step may be repeated", () => {
    const game = quest({ map: "1 2 3 4" });
    game.play("east 3 times", "go west twice");
    expect(game.turn).toMatchObject({ position: [0, 1], moves: 5 });
  });

  test.each(["smell", "frobnicate", "take unicorn", "saves"])("again after %j takes no step", (line) => {
    const game = quest({ map: "1 2 3" });
    game.play("east", line, "again");
    expect(game.turn.moves).toBe(1);
  });

  test("back closes the menu after one of its entries, and then steps", () => {
    const game = shed([]);
    game.play("east", "[menu]", "score", "back");
    expect(game.turn.moves).toBe(1);
    game.play("back");
    expect(game.turn.moves).toBe(2);
  });
});

describe("a bare take, with one thing in sight", () => {
  test.each(["map", "1"])("takes it, and %j then does nothing", (line) => {
    const game = shed(["Map"]);
    expect(game.play("pick up", line)).toBe("You have just taken the Map.\n");
    expect(pack(game)).toEqual(["Map"]);
  });

  test("leaves 1 as the menu's at a terminal", () => {
    const game = shed(["Map"], "", { interactive: true });
    game.play("take map", "south", "drop map", "take", "1");
    expect(game.turn.position).toEqual([0, 0]);
    expect(game.session.history.log.lines.at(-1)).toBe("go north");
  });
});

test.each(["Wait", "Z", "Pat", "Rob", "Yes", "E. Nesbit"])("%j at the name question is a name", (name) => {
  const game = shed([], "hero: { ask-name: true }");
  game.play(name);
  expect(game.turn.heroes[0].name).toBe(name);
});
