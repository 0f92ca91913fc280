import { describe, expect, test } from "vitest";
import { story } from "./story.js";

const pier = story(`
  rooms:
    Pier:
      description: A ladder goes down and a path runs east.
      scenery:
        meter: It has a slot for a token.
        red lever: Red.
        green lever: Green.
        rope: Taut.
      exits: { down: Beach, east: Kiosk, slide: Beach }
    Beach: { description: Shingle. }
    Kiosk: { description: Shutters. }
  items:
    Brass Token: { at: hero, aliases: disc }
    Knife: { at: hero }
    Pass on a String: { at: hero }
    Tin: { at: Pier, container: true }
  people:
    Ida: { at: Pier, gifts: [{ item: Pass on a String, keep: true, say: GIFT }, { item: Knife, keep: true, say: BLADE }] }
  rules:
    - { command: use Brass Token on meter, say: METER }
    - { command: use Brass Token on Tin, say: CLANG }
    - { command: cut rope with Knife, say: CUT }
    - { command: pull red lever, say: RED }
    - { command: pull green lever, say: GREEN }
    - { command: écouter, say: HUSH }
    - { command: take Tin, chance: 0.0001, say: SLIPS }`);

test.each([
  ["insert token into meter", "METER"],
  ["put the disc in the slot", "METER"],
  ["feed token to meter", "METER"],
  ["show token to meter", "METER"],
  ["use meter with token", "METER"],
  ["use knife on rope", "CUT"],
  ["slice through the rope with my knife", "CUT"],
  ["cut rope", "CUT"],
  ["yank the green lever", "GREEN"],
  ["use red lever", "RED"],
  ["throw the red lever", "RED"],
  ["push red lever", "RED"],
  ["hand ida the pass", "GIFT"],
  ["use pass on ida", "GIFT"],
  ["ecouter", "HUSH"],
  ["go down the slide", "Shingle"],
  ["climb the ladder", "Shingle"],
  ["follow the path", "Shutters"],
])("%j is the right idea", (line, expected) => expect(pier().play(line)).toMatch(expected));

test.each([
  "put meter in token",
  "use knife on meter",
  "give knife to rope",
  "stab ida with knife",
  "throw knife at ida",
  "eat token",
  "use token",
])("%j fires no rule", (line) => {
  const game = pier();
  game.play(line);
  expect(game.reply.events.filter(({ type }) => type === "fired")).toEqual([]);
});

test("a built-in verb that fits comes before a rule in other words", () => {
  expect(pier().play("put token in tin")).toContain("You put the Brass Token in the Tin.");
  expect(pier().play("use token on tin")).toContain("CLANG");
});

test("a rule whose chance does not come up leaves the line to the built-in verb", () => {
  expect(pier().play("take tin")).toContain("You take the Tin.");
});

test.each(["pull lever", "tug lever"])("%j asks which, where each has a rule", (line) => {
  const game = pier();
  expect(game.play(line)).toContain("Which lever?");
  expect(game.play("green")).toContain("GREEN");
});

describe("answers", () => {
  const vault = story(`
    rooms:
      Vault: { description: Steel., scenery: { safe: Squat. }, exits: { north: Hall } }
      Hall: { description: Marble. }
    people: { Ida: { at: Vault } }
    rules:
      - { command: open safe, ask: { question: Code?, answers: ["12"], tries: 2 }, say: OPEN }
      - command: talk to Ida
        ask:
          question: Tea?
          choices: [{ reply: "yes", say: POURS }, { reply: only with lemon, say: SLICES }]`);

  test.each(["12", "answer 12", "say twelve", '"12"', "It's 12.", "１２", "say 12 to ida"])(
    "%j is right",
    (line) => expect(vault().play("open safe", line)).toContain("OPEN"),
  );

  test.each(["120", "1 2", "not 12", "11 or 12", "-12"])("%j is wrong", (line) =>
    expect(vault().play("open safe", line)).toContain("1 try left"),
  );

  test.each(["open safe with 12", "open safe, 12", "open safe. 12", "open safe then say twelve"])(
    "%j answers on the same line",
    (line) => expect(vault().play(line)).toContain("OPEN"),
  );

  test("a wrong answer on the same line costs a try, and a further command does not", () => {
    expect(vault().play("open safe with 13")).toContain("1 try left");
    expect(vault().play("open safe. north")).toContain("2 tries left");
  });

  test.each([
    ["1", "POURS"],
    ["yeah", "POURS"],
    ["2", "SLICES"],
    ["lemon", "SLICES"],
    ["say only with lemon", "SLICES"],
    ["biscuits", "not one of the replies"],
    ["north", "Marble"],
  ])("in a conversation, %j gets %j", (line, expected) =>
    expect(vault().play("talk to ida", line)).toContain(expected),
  );
});
