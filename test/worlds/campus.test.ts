import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readWorld } from "../../src/files/read-world.js";
import { bundled, ROOT, start } from "../helpers.js";

const FOLDER = join(ROOT, "data", "campus");
const SEEDS = Array.from({ length: 40 }, (_, at) => at * 7919);
const campus = bundled("campus");

const textOf = (file) => readFileSync(join(FOLDER, file), "utf8");
const linesOf = (file) => textOf(file).trimEnd().split(/\r?\n/);
const scripts = readdirSync(FOLDER).filter((file) => /^(solution|gameover|gameplay\d+)\.txt$/.test(file));
const solution = linesOf("solution.txt");

function replay(lines, seed = 1) {
  const game = start(campus, { seed });
  for (const line of lines) {
    expect(game.session.game.playing, `the game is over before "${line}"`).toBe(true);
    game.play(line);
    expect(game.reply.outcome, `"${line}" with seed ${seed}: ${game.text}`).toBe("done");
  }
  return game;
}

/** The solution, played up to the first time that it says this line. */
function upTo(line) {
  expect(solution).toContain(line);
  return replay(solution.slice(0, solution.indexOf(line)));
}

const endingOf = (game) => game.session.game.state.ending;
const held = (game) => game.turn.heroes[0].inventory;

describe("the scripts", () => {
  const outcomes = {
    "solution.txt": { status: "won", ending: "pass", moves: campus.par },
    "gameover.txt": { status: "lost", ending: "late", moves: campus.moves },
    "gameplay1.txt": { status: "quit", held: ["T-Card"] },
    "gameplay2.txt": { status: "quit", held: ["T-Card", "Cheat Sheet"] },
    "gameplay3.txt": { status: "quit", held: ["Lucky Pen"] },
    "gameplay4.txt": { status: "won", ending: "honours", score: 100 },
    "gameplay5.txt": { status: "lost", ending: "duvet" },
    "gameplay6.txt": { status: "lost", ending: "nurse" },
  };

  test.each(scripts)("%s ends as it should, on its last line, under many seeds", (file) => {
    for (const seed of SEEDS) {
      const game = replay(linesOf(file), seed);
      expect({ ...game.turn, ending: endingOf(game), held: held(game) }).toMatchObject(outcomes[file]);
    }
  });

  test.each(["solution.txt", "gameover.txt"])("the top-level %s is an exact copy", (file) => {
    expect(readFileSync(join(ROOT, file), "utf8")).toBe(textOf(file));
  });

  test("enhancements.txt names every script, and no other", () => {
    const named = new Set(textOf("enhancements.txt").match(/\w+\.txt/g));
    expect([...named].sort()).toEqual(scripts.toSorted());
  });
});

describe("the campus", () => {
  test("loads with no warning", () => {
    expect(readWorld(FOLDER).problems).toEqual([]);
  });

  test("has fights on the winning route that the worst dice can't lose", () => {
    const worst = ({ hp, damage }) => (Math.ceil(hp.max / campus.heroDamage.min) - 1) * damage.max;
    const harm = worst(campus.enemies.get("goose")) + worst(campus.enemies.get("quiz"));
    expect(harm).toBeLessThan(campus.hero.maxHp);
  });

  test("gives up every point to a player who types only what is offered, and answers", () => {
    const game = start(campus, { name: "Ada" });
    for (const line of linesOf("gameplay4.txt")) {
      if (game.turn.mode !== "question") expect(game.turn.choices).toContain(line);
      game.play(line);
    }
    expect(game.turn.score).toBe(100);
  });

  test("names each place's real exits, and lets `go to` find it", () => {
    const tour = start(campus, { name: "Ada", moves: 1000 });
    tour.play(...linesOf("gameplay4.txt").slice(0, -1), "drop T-Card", "go east");
    expect(campus.locations).toHaveLength(21);
    for (const place of campus.locations) {
      tour.play(`go to ${place.name}`);
      expect(tour.session.game.location.name).toBe(place.name);
      const exits = tour.turn.choices.flatMap((line) => line.match(/^go (\w+)$/)?.[1] ?? []).sort();
      for (const text of [place.brief, place.description]) {
        expect([...new Set(text.match(/\b(north|south|east|west)\b/g))].sort(), text).toEqual(exits);
      }
    }
  });

  test("has its own ending for running out of moves with everything in hand", () => {
    const game = start(campus, { moves: campus.par - 1 });
    game.play(...solution.slice(0, -1));
    expect(endingOf(game)).toBe("so-close");
  });
});

describe("the puzzles", () => {
  test("the Sphinx allows any number of tries, and never says the answer", () => {
    const game = upTo("ask Sphinx about T-Card");
    for (let tries = 0; tries < 12; tries++) {
      expect(game.play("ask sphinx for a card", "Rex") + game.turn.choices).not.toMatch(/monday/i);
    }
    game.play("monday");
    expect(held(game)).toContain("T-Card");
  });

  test("the soup is offered only after a clue", () => {
    const dip = "dip Tarnished Trophy in soup";
    for (const clue of ["examine ladle", "ask cook about soup", "show trophy to cook"]) {
      const game = upTo(dip);
      expect(game.turn.choices).not.toContain(dip);
      game.play(clue);
      expect(game.turn.choices, clue).toContain(dip);
    }
  });

  test("the Bursar hands back a trophy that is still tarnished", () => {
    const game = upTo("dip Tarnished Trophy in soup");
    game.play("e", "e", "s", "give trophy to magpie");
    expect(held(game)).toEqual(["Tarnished Trophy"]);
  });

  test("one book is not enough, and two are too heavy to carry", () => {
    expect(upTo("drop Concise Dictionary").play("climb books")).toContain("fetch the Atlas");
    expect(upTo("climb books").play("take dictionary")).toContain("too heavy");
  });

  test.each([
    [
      "dip Tarnished Trophy in soup",
      "Gleaming Trophy",
      ["put the trophy in the cauldron", "use cup on soup"],
    ],
    ["give Gleaming Trophy to Bursar", "Lucky Pen", ["give magpie trophy", "swap trophy for pen"]],
    ["climb books", "Cheat Sheet", ["stack the books", "put atlas on dictionary", "get sheet"]],
  ])("%s can be said in other words", (line, prize, others) => {
    for (const other of others) {
      const game = upTo(line);
      game.play(other);
      expect(held(game), other).toContain(prize);
    }
  });

  test.each([
    ["Monday", "card", "T-Card"],
    ["give Gleaming Trophy to Bursar", "pen", "Lucky Pen"],
    ["climb books", "sheet", "Cheat Sheet"],
  ])("what %s wins can be dropped there and taken again", (line, word, item) => {
    const game = upTo(line);
    game.play(line, `drop ${word}`);
    expect(held(game)).not.toContain(item);
    game.play(`take ${word}`);
    expect(held(game)).toContain(item);
  });
});

describe("what is given away", () => {
  const full = linesOf("gameplay4.txt");

  test.each([
    ["empty lint trap", "examine noticeboard"],
    ["give Gleaming Trophy to Bursar", "ask Bursar about Lucky Pen"],
    ["put Odd Sock on statue", "examine plaque"],
    ["use T-Card on urn", "examine urn"],
    ["use T-Card on urn", "examine T-Card"],
  ])("%s is not offered without %s, but can be typed", (action, clue) => {
    const game = replay(full.slice(0, full.indexOf(action)).filter((line) => line !== clue));
    expect(game.turn.choices).not.toContain(action);
    const { score } = game.turn;
    game.play(action);
    expect(game.turn.score).toBe(score + 5);
  });

  test("goals names only what has been learned", () => {
    const game = replay([]);
    expect(game.play("goals")).not.toMatch(/Registry|Library|Oak/);
    expect(game.play("read note", "goals")).toMatch(/Registry.*Library.*Oak/s);
    expect(game.text).not.toMatch(/Sphinx|turnstile|shin/);
    for (const { text } of campus.tasks) expect(text).toMatch(/\.$/);
  });
});

describe("a player's own words", () => {
  const full = linesOf("gameplay4.txt");
  const common = ["e", "take pizza"];
  const lodge = [...common, "s"];
  const pond = [...lodge, "s", "s"];
  const leadTo = (line) => full.slice(0, full.indexOf(line));

  test.each([
    ["x notes", [], "peel it off"],
    ["feed fish", [], "flakes"],
    ["lie down on the bed", [], "miss the exam?"],
    ["what time is it", [], "Later than"],
    ["listen", common, "wheeze"],
    ["ask second-year about laundry", common, "empty the trap"],
    ["talk to lecturer", common, "questions at the end"],
    ["look behind cushions", common, "reading list"],
    ["go downstairs", common, "Four hundred keys"],
    ["feed pizza to monster", [...common, "e"], "another thing"],
    ["empty the lint trap", [...common, "e"], "deep breath"],
    ["go up", lodge, "Common Room"],
    ["ask porter about shiny", lodge, "Boathouse"],
    ["ask porter about boathouse", lodge, "Duck Pond"],
    ["ask porter about turnstile", lodge, "Swipe"],
    ["ask porter about laundry", lodge, "lint trap"],
    ["feed pizza to ducks", pond, "how old"],
    ["follow the footprints", pond, "rowing club"],
    ["show trophy to cook", [...leadTo("dip Tarnished Trophy in soup"), "dip trophy"], "shading her eyes"],
    ["take pen", leadTo("ask Bursar about Lucky Pen"), "exchanged"],
    ["join the queue", leadTo("ask Sphinx about T-Card"), "NEXT"],
    ["fill in a form", leadTo("ask Sphinx about T-Card"), "box 1"],
    ["I think it was Monday", leadTo("Monday"), "A FINE NAME"],
    ["surely Monday", leadTo("Monday"), "NOTHING BUT THE NAME"],
    ["turn on projector", leadTo("take Concise Dictionary"), "French"],
    ["x gold star", leadTo("swipe T-Card"), "jumper"],
    ["tap my card on the turnstile", leadTo("swipe T-Card"), "clicks open"],
    ["return the dictionary", leadTo("swipe T-Card"), "To the Stacks"],
    ["north", [...leadTo("swipe T-Card"), "swipe card"], "halfway up"],
    ["look", [...leadTo("drop Concise Dictionary"), "drop dictionary"], "in position"],
    ["climb the stairs", leadTo("swipe T-Card"), "Long Stairs"],
    ["stand on atlas", leadTo("take Pocket Atlas"), "briefly taller"],
    [
      "stand on atlas",
      [...leadTo("swipe T-Card"), "drop dictionary", "swipe card", "e", "n", "take atlas", "s", "w", "n"],
      "one book short",
    ],
    ["give cocoa to astronomer", [...lodge, "s", "w", "take cocoa", "e", "e", "e", "e", "n", "n"], "comet"],
    ["wear sock", leadTo("examine plaque"), "your hip"],
    ["put the sock on her foot", leadTo("examine plaque"), "bronze toes"],
    ["x foot", [...leadTo("examine plaque"), "use sock"], "striped sock"],
  ])("%s is answered", (line, lead, reply) => {
    const game = start(campus, { name: "Ada" });
    game.play(...lead);
    expect(game.play(line)).toContain(reply);
  });

  test("the Invigilator is introduced only to a player who has time to talk to him", () => {
    expect(replay(solution).text).not.toContain("Invigilator is here");
    const game = replay([...solution.slice(0, -1), "drop pen", "go east"]);
    expect(game.text).toContain("Invigilator is here");
    expect(game.play("talk to invigilator")).toContain("where you put them down");
  });
});
