import { actionsOf } from "../../src/engine/actions/actions.js";
import { SeededDice } from "../../src/engine/dice.js";
import type { World } from "../../src/engine/world.js";
import { Session } from "../../src/play/session.js";
import { hints } from "../../src/tools/solve/hints/hint.js";

export interface HintTally {
  asked: number;
  /** With a command, or with a proof that the game is lost. */
  answered: number;
  /** In milliseconds: the longest for a hint with no plan to go on, and for one along the last plan. */
  slowestFirst: number;
  slowestNext: number;
}

const STRAY_COMMANDS = 10;

/** Asks for a first hint at steps of a walkthrough, and after random commands from each. The solver is not shown the walkthrough. */
export function tallyHints(whole: World, stride: number): HintTally {
  const world = { ...whole, solution: null };
  const walkthrough = whole.solution ?? [];
  const tally = { asked: 0, answered: 0, slowestFirst: 0, slowestNext: 0 };
  const timed = ({ game, history }: Session, field: "slowestFirst" | "slowestNext") => {
    const before = performance.now();
    const hint = hints(world, game.snapshot(), history.past);
    tally[field] = Math.max(tally[field], Math.round(performance.now() - before));
    return hint;
  };
  for (let steps = 0; steps < walkthrough.length; steps += stride) {
    for (const strays of [0, STRAY_COMMANDS]) {
      const session = new Session(world, { seed: 1, name: world.hero.name });
      const dice = SeededDice.from(steps);
      for (const line of walkthrough.slice(0, steps)) session.play(line);
      for (let left = strays; left > 0 && session.game.playing; left--) {
        const actions = actionsOf(session.game).filter(
          ({ standing, command }) => standing === "offered" && command.verb !== "examine",
        );
        session.play(actions.length > 0 ? dice.pick(actions).line : "back");
      }
      if (!session.game.playing) continue;
      const { nudge, line } = timed(session, "slowestFirst");
      tally.asked++;
      if (line !== null || /no longer be won|Too few moves/.test(nudge)) tally.answered++;

      if (line === null) continue;
      session.play(line);
      timed(session, "slowestNext");
    }
  }
  return tally;
}
