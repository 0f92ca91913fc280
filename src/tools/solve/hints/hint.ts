import { Game } from "../../../engine/game.js";
import { holds } from "../../../engine/rules/condition.js";
import { hasWin } from "../../../engine/rules/effect-sources.js";
import { filled } from "../../../engine/rules/wording.js";
import type { Snapshot } from "../../../engine/state.js";
import { counted } from "../../../engine/text.js";
import type { World } from "../../../engine/world.js";
import type { Hint, HintSource } from "../../../play/services.js";
import { adviceFor, isDealt } from "../../advice/advice.js";
import { Analysis, excessOf } from "../analysis/analysis.js";
import { nudgeFor } from "./nudge.js";
import { type Plan, Planner, resume } from "./plan.js";

/** Each game's last plan, filed under its history so that games never share one. */
const plans = new WeakMap<readonly Snapshot[], Plan>();

const NO_HINT =
  "No hint comes to mind just here. That does not mean that you are stuck: explore a little, and ask again.";

/** The author's own hints come first, and then the solver's. */
export const hints: HintSource = (world, state, past) => {
  if (state.status === "won") return remark("You have won. There is nothing left to hint at.");
  const { hint, lost } = solverHint(world, state, past);
  const authored = lost ? null : authoredHints(new Game(world, { state }));
  return authored ? { ...hint, authored } : hint;
};

function authoredHints(game: Game): { task: number; hints: string[] } | null {
  const { tasks } = game.world;
  const task = tasks.findIndex(({ when, done }) => holds(game, when) && !holds(game, done));
  const texts = tasks[task]?.hints ?? [];
  return texts.length > 0 ? { task, hints: texts.map((text) => filled(game, text)) } : null;
}

function solverHint(world: World, state: Snapshot, past: readonly Snapshot[]): { hint: Hint; lost?: true } {
  const advice = adviceFor(world, state);
  if (advice) return { hint: advice };
  if (world.kind === "party" || isDealt(world))
    return {
      hint: remark("This world has no set route. Buy gear at a market, and win battles to grow stronger."),
    };
  if (!hasWin(world)) return { hint: remark("This world has nothing to win. Roam as you like.") };
  if (excessOf(world)) return { hint: remark("This world is too large for hints.") };

  const analysis = Analysis.of(world);
  const last = plans.get(past)?.analysis === analysis ? plans.get(past) : undefined;
  const playing = state.status === "playing";
  const resumed = playing && last && resume(last, state);
  if (resumed) return { hint: hintFrom(resumed, past) };
  const planner = new Planner(analysis, state.seed, last);
  const plan = playing && planner.plan(state);
  if (plan) return { hint: hintFrom(plan, past) };
  if (playing && !planner.isLost(state, true)) return { hint: remark(NO_HINT) };

  const late = playing && world.moves !== null && !planner.isLost(state, false);
  const verdict = !playing
    ? "The game is over."
    : late
      ? "Too few moves are left to win."
      : "The game can no longer be won from here.";
  const undos = planner.undosNeeded(past);
  const remedy =
    undos === null
      ? 'Type "restart" to begin again.'
      : `${counted(undos, "undo")} will bring a win back within reach.`;
  return { hint: remark(`${verdict} ${remedy}`), lost: true };
}

function hintFrom(plan: Plan, past: readonly Snapshot[]): Hint {
  plans.set(past, plan);
  return { nudge: nudgeFor(plan), line: plan.steps[0]?.line ?? null };
}

function remark(nudge: string): Hint {
  return { nudge, line: null };
}
