import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import type { Route, SearchProblem } from "../search/problem.js";
import { WidthSearch } from "./width-search.js";

/** The states that a round may go on with no progress: before it has a win, and after. Each round gets more. */
const STALL = 1000;
const STALL_AFTER_WIN = 8000;
const GROWTH = 1.3;
const STATES_BETWEEN_LOOKS = 100;

/** Searches afresh whenever a search stalls, since one that has made an early mistake is slow to take it back. */
export class Finder {
  /** The share of the relaxed plan that the nearest state had done. */
  progress = 0;
  exhausted = false;
  private search: WidthSearch | null = null;
  private round = 0;
  private idle = 0;

  constructor(private readonly problem: SearchProblem) {}

  /** The next win in fewer moves than `ceiling`. */
  run(budget: Budget, ceiling = FAR): Route | null {
    while (!budget.over && !this.exhausted) {
      this.search ??= new WidthSearch(this.problem, this.round++);
      const { search } = this;
      const { states } = budget;
      const { nearest } = search;
      const route = search.run(budget.share(1, STATES_BETWEEN_LOOKS));
      this.exhausted = search.exhausted;
      this.progress = Math.max(this.progress, search.progress);
      this.idle = route || search.nearest < nearest ? 0 : this.idle + budget.states - states;
      const patience = search.ceiling < FAR ? STALL_AFTER_WIN : STALL * GROWTH ** (this.round - 1);
      if (this.idle >= patience) [this.search, this.idle] = [null, 0];
      if (route && route.moves < ceiling) return route;
    }
    return null;
  }
}
