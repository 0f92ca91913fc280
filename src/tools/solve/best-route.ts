import type { Snapshot } from "../../engine/state.js";
import { FAR } from "./analysis/place-graph.js";
import type { Budget } from "./budget.js";
import { Finder } from "./find/finder.js";
import { replay } from "./find/replay.js";
import { trimmed } from "./find/trim.js";
import { AStar } from "./prove/a-star.js";
import { isOutOfTime } from "./prove/deadline.js";
import { LateDrops } from "./prove/late-drops.js";
import type { Route, SearchProblem } from "./search/problem.js";
import { Simulation, type Step } from "./search/simulation.js";
import { undying } from "./search/state-keys.js";
import type { Limit } from "./solution.js";

export interface Finding {
  readonly route: Route | null;
  /** No win has a lower count of moves; FAR if it is proved that there is none. */
  readonly floor: number;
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

// All of these are counts of states.
/** For A* before the bolder search, which is enough for a small world; and for either of them at a time. */
const FIRST_TRY = 400;
const TURN = 1000;
/** For bettering a win after the last gain, for each of its moves. With no limit given: at the most, and in all. */
const PATIENCE = 150;
const MOST_PATIENCE = 8000;
const MOST_BETTERING = 20_000;

/** The share of a route's moves that makes a gain. */
const WORTHWHILE = 0.01;

/** A* goes on while the gap is no wider than this, and ten times what it closed in its last turn. */
const NARROW = 3;
const STAYING_POWER = 10;
const MOST_TRIES = 24;
const FIRST_WIN_EXCESS = 1.15;

/** The three jobs in their order: find a win, better it, and prove what can be proved. */
class RouteSearch {
  private route: Route | null = null;
  private readonly finder: Finder;
  private readonly exact: AStar;
  /** A smaller puzzle, where there is one. No real route is shorter than its best, which is often a real one too. */
  private easier: AStar | null;
  /** By how much the floor rose in the last turn of the proof. */
  private pace = 1;
  private knownFloor: number;

  constructor(
    private readonly problem: SearchProblem,
    private readonly effort: Effort,
  ) {
    const { simulation, starts } = problem;
    const { analysis, luck, world } = simulation;
    this.finder = new Finder(problem);
    const isLate = (state: Snapshot): boolean => {
      simulation.game.restore(state);
      return simulation.game.playing && isOutOfTime(analysis, simulation.game);
    };
    this.knownFloor = starts.every(isLate) ? FAR : 0;
    this.exact = new AStar(problem);
    const painless = !simulation.forks && typeof luck !== "number" && analysis.painless;
    // Where the fewest moves are not asked for, it is only there to show that there is no win.
    const weightless = effort.wanted !== "best" && (painless || analysis).weightless;
    const simpler = weightless || painless;
    const easier = simpler
      ? {
          simulation: new Simulation(simpler, luck, weightless ? { ...world, carry: null } : world),
          starts: painless ? starts.map(undying) : starts,
        }
      : problem;
    const drops = LateDrops.of(easier.simulation);
    this.easier = simpler || drops ? new AStar(easier, drops) : null;
  }

  run(budget: Budget): Finding {
    const { wanted, known = [], share = 1 } = this.effort;
    for (const steps of known) this.consider(steps);
    this.prove(budget.share(0.3, FIRST_TRY));
    for (let turn = 1; !this.route && this.canFind(budget); turn++) {
      this.find(budget.share(0.8, TURN));
      // Only A* can show that there is no win, so it gets its turns too.
      if (!this.route && turn % 3 === 0) this.prove(budget.share(0.5, TURN / 2));
    }
    const rest = budget.share(this.route ? share : 1);
    if (wanted === "good") this.better(rest.share(0.3, TURN), TURN);
    if (wanted === "best") {
      this.proveWhileHopeful(rest.share(0.5), FIRST_WIN_EXCESS);
      if (rest.isExplicit) this.better(rest.share(0.8), 4 * PATIENCE * this.moves);
      else this.better(rest.share(0.8, MOST_BETTERING), Math.min(MOST_PATIENCE, PATIENCE * this.moves));
      this.proveWhileHopeful(rest, 1);
    }
    if (!this.route || (wanted === "best" && budget.isExplicit)) this.prove(rest);
    const stoppedBy = this.isSettled ? null : rest.limitMet;
    return { route: this.route, floor: this.floor, progress: this.finder.progress, stoppedBy };
  }

  private get moves(): number {
    return this.route?.moves ?? FAR;
  }

  private get floor(): number {
    return Math.max(this.knownFloor, this.exact.floor);
  }

  private get isSettled(): boolean {
    return this.floor >= this.moves || (this.effort.wanted === "any" && this.route !== null);
  }

  private canFind(budget: Budget): boolean {
    return !this.isSettled && !this.finder.exhausted && !budget.over;
  }

  /** Keeps steps that win sooner than the best route yet. */
  private consider(steps: readonly Step[]): void {
    const route = replay(this.problem.simulation, this.problem.starts[0] as Snapshot, steps);
    if (route && route.moves < this.moves) this.route = route;
  }

  private find(budget: Budget): void {
    this.route = this.finder.run(budget, this.moves) ?? this.route;
  }

  /** Looks for shorter wins, until none worth the wait has come for `patience` states. */
  private better(budget: Budget, patience: number): void {
    for (let aim = Infinity; this.route && this.moves <= aim && this.canFind(budget); ) {
      aim = this.moves * (1 - WORTHWHILE);
      const wait = budget.share(1, patience);
      while (this.moves > aim && this.canFind(wait)) this.find(wait);
    }
  }

  private prove(budget: Budget): void {
    const { easier } = this;
    if (easier && !this.isSettled) {
      const route = easier.run(budget, this.moves);
      this.knownFloor = easier.floor;
      if (!route) return;
      this.consider(route.steps);
      this.easier = null;
    }
    if (!this.isSettled) this.route = this.exact.run(budget, this.moves) ?? this.route;
  }

  /** Goes on with the proof for as long as its pace suggests that it will come. The route may be `excess` times too long. */
  private proveWhileHopeful(budget: Budget, excess: number): void {
    for (let tries = 0; tries < MOST_TRIES && !this.isSettled && !budget.over; tries++) {
      const { floor } = this;
      if (this.moves / excess - floor > NARROW + STAYING_POWER * this.pace) return;
      this.prove(budget.share(1, 1.5 * TURN));
      this.pace = this.floor - floor;
    }
  }
}

/** The best route that the budget allows, with no step that could be left out. */
export function bestRoute(problem: SearchProblem, effort: Effort, budget: Budget): Finding {
  const { simulation, starts } = problem;
  const finding = new RouteSearch(problem, effort).run(budget.share(0.9));
  if (!finding.route || simulation.forks || effort.wanted === "any") return finding;
  return { ...finding, route: trimmed(simulation, starts[0] as Snapshot, finding.route, budget.grace()) };
}
