import { FIXED_SEED } from "../../engine/game.js";
import { counted, listed } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import type { Budget } from "./budget.js";
import { FAR } from "./chart.js";
import { isAimless } from "./logic.js";
import { Prospects } from "./prospects.js";
import { excessOf, type Puzzle, puzzleOf } from "./puzzle.js";
import { type Luck, Rehearsal } from "./rehearsal.js";
import { isCertain, trimmed, typed } from "./replay.js";
import { findRoute } from "./route.js";
import type { Finding } from "./search.js";
import type { Solution } from "./solution.js";
import type { Step } from "./trail.js";

export type Win = Omit<Solution, "deadEnds" | "deadEndsComplete" | "deadEndsSearched">;

const SEEDS_TRIED = 20;

const PARTY_ADVICE =
  'A party world has no one route to find: "adventure balance" simulates its battles instead.';

/** A route that wins on any dice if there is one, or else on one seed; or the reason that there is neither. */
export function findWin(world: World, budget: Budget): Win {
  if (world.kind === "party") return failure("unknown", PARTY_ADVICE);
  const excess = excessOf(world);
  if (excess) return failure("unknown", excess);
  const puzzle = puzzleOf(world);
  const game = new Rehearsal(world, "best");
  const prospects = new Prospects(puzzle, game, false);
  if (prospects.hopeless && game.state.status !== "won")
    return failure("unwinnable", obstacle(puzzle, prospects));
  const { fights } = puzzle.stakes;

  const sure = withinLimit(puzzle, "worst", budget.share(fights ? 0.7 : 1));
  const won = success(world, sure.timed, null, null);
  if (won) return won;
  const lucky = fights ? withinLimit(puzzle, "best", budget.share(0.4), true) : sure;
  const free = sure.free.route ?? lucky.free.route;
  if (lucky.timed.floor >= FAR && !puzzle.fickle) {
    const best = lucky.free.route ?? free;
    if (!best) return failure("unwinnable", burden(world) ?? "Every way of playing ends short of a win.");
    const figure = `${lucky.free.floor >= best.moves ? "" : "at most "}${counted(best.moves, "move")}`;
    const reason = `It needs ${figure}${fights ? " on the best dice" : ""}, and the move limit is ${world.moves}.`;
    return failure(
      "unwinnable",
      (world.moves ?? 0) >= best.moves ? "The moves always run out first." : reason,
      best.moves,
    );
  }

  const why =
    sure.timed.floor >= FAR
      ? "No route wins under every seed."
      : "No route was found that wins under every seed.";
  for (let seed = FIXED_SEED; fights && seed < FIXED_SEED + SEEDS_TRIED && !budget.over; seed++) {
    const gamble = success(world, attempt(puzzle, seed, true, budget.share(0.3)), seed, why);
    if (gamble) return gamble;
  }
  const reason = lucky.timed.route
    ? "It can be won on the best of dice, but no seed that was tried is lucky enough."
    : "The search stopped before it found a win or proved that there is none.";
  return failure("unknown", reason, free && free.moves > (world.moves ?? FAR) ? free.moves : null);
}

/** The game with no limit is the smaller puzzle, and its best route is the best of all if the limit allows it. */
function withinLimit(
  puzzle: Puzzle,
  luck: Luck,
  budget: Budget,
  loosely = false,
): { free: Finding; timed: Finding } {
  const { world } = puzzle;
  const free = attempt(
    puzzle,
    luck,
    false,
    budget.share(world.moves === null ? 1 : 0.8),
    loosely && world.moves === null,
  );
  if (world.moves === null || free.floor >= FAR) return { free, timed: free };
  if (free.route && luck !== "best" && vetted(puzzle, luck, true, free.route.steps))
    return { free, timed: free };
  if (free.floor > world.moves && !puzzle.stretches) return { free, timed: { route: null, floor: FAR } };
  const { route, floor } = attempt(puzzle, luck, true, budget, loosely);
  return { free, timed: { route, floor: Math.max(floor, free.floor) } };
}

function attempt(puzzle: Puzzle, luck: Luck, timed: boolean, budget: Budget, anyWin = false): Finding {
  return findRoute(
    { puzzle, luck, timed, vet: (steps) => vetted(puzzle, luck, timed, steps) },
    budget,
    anyWin,
  );
}

function vetted(puzzle: Puzzle, luck: Luck, timed: boolean, found: Step[]): Step[] | null {
  const world = timed ? puzzle.world : puzzle.timeless;
  // The best dice fork, so such a route can't be replayed; it only shows that a win is possible.
  if (luck === "best") return found;
  const wins = (steps: Step[]): boolean =>
    (luck !== "worst" || !puzzle.stakes.fights || isCertain(world, steps, "won")) &&
    typed(world, steps, luck === "worst" ? null : luck, ({ status }) => status === "won") !== null;
  const tidy = trimmed(world, luck, found);
  // Trimming can drop a step that is there only so that a shared name means the right item.
  return tidy && ([tidy, found].find(wins) ?? null);
}

function success(
  world: World,
  { route, floor }: Finding,
  seed: number | null,
  reason: string | null,
): Win | null {
  const script = route && typed(world, route.steps, seed, ({ status }) => status === "won");
  if (!script) return null;
  const { moves, extraMoves } = script.end;
  const spare = world.moves === null ? null : Math.max(0, world.moves + extraMoves - moves);
  return {
    result: "winnable",
    moves,
    shortest: floor >= moves,
    seed,
    commands: script.lines,
    spare,
    reason,
    movesNeeded: null,
  };
}

function failure(result: Win["result"], reason: string, movesNeeded: number | null = null): Win {
  return { result, moves: null, shortest: false, seed: null, commands: [], spare: null, reason, movesNeeded };
}

/** Why not even a kinder game could be won. */
function obstacle({ world }: Puzzle, prospects: Prospects): string {
  if (isAimless(world)) return "This world has no goal and no winning ending, so it is free to roam.";
  if (!world.start) return "The finish can't be reached.";
  const unplaced = world.goal.filter(({ target }) => !target).map(({ name }) => name);
  if (unplaced.length > 0) return `There is nowhere to deliver ${listed(unplaced)}.`;
  const missing = world.goal.filter(({ id }) => !prospects.pathTo(`item ${id}`)).map(({ name }) => name);
  if (missing.length > 0) return `There is no way to get ${listed(missing, "or")}.`;
  const cutOff = [...world.goalSites].filter((site) => !prospects.canReach(site)).map(({ label }) => label);
  return cutOff.length > 0
    ? `There is no way to reach ${listed(cutOff, "or")}.`
    : "No winning ending can be reached.";
}

function burden({ goal, carry }: World): string | null {
  const heavy = goal.find(({ weight }) => weight > (carry ?? weight));
  return heavy ? `${heavy.name} weighs ${heavy.weight}, and no more than ${carry} can be carried.` : null;
}
