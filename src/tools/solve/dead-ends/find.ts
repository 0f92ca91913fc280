import { cellCount } from "../../../engine/places/floor.js";
import { FIXED_SEED } from "../../../engine/game.js";
import type { Snapshot } from "../../../engine/state.js";
import type { World } from "../../../engine/world.js";
import type { Budget } from "../budget.js";
import { FAR } from "../chart.js";
import { Puzzle, painlessOf, puzzleOf } from "../puzzle.js";
import { healthOf, Rehearsal } from "../rehearsal.js";
import { typed } from "../replay.js";
import { findRoute } from "../route.js";
import type { DeadEnd, Solution } from "../solution.js";
import { type Footprint, stepsTo } from "../trail.js";
import { type Blame, blame } from "./blame.js";
import { type Origin, revive, type Situation } from "./situations.js";
import { Survey } from "./survey.js";
import { canBeExact } from "./throws.js";
import { alongTheWay, trace } from "./trace.js";

export interface Perils {
  readonly deadEnds: DeadEnd[];
  readonly searched: Solution["deadEndsSearched"];
}

/** The states that each step may use. */
const THOROUGH = 40_000;
const RECHECK = 5000;
const PLAIN_TRACE = 8000;
const GUIDED_TRACE = 20_000;
const SEEDS_TRIED = 8;
const LARGEST_MAP = 10_000;

/** The dead ends of a world that can be won: one for each thing that can be lost, by the shortest way found. */
export function findDeadEnds(world: World, budget: Budget): Perils {
  const puzzle = new Puzzle(world, { blunders: true });
  if (isForgiving(puzzle)) return { deadEnds: [], searched: "all" };
  if (cellCount(world.floors) > LARGEST_MAP) return { deadEnds: [], searched: "none" };
  const painless = painlessOf(puzzle);
  const frail = painless && surveyOf(painless, budget.share(0.4));
  if (frail?.finished && frail.situations.living().size === frail.situations.all.length) {
    return { deadEnds: [], searched: frail.exact ? "all" : "one-astray" };
  }
  const survey = surveyOf(puzzle, budget.share(0.7));
  const { dead, doubts } = judge(world, survey, budget.share(0.5));
  const { deadEnds, accounted } = report(puzzle, survey, dead, budget);
  const whole = survey.finished && !doubts && accounted;
  return { deadEnds, searched: whole ? (survey.exact ? "all" : "one-astray") : "some" };
}

/** One item astray at a time, and then every item anywhere if the world is small enough. */
function surveyOf(puzzle: Puzzle, budget: Budget): Survey {
  const survey = new Survey(puzzle, false, budget);
  if (!survey.finished || survey.exact || !canBeExact(puzzle)) return survey;
  const thorough = new Survey(puzzle, true, budget.share(0.5, undefined, THOROUGH));
  return thorough.finished ? thorough : survey;
}

/**
 * A lettered map with no rules, where a lucky first blow fells any monster. However hurt, the hero can run from a
 * battle, come back to a fresh one and win it unharmed, and every step but the stairs can be retraced.
 */
function isForgiving({ world, stakes }: Puzzle): boolean {
  if (
    world.start ||
    world.boss ||
    world.battle !== "duel" ||
    world.bestiary.length > 0 ||
    stakes.rules.size > 0
  )
    return false;
  return world.lurkers.every(
    ({ hp, defence, then }) => then.length === 0 && hp.min <= world.heroDamage.max - defence,
  );
}

/** Whether a state can be won with no move limit and the best of dice; null if the search can't tell. */
function canWin(world: World, from: Snapshot, budget: Budget): boolean | null {
  const puzzle = puzzleOf(world);
  const { route, floor } = findRoute(
    { puzzle, from, luck: "best", timed: false },
    budget.share(0.5, undefined, RECHECK),
    true,
  );
  return route ? true : floor >= FAR && !puzzle.fickle ? false : null;
}

/** The dead situations that a living one leads to. Unless the survey was exact, a search confirms each. */
function judge(world: World, survey: Survey, budget: Budget): { dead: Situation[]; doubts: boolean } {
  const { situations } = survey;
  const alive = situations.living();
  // The start is known to be winnable, even if the survey missed how.
  for (const start of situations.all.slice(0, 1)) revive(start, alive);
  const dead: Situation[] = [];
  let doubts = false;
  for (const situation of situations.all) {
    if (alive.has(situation) || !alive.has((situation.origin as Origin).from)) continue;
    const certain = situation.stage === "hopeless" || survey.exact;
    const winnable = certain ? false : budget.over ? null : canWin(world, situation.state, budget);
    if (winnable) revive(situation, alive);
    else if (winnable === null) doubts = true;
    else dead.push(situation);
  }
  return { dead, doubts };
}

/** Finds real commands for each cause. `accounted` is false if some cause is left with none. */
function report(
  puzzle: Puzzle,
  { situations, exact }: Survey,
  dead: readonly Situation[],
  budget: Budget,
): { deadEnds: DeadEnd[]; accounted: boolean } {
  const { world } = puzzle;
  let game = new Rehearsal(world, FIXED_SEED);
  const blames = new Map<Situation, Blame>();
  const wanted = new Map<string, Situation>();
  const blaming = budget.share(0.3);
  for (const situation of dead) {
    if (blaming.over && wanted.size > 0) break;
    blaming.spend(4);
    const found = blame(
      puzzle,
      game,
      situation,
      situation.origin as Origin,
      (state) => canWin(world, state, blaming) !== false,
    );
    blames.set(situation, found);
    if (!wanted.has(found.cause)) wanted.set(found.cause, situation);
  }

  const deadEnds: DeadEnd[] = [];
  let unsure = false;
  const visit = (print: Footprint, sought?: string): "on" | "back" | "stop" => {
    const { seed } = print.state;
    const health = healthOf(print.state);
    const peers = situations.like(game);
    unsure ||= peers.length === 0;
    const situation = peers.find((peer) => peer.health >= health && blames.has(peer));
    const found = situation && blames.get(situation);
    if (!found) return "on";
    if (!wanted.has(found.cause)) return "back";
    const script = typed(
      world,
      stepsTo(print),
      seed,
      ({ status, spot }) => status === "playing" && spot === print.state.spot,
    );
    const proved = script && (exact || situation.stage === "hopeless") ? false : null;
    if (!script || (canWin(world, script.end, budget) ?? proved) !== false) {
      unsure = true;
      return "back";
    }
    deadEnds.push({ commands: script.lines, reason: found.tell(game), ...(seed !== FIXED_SEED && { seed }) });
    wanted.delete(found.cause);
    return wanted.size === 0 || found.cause === sought ? "stop" : "back";
  };
  const walk = (seed: number, most: number, guide?: [string, Situation]): boolean => {
    game = new Rehearsal(world, seed);
    const allows = guide ? alongTheWay(puzzle, game, guide[1]) : (): boolean => true;
    return trace(puzzle, game, situations.keys, budget.share(0.5, undefined, most), allows, (print) =>
      visit(print, guide?.[0]),
    );
  };
  const seeds = puzzle.stakes.fights ? SEEDS_TRIED : 1;
  for (let seed = FIXED_SEED; seed < FIXED_SEED + seeds && wanted.size > 0; seed++) {
    const whole = walk(seed, seed === FIXED_SEED ? PLAIN_TRACE : PLAIN_TRACE / seeds);
    // The survey ignores the move limit, so what is still wanted may lie beyond any game's reach.
    if (whole && seeds === 1 && !unsure) wanted.clear();
    for (const guide of wanted) walk(seed, seed === FIXED_SEED ? GUIDED_TRACE : GUIDED_TRACE / seeds, guide);
  }
  return { deadEnds, accounted: wanted.size === 0 && blames.size === dead.length };
}
