import chalk from "chalk";
import type { Fighter, Standing } from "../blocks.js";
import { beside, broken, clipped, flowed, padded, widest, widthOf } from "./layout.js";

const BAR = { longest: 10, shortest: 5 };
const SHORTEST_NAME = 10;
const SIDES_GAP = 4;
/** With this few moves left, their count is drawn as a warning. */
const HURRY = 5;

/** Empty only at no HP, and full only when unhurt. */
function bar({ hp, maxHp }: Fighter, length: number): string {
  const share = hp / Math.max(1, maxHp);
  const filled = hp <= 0 ? 0 : share >= 1 ? length : Math.min(length - 1, Math.ceil(share * length));
  const ink = share > 0.5 ? chalk.green : share > 0.25 ? chalk.yellow : chalk.red;
  return ink("█".repeat(filled)) + chalk.dim("░".repeat(length - filled));
}

interface Listed extends Fighter {
  readonly hostile?: boolean;
}

const health = ({ hp, maxHp }: Fighter): string => `${hp}/${maxHp}`;
const magic = ({ mana }: Fighter): string => (mana ? ` MP ${mana.mp}/${mana.maxMp}` : "");

/** A row for each fighter, in columns. The bars, then the greatest MP, then the names give way to fit. */
function gauges(fighters: readonly Listed[], width: number): string[] {
  const turns = fighters.some(({ acting }) => acting);
  const names = widest(fighters.map(({ name }) => name));
  const figures = widest(fighters.map(health));
  const room = width - (turns ? 2 : 0) - " HP  ".length - figures;
  const roomy = room - widest(fighters.map(magic)) >= names + BAR.shortest;
  const mana = roomy ? magic : (each: Fighter): string => magic(each).replace(/\/.*/, "");
  const left = room - widest(fighters.map(mana));
  const length = Math.max(BAR.shortest, Math.min(BAR.longest, left - names));
  const column = Math.min(names, Math.max(SHORTEST_NAME, left - length));
  return fighters.flatMap((each) => {
    const ink = each.hp <= 0 ? chalk.dim : each.hostile ? chalk.red : each.acting ? chalk.bold : String;
    const name = (turns ? (each.acting ? "▸ " : "  ") : "") + ink(padded(clipped(each.name, column), column));
    const gauge = `HP ${bar(each, length)} ${padded(health(each), figures, "right")}`;
    return broken(`${name} ${gauge}${chalk.cyan(mana(each))}`, width);
  });
}

/** The two sides face each other if there is room. */
function drawBattle(heroes: readonly Fighter[], enemies: readonly Fighter[], width: number): string[] {
  // The fallen give up their rows, and the rest keep their numbers.
  const foes = enemies
    .map((enemy, at) => ({
      ...enemy,
      name: enemies.length > 1 ? `${at + 1} ${enemy.name}` : enemy.name,
      hostile: true,
    }))
    .filter(({ hp }) => hp > 0);
  const theirs = gauges(foes, width);
  const facing = beside(gauges(heroes, width), theirs, SIDES_GAP);
  return heroes.length > 1 && widest(facing) <= width ? facing : gauges([...heroes, ...foes], width);
}

/** A line across the page, with words let into it. */
export function rule(words: string, width: number): string {
  if (words === "") return chalk.dim("─".repeat(width));
  return `${chalk.dim("──")} ${words} ${chalk.dim("─".repeat(width - widthOf(words) - 4))}`;
}

/** The rule that parts the story from the prompt, holding as much as fits, with the rest beneath it. */
export function drawStatus(standing: Standing, enemies: readonly Fighter[], width: number): string[] {
  const { heroes, perilous, movesLeft } = standing;
  const hurried = movesLeft !== null && movesLeft <= HURRY;
  const figures = standing.figures.map((figure) =>
    hurried && figure.startsWith("Moves ") ? chalk.bold.red(figure) : figure,
  );
  const bars =
    enemies.length > 0 ? drawBattle(heroes, enemies, width) : perilous ? gauges(heroes, width) : [];
  const between = chalk.dim(" · ");
  const room = width - 5;
  const together = [...bars, ...figures].join(between);
  if (bars.length === 1 && widthOf(together) <= room) return [rule(together, width)];
  const [first = "", ...rest] = flowed(figures, room, between);
  return [rule(first, width), ...rest.map((line) => `   ${line}`), ...bars];
}
