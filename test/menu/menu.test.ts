import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { completionsOf } from "../../src/play/completion.js";
import { promptOf } from "../../src/play/prompt.js";
import { bundled, dungeon, quest, ROOT, start } from "../helpers.js";
import { lighthouse, WINNING_LINES } from "./lighthouse.js";
import { eachPick, labelsOf, menuOf, pick, playByPicking } from "./picking.js";

const upTo = (line) => WINNING_LINES.slice(0, WINNING_LINES.indexOf(line) + 1);
const idleOf = (game) => menuOf(game).flatMap(({ label, idle }) => (idle ? label : []));

function allPicks(game) {
  const paths = [];
  eachPick(game, (path) => paths.push(path.join(" > ")));
  return paths;
}

describe("a player who only picks", () => {
  test("can win a world of doors, darkness, gifts and talk", () => {
    const game = lighthouse();
    expect(playByPicking(game, WINNING_LINES)).toEqual([
      "open Creel",
      "take Oil Can",
      "use... > Oil Can > winch",
      "use... > Kipper > Gull",
      "take Brass Key",
      "unlock... > Brass Key",
      "northeast",
      "turn on Torch",
      "wear Oilskin",
      "take Lens",
      "up",
      "use... > Lens > Cradle",
      "more... > drop... > Biscuit",
      "ask... > the lamp",
      "light it",
    ]);
    expect(game.turn.status).toBe("won");
  });

  test("can win campus, and types only the riddle's answer", () => {
    const game = start(bundled("campus"), { name: "Ada" });
    const picks = playByPicking(game, readFileSync(join(ROOT, "solution.txt"), "utf8").trim().split("\n"));
    expect(picks.filter((each) => each.startsWith("(types"))).toEqual(["(types Monday)"]);
    expect(picks).toContain("use... > Tarnished Trophy > soup");
    expect(game.turn.status).toBe("won");
  });

  test("can give and put under those names too", () => {
    const game = lighthouse();
    expect(pick(game, "give...", "Kipper", "Gull")).toContain("It drops a key.");
    pick(game, "open Creel", "put...", "Torch", "in Creel");
    expect(game.turn.heroes[0].inventory).toEqual(["Biscuit"]);
  });

  test("is always understood", () => {
    const game = lighthouse();
    const puzzling = [];
    for (const line of WINNING_LINES) {
      eachPick(game, (path) => game.reply.outcome === "unknown" && puzzling.push(`${path}: ${game.text}`));
      game.play(line);
    }
    expect(puzzling).toEqual([]);
  });

  test("can leave a further menu or a conversation, with nothing changed", () => {
    const game = lighthouse();
    const top = labelsOf(game);
    pick(game, "give...", "Kipper", "never mind");
    expect(labelsOf(game)).toEqual(top);
    game.play(...upTo("ask keeper about the lamp"));
    expect(labelsOf(game)).toEqual(["not yet", "light it", "never mind"]);
    pick(game, "never mind");
    expect(game.turn).toMatchObject({ mode: "explore", status: "playing" });
  });
});

describe("no puzzle is given away", () => {
  test("menus and Tab are the same whichever gift is the right one", () => {
    const [one, other] = [lighthouse("Kipper"), lighthouse("Biscuit")];
    expect(allPicks(one)).toEqual(allPicks(other));
    expect(allPicks(one)).toContain("give... > Torch > Gull");
    expect(promptOf(one.session).completions).toEqual(promptOf(other.session).completions);
  });

  test("but choices stays flat, and has it all", () => {
    const game = lighthouse();
    game.play(...upTo("take oil can"));
    const { choices } = game.turn;
    expect(choices).toEqual(
      expect.arrayContaining([
        "give Kipper to Gull",
        "grease winch with Oil Can",
        "drop Torch",
        "close Creel",
      ]),
    );
    expect(choices.filter((line) => line.endsWith("..."))).toEqual([]);
    expect(labelsOf(game).filter((label) => /Gull|winch|drop/.test(label))).toEqual(["talk to Gull"]);
  });

  test("an offered rule that two steps can't reach is listed as it is", () => {
    expect(labelsOf(lighthouse())).toContain("whistle a shanty");
  });

  test("Tab finishes each name in turn", () => {
    const prompt = promptOf(lighthouse().session);
    expect(completionsOf("give Ki", prompt)).toEqual(["give Kipper"]);
    expect(completionsOf("give Torch to G", prompt)).toEqual(["give Torch to Gull"]);
  });

  test.each([
    ["a lid", [], /Oil Can/],
    ["its author", [], /barnacle|swim|Reef/],
    ["the dark", upTo("northeast"), /Oilskin|Lens/],
  ])("what is hidden by %s is never named", (_, lines, hidden) => {
    const game = lighthouse();
    game.play(...lines);
    const shown = [...game.turn.choices, ...promptOf(game.session).completions, ...allPicks(game)];
    expect(shown.filter((line) => hidden.test(line))).toEqual([]);
  });
});

describe("the first menu", () => {
  test("lists a room's real exits, and dims what is blocked until it can be done", () => {
    const game = lighthouse();
    expect(menuOf(game).filter(({ group }) => group === "way")).toEqual([
      { label: "northeast", line: "go northeast", group: "way", idle: true },
    ]);
    expect(idleOf(game)).toEqual(["northeast", "open Hatch"]);
    expect(labelsOf(game).at(-1)).toBe("quit");
    game.play(...upTo("take brass key"));
    expect(idleOf(game)).toEqual([]);
  });

  test("keeps 1 to 5 on a grid", () => {
    const game = dungeon("s n f");
    expect(labelsOf(game)).toEqual(["north", "south", "east", "west", "quit", "hint", "save", "help"]);
    expect(idleOf(game)).toEqual(["north", "south", "west"]);
  });

  test("dims what is too heavy, in a further menu too, and asks before it drops", () => {
    const items = ["Anvil", "Bead", "Cork", "Dart", "Egg"].map((name) => `1 2 0 ${name}`).join("\n");
    const game = quest({ map: "1 2", items, yaml: "carry: 3\nitems: { Anvil: { weight: 9 } }" });
    pick(game, "take...");
    expect(idleOf(game)).toEqual(["Anvil"]);
    pick(game, "Bead");
    expect(idleOf(game)).toContain("take Anvil");
    pick(game, "drop...");
    expect(labelsOf(game)).toEqual(["Bead", "never mind"]);
  });

  test("keeps handing things round a party under more...", () => {
    const game = start(bundled("legends"), { party: ["Kalabar", "Parzival"] });
    game.play("market", "buy 1 for Kalabar", "leave");
    const [item] = game.turn.heroes[0].inventory;
    expect(labelsOf(game).filter((label) => /^(give|drop|unequip)/.test(label))).toEqual([]);
    pick(game, "more...", "give...", "Parzival");
    expect(game.turn.heroes[1].inventory).toEqual([item]);
  });
});
