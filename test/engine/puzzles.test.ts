import { describe, expect, test } from "vitest";
import { quest, questFiles, start, worldOf } from "../helpers.js";
import { house, pack } from "./house.js";

describe("locks", () => {
  test("are tested at each step, and cost nothing when shut", () => {
    const game = house("locks: [{ into: 3, until: { has: Iron Key }, say: Locked. }]");
    expect(game.play("e", "e")).toContain("Locked.");
    expect(game.turn.choices).not.toContain("go east");
    game.play("take key", "e", "drop key", "w", "e");
    expect(game.turn).toMatchObject({ moves: 3, position: [0, 1] });
  });

  test("with no until make a one-way door, which a teleport ignores", () => {
    const game = house("locks: [{ into: 1, from: 2 }]\nrules: [{ command: pray, then: [{ teleport: 1 }] }]");
    game.play("e", "w");
    expect(game.turn.position).toEqual([0, 1]);
    game.play("pray");
    expect(game.turn).toMatchObject({ position: [0, 0], moves: 1 });
  });
});

describe("a riddle", () => {
  const safe = () =>
    house(`
      rules:
        - command: open safe
          once: true
          ask: { question: "Code?", answers: [0451, Open Sesame, 5], tries: 2 }
          then: [{ give: Gem }]`);

  test.each(["0451", "  open SESAME ", "5"])("takes %j", (answer) => {
    const game = safe();
    game.play("open safe");
    expect(game.turn).toMatchObject({ mode: "question", choices: ["back"] });
    game.play(answer);
    expect(pack(game)).toEqual(["Gem"]);
  });

  test("with its tries spent it gives way to a built-in verb, and otherwise says so", () => {
    const ask = "ask: { question: Well?, answers: yes, tries: 1 }";
    const phrases = ["take gem", "use gem", "use dial", "go east"];
    const yaml = `rules:\n${phrases.map((phrase) => `  - { command: ${phrase}, ${ask} }`).join("\n")}`;
    const game = quest({ map: "1 2", items: "1 -1 0 Gem", yaml });
    game.play(...phrases.flatMap((phrase) => [phrase, "no"]), "get the gem");
    for (const phrase of ["use gem", "use dial"]) expect(game.play(phrase)).toContain("no tries left");
    game.play("east");
    expect(game.turn).toMatchObject({ moves: 1, heroes: [{ inventory: ["Gem"] }] });
  });

  test("closes on a wrong answer, and for good when the tries are spent", () => {
    const game = safe();
    expect(game.play("open safe", "451")).toContain("1 try left");
    game.play("open safe", "back", "open safe", "east");
    expect(game.turn).toMatchObject({ mode: "explore", moves: 0 });
    expect(game.play("open safe")).toContain("no tries left");
  });

  test("can be quit or undone", () => {
    const game = safe();
    game.play("open safe", "undo");
    expect(game.turn.mode).toBe("explore");
    game.play("open safe", "quit");
    expect(game.turn.status).toBe("quit");
  });
});

describe("enter and every rules", () => {
  test("all that can fire do, at the start too, but not within one location", () => {
    const yaml = `
      rules:
        - { enter: 1, then: [{ set: seen }, { score: 1 }] }
        - { enter: 1, if: { flag: seen }, then: [{ score: 10 }] }`;
    const game = quest({ map: "1 1 2", yaml });
    game.play("e");
    expect(game.turn.score).toBe(11);
    game.play("e", "w");
    expect(game.turn.score).toBe(22);
  });

  test("a timer fires on its moves and on nothing else", () => {
    const game = house("rules: [{ every: 2, then: [{ score: 1 }] }]");
    game.play("e", "e", "look", "e", "w", "w", "e");
    expect(game.turn).toMatchObject({ moves: 5, score: 2 });
  });

  test("a loop is stopped with its lines, and the step is taken back", () => {
    const game = house(
      "rules:\n  - { enter: 2, then: [{ teleport: 3 }] }\n  - { enter: 3, then: [{ teleport: 2 }] }",
    );
    expect(game.play("e")).toMatch(/world.yaml:[23] and the rule at world.yaml:[23] keep triggering/);
    expect(game.turn).toMatchObject({ moves: 0, position: [0, 0] });
  });

  test("a loop at the start leaves a game that can be played", () => {
    const game = house(
      "hero: { ask-name: true }\nrules:\n  - { enter: 1, then: [{ teleport: 3 }] }\n  - { enter: 3, then: [{ teleport: 1 }] }",
    );
    expect(game.play("Ada")).toContain("keep triggering");
    game.play("e");
    expect(game.turn).toMatchObject({ moves: 1, mode: "explore" });
  });
});

describe("effects and conditions", () => {
  const zapped = (effects, extra = "") => {
    const game = house(`${extra}\nrules: [{ command: zap, then: ${effects} }]`);
    game.play("zap");
    return game;
  };

  test("give fetches an item from wherever it is, to the floor if it is too heavy", () => {
    const game = zapped("[{ give: Iron Key }, { give: Gem }]", "carry: 1");
    expect([pack(game), game.turn.choices.includes("examine Gem")]).toEqual([["Iron Key"], true]);
    expect(game.play("e")).not.toContain("You see");
  });

  test("place and remove", () => {
    expect(zapped("[{ place: Gem }, { remove: Brass Lamp }]").play("look")).toContain("You see: Gem.");
  });

  test("hurt, heal, moves and end", () => {
    expect(zapped("[{ hurt: 10 }, { heal: 3 }]").hero.hp).toBe(18);
    expect(zapped("[{ hurt: 30 }, { score: 5 }]").turn).toMatchObject({ status: "lost", score: 0 });
    expect(zapped("[{ moves: 4 }]", "moves: 2").play("score")).toContain("6 left");
    expect(zapped("[{ moves: -2 }]", "moves: 2").turn.status).toBe("lost");
    const ended = zapped("[{ end: nap }]", "endings: { nap: { result: win, text: Zzz. } }");
    expect([ended.turn.status, ended.text.includes("Zzz.")]).toEqual(["won", true]);
  });

  test("fight starts a battle, and each location has its own enemy", () => {
    const game = zapped("[{ fight: rat }]", "enemies: { rat: { hp: 1, at: [2, 3], then: [{ score: 1 }] } }");
    game.play("fight", "e", "fight", "e", "fight", "w");
    expect(game.turn).toMatchObject({ score: 3, mode: "explore" });
  });

  test("a rule can end a battle without a blow", () => {
    const game = house(
      "enemies: { goose: { at: 2 } }\nrules: [{ command: hiss, if: { fighting: goose }, then: [{ rout: goose }] }]",
    );
    game.play("hiss", "e");
    expect(game.turn.mode).toBe("battle");
    game.play("hiss", "w", "e");
    expect(game.turn.mode).toBe("explore");
  });

  test.each([
    ["{ here: Brass Lamp }", true],
    ["{ has: Brass Lamp }", false],
    ["{ visited: 1 }", true],
    ["{ visited: 2 }", false],
    ["{ not: { flag: a } }", true],
    ["{ count: { name: n, at-least: 2 } }", true],
    ["{ count: { name: n, at-least: 3 } }", false],
    ["{ all: [{ flag: b }, { flag: a }] }", false],
    ["{ any: [{ flag: a }, { flag: b }] }", true],
    ["{ flag: b, visited: 2 }", false],
    ["{ defeated: rat }", false],
  ])("%s is %s", (condition, expected) => {
    const game = house(`
      enemies: { rat: { at: 3 } }
      rules:
        - { enter: 1, then: [{ set: a }, { set: b }, { clear: a }, { add: { name: n, by: 2 } }] }
        - { command: test, if: ${condition}, say: Holds. }`);
    expect(game.play("test").includes("Holds.")).toBe(expected);
  });

  test("a meter stays within bounds and shows", () => {
    const game = zapped("[{ add: { name: nerve, by: 9 } }]", "meters: { nerve: { start: 1, max: 3 } }");
    expect(game.play("look")).toContain("Nerve 3/3");
  });

  test("the first ending whose condition holds tells the win", () => {
    const yaml = `
      endings:
        rich: { on: goal, result: win, if: { has: Gem }, text: Rich. }
        poor: { on: goal, result: win, text: "Poor {hero}." }`;
    const game = quest({ map: "1 2", items: "1 2 0 Note\n1 -1 0 Gem", yaml }, { name: "Ada" });
    expect(game.play("take note", "e")).toContain("Poor Ada.");
    expect(game.play("undo", "take gem", "e")).toContain("Rich.");
  });
});

describe("people, scenery and exits", () => {
  const PORTER = `
    people:
      Old Porter:
        at: 1
        greeting: [{ if: { flag: lit }, text: Much better. }, Too dark.]
        topics:
          - { about: [the weather, rain], say: Wet. }
          - { about: cellar, if: { flag: lit }, say: Go down. }
        gifts: [{ item: Brass Lamp, say: Thanks., then: [{ set: lit }] }]
    locations:
      1:
        description: [{ if: { flag: lit }, text: A bright lodge. }]
        scenery: { stone fireplace: { description: Cold., aliases: hearth } }
    exits: [{ from: 1, to: 3, name: down, if: { flag: lit } }]`;

  test.each(["give lamp to porter", "give porter the lamp", "offer lamp", "show lamp to old porter"])(
    "%j changes the topics, the text and the exits",
    (line) => {
      const game = house(PORTER);
      expect(game.play("talk to porter")).toContain("Too dark.\nYou could ask about the weather.");
      expect(game.play("ask porter about cellar")).toContain("would rather talk about the weather");
      expect(game.play("down")).toContain("can't go that way");
      expect(game.play("take lamp", line)).toContain("Thanks.");
      expect(pack(game)).toEqual([]);
      expect(game.play("ask about cellar")).toContain("Go down.");
      expect(game.play("look")).toMatch(/A bright lodge[\s\S]*Exits: east, down/);
      game.play("d");
      expect(game.turn).toMatchObject({ position: [0, 2], moves: 1 });
    },
  );

  test("scenery can be examined but not taken", () => {
    const game = house(PORTER);
    expect(game.play("look at hearth")).toContain("Cold.");
    expect(game.play("take fireplace")).toContain("stays where it is");
    expect(game.play("talk to porter about rain")).toContain("Wet.");
  });

  test("an exit can lead off the map and back", () => {
    const files = questFiles({
      map: "1 2",
      yaml: "exits: [{ from: 2, to: 9, name: up }, { from: 9, to: 1, name: slide down pole }]",
    });
    files["locations.txt"] += "LOCATION 9\n4\nLoft.\nA loft.\nEND\n";
    const game = start(worldOf(files));
    game.play("e", "up", "west");
    expect(game.turn).toMatchObject({ score: 4, moves: 2, choices: ["slide down pole"] });
    game.play("slide down the pole");
    expect(game.turn.position).toEqual([0, 0]);
  });
});

describe("the goal wins the moment that it is met", () => {
  test.each([
    ["{ command: e, then: [{ teleport: 2 }, { teleport: 1 }] }"],
    ["{ every: 1, then: [{ end: late }] }"],
    ["{ enter: 2, then: [{ hurt: 100 }] }"],
    ["{ enter: 2, then: [{ end: late }] }"],
    ["{ enter: 2, then: [{ remove: Gem }] }"],
  ])("despite %s", (rule) => {
    const yaml = `moves: 1\nendings: { late: { result: lose } }\nrules: [${rule}]`;
    const game = quest({ map: "1 2", items: "1 2 5 Gem", yaml });
    game.play("take gem", "e");
    expect(game.turn).toMatchObject({ status: "won", score: 5 });
  });
});

test.each([
  ["open", [0, 1], "Welcome."],
  ["shut", [0, 0], "Out!"],
  ["back", [0, 0], "Out!"],
])("enter rules wait for a question, and after %j go on in order", (line, position, said) => {
  const game = house(`
    rules:
      - { enter: 2, ask: { question: "Word?", answers: open }, then: [{ set: ok }] }
      - { enter: 2, if: { flag: ok }, say: Welcome. }
      - { enter: 2, if: { not: { flag: ok } }, say: Out!, then: [{ teleport: 1 }] }`);
  expect(game.play("e")).not.toContain("Out!");
  expect(game.play(line)).toContain(said);
  expect(game.turn.position).toEqual(position);
});
