import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { type Solution, solve } from "../solve/solve.js";
import { type CheckContext, WHOLE_WORLD } from "./context.js";
import { endlessEnemies } from "./loops.js";

const MOST_STATES = 20_000;
/** In a world with more in it a state has more successors, and each costs more, so it gets fewer. */
const EFFORT = 800_000_000;
const FEWEST_STATES = 500;
const MOST_DEAD_ENDS = 3;
const LAST_COMMANDS = 6;

/** What the quick search made of a world. */
export type Verdict = Pick<Solution, "result" | "moves" | "shortest" | "seed">;

/** Bounded by states and not by the clock, so that a check always says the same. */
export function quickSolve(world: World): Solution {
  const size = world.locations.length + world.items.length + world.rules.length;
  const states = Math.max(FEWEST_STATES, Math.min(MOST_STATES, Math.floor(EFFORT / size ** 2)));
  // A battle that grows without end would take all the time that there is.
  return solve(world, { states, deadEnds: endlessEnemies(world).length === 0 });
}

/** Reports what no reading of the files can show. Giving up is no fault. */
export function checkSolution(context: CheckContext, solution: Solution): void {
  if (solution.result === "unknown") {
    const message = `No win was found, so this world may have none. ${solution.reason ?? ""}`.trimEnd();
    const fix = 'Run "adventure solve", which searches longer, or put a walkthrough in solution.txt.';
    context.report("note", WHOLE_WORLD, message, fix);
  }
  if (solution.result === "unwinnable") explainLoss(context, solution);
  if (solution.result !== "winnable") return;

  const { moves, shortest, seed, deadEnds } = solution;
  const { par } = context.world;
  if (par !== null && moves !== null && seed === null && (shortest ? par !== moves : par > moves)) {
    const message = `"par" is ${par}, but ${shortest ? "the shortest win takes" : "it can be won in"} ${counted(moves, "move")}.`;
    context.warn(context.reading.siteOf(["par"]), message, `Write "par: ${moves}".`);
  }
  for (const [index, { reason, commands }] of deadEnds.slice(0, MOST_DEAD_ENDS).entries()) {
    const route = `${commands.length > LAST_COMMANDS ? "…, " : ""}${commands.slice(-LAST_COMMANDS).join(", ")}`;
    const others = index === MOST_DEAD_ENDS - 1 ? deadEnds.length - MOST_DEAD_ENDS : 0;
    const message = `A dead end, after "${route}": ${reason}${others > 0 ? ` The search found ${others} more.` : ""}`;
    const fix = 'If it is not meant, add a way back. "adventure solve" gives the whole route.';
    context.report("note", WHOLE_WORLD, message, fix);
  }
}

function explainLoss(context: CheckContext, { reason, movesNeeded }: Solution): void {
  const message = `The game can't be won. ${reason ?? ""}`.trimEnd();
  const { moves } = context.world;
  const tooFew = movesNeeded !== null && moves !== null;
  const fix = tooFew
    ? `Raise "moves"${movesNeeded > moves ? ` to ${movesNeeded} or more` : ""}.`
    : "Look for a one-way door, an item that is used up too soon, or an enemy that can't be beaten.";
  context.report("error", context.reading.siteOf([tooFew ? "moves" : "goal"]), message, fix);
}
