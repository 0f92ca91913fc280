import { describe, expect, it } from "vitest";
import { reportText } from "../../src/cli/check/report.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { contentsOf } from "../../src/tools/report/contents.js";
import { reportOn } from "../../src/tools/report/world-report.js";
import { cli, folderOf, questFiles } from "../helpers.js";

function textOf(files, overrides = {}) {
  const reading = readWorldTexts(files, "Canal", overrides);
  return reportText("canal", reading, reportOn(reading)).join("\n");
}

describe("the opening", () => {
  it("gives each file's form and a record, and calls an unstated start and goal guesses", () => {
    const text = textOf(questFiles({ map: "4 2", items: "Bell,4,2,5" }));
    expect(text).toContain(
      'items.txt (sure): {name},{start},{target},{points}\n    line 1: name "Bell", start 4',
    );
    expect(text).toContain("locations.txt (sure): LOCATION {id} / {points} / {brief} / {description} / END");
    expect(text).toMatch(/Start +location 2\n +This is a guess.*\n +Deliver +Bell\n +This is a guess/);
    expect(text).toContain("This rests on a guessed start and goal.");
    expect(text).not.toContain("forms:");
  });

  it.each([
    [{ yaml: "start: 4\ngoal: [Bell]" }, {}],
    [{}, { start: "4", goal: "bell" }],
  ])("speaks of no guess once they are stated (%#)", (settings, overrides) => {
    expect(textOf(questFiles({ map: "4 2", items: "4 2 5 Bell", ...settings }), overrides)).not.toContain(
      "guess",
    );
  });

  it("ends a guess with an entry that settles it when pasted", () => {
    const files = questFiles({ map: "1 2", items: "1 2 5 Bell True\n2 1 5 Mop False" });
    const text = textOf(files);
    expect(text).toContain("items.txt (a guess)");
    const [entry] = /^forms:\n(?: .*\n)+/m.exec(text);
    expect(textOf({ ...files, "world.yaml": entry })).toMatch(
      /items.txt \(sure\): declared as .*No problems found/s,
    );
  });

  it("tells of an item that is left out of the goal, until world.yaml places it", () => {
    const world = { map: "1 2", items: "1 2 5 Bell\n-1 2 5 Mop\n9 2 5 Oar\n-1 -1 0 Rag" };
    const text = textOf(questFiles(world));
    expect(text).toContain("Left out of the goal, for starting off the map: Mop and Oar.");
    expect(text).toContain("items.txt:2: warning: The Mop has a target but starts off the map");
    const placed = textOf(questFiles({ ...world, yaml: "items: { Mop: { at: 1 }, Oar: { at: 1 } }" }));
    expect(placed).toMatch(/Deliver +Bell, Mop and Oar.*No problems found/s);
  });

  it("lists the rooms and items of a world that is one world.yaml", () => {
    const yaml =
      "rooms:\n  Hall: { description: Bare., exits: { up: Loft } }\n  Loft: {}\nitems:\n  Mop: { at: Hall, target: Loft }";
    expect(contentsOf(readWorldTexts({ "world.yaml": yaml }))).toMatchObject({
      locations: [{ id: 1, name: "Hall", description: "Bare." }, { name: "Loft" }],
      items: [{ name: "Mop", start: 1, target: 2, points: 0 }],
    });
  });
});

it.each([
  [
    [300, 500, 9000, 400, 700],
    ['The defence of "Wyrm2", 9000, is far out of line with the others, which run from 300 to 700.'],
  ],
  [
    [300, 5, 600, 400],
    ['The defence of "Wyrm1", 5, is far out of line with the others, which run from 300 to 600.'],
  ],
  [[30, 90, 300, 900, 2700], []],
  [[0, 300, 400, 500], []],
  [[100, 100, 900, 900], []],
  [[100, 9000], []],
])("finds what is out of line among %j", (figures, expected) => {
  const reading = readWorldTexts({
    "Warriors.txt": "Edda 100 600 500 400 900 1",
    "Dragons.txt": figures.map((defence, at) => `Wyrm${at} ${at === 0 ? 9 : 1} 200 ${defence} 10`).join("\n"),
  });
  const found = reportOn(reading).problems.filter(({ file }) => file === "Dragons.txt");
  expect(found.map(({ message }) => message)).toEqual(expected);
});

it("gives each of many folders a row, under one start and goal", () => {
  const under = (name, files) => Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]);
  const cwd = folderOf(
    Object.fromEntries([
      ...under("plain", questFiles({ map: "1 2 3", items: "2 3 5 Bell\n3 1 5 Mop" })),
      ...under("odd", questFiles({ map: "1 2", items: "2 1 5 Bell 0.5" })),
      ...under("island", questFiles({ map: "2 -1 3", items: "2 3 5 Bell" })),
      ...under("cut", { "game_data.json": '{\n"locations": [' }),
    ]),
  );
  const args = ["check", "plain", "odd", "island", "cut", "gone"];
  const { status, stdout } = cli([...args, "--start", "2", "--goal", "bell"], "", { cwd });
  expect(status).toBe(1);
  expect(stdout.split("\n").slice(1, 8)).toEqual(
    [
      /^plain +ok +sure +- +3 +2 +0 +0 +can be won in 1 move$/,
      /^odd +ok +guessed +- +2 +1 +0 +1 /,
      /^island +ERRORS +sure .* map.txt:1: /,
      /^cut +BROKEN .* game_data.json:2: This is not valid JSON/,
      /^gone +BROKEN .* there is no such folder/,
      /^$/,
      /^5 worlds: 2 without errors, 3 with/,
    ].map((row) => expect.stringMatching(row)),
  );
  expect(JSON.parse(cli([...args, "--json"], "", { cwd }).stdout).worlds).toMatchObject([
    { world: "plain", reading: "sure", assumed: ["start", "goal"], goal: ["Bell", "Mop"], problems: [] },
    { world: "odd", reading: "guessed", forms: expect.stringContaining("{name} {weight}") },
    { world: "island", playable: true },
    { world: "cut", playable: false },
    { world: "gone", playable: false, problems: [{ severity: "error" }] },
  ]);
  expect(cli(["check", "plain", "odd"], "", { cwd }).status).toBe(0);
});
