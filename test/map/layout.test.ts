import fc from "fast-check";
import { expect, test } from "vitest";
import { headingOf, layoutOf } from "../../src/engine/places/layout.js";
import { between } from "../../src/engine/places/layout-area.js";
import { drawn, questFiles, worldOf } from "../helpers.js";
import { FARM, mazes, roomsWorld } from "./worlds.js";

/** Each level as its name, then the initials of its places. */
function picture({ geography }) {
  const lines = layoutOf(geography).levels.flatMap((level) => [
    level.name,
    ...Array.from({ length: level.rows }, (_, row) =>
      Array.from(
        { length: level.columns },
        (_, column) => level.placeAt([row, column])?.location.label[0] ?? ".",
      ).join(""),
    ),
  ]);
  return `${lines.join("\n")}\n`;
}

/** "A north B east C" as rooms. */
function walk(...walks) {
  const rooms = {};
  for (const words of walks.map((each) => each.split(" "))) {
    for (let at = 0; at < words.length; at += 2) {
      rooms[words[at]] ??= { exits: {} };
      if (words[at + 1]) rooms[words[at]].exits[words[at + 1]] = words[at + 2];
    }
  }
  return roomsWorld({ rooms });
}

test("puts rooms by the compass, levels by up and down, and the rest in free space", () => {
  expect(picture(roomsWorld(FARM))).toBe(
    drawn(`
      1 level up
      H
      Starting level
      MP..
      .SYB
      ..G.
      1 level down
      P`),
  );
});

test.each([
  ["stretches the short side of a loop", ["A east B east C south D west E north A"], "ABC\nE.D"],
  ["stops a room short of one that it would land on", ["A north B east C south D west E"], "B.C\nAED"],
  [
    "pulls a dead end along with its room",
    ["A east B east C south D west E north A", "D southwest F"],
    "ABC\nE.D\n.F.",
  ],
  ["leaves out an exit that contradicts the others", ["A east B north A"], "AB"],
  ["sets apart what nothing leads to", ["A east B", "C south D"], "AB\nElsewhere\nC\nD"],
])("%s", (_, walks, rows) => {
  expect(picture(walk(...walks))).toBe(`Starting level\n${rows}\n`);
});

test("keeps a grid as it is, and joins rooms to it", () => {
  const yaml = "rooms: { Tower: { exits: { southeast: 1, up: Flagpole } }, Flagpole: {} }";
  expect(picture(worldOf(questFiles({ map: "1 2\n3 -1", yaml })))).toBe(
    "1 level up\nF\nStarting level\nT..\n.RR\n.R.\n",
  );
});

test("gives every room of any maze a position of its own", () => {
  fc.assert(
    fc.property(mazes, (maze) => {
      const { geography } = roomsWorld(maze);
      const layout = layoutOf(geography);
      for (const place of geography.places())
        expect(layout.levelOf(place).placeAt(layout.positionOf(place))).toBe(place);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("draws every exit its own way, past no other room, where the rooms came from a plan", () => {
  const SIDE = 5;
  const plans = fc.array(fc.boolean(), { minLength: 3 * SIDE * SIDE, maxLength: 3 * SIDE * SIDE });
  fc.assert(
    fc.property(plans, (coins) => {
      const has = (row, column) =>
        row + column === 0 || coins[row * SIDE + column] || coins[SIDE * SIDE + row * SIDE + column];
      const rooms = {};
      for (let at = 0; at < SIDE * SIDE; at++) {
        const [row, column, exits] = [Math.floor(at / SIDE), at % SIDE, {}];
        if (!has(row, column)) continue;
        const next = (from, fits) => [1, 2, 3, 4].find((by) => from + by < SIDE && fits(by));
        const [east, south] = [
          next(column, (by) => has(row, column + by)),
          next(row, (by) => has(row + by, column)),
        ];
        if (east) exits.east = `R${row}-${column + east}`;
        if (south && coins[2 * SIDE * SIDE + at]) exits.south = `R${row + south}-${column}`;
        rooms[`R${row}-${column}`] = { exits };
      }
      const { geography } = roomsWorld({ rooms });
      const layout = layoutOf(geography);
      for (const from of geography.places()) {
        for (const { by, to } of geography.linksFrom(from)) {
          const [a, b] = [layout.positionOf(from), layout.positionOf(to)];
          expect([Math.sign(b[0] - a[0]), Math.sign(b[1] - a[1])]).toEqual(headingOf(by.direction));
          expect(between(a, b).filter((each) => layout.levelOf(from).placeAt(each))).toEqual([]);
        }
      }
    }),
    { seed: 2, numRuns: 100 },
  );
});
