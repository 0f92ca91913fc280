import type { Snapshot } from "../../../engine/state.js";
import type { World } from "../../../engine/world.js";
import { Budget } from "../budget.js";
import { FAR } from "../chart.js";
import { puzzleOf } from "../puzzle.js";
import { type Luck, Rehearsal } from "../rehearsal.js";
import { rehearse, trimmed } from "../replay.js";
import { findRoute } from "../route.js";
import type { Finding } from "../search.js";
import type { Step } from "../trail.js";

export interface Plan {
  readonly world: World;
  readonly luck: Luck;
  readonly steps: readonly Step[];
  /** Where the hero stands before each step. */
  readonly spots: readonly number[];
}

/** The states that a hint may search: for a plan, for a verdict on one state, and for a count of undos. */
const PLANNING = 4000;
const JUDGING = 2500;
const LOOKING_BACK = 5000;
/** Steps that better dice than the plan's make needless. */
const FIGHTING = new Set(["attack", "fight", "cast", "drink"]);

/** A win from here: on any dice if one is found, or else on the game's own. */
export function makePlan(world: World, from: Snapshot): Plan | null {
  const puzzle = puzzleOf(world);
  for (const luck of puzzle.stakes.fights ? (["worst", from.seed] as const) : (["worst"] as const)) {
    const vet = (steps: Step[]): Step[] | null => trimmed(puzzle.stage(true), luck, steps, from);
    const budget = Budget.of({ states: luck === "worst" ? PLANNING : JUDGING });
    const { route } = findRoute({ puzzle, from, luck, timed: true, vet }, budget);
    if (route) return planOf(world, luck, from, route.steps);
  }
  return null;
}

/** What is left of a plan that still wins. Keeping to it stops hints from wavering between two equal routes. */
export function resume({ world, luck, steps, spots }: Plan, from: Snapshot): Plan | null {
  const game = new Rehearsal(world, luck);
  const vital = (some: readonly Step[]): number =>
    some.filter(({ command }) => !FIGHTING.has(command.verb)).length;
  // The player has typically played one step since, and only the next few are worth a replay.
  for (let at = Math.min(spots.length - 1, 30); at >= 0; at--) {
    if (spots[at] !== from.spot) continue;
    const played = rehearse(game, from, steps.slice(at));
    if (game.state.status === "won" && vital(played) === vital(steps.slice(at)))
      return planOf(world, luck, from, played);
  }
  return null;
}

function planOf(world: World, luck: Luck, from: Snapshot, steps: readonly Step[]): Plan {
  const game = new Rehearsal(world, luck);
  game.restore(from);
  const spots = steps.map((step) => {
    const { spot } = game.state;
    rehearse(game, game.snapshot(), [step]);
    return spot;
  });
  return { world, luck, steps, spots };
}

function onBestDice(world: World, from: Snapshot, timed: boolean, budget: Budget): Finding {
  return findRoute({ puzzle: puzzleOf(world), from, luck: "best", timed }, budget, true);
}

/** Whether it is proved that no win is left, with the move limit or without. */
export function isLost(world: World, from: Snapshot, timed: boolean): boolean {
  const { floor } = onBestDice(world, from, timed, Budget.of({ states: JUDGING }));
  return floor >= FAR && !puzzleOf(world).fickle;
}

/** The fewest undos after which a win was found; null if none was. */
export function undosNeeded(world: World, past: readonly Snapshot[]): number | null {
  const budget = Budget.of({ states: LOOKING_BACK });
  const mends = (undos: number): boolean =>
    onBestDice(world, past.at(-undos) as Snapshot, true, budget.share(0.4)).route !== null;
  if (past.length === 0 || !mends(past.length)) return null;
  // A state that can be won comes only from states that can, so the turning point is found by halving.
  let [few, enough] = [0, past.length];
  while (enough - few > 1) {
    const middle = few === 0 ? 1 : (few + enough) >> 1;
    if (mends(middle)) enough = middle;
    else few = middle;
  }
  return enough;
}
