import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { harmless } from "../../src/engine/text.js";
import { Game, loadWorld } from "../../src/index.js";
import { legendOf } from "../../src/view/map/legend.js";
import { plainMap } from "../../src/view/map/plain-map.js";
import { visibleExits, visibleMap } from "../../src/view/map/visible-map.js";
import { widthOf } from "../../src/view/rich/layout.js";
import { drawMap } from "../../src/view/rich/map.js";
import { drawn, folderOf, quest } from "../helpers.js";
import { FARM, mazes, roomsGame } from "./worlds.js";

const plain = (game, asked = false) => `${plainMap(game.map, asked)}\n`;
const rich = ({ map }, width, asked = false) =>
  drawMap(map, legendOf(map.game.world), { width, height: 30, measure: width }, asked).map(harmless);
const cellsOf = ({ session }) => visibleMap(session.game, { rows: 9, columns: 9 }).cells;

function farm(...lines) {
  const game = roomsGame(FARM);
  game.play(...lines);
  return game;
}

describe("the map of rooms", () => {
  test("shows what has been seen, and that exits lead on", () => {
    expect(plain(farm("north"))).toMatchInlineSnapshot(`
      "[?]
          \\-\\
      [?].in..[* Yard]-D-[?]
                  |
              [ Gate ]
      "
    `);
  });

  test("shows every level when it is asked for, with the exits that it can't draw", () => {
    const game = farm("n", "in", "out", "e", "d", "u", "u", "slide", "n", "nw", "w");
    expect(plain(game, true)).toMatchInlineSnapshot(`
      "1 level up:
      [Hayloft v]

      Starting level:
      [* Marsh]<--[ Pond ]
                           \\----\\
                  [Shed i].out/in.[Yard]---[Barn ^v]
                                     |
                                  [Gate]

      1 level down:
      [Pit ^]
      * you, i items, ^ way up, v way down, > one way
      Hayloft: slide to Gate.
      "
    `);
    expect(rich(game, 80).join("\n")).toMatchInlineSnapshot(`
      "[* Marsh]←──[ Pond ]                              * you
                           ╲────╲                       i items
                  [Shed i]┄out/in┄[Yard]───[Barn ▲▼]    ▲ way up
                                     │                  ▼ way down
                                  [Gate]                → one way"
    `);
  });

  test("marks no item that is fixed, under a lid or in the dark", () => {
    const symbolOf = (game, name) => cellsOf(game).find(({ label }) => label === name).symbol;
    expect(symbolOf(farm("n", "s"), "Yard")).toBe("n");
    expect(symbolOf(farm("n", "open trough", "s"), "Yard")).toBe("i");
    expect(plain(farm("n", "e", "d", "u"), true)).toContain("[Pit ^]");
  });

  test("hides a secret exit, and forgets what undo takes back", () => {
    const game = roomsGame("rooms: { Hall: { exits: { east: { to: Vault, menu: false } } }, Vault: {} }");
    expect(plain(game)).toBe("[* Hall]\n");
    game.play("east");
    expect(plain(game)).toBe("[Hall]---[* Vault]\n");
    game.play("undo");
    expect(plain(game)).toBe("[* Hall]\n");
  });

  test("shows every room without fog", () => {
    expect(plain(roomsGame("fog: false\nrooms: { A: { exits: { east: B } }, B: {} }"))).toBe("[* A]---[B]\n");
  });

  test("is a window on a long corridor", () => {
    const rooms = Object.fromEntries(
      Array.from({ length: 40 }, (_, at) => [`R${at}`, { exits: at < 39 ? { east: `R${at + 1}` } : {} }]),
    );
    const game = roomsGame({ rooms, fog: false, start: "R20" });
    expect(plain(game)).toBe("-[R18]---[R19]---[* R20]---[R21]---[R22]-\n");
    expect(plain(game, true)).toContain("The map goes on to the east and west.");
  });

  test("names no unseen room, fits the page and offers commands that lead where they say, in any maze", () => {
    let walked = 0;
    fc.assert(
      fc.property(
        mazes,
        fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }),
        fc.integer({ min: 20, max: 90 }),
        (maze, picks, width) => {
          const game = roomsGame(maze);
          const { session } = game;
          const seen = new Set([session.game.location.name]);
          for (const pick of picks) {
            const exits = visibleExits(session.game, session.game.state.place);
            const exit = exits[pick % exits.length];
            if (!exit) break;
            game.play(exit.command);
            expect(session.game.state.place).toBe(exit.to);
            seen.add(exit.to.location.name);
            walked++;
          }
          const lines = rich(game, width, true);
          expect(lines.filter((line) => widthOf(line) > width)).toEqual([]);
          for (const [name] of `${lines} ${plain(game, true)}`.matchAll(/Cave\d+x/g))
            expect(seen).toContain(name);
          expect(plain(game)).toContain(`* ${session.game.location.name}`);
        },
      ),
      { seed: 3, numRuns: 80 },
    );
    expect(walked).toBeGreaterThan(200);
  });

  test("gives a cell the command that walks there", () => {
    const commands = cellsOf(farm("north")).flatMap(({ command }) => command ?? []);
    expect(commands.sort()).toEqual(["go east", "go in", "go northwest", "go south"]);
  });

  test("is what GameMap reads and reveals", () => {
    const { map } = farm("north");
    expect([map.size, map.position, map.row(1)]).toEqual([
      { rows: 3, columns: 4 },
      [1, 2],
      ["#", "i", "n", "n"],
    ]);
    map.reveal([1, 1]);
    expect(map.showMap()).toBe("x x x x\nx i * x\nx x s x");
    expect(plainMap(map, false)).toContain("Shed");
  });

  test("comes back from a save, with a room that a program revealed", () => {
    const game = new Game(loadWorld(folderOf({ "world.yaml": drawn(FARM) })));
    game.play("north");
    game.map.reveal([1, 1]);
    const [saved, before] = [game.snapshot(), plainMap(game.map, true)];
    game.play("east");
    game.restore(saved);
    expect(plainMap(game.map, true)).toBe(before);
  });
});

describe("rooms beside a grid", () => {
  const game = () => quest({ map: "1 2", yaml: "rooms: { Hut: { exits: { southwest: 2 } } }" });

  test("leave a pipe its grid, and are drawn once the hero is among them", () => {
    const played = game();
    played.play("east");
    expect(plain(played)).toBe("s *\n");
    expect(played.play("northeast")).not.toMatch(/off the map|Row \d/i);
    expect(plain(played)).toBe(
      drawn(`
                              [* Hut]
                            /
        [Room 1]---[Room 2]`),
    );
  });

  test("a location that nothing leads to leaves the grid a grid", () => {
    const { session } = quest({ map: "1 2", yaml: "rooms: { Limbo: {} }" });
    expect(visibleMap(session.game, { rows: 5, columns: 5 }).style).toBe("grid");
  });
});

describe("the status line", () => {
  const shown = (more) => roomsGame(`rooms: { A: { exits: { east: B } }, B: {} }\n${more}`).play("east");

  test("has only the moves where nothing else can change", () => {
    expect(shown("")).toMatch(/^Moves 1$/m);
    expect(shown("")).not.toMatch(/HP|Score|Row|column/);
  });

  test.each([
    ["rules: [{ command: jump, then: { hurt: 1 } }]", /^HP: \d+\/\d+ \| Moves 1$/m],
    ["rules: [{ command: rest, then: { heal: 1 } }]", /^Moves 1$/m],
    ["enemies: { rat: {} }", /^HP: /m],
    ["rules: [{ command: bow, then: { score: 1 } }]", /^Score 0 \| Moves 1$/m],
  ])("follows %s", (more, line) => {
    expect(shown(more)).toMatch(line);
  });
});
