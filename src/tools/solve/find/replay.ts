import { FIXED_SEED } from "../../../engine/game.js";
import { differs, type Snapshot } from "../../../engine/state.js";
import type { World } from "../../../engine/world.js";
import { parse } from "../../../parser/parse.js";
import { Session } from "../../../play/session.js";
import type { Route } from "../search/problem.js";
import type { Simulation, Step } from "../search/simulation.js";
import { CARELESS, usefulActions } from "../search/successors.js";

/** Plays a step on the simulation's game as it stands. False if that changed nothing. */
export function attempt(simulation: Simulation, { command }: Step): boolean {
  const before = simulation.game.snapshot();
  return !simulation.play(command).refusal && differs(before, simulation.game.state);
}

/** Plays steps until the game ends. If that is a win, it gives those that did something. */
export function replay(simulation: Simulation, from: Snapshot, steps: readonly Step[]): Route | null {
  const { game } = simulation;
  game.restore(from);
  const played = steps.filter((step) => game.playing && attempt(simulation, step));
  return game.state.status === "won" ? { steps: played, moves: game.state.moves } : null;
}

export interface Script {
  readonly lines: string[];
  readonly end: Snapshot;
}

/** Types lines into a real session, as a pipe would. Null if the game does not then stand as `arrives` asks. */
export function typed(
  world: World,
  bare: readonly string[],
  seed: number | null,
  arrives: (end: Snapshot) => boolean,
): Script | null {
  // A first line that is no plain command, such as a riddle's answer, would be taken for the hero's name.
  for (const lines of world.askName && !world.party ? [[...bare], [world.hero.name, ...bare]] : [[...bare]]) {
    const session = new Session(world, { seed: seed ?? FIXED_SEED });
    for (const line of lines) session.play(line);
    const end = session.game.snapshot();
    if (!end.partySetup && (world.party || end.heroes[0]?.name === world.hero.name) && arrives(end))
      return { lines, end };
  }
  return null;
}

/**
 * The world's own solution.txt as single commands, if it wins on this simulation's seed. Its lines may be menu
 * numbers, pronouns or lists, so each is put as the listed actions that come to the same.
 */
export function knownRoute(simulation: Simulation): Step[] | null {
  const { world, keys, game } = simulation;
  const { seed } = game.state;
  if (!world.solution) return null;
  const session = new Session(world, { seed });
  const played: { command: Step["command"]; line: string; before: Snapshot; after: Snapshot }[] = [];
  const { game: real } = session;
  const takeTurn = real.takeTurn.bind(real);
  let line = "";
  real.takeTurn = (command) => {
    const before = real.snapshot();
    const result = takeTurn(command);
    if (!before.partySetup || world.party) played.push({ command, line, before, after: real.snapshot() });
    return result;
  };
  for (line of world.solution) if (session.game.playing) session.play(line);
  if (session.game !== real || real.state.status !== "won") return null;
  // What was undone is left out.
  const kept: typeof played = [];
  for (const turn of played) {
    const key = keys.exact(turn.before);
    while (kept.length > 0 && keys.exact((kept.at(-1) as typeof turn).after) !== key) kept.pop();
    if (keys.exact(turn.after) !== key || turn.before.dice !== turn.after.dice) kept.push(turn);
  }
  return kept.flatMap(({ command, line, before, after }): Step[] => {
    const goal = keys.exact(after);
    const same = usefulActions(simulation, before, CARELESS).find((action) => {
      game.restore(before);
      return attempt(simulation, action) && keys.exact(game.state) === goal;
    });
    game.restore(before);
    return [same ?? { command, line: parse(game, line).line }];
  });
}
