import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { type Solution, solve } from "../solve/solve.js";
import { hasGoal } from "./endings.js";
import type { Inquiry } from "./inquiry.js";

const MOST_STATES = 20_000;
const FEWEST_STATES = 500;
/** A state costs more in a world with more in it, so a larger world gets fewer. */
const EFFORT = 4_000_000;
const MOST_DEAD_ENDS = 3;
const LAST_COMMANDS = 6;

/** A search that is bounded by states and not by the clock, so that a check always says the same. */
function quickSolve(world: World, deadEnds: boolean): Solution {
  const size = world.locations.length + world.items.length + world.rules.length;
  const states = Math.max(FEWEST_STATES, Math.min(MOST_STATES, Math.floor(EFFORT / size)));
  return solve(world, { states, deadEnds });
}

export function hasWin({ world, named }: Inquiry): boolean {
  return hasGoal(world) || world.endings.some((ending) => ending.result === "win" && named.has(ending));
}

/** Tries the world with the solver, for what no reading of its files can show. Giving up is no fault. */
export function checkByTrial(inquiry: Inquiry): Solution {
  const { world } = inquiry;
  const solution = quickSolve(world, true);
  if (solution.result === "unwinnable") explainLoss(inquiry);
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

function explainLoss(inquiry: Inquiry): void {
  const { world } = inquiry;
  const unhurried = world.moves === null ? null : quickSolve({ ...world, moves: null }, false);
  if (unhurried?.result === "winnable" && unhurried.moves !== null) {
    const route = `${unhurried.shortest ? "The shortest win" : "One win"} takes ${unhurried.moves}.`;
    const message = `The game can't be won within its limit of ${counted(world.moves ?? 0, "move")}. ${route}`;
    inquiry.report(
      "error",
      inquiry.atSetting("moves"),
      message,
      `Raise "moves" to ${unhurried.moves} or more.`,
    );
    return;
  }
  inquiry.report(
    "error",
    inquiry.atSetting("goal"),
    "The game can't be won: no order of commands leads to a win, whatever the dice.",
    "Look for a one-way door, an item that is used up too soon, too low a limit, or an enemy that can't be beaten.",
  );
}
