import type { SeededDice } from "../../engine/dice.js";
import { drawWilds } from "../../engine/places/drawn-map.js";
import { Grid } from "./grid.js";
import type { Sketch } from "./sketch.js";
import { type Dungeons, filled, readDungeons } from "./stock.js";

/** Shares of the cells. */
const BLOCKED = 0.28;
const MONSTERS = 0.35;
const POTIONS = 0.08;

/** A maze in which one of the shortest ways out has a potion wherever the worst dice would call for one. */
export function sketchDungeon(size: number, dice: SeededDice): Sketch {
  const stock = readDungeons();
  const grid = new Grid(size);
  const { letters, start } = dig(size, dice);
  const route = shortestWay(grid, letters, start, dice);

  for (const [cell, letter] of letters.entries()) {
    if (letter === "n") letters[cell] = dice.chance(MONSTERS) ? "m" : dice.chance(POTIONS) ? "i" : "n";
  }
  const between = route.slice(0, -1);
  letters[dice.pick(between)] = "m";
  let fights = 0;
  for (const cell of between) {
    if (letters[cell] === "m" && ++fights > fightsSurvived(stock)) letters[cell] = "i";
    if (letters[cell] === "i") fights = 0;
  }

  const theme = dice.pick(stock.themes);
  const span = (range: readonly number[]): string => range.join("-");
  return {
    files: { "map.txt": grid.text(letters) },
    heading: { title: filled(dice.pick(theme.titles), { name: dice.pick(stock.names) }), intro: theme.intro },
    sections: {
      hero: { hp: stock.hero.hp, damage: span(stock.hero.damage) },
      enemies: {
        monster: { names: theme.monsters, hp: span(stock.monster.hp), damage: span(stock.monster.damage) },
      },
      endings: {
        out: { on: "goal", result: "win", text: theme.won },
        fallen: { on: "death", result: "lose", text: theme.lost },
      },
    },
    solution: route.flatMap((cell, step) => [
      `go ${grid.heading(route[step - 1] ?? start, cell)}`,
      ...(letters[cell] === "m" ? ["fight"] : []),
    ]),
  };
}

/** Joined rooms, with the start in any corner and the finish as far from it as can be. */
function dig(size: number, dice: SeededDice): { letters: string[]; start: number } {
  const wilds = { size, blocked: BLOCKED, markets: 0 };
  let rows = drawWilds(wilds, dice.roll({ min: 0, max: 0x7fffffff }), true).map((row) => [
    ...row.replace("$", "s"),
  ]);
  if (dice.chance(0.5)) rows = rows.toReversed();
  if (dice.chance(0.5)) rows = rows.map((row) => row.toReversed());
  const letters = rows.flat();
  return { letters, start: letters.indexOf("s") };
}

/** The cells after the start, up to the finish. */
function shortestWay(grid: Grid, letters: readonly string[], start: number, dice: SeededDice): number[] {
  const steps = grid.distances(letters.indexOf("f"), (cell) => letters[cell] !== "#");
  const route: number[] = [];
  for (let left = (steps.get(start) as number) - 1; left >= 0; left--) {
    route.push(dice.pick(grid.around(route.at(-1) ?? start).filter((next) => steps.get(next) === left)));
  }
  return route;
}

/** From full health, on the worst dice. The hero strikes first, so the last round costs nothing. */
function fightsSurvived({ hero, monster }: Dungeons): number {
  const rounds = Math.ceil(Math.max(...monster.hp) / Math.min(...hero.damage));
  return Math.floor((hero.hp - 1) / ((rounds - 1) * Math.max(...monster.damage)));
}
