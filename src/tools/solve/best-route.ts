import { SeededDice } from "../../engine/dice.js";
import type { Snapshot } from "../../engine/state.js";
import { FAR } from "./analysis/place-graph.js";
import type { Budget } from "./budget.js";
import { replay } from "./find/replay.js";
import { WidthSearch } from "./find/width-search.js";
import { AStar } from "./prove/a-star.js";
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
}

/** The states that A* gets before the bolder search, which is enough for a small world. */
const FIRST_TRY = 600;
const PAINLESS_TRY = 8000;
/** The states for the first bold search. Each that fails makes the next one longer. */
const FIRST_ATTEMPT = 2000;
/** The states that may go on bettering a win, after the last gain, and on shortening one route. */
const POLISH = 5000;
const SHORTENING = 15_000;
/** The states over which A* shows how fast it is closing in, and how many times that pace it can keep up. */
const SECOND_TRY = 6000;
const MOST_TRIES = 12;
const PACES = [2, 0, 3, 1.5];

/** The three jobs in their order: find a win, shorten it, and prove what can be proved. */
export class RouteSearch {
  private route: Route | null = null;
  private unlimited: Route | null = null;
  private progress = 0;
  private painlessFloor = 0;
  private readonly exact: AStar;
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
  }

  run(budget: Budget): Finding {
    const { wanted, known = [] } = this.effort;
    for (const steps of known) this.adopt(replay(this.free.simulation, this.start, steps), budget);
    this.provePainlessly(budget.share(0.4, PAINLESS_TRY));
    this.prove(budget.share(0.3, FIRST_TRY));
    this.findBoldly(budget.share(0.8));
    if (wanted === "best" || !this.route) this.proveAtLength(budget);
    const { route, unlimited, progress } = this;
    const stoppedBy = this.isSettled ? null : (budget.limitMet ?? "states");
    return { route, floor: this.floor, unlimited, progress, stoppedBy };
  }

  private get isSettled(): boolean {
    return this.floor >= (this.route?.moves ?? FAR) || (this.effort.wanted === "any" && this.route !== null);
  }

  private prove(budget: Budget): void {
    if (!this.isSettled) this.route = this.exact.run(budget, this.route?.moves) ?? this.route;
  }

  /** No real route is shorter than the best of a hero who can't die, and the real hero often survives the very same one. */
  private provePainlessly(budget: Budget): void {
    const { analysis, luck, world, forks } = this.problem.simulation;
    const { painless } = analysis;
    if (!painless || forks || typeof luck === "number" || this.isSettled) return;
    const search = new AStar({
      simulation: new Simulation(painless, luck, world),
      starts: [undying(this.start)],
    });
    const route = search.run(budget, this.route?.moves);
    this.painlessFloor = search.floor;
    this.route = (route && replay(this.problem.simulation, this.start, route.steps)) ?? this.route;
  }

  private get floor(): number {
    return Math.max(this.painlessFloor, this.exact.floor);
  }

  private proveAtLength(budget: Budget): void {
    for (let tries = 1; !this.isSettled && !budget.over; tries++) {
      const [floor, states] = [this.exact.floor, budget.states];
      this.prove(budget.share(1, SECOND_TRY));
      if (budget.states === states) return;
      const gap = (this.route?.moves ?? 0) - this.exact.floor;
      // Nobody asked to wait, and at this pace the proof would not come.
      if (
        !budget.isExplicit &&
        this.route &&
        (tries >= MOST_TRIES || gap > 4 + 3 * (this.exact.floor - floor))
      )
        return;
    }
  }

  /** Searches afresh again and again, each time with other tastes, since each relaxed plan sees only one way to win. */
  private findBoldly(budget: Budget): void {
    const dice = SeededDice.from(1);
    const { model } = this.problem.simulation.analysis;
    const isDone = (): boolean =>
      this.isSettled || budget.over || (this.route !== null && budget.states - lastGain > POLISH);
    let allowance = FIRST_ATTEMPT;
    let lastGain = budget.states;
    for (let round = 0; !isDone(); round++) {
      const jitter = (): number => (round === 0 ? 0 : dice.roll({ min: 0, max: 100 }) / 100);
      model.varyPrices(jitter);
      const problem = round % 3 === 2 ? this.problem : this.free;
      const search = new WidthSearch(problem, { pace: PACES[round % PACES.length] as number, jitter });
      for (let left = allowance; left > 0 && !search.exhausted && !isDone(); ) {
        const [best, states] = [this.unlimited?.moves, budget.states];
        const found = search.run(budget.share(1, left));
        left -= Math.max(1, budget.states - states);
        this.adopt(found, budget);
        if (this.unlimited?.moves !== best) lastGain = budget.states;
      }
      if (search.whole < FAR)
        this.progress = Math.max(this.progress, 1 - search.nearest / (search.whole || 1));
      if (search.exhausted) break;
      allowance *= this.route ? 1 : 1.25;
      // Only A* can show that there is no win, so it gets its turns too.
      if (!this.unlimited) this.prove(budget.share(1, allowance / 6));
    }
    model.varyPrices(() => 0);
  }

  /** Shortens a win of the game with no limit, and keeps it if it is the best yet. */
  private adopt(found: Route | null, budget: Budget): void {
    if (!found) return;
    const { simulation } = this.free;
    const fitted = (route: Route): Route | null => replay(this.problem.simulation, this.start, route.steps);
    const keep = (route: Route): void => {
      const fits = fitted(route);
      if (fits && fits.moves < (this.route?.moves ?? FAR)) this.route = fits;
      if (route.moves < (this.unlimited?.moves ?? FAR)) this.unlimited = route;
    };
    // Where the dice fork, a route can't be played again.
    if (simulation.forks) {
      if (this.free === this.problem) this.route = found;
      else keep(found);
      return;
    }
    keep(found);
    if (!this.isSettled)
      keep(new Reordering(simulation, this.start, budget.share(0.6, SHORTENING)).shorten(found));
  }
}

/** The best route that the budget allows, with no step that could be left out. */
export function bestRoute(problem: SearchProblem, effort: Effort, budget: Budget): Finding {
  const { simulation, starts } = problem;
  const finding = new RouteSearch(problem, effort).run(budget.share(0.9));
  if (!finding.route || simulation.forks || effort.wanted === "any") return finding;
  return { ...finding, route: trimmed(simulation, starts[0] as Snapshot, finding.route, budget.grace()) };
}
