import { describe, expect, test } from "vitest";
import { agree, an, the } from "../../src/engine/grammar.js";
import { EVERYDAY_VERBS } from "../../src/engine/verbs.js";
import { quest } from "../helpers.js";
import { story } from "./story.js";

const LOFT = `
  rooms:
    Loft:
      description: Gulls walk on the skylight.
      scenery: { beams: Tarred. }
      exits: { north: { to: Roof, door: Hatch }, northeast: Roof, down: Cellar }
    Roof: { description: Slates. }
    Cellar: { description: Coal., dark: true }
  items:
    Hatch: { locked: true, key: Key }
    Key: { at: hero }
    Crate: { at: Loft, container: true, open: false }
    Pearl: { at: Crate }
    Nail: { at: Loft, supporter: true, fixed: true }
    Lantern: { at: Nail, light: true, on: false }
    Scarf: { at: hero, wearable: true, worn: true }
    Pie: { at: hero, edible: true }
  people: { Ida: { at: Loft } }`;
const loft = story(LOFT);

test.each([
  ["pry open the crate", "You open the Crate"],
  ["open crate. shut it", "You close the Crate"],
  ["search crate", "Pearl"],
  ["open crate. get pearl out of crate", "You take the Pearl"],
  ["take pearl", 'no "pearl"'],
  ["insert key into crate", "You put the Key in the Crate"],
  ["hang up scarf", "You put the Scarf on the Nail"],
  ["use key on hatch", "You unlock the Hatch"],
  ["open hatch with key", "You open the Hatch"],
  ["unlock hatch with pie", "doesn't fit"],
  ["go through the hatch", "Slates"],
  ["north-east", "Slates"],
  ["switch lamp on", "You light the Lantern"],
  ["light lantern then blow it out", "You put out the Lantern"],
  ["remove scarf", "You take off the Scarf"],
  ["eat pie", "You eat the Pie"],
  ["z", "Time passes"],
  ["descend. x coal", "too dark"],
  ["x me", "wearing: Scarf"],
  ["take beams", "they stay where they are"],
  ["eat key", "eating the Key"],
  ["smell gulls", "The gulls smell"],
  ["kiss ida", "not the moment to kiss Ida"],
  ["get in crate", "no way into the Crate"],
  ["look up owls in crate", "nothing about that"],
])("%j gets %j", (line, expected) => expect(loft().play(line)).toContain(expected));

test("every everyday verb is understood with each sort of object, and its reply is whole", () => {
  for (const verb of EVERYDAY_VERBS) {
    for (const object of ["", "key", "beams", "ida", "me"]) {
      const game = loft();
      const text = game.play(`${verb} ${object}`);
      expect([verb, object, game.reply.outcome === "unknown", /[{}]/.test(text)]).toEqual([
        verb,
        object,
        false,
        false,
      ]);
    }
  }
});

test("a world can replace a reply", () => {
  const game = story(`${LOFT}\n  replies: { smell-thing: "{Thing} {reeks|reek}.", took: "Got {thing}." }`)();
  expect(game.play("sniff beams")).toBe("The beams reek.\n");
  expect(game.play("take crate")).toContain("Got the Crate.");
});

test.each([
  ["sing", true],
  ["sniff key", true],
  ["open", true],
  ["take beams", true],
  ["frobnicate", false],
  ["push unicorn", false],
  ["inventory", false],
])("whether %j sets off an action rule: %j", (line, expected) => {
  const game = story(`${LOFT}\n  rules: [{ action: any, say: NOTICED }]`)();
  expect(game.play(line).includes("NOTICED")).toBe(expected);
});

describe("exit", () => {
  const HUT = "exits: [{ from: 1, to: 2, name: in }, { from: 2, to: 1, name: out }]";

  test.each([
    ["enter", "exit"],
    ["inside", "leave"],
    ["go inside", "go outside"],
  ])("%j and %j take the exits in and out", (first, second) => {
    const game = quest({ map: "1 2", yaml: HUT });
    game.play(first, second, "exit");
    expect(game.turn).toMatchObject({ status: "playing", position: [0, 0], moves: 2 });
  });

  test("quits where nothing has an inside", () => {
    const game = quest({ map: "1 2" });
    game.play("exit");
    expect(game.turn.status).toBe("quit");
  });
});

test.each([
  [{ name: "Urn" }, "an Urn", "the Urn", "is"],
  [{ name: "Ukulele" }, "a Ukulele", "the Ukulele", "is"],
  [{ name: "Hourglass" }, "an Hourglass", "the Hourglass", "is"],
  [{ name: "Tongs" }, "some Tongs", "the Tongs", "are"],
  [{ name: "Bag of Nails" }, "a Bag of Nails", "the Bag of Nails", "is"],
  [{ name: "The Wolves" }, "The Wolves", "The Wolves", "are"],
  [{ name: "Major Barnes" }, "Major Barnes", "Major Barnes", "is"],
  [{ name: "your coat" }, "your coat", "your coat", "is"],
  [{ name: "Agnes", kind: "person" }, "Agnes", "Agnes", "is"],
  [{ name: "Baker", kind: "person" }, "a Baker", "the Baker", "is"],
  [{ name: "Baker", kind: "person", article: "none" }, "Baker", "Baker", "is"],
  [{ name: "Sheep", plural: true }, "some Sheep", "the Sheep", "are"],
])("the grammar of %j", (thing, ...expected) => {
  expect([an(thing), the(thing), agree(thing, "is", "are")]).toEqual(expected);
});

test("a world words the blows of a battle and the opening of help", () => {
  const game = story(`
    rooms:
      Ring: { description: Sawdust. }
      Corner: { description: A stool., exits: { north: Ring } }
    start: Corner
    enemies:
      Bruiser: { at: Ring, hp: 500, damage: 1 }
    replies:
      help: Box clever.
      enemy-appears: "{Enemy} {climbs|climb} in."
      hero-hits: "You land one on {thing}."
      hero-misses: "You swing at {thing}."`)({ name: "Sam" });
  expect(game.play("help")).toContain("Box clever.");
  expect(game.play("north")).toContain("A Bruiser climbs in.");
  expect(game.play("attack")).toMatch(/You (land one on|swing at) the Bruiser\./);
});
