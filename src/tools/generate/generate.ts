import { SeededDice } from "../../engine/dice.js";
import { FIXED_SEED } from "../../engine/game.js";
import type { Status } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import { readWorldTexts } from "../../loader/from-texts.js";
import { Session } from "../../play/session.js";
import { losingScript } from "../solve/losing.js";
import { solve } from "../solve/solve.js";
import { makeDungeon } from "./dungeon.js";
import type { GenerateOptions } from "./options.js";
import { makeQuest } from "./quest.js";
import { settingsText } from "./settings-text.js";

/** What each kind of generator makes: a world that has no scripts or `par` yet. */
export interface Unplayed {
  /** All but world.yaml and the scripts. */
  readonly files: Readonly<Record<string, string>>;
  /** The top of world.yaml, which `par` follows. */
  readonly heading: Readonly<Record<string, unknown>>;
  readonly sections: Readonly<Record<string, unknown>>;
  /** A shortest win, where the making of the world gives one. */
  readonly solution?: readonly string[];
}

export interface Generated {
  /** By name. */
  readonly files: Record<string, string>;
  /** As it is before `par` is added. */
  readonly world: World;
  /** Those of solution.txt. */
  readonly moves: number;
}

/** States, not seconds, so that every machine writes the same files. */
const SEARCH = { states: 100_000, deadEnds: false };

/** Both scripts are replayed on the world before it is returned. */
export function generate(options: GenerateOptions): Generated {
  const { kind, size, seed } = options;
  const made = (kind === "quest" ? makeQuest : makeDungeon)(size, SeededDice.from(seed));
  const filesWith = (par: number | undefined): Record<string, string> => ({
    ...made.files,
    "world.yaml": settingsText(options, { ...made.heading, par, ...made.sections }),
  });

  const world = load(filesWith(undefined));
  const { commands, shortest } = made.solution
    ? { commands: made.solution, shortest: true }
    : solve(world, SEARCH);
  const moves = replay(world, commands, "won");
  const loss = losingScript(world) ?? [];
  replay(world, loss, "lost");

  // Par is only ever shown, so the scripts hold for the world that has it.
  const par = shortest ? moves : undefined;
  const scripts = { "solution.txt": `${commands.join("\n")}\n`, "gameover.txt": `${loss.join("\n")}\n` };
  return { files: { ...filesWith(par), ...scripts }, world, moves };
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
