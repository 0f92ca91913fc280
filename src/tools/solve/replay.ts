import { FIXED_SEED } from "../../engine/game.js";
import type { Snapshot, Status } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import { Session } from "../../play/session.js";
import { type Luck, Rehearsal } from "./rehearsal.js";
import type { Step } from "./trail.js";

/** The dice that a route must win on before it is called certain, where there are fights. */
const TRIALS: readonly Luck[] = ["worst", "best", 1, 2, 3, 4, 5, 6, 7, 8];
/** How many commands may be replayed in tidying one route. */
const MOST_TIDYING = 60_000;

/** Plays steps until the game ends, and returns those that were not refused. */
export function rehearse(game: Rehearsal, from: Snapshot, steps: readonly Step[]): Step[] {
  const played: Step[] = [];
  game.restore(from);
  for (const step of steps) {
    if (!game.playing) break;
    const [outcome] = game.outcomes(game.snapshot(), step.command);
    if (!outcome) break;
    game.restore(outcome.state);
    if (!outcome.refusal) played.push(step);
  }
  return played;
}

/** A route without the commands that it wins just as well without; null if it does not win. */
export function trimmed(world: World, luck: Luck, route: readonly Step[], from?: Snapshot): Step[] | null {
  const game = new Rehearsal(world, luck);
  const start = from ?? game.snapshot();
  let steps = rehearse(game, start, route);
  const hasWon = (): boolean => game.state.status === "won";
  if (!hasWon()) return null;
  let work = 0;
  for (let before = 0; before !== steps.length; ) {
    before = steps.length;
    for (let at = steps.length - 1; at >= 0 && work < MOST_TIDYING; at--) {
      if (at >= steps.length || steps[at]?.command.verb === "go") continue;
      work += steps.length;
      const fewer = rehearse(game, start, steps.toSpliced(at, 1));
      if (hasWon() && walks(fewer) === walks(steps)) steps = fewer;
    }
  }
  return steps;
}

function walks(steps: readonly Step[]): number {
  return steps.filter(({ command }) => command.verb === "go").length;
}

/** Whether the steps come to this end on the best and the worst dice, and on a few seeds. */
export function isCertain(world: World, steps: readonly Step[], end: Status): boolean {
  return TRIALS.every((luck) => {
    const game = new Rehearsal(world, luck);
    rehearse(game, game.snapshot(), steps);
    return game.state.status === end;
  });
}

export interface Script {
  readonly lines: string[];
  readonly end: Snapshot;
}

/** Types the steps into a real game, parser and all. Null if they don't do there what `arrives` asks. */
export function typed(
  world: World,
  steps: readonly Step[],
  seed: number | null,
  arrives: (end: Snapshot) => boolean,
): Script | null {
  const bare = steps.map(({ line }) => line);
  // A first line that is no plain command, such as a riddle's answer, would be taken for the hero's name.
  for (const lines of world.askName && !world.party ? [bare, [world.hero.name, ...bare]] : [bare]) {
    const session = new Session(world, { seed: seed ?? FIXED_SEED });
    for (const line of lines) session.play(line);
    const end = session.game.snapshot();
    if (!end.partySetup && (world.party || end.heroes[0]?.name === world.hero.name) && arrives(end))
      return { lines, end };
  }
  return null;
}
