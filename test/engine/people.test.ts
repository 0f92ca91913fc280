import { describe, expect, test } from "vitest";
import { story } from "../helpers.js";

const game = (yaml) => story(`rooms: { A: { exits: { east: B } }, B: { exits: { up: C } }, C: {} }\n${yaml}`);
const sees = (played, line) => played.play(line) && played.turn.visible.join();

describe("a person with a route", () => {
  const WALKER = "people: { Nora: { route: [A, B], pace: 2, topics: [{ about: rain, say: Wet. }] } }";

  test("is where the move puts them, and is seen to leave and arrive", () => {
    const played = game(WALKER);
    const texts = ["z", "z", "z", "z"].map((line) => played.play(line));
    expect(texts.map((text) => /Nora.*/.exec(text)?.[0])).toEqual([
      undefined,
      "Nora goes east.",
      undefined,
      "Nora arrives from the east.",
    ]);
  });

  test("takes their topics along", () => {
    const played = game(WALKER);
    expect(played.play("z", "z", "ask nora about rain")).not.toContain("Wet.");
    expect(played.play("east", "ask nora about rain")).toContain("Wet.");
  });

  test("stops walking once an effect moves them", () => {
    const played = game(`${WALKER}\nrules: [{ command: shoo, then: { move: { person: Nora, to: C } } }]`);
    expect(["shoo", "east", "z", "up", "z", "z"].map((line) => sees(played, line))).toEqual([
      "",
      "",
      "",
      "Nora",
      "Nora",
      "Nora",
    ]);
    expect(played.play("ask nora about rain")).toContain("Wet.");
  });
});

test("a follower comes along while the condition holds, and then stays put", () => {
  const played = game(`people: { Dog: { at: A, follows: { flag: fed } } }
rules: [{ command: feed, if: { with: Dog }, then: { set: fed } }, { command: stay, then: { clear: fed } }]`);
  expect(["east", "west", "feed", "east", "stay", "up", "down"].map((line) => sees(played, line))).toEqual([
    "",
    "Dog",
    "Dog",
    "Dog",
    "Dog",
    "",
    "Dog",
  ]);
});

describe("a conversation", () => {
  const TALK = `rules:
  - command: haggle
    say: He looks up.
    ask:
      question: Buying?
      choices:
        - { reply: bribe, if: { gold: 5 }, say: Never shown. }
        - reply: ["yes", sure]
          then: { score: 1 }
          ask: { question: Today?, choices: [{ reply: now, say: Sold., then: { score: 10 } }, { reply: later, once: true, say: Bah. }] }
        - { reply: "no", say: Go away. }`;

  test("offers the first phrase of each open choice", () => {
    const played = game(TALK);
    expect(played.play("haggle")).toMatch(/He looks up\.\nBuying\?/);
    expect(played.turn).toMatchObject({ mode: "question", choices: ["yes", "no", "back"] });
  });

  test.each([
    ["yes", "now"],
    ["Sure!", "1"],
    ["1", "now"],
  ])("goes on by %s, then %s", (...lines) => {
    const played = game(TALK);
    expect(played.play("haggle", ...lines)).toContain("Sold.");
    expect(played.turn).toMatchObject({ mode: "explore", score: 11 });
  });

  test("stays open after a reply that is not on offer, and forgets a choice that was for once", () => {
    const played = game(TALK);
    played.play("haggle", "bribe");
    expect(played.turn.mode).toBe("question");
    played.play("yes", "later", "haggle", "yes");
    expect(played.turn.choices).toEqual(["now", "back"]);
  });

  test("is saved in the middle", () => {
    const [played, copy] = [game(TALK), game(TALK)];
    played.play("haggle", "yes");
    copy.session.load(played.session.save());
    expect(copy.play("now")).toContain("Sold.");
  });
});
