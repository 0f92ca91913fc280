import { join } from "node:path";
import { Chalk } from "chalk";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { harmless } from "../../src/engine/text.js";
import { generate } from "../../src/tools/generate/generate.js";
import { buildMap } from "../../src/tools/map/build.js";
import { findRoute, trace } from "../../src/tools/map/route.js";
import { mapSvg } from "../../src/tools/map/svg.js";
import { mapText } from "../../src/tools/map/text.js";
import { widthOf } from "../../src/view/rich/layout.js";
import { cli, drawn, folderOf, questFiles, ROOT, start, worldOf } from "../helpers.js";
import { FARM, mazes } from "./worlds.js";

/** Draws a world with the route of these commands, so that no test depends on the solver's choice among equals. */
function mapOf(files, ...commands) {
  const world = worldOf(files);
  const stops = commands.length > 0 ? trace(start(world, { name: "Ada" }).session, commands) : [];
  return buildMap(world, { stops, verdict: "" }, 1);
}
const textOf = (map, width = 100, level = 0) => mapText(map, width, new Chalk({ level }));

const KEEP = questFiles({
  map: `
    1 2 3 -1
    4 5 6 8
    4 4 7 -1`,
  items: "9 -1 0 Key\n7 1 5 Gem\n-1 -1 0 Coin",
  yaml: `
    enemies: { rat: { at: 3, then: { give: Coin } } }
    people: { Ann: { at: 2 } }
    locks:
      - { into: 2, from: 1, until: { has: Key } }
      - { into: 2, from: 5 }
      - { into: 3, from: 6 }
      - { into: 6, from: 3 }
      - { into: 4, from: 1 }
      - { into: 1, from: 4, until: { flag: rung } }
    exits: [{ from: 1, to: 9, name: down }, { from: 9, to: 1, name: up }]
    rules:
      - { enter: 6, then: { teleport: 7 } }
      - { command: ring, at: 5, then: { set: rung } }`,
});
KEEP["locations.txt"] += "\nLOCATION 9 Cellar\n0\nDark.\nVery dark.\nEND\n";
const KEEP_WIN = "down,take Key,up,east,south,ring,east,take Gem,west,west,north,north".split(",");

describe("the text", () => {
  test("shows locks, one-way doors, walls, a large place, contents and the moves", () => {
    expect(textOf(mapOf(KEEP, ...KEEP_WIN), 45)).toContain(
      drawn(`
        +----------+----------+----------+----------+
        | #1       | #2       | #3       |##########|
        | Room 1   L Room 2     Room 3   |##########|
        |          *                     |##########|
        | s f v      p          m i      |##########|
        | 0,2,9    | 3        |          |##########|
        +---L^* ---+--- v* ---+----------+----------+
        | #4       | #5       | #6       | #8       |
        | Room 4     Room 5   * Room 6     Room 8   |
        |                                           |
        |                                           |
        | 8        | 4        | 5        |          |
        +    *     +---    ---+---    ---+----------+
        | #4         #4       | #7       |##########|
        |          *          * Room 7   |##########|
        |                                |##########|
        |                       i        |##########|
        | 7          6        | 5        |##########|
        +----------+----------+----------+----------+`),
    );
  });

  test("lists what the grid has no room for, and the route in order", () => {
    const text = textOf(mapOf(KEEP, ...KEEP_WIN));
    expect(text).toMatch(/1 level down\n\+#9-+\+\n\| Cellar /);
    expect(text.slice(text.indexOf("Places"))).toBe(
      drawn(`
        Places
          Room 1 #1: start; goal for Gem
          Room 2 #2: Ann (person)
          Room 3 #3: Rat (enemy); Coin, by beating rat
          Room 7 #7: Gem
          Cellar #9: Key

        Locks
          Room 4 #4 to Room 1 #1, until rung is set (by "ring" at Room 5 #5)
          Room 1 #1 to Room 2 #2, until Key is held

        Other ways
          Room 1 #1 to Cellar #9: exit "down"
          Cellar #9 to Room 1 #1: exit "up"
          Room 6 #6 to Room 7 #7: teleport, by entering

        Route, by move
            0  Start at Room 1 #1
            1  down to Cellar #9: take Key
          2-4  up, east, south to Room 5 #5: ring
            5  east to Room 6 #6
            5  Carried to Room 7 #7: take Gem
          6-9  west x2, north x2 to Room 1 #1`),
    );
  });

  test("follows the route through every floor", () => {
    const text = textOf(mapOf({ "map1.txt": "s n f", "map2.txt": "f i s" }, "east", "east", "west", "west"));
    expect(text).toContain("Floor 1\n+-----+-----+-----+\n| s   *     * d   |\n| 0     1     2   |\n");
    expect(text).toContain("Floor 2\n+-----+-----+-----+\n| f   * i   * s   |\n| 4     3     2   |\n");
  });

  test("draws a step that an exit replaces as shut", () => {
    const text = textOf(mapOf(questFiles({ map: "1 2 3", yaml: "exits: [{ from: 1, to: 3, name: east }]" })));
    expect(text).toMatch(/Room 1 +< Room 2 +Room 3/);
  });

  test("cuts a wide map into strips, and loses no cell", () => {
    const row = `s${"nm#".repeat(33)}`;
    const text = textOf(mapOf({ "map.txt": `${row}\n${"n".repeat(99)}f` }), 40);
    const firstRows = text.split("\n").filter((line) => /^1 /.test(line));
    expect(firstRows.length).toBeGreaterThan(1);
    expect(firstRows.map((line) => line.slice(2).replaceAll(" ", "")).join("")).toBe(
      row.replaceAll("n", "."),
    );
  });

  test.each([30, 47, 80, 200])("keeps within %i columns, with wide characters too", (width) => {
    const named = `${KEEP["world.yaml"]}locations: { 1: { name: ${"海の家".repeat(30)} } }\ntitle: ${"x".repeat(300)}`;
    const lines = textOf(mapOf({ ...KEEP, "world.yaml": named }, ...KEEP_WIN), width).split("\n");
    expect(lines.filter((line) => widthOf(line) > width)).toEqual([]);
    const grid = lines.slice(0, lines.indexOf("1 level down")).filter((line) => /^[+|]/.test(line));
    expect(new Set(grid.map((line) => widthOf(line))).size).toBe(1);
  });

  test("says the same in colour", () => {
    const map = mapOf(KEEP, ...KEEP_WIN);
    expect(textOf(map, 100, 1)).toContain("\x1b[");
    expect(harmless(textOf(map, 100, 1))).toBe(textOf(map));
  });
});

describe("a world of rooms", () => {
  const farm = () => mapOf({ "world.yaml": drawn(FARM) }, ..."n,in,take rake,out,wait,e,u,slide".split(","));

  test("is drawn level by level, with its links, its contents and the route", () => {
    expect(textOf(farm(), 80)).toMatchInlineSnapshot(`
      "Adventure


      1 level up
      +---------+
      | Hayloft |
      | v ~ 6   |
      +---------+

      Starting level
      +-------+   +-------+
      | Marsh |   | Pond  |
      |       |<--|       |
      +-------+   +-------+
                            \\------\\
                  +-------+          +-------+   +-------+
                  | Shed  |          | Yard  |   | Barn  |
                  | i 2   |.*.out/in.| i 1,3 |-D*| ^ v 5 |
                  +-------+          +-------+   +-------+
                                         *
                                     +-------+
                                     | Gate  |
                                     | s 0,7 |
                                     +-------+

      1 level down
      +-------+
      | Pit   |
      | ^ i   |
      +-------+

      s start   ^ way up   v way down   ~ way to another level   i item   D door
      ^v<> one-way door   ... other way   * route   0,4 here at these moves

      Places
        Gate: start
        Yard: Trough; Turnip (in Trough)
        Pit: dark; Coin
        Shed: Rake

      Other ways
        Yard to Shed: exit "in"
        Barn to Hayloft: exit "up"
        Barn to Pit: exit "down"
        Hayloft to Gate: exit "slide"
        Hayloft to Barn: exit "down"
        Pit to Barn: exit "up"
        Shed to Yard: exit "out"

      Route, by move
          0  Start at Gate
        1-2  n, in to Shed: take rake
          3  out to Yard: wait
        5-7  e, u, slide to Gate
      "
    `);
  });

  test("has the same signs in the SVG", () => {
    const svg = mapSvg(farm());
    const uses = (sign) => svg.split(`href="#${sign}"`).length - 2;
    expect(["route", "door", "one-way", "up", "down", "away"].map(uses)).toEqual([4, 1, 1, 2, 2, 1]);
    expect(svg).toMatch(/>(in\/out|out\/in)</);
  });

  test("loses no room of any maze, however narrow the page", () => {
    fc.assert(
      fc.property(mazes, fc.integer({ min: 30, max: 120 }), (maze, width) => {
        const map = mapOf({ "world.yaml": JSON.stringify(maze) });
        const [text, svg] = [textOf(map, width), mapSvg(map)];
        expect(text.split("\n").filter((line) => line.length > width)).toEqual([]);
        for (const name of Object.keys(maze.rooms))
          expect([text.includes(`| ${name} `), svg.includes(`>${name}</text>`)]).toEqual([true, true]);
        expect(svg).not.toMatch(/NaN|undefined/);
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

describe("the SVG", () => {
  const uses = (svg, sign) => svg.split(`href="#${sign}"`).length - 1;

  test("has an arrow for each step and a sign for each door, beside the legend's", () => {
    const svg = mapSvg(mapOf(KEEP, ...KEEP_WIN));
    expect(["route", "lock", "one-way"].map((sign) => uses(svg, sign) - 1)).toEqual([7, 2, 2]);
    for (const [, id] of svg.matchAll(/href="#([^"]*)"/g)) expect(svg).toContain(`<g id="${id}">`);
  });

  test("keeps a world's text as text", () => {
    const odd = `</text><script>a&b</script>]]><!-- "' onload=x`;
    const yaml = JSON.stringify({
      title: `${odd}\u0001\ud800`,
      locations: { 1: { name: odd } },
      people: { [odd]: { at: 1 } },
      enemies: { [odd]: { at: 2 } },
      locks: [{ into: 2, until: { flag: odd } }],
      exits: [{ from: 1, to: 2, name: odd }],
    });
    const svg = mapSvg(mapOf(questFiles({ map: "1 2", items: "1 2 0 <b>Pen&</b>", yaml })));
    const tags = /<\/?(svg|title|defs|g|path|circle|rect|text|use|polyline)( [\w-]+="[^"<>&]*")*\/?>/g;
    const words = svg.replace(tags, "");
    expect(words.replace(/&#\d+;/g, "")).not.toMatch(/[<>&"']/);
    expect(words.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toContain(`Map of ${odd}\n`);
    expect(svg.isWellFormed()).toBe(true);
  });

  test("of the docs is current (npx vitest run test/map -u)", async () => {
    const world = worldOf(generate({ kind: "quest", size: 5, seed: 3 }).files);
    // Spelled out, so that the picture does not change with the solver's choice among equal routes.
    const route =
      "south,west,take Star Chart,north,examine duty roster,east,north,enter code,6124,north,west,north,west,take Violet Badge,south,take Steering Yoke,east,east,south,south,west,west,west,west,take Air Filter,east,east,east,east";
    const { session } = start(world);
    const stops = trace(session, route.split(","));
    expect(session.game.state.status).toBe("won");
    const verdict = `The winning route takes ${session.game.state.moves} moves.`;
    await expect(mapSvg(buildMap(world, { stops, verdict }, 1))).toMatchFileSnapshot(
      join(ROOT, "docs", "generated-map.svg"),
    );
  });
});

test.each([
  ["no goal", questFiles({ map: "1 2" }), {}, "free to roam"],
  ["no finish", { "map.txt": "s n" }, {}, "free to roam"],
  ["no win", questFiles({ map: "1 -1 2", items: "1 2 0 Pen" }), {}, "proved unwinnable"],
  ["too little search", KEEP, { states: 1 }, "gave up"],
])("a world with %s says why it has no route", (_, files, options, why) => {
  expect(findRoute(worldOf(files), 1, options)).toMatchObject({
    stops: [],
    verdict: expect.stringContaining(why),
  });
});

describe("adventure map", () => {
  test("draws the solver's route, with no colour in a pipe", () => {
    const { status, stdout, stderr } = cli(["map", folderOf(KEEP)], "", { env: { FORCE_COLOR: "1" } });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toContain("The winning route takes 9 moves, proved shortest.");
    expect(stdout).not.toContain("\x1b");
    expect(cli(["map", folderOf(KEEP), "--no-route"]).stdout).not.toMatch(/route/i);
  });

  test("draws a party world for a seed, and says why there is no route", () => {
    const [first, second] = ["1", "2"].map((seed) => cli(["map", "legends", "--seed", seed]));
    expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining("adventure balance") });
    const gridOf = ({ stdout }) => stdout.slice(stdout.indexOf("+--"));
    expect(gridOf(first)).not.toBe(gridOf(second));
  });

  test("refuses a picture that would be too large to open", () => {
    const folder = folderOf({ "map.txt": `${"n".repeat(400)}\n`.repeat(251) });
    const { status, stderr } = cli(["map", folder, "--svg"]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("100,400 cells") });
  });

  test("refuses a world that can't be built", () => {
    expect(cli(["map", folderOf({ ...KEEP, "world.yaml": "titel: x" }), "--svg"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining('Unknown key "titel"'),
    });
  });
});
