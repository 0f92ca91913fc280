import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { hasGoal } from "../solve/logic.js";
import { type Solution, solve } from "../solve/solve.js";
import type { Inquiry } from "./inquiry.js";

const MOST_STATES = 20_000;
/** A state costs more in a world with more in it, so a larger world gets fewer. */
const EFFORT = 4_000_000;
/** Past either of these, setting the search up would take longer than it could usefully run. */
const FEWEST_STATES = 500;
const MOST_THINGS = 500;
const MOST_DEAD_ENDS = 3;
const LAST_COMMANDS = 6;

/** What the quick search made of a world. */
export type Verdict = Pick<Solution, "result" | "moves" | "shortest" | "seed">;

/** Bounded by states and not by the clock, so that a check always says the same. Null if the world is too large. */
function quickSolve(world: World): Solution | null {
  const things = world.items.length + world.rules.length;
  const states = Math.min(MOST_STATES, Math.floor(EFFORT / (world.locations.length + things)));
  return things > MOST_THINGS || states < FEWEST_STATES ? null : solve(world, { states });
}

export function hasWin({ world, named }: Inquiry): boolean {
  return hasGoal(world) || world.endings.some((ending) => ending.result === "win" && named.has(ending));
}

/** Tries the world with the solver, for what no reading of its files can show. Giving up is no fault. */
export function checkByTrial(inquiry: Inquiry): Verdict {
  const { world } = inquiry;
  const solution = quickSolve(world);
  if (!solution) return { result: "unknown", moves: null, shortest: false, seed: null };
  if (solution.result === "unwinnable") explainLoss(inquiry, solution);
  if (solution.result !== "winnable") return solution;

  const { moves, shortest, seed, deadEnds } = solution;
  const { par } = world;
  if (par !== null && moves !== null && seed === null && (shortest ? par !== moves : par > moves)) {
    const message = `"par" is ${par}, but ${shortest ? "the shortest win takes" : "it can be won in"} ${counted(moves, "move")}.`;
    inquiry.report("warning", inquiry.atSetting("par"), message, `Write "par: ${moves}".`);
  }
  for (const [index, { reason, commands }] of deadEnds.slice(0, MOST_DEAD_ENDS).entries()) {
    const route = `${commands.length > LAST_COMMANDS ? "…, " : ""}${commands.slice(-LAST_COMMANDS).join(", ")}`;
    const others = index === MOST_DEAD_ENDS - 1 ? deadEnds.length - MOST_DEAD_ENDS : 0;
    const message = `A dead end, after "${route}": ${reason}${others > 0 ? ` The search found ${others} more.` : ""}`;
    const fix = 'If it is not meant, add a way back. "adventure solve" gives the whole route.';
    inquiry.report("note", { file: ".", line: null }, message, fix);
  }
  return solution;
}

function explainLoss(inquiry: Inquiry, { reason, movesNeeded }: Solution): void {
  const message = `The game can't be won. ${reason ?? ""}`.trimEnd();
  const { moves } = inquiry.world;
  if (movesNeeded === null || moves === null) {
    const fix =
      "Look for a one-way door, an item that is used up too soon, or an enemy that can't be beaten.";
    inquiry.report("error", inquiry.atSetting("goal"), message, fix);
  } else {
    const fix = movesNeeded > moves ? `Raise "moves" to ${movesNeeded} or more.` : 'Raise "moves".';
    inquiry.report("error", inquiry.atSetting("moves"), message, fix);
  }
}
