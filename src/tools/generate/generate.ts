import { SeededDice } from "../../engine/dice.js";
import { FIXED_SEED } from "../../engine/game.js";
import type { Status } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import { readWorldTexts } from "../../loader/from-texts.js";
import { Session } from "../../play/session.js";
import { losingScript } from "../solve/losing.js";
import { solve } from "../solve/solve.js";
import { sketchDungeon } from "./dungeon.js";
import { KINDS, type Order, SIZES } from "./order.js";
import { sketchQuest } from "./quest.js";
import { settingsText } from "./settings-text.js";

export interface Generated {
  /** By name. */
  readonly files: Record<string, string>;
  readonly world: World;
  /** Those of solution.txt. */
  readonly moves: number;
}

/** States, not seconds, so that every machine writes the same files. */
const SEARCH = { states: 100_000, deadEnds: false };

/** A world's files by name, with scripts that have been replayed on it. Throws a RangeError for a bad order. */
export function generateFiles(order: Order): Record<string, string> {
  return generate(order).files;
}

export function generate(order: Order): Generated {
  const { kind, size, seed } = checked(order);
  const sketch = (kind === "quest" ? sketchQuest : sketchDungeon)(size, SeededDice.from(seed));
  const filesWith = (par: number | undefined): Record<string, string> => ({
    ...sketch.files,
    "world.yaml": settingsText(order, { ...sketch.heading, par, ...sketch.sections }),
  });

  const draft = load(filesWith(undefined));
  const { commands, shortest } = sketch.solution
    ? { commands: sketch.solution, shortest: true }
    : solve(draft, SEARCH);
  const moves = replay(draft, commands, "won");
  const loss = losingScript(draft) ?? [];
  replay(draft, loss, "lost");

  // Par is only ever shown, so the scripts hold for the world that has it.
  const par = shortest ? moves : undefined;
  const scripts = { "solution.txt": `${commands.join("\n")}\n`, "gameover.txt": `${loss.join("\n")}\n` };
  return { files: { ...filesWith(par), ...scripts }, world: { ...draft, par: par ?? null }, moves };
}

function checked(order: Order): Order {
  const demand = (name: "size" | "seed", least: number, most: number): void => {
    const value = order[name];
    if (!Number.isInteger(value) || value < least || value > most)
      throw new RangeError(`The ${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  };
  if (!KINDS.includes(order.kind))
    throw new RangeError(`The kind must be ${KINDS.join(" or ")}, not ${order.kind}.`);
  demand("size", SIZES.least, SIZES.most);
  demand("seed", 0, 0xffffffff);
  return order;
}

function load(files: Readonly<Record<string, string>>): World {
  const { world, problems } = readWorldTexts(files);
  if (world && problems.length === 0) return world;
  throw new Error(`the generated ${problems[0]?.file} has a fault: ${problems[0]?.message}`);
}

/** Plays the lines as a pipe would, and returns the moves that they take. */
function replay(world: World, lines: readonly string[], ending: Status): number {
  const session = new Session(world, { seed: FIXED_SEED });
  const accepted = lines.every((line) => session.play(line).outcome === "done");
  const { status, moves } = session.game.state;
  if (accepted && status === ending) return moves;
  throw new Error(`no script was found by which the generated world is ${ending}.`);
}
