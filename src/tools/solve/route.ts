import type { Budget } from "./budget.js";
import { FAR } from "./chart.js";
import { painlessOf } from "./puzzle.js";
import { Rehearsal, UNDYING, withHealth } from "./rehearsal.js";
import { trimmed } from "./replay.js";
import { type Finding, type Quest, Search, settingOf } from "./search.js";

/** The states that A* gets before the quicker searches, which is enough for most worlds. */
const FIRST_TRY = 4000;
/** From "any win at all" to "a good one". After these, A* goes on, to prove it or beat it. */
const HASTES = [FAR, 8, 3];
/** The states over which A* shows how fast it is closing in, and how many times that pace it can keep up. */
const SECOND_TRY = 10_000;
const STAYING_POWER = 5;
/** A gap of this many moves is always worth trying to close. */
const NARROW = 4;
/** A state takes room for each piece. This keeps A* within 512 MB unless the caller asks for more states. */
const ROOM = 4_000_000;
const NOTHING: Finding = { route: null, floor: 0 };

/** The best route that the budget allows. With `anyWin`, the first one found. */
export function findRoute(quest: Quest, budget: Budget, anyWin = false): Finding {
  return improve(quest, budget, anyWin, unharmed(quest, budget.share(0.75), anyWin));
}

/**
 * Solves the smaller puzzle of a hero who can't die. No real route is shorter than that hero's best,
 * and the real hero often survives the very same one.
 */
function unharmed(quest: Quest, budget: Budget, anyWin: boolean): Finding {
  const { puzzle, luck, timed, vet } = quest;
  const painless = typeof luck === "number" ? null : painlessOf(puzzle);
  if (
    !painless ||
    (painless.pieces.length === puzzle.pieces.length &&
      painless.stakes.rules.size === puzzle.stakes.rules.size)
  )
    return NOTHING;
  const world = puzzle.stage(timed);
  const start = quest.from ?? new Rehearsal(world, luck).snapshot();
  const { route, floor } = improve(
    { puzzle: painless, from: withHealth(start, UNDYING), luck, timed },
    budget,
    anyWin,
    NOTHING,
  );
  const survived = route && trimmed(world, luck, route.steps, start);
  const steps = survived && (vet ? vet(survived) : survived);
  return { route: route && steps && { steps, moves: route.moves }, floor };
}

function improve(quest: Quest, budget: Budget, anyWin: boolean, known: Finding): Finding {
  let { route, floor } = known;
  const isSettled = (): boolean => floor >= (route?.moves ?? FAR) || (anyWin && route !== null);
  if (isSettled()) return known;
  const setting = settingOf(quest);
  const exact = new Search(setting, 0);
  const pass = (search: Search, share: Budget): void => {
    const found = search.run(share, route?.moves ?? FAR);
    route = found.route ?? route;
    floor = Math.max(floor, found.floor);
  };
  pass(exact, budget.share(anyWin ? 0.1 : 0.6, undefined, FIRST_TRY));
  for (const haste of HASTES) {
    if (!isSettled())
      pass(
        new Search(setting, haste),
        route ? budget.share(0.2, undefined, FIRST_TRY) : budget.share(haste === FAR ? 0.6 : 0.25),
      );
  }
  const { seconds, states } = budget.given;
  if (route && !isSettled() && seconds === undefined && states === undefined) {
    const before = floor;
    pass(exact, budget.share(1, undefined, SECOND_TRY));
    // Nobody asked to wait, and at this pace the proof would not come.
    if (route.moves - floor > NARROW + STAYING_POWER * (floor - before)) return { route, floor };
  }
  if (!isSettled())
    pass(exact, budget.share(1, undefined, states ?? ROOM / (quest.puzzle.pieces.length + 10)));
  return { route, floor };
}
