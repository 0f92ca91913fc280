import type { Snapshot } from "../../../engine/state.js";
import { counted } from "../../../engine/text.js";
import type { World } from "../../../engine/world.js";
import type { Hint, HintSource } from "../../../play/services.js";
import { isAimless } from "../logic.js";
import { excessOf } from "../puzzle.js";
import { nudgeFor } from "./nudge.js";
import { isLost, makePlan, type Plan, resume, undosNeeded } from "./plan.js";

/** Each game's last plan, filed under its history so that games never share one. */
const plans = new WeakMap<readonly Snapshot[], Plan>();

/** Hints come from the solver. They are limited by states and never by the clock, so scripts stay repeatable. */
export const hints: HintSource = (world, state, past) => {
  if (state.status === "won") return remark("You have won. There is nothing left to hint at.");
  if (world.kind === "party")
    return remark("This world has no set route. Buy gear at a market, and win battles to grow stronger.");
  if (isAimless(world)) return remark("This world has nothing to win. Roam as you like.");
  if (excessOf(world)) return remark("This world is too large for hints.");
  if (state.status !== "playing") return remark(`The game is over. ${wayBack(world, past)}`);

  const last = plans.get(past);
  const plan = (last?.world === world && resume(last, state)) || makePlan(world, state);
  if (plan?.steps[0]) {
    plans.set(past, plan);
    return { nudge: nudgeFor(plan, state), line: plan.steps[0].line };
  }
  if (!isLost(world, state, true))
    return remark("No way to win was found from here, though there may be one.");
  const late = world.moves !== null && !isLost(world, state, false);
  return remark(
    `${late ? "Too few moves are left to win." : "The game can no longer be won from here."} ${wayBack(world, past)}`,
  );
};

function remark(nudge: string): Hint {
  return { nudge, line: null };
}

function wayBack(world: World, past: readonly Snapshot[]): string {
  const undos = undosNeeded(world, past);
  if (undos === null) return 'Type "restart" to begin again.';
  return `${counted(undos, "undo")} will bring a win back within reach.`;
}
