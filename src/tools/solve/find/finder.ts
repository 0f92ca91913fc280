import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import type { Route, SearchProblem } from "../search/problem.js";
import { WidthSearch } from "./width-search.js";

/** The states that a round may go on with no progress: at first, and once it has a win or explores. Each round gets more. */
const STALL = 1000;
const LONG_STALL = 8000;
const GROWTH = 1.3;
const FIRST_EXPLORING = 2;
const EXPLORE_EVERY = 3;
const STATES_BETWEEN_LOOKS = 100;

/** Searches afresh whenever a search stalls, since one that has made an early mistake is slow to take it back. */
export class Finder {
  /** The share of the relaxed plan that the nearest state had done. */
  progress = 0;
  exhausted = false;
  private search: WidthSearch | null = null;
  private round = 0;
  private idle = 0;
  private needsExplorer = false;

  constructor(private readonly problem: SearchProblem) {}

  /** The next win in fewer moves than `ceiling`. */
  run(budget: Budget, ceiling = FAR): Route | null {
    while (!budget.over && !this.exhausted) {
      this.search ??= this.nextRound(ceiling);
      const { search } = this;
      const { states } = budget;
      const { nearest } = search;
      const route = search.run(budget.share(1, STATES_BETWEEN_LOOKS));
      this.exhausted = search.exhausted;
      this.progress = Math.max(this.progress, search.progress);
      this.idle = route || search.nearest < nearest ? 0 : this.idle + budget.states - states;
      const patience =
        search.ceiling < FAR || search.explores ? LONG_STALL : STALL * GROWTH ** (this.round - 1);
      if (this.idle >= patience) [this.search, this.idle] = [null, 0];
      if (route && route.moves < ceiling) return route;
    }
    return null;
  }

  /** Exploring is dear, so it is tried only while the guide alone has won nothing. */
  private nextRound(ceiling: number): WidthSearch {
    const round = this.round++;
    this.needsExplorer ||= ceiling === FAR && round >= FIRST_EXPLORING;
    return new WidthSearch(
      this.problem,
      round,
      this.needsExplorer && round % EXPLORE_EVERY === FIRST_EXPLORING,
    );
  }
}
