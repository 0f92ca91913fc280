import type { Snapshot } from "../../engine/state.js";
import { FAR } from "./analysis/place-graph.js";
import type { Budget } from "./budget.js";
import { BoldRounds } from "./find/bold-rounds.js";
import { replay } from "./find/replay.js";
import { AStar } from "./prove/a-star.js";
import { LateDrops } from "./prove/late-drops.js";
import type { Route, SearchProblem } from "./search/problem.js";
import { Simulation, type Step } from "./search/simulation.js";
import { undying } from "./search/state-keys.js";
import { Reordering } from "./shorten/reorder.js";
import { trimmed } from "./shorten/trim.js";
import type { Limit } from "./solution.js";

export interface Finding {
  readonly route: Route | null;
  /** No win has a lower count of moves; FAR if it is proved that there is none. */
  readonly floor: number;
  /** The best win that was found with no move limit. */
  readonly unlimited: Route | null;
  /** The share of the relaxed plan that the nearest state had done. */
  readonly progress: number;
  readonly stoppedBy: Limit | null;
}

export interface Effort {
  /** Routes that may win, to start from. */
  readonly known?: readonly (readonly Step[])[];
  /** `any` win will do; or a `good` one; or the `best`, with its proof. */
  readonly wanted: "any" | "good" | "best";
  /** The part of the budget that may still be used once there is a win. */
  readonly share?: number;
}

/** The states that A* gets before the bolder search, which is enough for a small world. */
const FIRST_TRY = 1000;

/** The states that the bold search gets at a time. */
const TURN = 1000;
/** The states that may go on bettering a win after the last gain, for each of its moves; and in all, unless a limit was given. */
const POLISH = { any: 0, good: 0, best: 100 };
const MOST_POLISH = 8000;
/** With so much spent on the first win, each further one would cost as much. */
const DEAR_WIN = 9000;
/** So many more wins of the same length suggest that there is no better. */
const MOST_TIES = 3;
/** The states for shortening one route. */
const SHORTENING = 7000;
/** The states over which A* shows how fast it is closing in, and how many times that pace it can keep up. */
const SECOND_TRY = 1500;
const STAYING_POWER = 10;
/** A gap of this many moves is always worth trying to close. */
const NARROW = 3;
const MOST_TRIES = 24;

/** The three jobs in their order: find a win, shorten it, and prove what can be proved. */
export class RouteSearch {
  private route: Route | null = null;
  private unlimited: Route | null = null;

  private readonly exact: AStar;
  /** A smaller puzzle, where there is one. No real route is shorter than its best, which is often a real one too. */
  private easier: AStar | null;
  private easierFloor = 0;
  private readonly start: Snapshot;
  /** The same game with no move limit. A win found there may fit once it is shortened. */
  private readonly free: SearchProblem;

  constructor(
    private readonly problem: SearchProblem,
    private readonly effort: Effort,
  ) {
    const { simulation, starts } = problem;
    const { analysis, luck, world } = simulation;
    this.start = starts[0] as Snapshot;
    this.free =
      world.moves === null
        ? problem
        : { simulation: new Simulation(analysis, luck, analysis.unlimited), starts };
    this.exact = new AStar(problem);
    const painless = !simulation.forks && typeof luck !== "number" && analysis.painless;
    const easier = painless
      ? { simulation: new Simulation(painless, luck, world), starts: starts.map(undying) }
      : problem;
    const drops = LateDrops.of(easier.simulation);
    this.easier = painless || drops ? new AStar(easier, drops) : null;
  }

  run(budget: Budget): Finding {
    const { wanted, known = [] } = this.effort;
    const begun = budget.states;
    for (const steps of known) this.adopt(replay(this.free.simulation, this.start, steps), budget);

    this.prove(budget.share(0.3, FIRST_TRY));
    const bold = new BoldRounds(this.problem, this.free);
    for (let tries = 1; !this.route && !this.isSettled && !bold.exhausted && !budget.over; tries++) {
      this.adopt(bold.next(budget.share(0.8, TURN)), budget);
      // Only A* can show that there is no win, so it gets its turns too.
      if (!this.unlimited && tries % 3 === 0) this.prove(budget.share(0.5, TURN / 2));
    }
    const spent = budget.states - begun;
    const rest = budget.share(this.route ? (this.effort.share ?? 1) : 1);
    if (wanted === "best") this.proveWhileHopeful(rest.share(0.5));
    const proving = this.route?.moves;
    if (rest.isExplicit || spent < DEAR_WIN)
      this.polish(bold, rest.share(0.8, rest.isExplicit ? Infinity : MOST_POLISH));
    if (!this.route || (wanted === "best" && budget.isExplicit)) this.prove(rest);
    else if (wanted === "best" && this.route.moves !== proving) this.proveWhileHopeful(rest);
    const { route, unlimited } = this;
    const stoppedBy = this.isSettled ? null : rest.limitMet;
    return { route, floor: this.floor, unlimited, progress: bold.progress, stoppedBy };
  }

  private get isSettled(): boolean {
    return this.floor >= (this.route?.moves ?? FAR) || (this.effort.wanted === "any" && this.route !== null);
  }

  private get floor(): number {
    return Math.max(this.easierFloor, this.exact.floor);
  }

  private prove(budget: Budget): void {
    const { easier, problem } = this;
    if (easier && !this.isSettled) {
      const route = easier.run(budget, this.route?.moves);
      const real = route && replay(problem.simulation, this.start, route.steps);
      if (real && real.moves < (this.route?.moves ?? FAR)) this.route = real;
      this.easierFloor = easier.floor;
      if (!route) return;
      this.easier = null;
    }
    if (!this.isSettled) this.route = this.exact.run(budget, this.route?.moves) ?? this.route;
  }

  /** Looks for other wins, until they stop coming out better. */
  private polish(bold: BoldRounds, budget: Budget): void {
    const patience = POLISH[this.effort.wanted] * Math.min(MOST_POLISH / POLISH.best, this.route?.moves ?? 0);
    for (let lastGain = budget.states, ties = 0; !this.isSettled && !bold.exhausted && !budget.over; ) {
      if (budget.states - lastGain >= patience || ties >= MOST_TIES) return;
      const best = this.route?.moves ?? FAR;
      const moves = this.adopt(bold.next(budget.share(1, TURN)), budget);
      if (moves < best) [lastGain, ties] = [budget.states, 0];
      if (moves === best) ties++;
    }
  }

  /** Goes on with the proof for as long as its pace suggests that it will come. */
  private proveWhileHopeful(budget: Budget): void {
    for (let tries = 0; tries < MOST_TRIES && !this.isSettled && !budget.over; tries++) {
      const { floor } = this;
      this.prove(budget.share(1, SECOND_TRY));
      if ((this.route?.moves ?? 0) - this.floor > NARROW + STAYING_POWER * (this.floor - floor)) return;
    }
  }

  /** Shortens a win of the game with no limit, and keeps it if it is the best yet. Returns its moves. */
  private adopt(found: Route | null, budget: Budget): number {
    if (!found) return FAR;

    const { simulation } = this.free;
    const fitted = (route: Route): Route | null => replay(this.problem.simulation, this.start, route.steps);
    const keep = (route: Route): void => {
      const fits = fitted(route);
      if (fits && fits.moves < (this.route?.moves ?? FAR)) this.route = fits;
      if (route.moves < (this.unlimited?.moves ?? FAR)) this.unlimited = route;
    };
    // Where the dice fork, a route can't be played again.
    if (simulation.forks && this.free === this.problem) this.route = found;
    else keep(found);
    if (simulation.forks || this.isSettled) return found.moves;
    const shorter = new Reordering(simulation, this.start, budget.share(0.6, SHORTENING)).shorten(found);
    keep(shorter);
    return shorter.moves;
  }
}

/** The best route that the budget allows, with no step that could be left out. */
export function bestRoute(problem: SearchProblem, effort: Effort, budget: Budget): Finding {
  const { simulation, starts } = problem;
  const finding = new RouteSearch(problem, effort).run(budget.share(0.9));
  if (!finding.route || simulation.forks || effort.wanted === "any") return finding;
  return { ...finding, route: trimmed(simulation, starts[0] as Snapshot, finding.route, budget.grace()) };
}
