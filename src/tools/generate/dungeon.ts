import type { SeededDice } from "../../engine/dice.js";
import { drawWilds } from "../../engine/places/drawn-map.js";
import { BLOCKED, TERRAIN_LETTERS } from "../../engine/places/floor.js";
import type { Unplayed } from "./generate.js";
import { Grid } from "./grid.js";
import { dungeons, filled } from "./word-lists.js";

const { start: entrance, open, monster, fountain, market, finish } = TERRAIN_LETTERS;
const { hero, monster: enemy, names, themes } = dungeons;

/** Shares of the cells. */
const ROCK = 0.28;
const MONSTERS = 0.35;
const POTIONS = 0.08;

/** A maze in which one of the shortest ways out has a potion wherever the worst dice would call for one. */
export function makeDungeon(size: number, dice: SeededDice): Unplayed {
  const grid = new Grid(size);
  const { letters, start } = dig(size, dice);
  const route = shortestWay(grid, letters, start, dice);

  for (const [cell, letter] of letters.entries()) {
    if (letter === open)
      letters[cell] = dice.chance(MONSTERS) ? monster : dice.chance(POTIONS) ? fountain : open;
  }
  const between = route.slice(0, -1);
  letters[dice.pick(between)] = monster;
  let fights = 0;
  for (const cell of between) {
    if (letters[cell] === monster && ++fights > fightsSurvived()) letters[cell] = fountain;
    if (letters[cell] === fountain) fights = 0;
  }

  const theme = dice.pick(themes);
  const span = (range: readonly number[]): string => range.join("-");
  return {
    files: { "map.txt": grid.text(letters) },
    heading: { title: filled(dice.pick(theme.titles), { name: dice.pick(names) }), intro: theme.intro },
    sections: {
      hero: { hp: hero.hp, damage: span(hero.damage) },
      enemies: { monster: { names: theme.monsters, hp: span(enemy.hp), damage: span(enemy.damage) } },
      endings: {
        out: { on: "goal", result: "win", text: theme.won },
        fallen: { on: "death", result: "lose", text: theme.lost },
      },
    },
    solution: route.flatMap((cell, step) => [
      `go ${grid.heading(route[step - 1] ?? start, cell)}`,
      ...(letters[cell] === monster ? ["fight"] : []),
    ]),
  };
}

/** Joined rooms, with the start in any corner and the finish as far from it as can be. */
function dig(size: number, dice: SeededDice): { letters: string[]; start: number } {
  const wilds = { size, blocked: ROCK, markets: 0 };
  let rows = drawWilds(wilds, dice.roll({ min: 0, max: 0x7fffffff }), true).map((row) => [
    ...row.replace(market, entrance),
  ]);
  if (dice.chance(0.5)) rows = rows.toReversed();
  if (dice.chance(0.5)) rows = rows.map((row) => row.toReversed());
  const letters = rows.flat();
  return { letters, start: letters.indexOf(entrance) };
}

/** The cells after the start, up to the finish. */
function shortestWay(grid: Grid, letters: readonly string[], start: number, dice: SeededDice): number[] {
  const steps = grid.distances(letters.indexOf(finish), (cell) => letters[cell] !== BLOCKED);
  const route: number[] = [];
  for (let left = (steps.get(start) as number) - 1; left >= 0; left--) {
    route.push(dice.pick(grid.around(route.at(-1) ?? start).filter((next) => steps.get(next) === left)));
  }
  return route;
}

/** From full health, on the worst dice. The hero strikes first, so the last round costs nothing. */
function fightsSurvived(): number {
  const rounds = Math.ceil(Math.max(...enemy.hp) / Math.min(...hero.damage));
  return Math.floor((hero.hp - 1) / ((rounds - 1) * Math.max(...enemy.damage)));
}
