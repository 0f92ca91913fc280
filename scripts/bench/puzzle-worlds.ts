import { SeededDice } from "../../src/engine/dice.js";

export const PUZZLE_KINDS = ["chained", "independent", "counted"] as const;

type Files = Record<string, string>;

function gridFiles(rows: number, columns: number): Files {
  const ids = Array.from({ length: rows * columns }, (_, at) => at + 1);
  return {
    "map.txt": Array.from(
      { length: rows },
      (_, row) => `${ids.slice(row * columns, (row + 1) * columns).join(" ")}\n`,
    ).join(""),
    "locations.txt": ids
      .map((id) => `LOCATION ${id}\n0\nYou are in Room ${id}.\nIt is bare.\nEND\n`)
      .join("\n"),
  };
}

/** An open grid in which every item starts in a place of its own and is bound for another. */
export function errandWorld(
  rows: number,
  columns: number,
  items: number,
  seed: number,
  carry?: number,
): Files {
  const places = SeededDice.from(seed).shuffled(Array.from({ length: rows * columns }, (_, at) => at + 1));
  const lines = Array.from(
    { length: items },
    (_, at) => `${places[at]} ${places[items + at]} 1 Parcel_${at + 1}\n`,
  );
  return {
    ...gridFiles(rows, columns),
    "items.txt": lines.join(""),
    ...(carry && { "world.yaml": `carry: ${carry}\n` }),
  };
}

/** A square grid with a puzzle for each room: a part to fetch and fit. They come in a fixed order, in any order, or are counted. */
export function puzzleWorld(kind: (typeof PUZZLE_KINDS)[number], side: number, seed: number): Files {
  const dice = SeededDice.from(seed);
  const count = side * side;
  const room = (): number => dice.roll({ min: 1, max: count });
  const numbers = Array.from({ length: count }, (_, at) => at + 1);
  const rules = numbers.map((number) => ({
    command: `fit part ${number}`,
    at: room(),
    if: { has: `Part ${number}`, ...(kind === "chained" && number > 1 && { flag: `done ${number - 1}` }) },
    once: true,
    then: [
      { remove: `Part ${number}` },
      kind === "counted" ? { add: { name: "fitted" } } : { set: `done ${number}` },
    ],
  }));
  const finished = {
    chained: { flag: `done ${count}` },
    independent: { all: numbers.map((number) => ({ flag: `done ${number}` })) },
    counted: { count: { name: "fitted", "at-least": count } },
  }[kind];
  const settings = {
    goal: [],
    rules: [...rules, { command: "start engine", at: count, if: finished, then: { end: "running" } }],
    endings: { running: { result: "win", text: "It runs." } },
  };
  return {
    ...gridFiles(side, side),
    "items.txt": numbers.map((number) => `${room()} -1 0 Part_${number}\n`).join(""),
    "world.yaml": JSON.stringify(settings, null, 1),
  };
}
