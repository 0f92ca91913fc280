import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { questFiles, start, worldOf } from "../helpers.js";

const YAML = `
  title: Mill
  moves: 30
  enemies: { rat: { at: 3, hp: 9 } }
  rules:
    - { command: sift flour, at: 2, once: true, then: [{ give: Ring }, { set: dusty }, { score: 5 }] }
    - { command: open chest, ask: { question: "Word?", answers: [oats], tries: 2 }, then: [{ add: { name: opened } }] }`;
const MILL = { map: "1 2 3", items: "1 3 5 Sack\n1 -1 0 Broom\n-1 -1 0 Ring\n2 1 5 Cat", yaml: YAML };
const PLAYED = ["take sack", "e", "sift flour", "open chest", "barley", "drop ring", "e", "attack"];

const mill = (edits = {}) => start(worldOf(questFiles({ ...MILL, ...edits })));

function saved(lines = PLAYED) {
  const game = mill();
  game.play(...lines);
  return game.session.save();
}

function loaded(text, edits = {}) {
  const game = mill(edits);
  game.session.load(text);
  return game;
}

test("the version 1 save loads, whole", () => {
  const game = loaded(readFileSync(new URL("../fixtures/save-v1.json", import.meta.url), "utf8"));
  expect(game.turn).toMatchObject({ mode: "battle", position: [0, 2], moves: 2, score: 10 });
  expect(game.turn.heroes).toEqual([{ name: "Hero", hp: 24, maxHp: 25, inventory: ["Sack"], worn: [] }]);
  expect(game.play("fight", "w")).toContain("You see: Ring, Cat.");
  game.play("sift flour");
  expect(game.turn.score).toBe(10);
  expect(game.play("open chest")).toContain("1 try left");
  game.play("back", ...Array(8).fill("undo"));
  expect(game.turn).toMatchObject({ position: [0, 1], heroes: [{ inventory: ["Sack", "Ring"] }] });
});

test("a game loaded after any command goes on exactly, with it, again and undo", () => {
  const script = [
    "take",
    "broom",
    "drop it",
    "undo",
    ...PLAYED,
    "again",
    "undo",
    "undo",
    "fight",
    "back",
    "take all",
  ];
  for (let cut = 0; cut <= script.length; cut++) {
    const original = mill();
    original.play(...script.slice(0, cut));
    const copy = loaded(original.session.save());
    copy.session.reopening("Loaded.");
    for (const line of script.slice(cut)) {
      original.play(line);
      copy.play(line);
      expect(copy.turn).toEqual(original.turn);
    }
  }
});

describe("a save survives", () => {
  const walked = ["take sack", "e", "sift flour"];

  test("new items, ahead of the others and where things were moved", () => {
    const game = loaded(saved(walked), { items: `1 -1 0 Apple\n${MILL.items}` });
    expect(game.turn.heroes[0].inventory).toEqual(["Sack", "Ring"]);
    expect(game.play("w")).toContain("You see: Apple, Broom.");
  });

  test("a new row and column of rooms", () => {
    const game = loaded(saved(walked), { map: "7 8 9 10\n11 1 2 3" });
    expect(game.map.showMap()).toBe("x x x x\nx i * x");
  });

  test("a held item's start being moved", () => {
    const game = loaded(saved(walked), { items: MILL.items.replace("1 3 5 Sack", "2 3 5 Sack") });
    expect(game.play("look")).toContain("You see: Cat.");
  });

  test.each([
    [
      "a new rule ahead",
      (yaml) => yaml.replace("rules:", "rules:\n    - { command: hum, once: true, say: La. }"),
    ],
    ["a rule's phrase being changed", (yaml) => yaml.replace("sift flour", "[sieve flour, sift flour]")],
    ["a rule's effects being changed", (yaml) => yaml.replace("score: 5", "score: 6")],
  ])("%s", (_, edit) => {
    const game = loaded(saved(walked), { yaml: edit(YAML) });
    game.play("sift flour");
    expect(game.turn.score).toBe(5);
  });
});

test.each([
  [
    "a twin that was there before",
    "{ command: dig, once: true, say: Old. }, ",
    "{ command: dig, once: true, say: Gold. }",
    "",
  ],
  [
    "a new rule that only scores the same",
    "{ command: dig, once: true, then: [{ score: 5 }] }",
    "",
    "{ command: delve, once: true, say: Gold., then: [{ score: 5 }] }",
  ],
])("a fired rule that is removed leaves no mark on %s", (_, removed, kept, added) => {
  const game = mill({ yaml: `rules: [${removed}${kept}]` });
  game.play("dig");
  expect(
    loaded(game.session.save(), { yaml: `rules: [${kept}${added}]` }).play(added ? "delve" : "dig"),
  ).toContain("Gold.");
});

describe("a save is refused, and the game in hand goes on", () => {
  const tampered = (change) => {
    const data = JSON.parse(saved());
    change(data);
    return JSON.stringify(data);
  };

  test.each([
    ["cut short", () => saved().slice(0, 200), {}, /damaged/],
    ["empty", () => "", {}, /damaged/],
    ["some other JSON", () => "[1]", {}, /not a save/],
    ["newer", () => tampered((data) => (data.version = 3)), {}, /newer release/],
    [
      "foreign",
      () => tampered((data) => Object.assign(data, { world: "Moon", fingerprint: "0" })),
      {},
      /another world, "Moon"/,
    ],
    ["missing a field", () => tampered((data) => delete data.state.moves), {}, /state.moves/],
    ["with too much HP", () => tampered((data) => (data.state.heroes[0].hp = 99)), {}, /HP/],
    ["with no hero", () => tampered((data) => (data.state.heroes = [])), {}, /no hero/],
    ["with nobody's turn", () => tampered((data) => (data.state.battle.turn = 4)), {}, /battle/],
    ["with an item twice", () => tampered((data) => data.state.heroes[0].pack.push("Sack")), {}, /twice/],
    ["past the new move limit", saved, { yaml: YAML.replace("moves: 30", "moves: 2") }, /limit is now 2/],
    ["whose held item is gone", saved, { items: "-1 -1 0 Ring" }, /"Sack"/],
    ["whose room is gone", saved, { map: "1 2", yaml: YAML.replace("at: 3", "at: 1") }, /location 3/],
    [
      "whose room is off the map",
      saved,
      { map: "1 2", locations: questFiles(MILL)["locations.txt"] },
      /location 3/,
    ],
    ["whose enemy is gone", saved, { yaml: YAML.replace("rat", "bat") }, /"Rat"/],
  ])("%s", (_, text, edits, reason) => {
    const game = mill(edits);
    const before = game.session.save();
    expect(() => game.session.load(text())).toThrow(reason);
    expect(game.session.save()).toBe(before);
  });

  test("its text stays text", () => {
    const game = loaded(tampered((data) => (data.state.heroes[0].name = "A\x1b[2Jda")));
    expect(game.hero.name).toBe("Ada");
  });
});
