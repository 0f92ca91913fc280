import { describe, expect, test } from "vitest";
import { quest, questFiles, start, story, worldOf } from "../helpers.js";

const FARM = `
rooms:
  Yard: { exits: { east: { to: Shed, door: Gate } } }
  Shed: {}
items:
  Gate: { open: false }
  Bag: { at: hero, container: true }
  Hat: { at: hero, worn: true }
  Bin: { at: Shed, container: true, open: false, fixed: true }
  Seed: { at: Bin }
  Egg: { at: Yard }
people: { Hen: { at: Yard, follows: { has: Egg } } }
rules:
  - { command: wind, then: { start: { timer: bell, moves: 2 } }, say: { cycle: [Once., Twice.] } }
  - { timer: bell, say: Ding. }`;
const PLAYED = ["take egg", "put egg in bag", "wind", "east", "open bin", "put hat in bin"];

function loaded(edit = (yaml) => yaml) {
  const [game, copy] = [story(FARM), story(edit(FARM))];
  game.play(...PLAYED);
  copy.session.load(game.session.save());
  return copy;
}

test("containers, states, people, timers and wordings come back, and so does undo", () => {
  const game = loaded();
  expect(game.turn).toMatchObject({
    visible: ["Bin", "Hat", "Seed", "Gate", "Hen"],
    heroes: [{ inventory: ["Bag", "Egg"], worn: [] }],
  });
  expect(game.play("wait")).toContain("Ding.");
  expect(game.play("wind")).toContain("Twice.");
  game.play(...Array(8).fill("undo"));
  expect(game.turn).toEqual({ ...story(FARM).turn, text: expect.any(String) });
});

describe("a save survives", () => {
  test("a new first room, which shifts every id", () => {
    expect(loaded((yaml) => yaml.replace("rooms:", "rooms:\n  Road: {}")).turn.location).toBe("Shed");
  });

  test("new items in a container that was changed, and with the hero", () => {
    const game = loaded((yaml) => yaml.replace("items:", "items:\n  Rat: { at: Bin }\n  Map: { at: hero }"));
    expect(game.turn.visible).toContain("Rat");
    expect(game.turn.heroes[0].inventory).toEqual(["Map", "Bag", "Egg"]);
  });

  test("a moved item's start being changed", () => {
    const { turn } = loaded((yaml) => yaml.replace("Egg: { at: Yard }", "Egg: { at: Bin }"));
    expect([...turn.visible, ...turn.heroes[0].inventory].filter((name) => name === "Egg")).toEqual(["Egg"]);
  });
});

test.each([
  ["room", (yaml) => yaml.replaceAll("Shed", "Barn"), /the room "Shed"/],
  [
    "container",
    (yaml) => yaml.replace("Bag: { at: hero, container: true }", "Bag: { at: hero }"),
    /where you left "Egg"/,
  ],
])("a save whose %s is gone is refused", (_, edit, reason) => {
  expect(() => loaded(edit)).toThrow(reason);
});

test("a save with a container inside itself is refused", () => {
  const game = story(FARM);
  game.play(...PLAYED);
  const save = JSON.parse(game.session.save());
  save.state.inside.find(([name]) => name === "Bag")[1].has.push("Bag");
  expect(() => game.session.load(JSON.stringify(save))).toThrow(/inside itself/);
});

test("items whose names would clash in a save come back as themselves", () => {
  const files = { map: "1 2", items: "1 -1 0 Key\n1 -1 0 Key\n2 -1 0 Key #2" };
  const [game, copy] = [quest(files), quest(files)];
  game.play("take all");
  copy.session.load(game.session.save());
  expect(copy.turn.heroes[0].inventory).toEqual(["Key", "Key"]);
});

describe("after its folder is renamed", () => {
  const files = questFiles({ map: "1 2", items: "1 2 5 Cup" });
  const under = (worldName, own = files) => start(worldOf(own), {}, { worldName });
  const asVersion1 = (text) => {
    const { fingerprint: _, startingPack: __, ...save } = JSON.parse(text);
    const old = JSON.stringify({ ...save, version: 1 });
    return old
      .replaceAll('"place":', '"spot":')
      .replaceAll('"lastOnGrid":', '"cell":')
      .replaceAll('"partySetup":', '"muster":');
  };

  test.each([
    ["a save", (text) => text],
    ["a save of version 1", asVersion1],
  ])("%s opens in the same world, and in no other", (_, convert) => {
    const game = under("old");
    game.play("take cup");
    const save = convert(game.session.save());
    const renamed = under("new");
    renamed.session.load(save);
    expect(renamed.turn.heroes[0].inventory).toEqual(["Cup"]);
    const other = under(
      "other",
      questFiles({ map: "1 2", items: "2 1 5 Cup", yaml: "rules: [{ command: a, once: true }]" }),
    );
    expect(() => other.session.load(save)).toThrow(/another world, "old"/);
  });
});
