import { SeededDice } from "../../../engine/dice.js";
import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import type { Route, SearchProblem } from "../search/problem.js";
import { WidthSearch } from "./width-search.js";

/** The states for the first round, and for each thing to do at least. Until there is a win, each round is longer than the last. */
const FIRST_ROUND = 2000;
const STATES_A_THING = 25;
const GROWTH = 1.25;
const PACES = [2, 0, 3, 1.5];

/** Searches afresh again and again, each time with other tastes, since one relaxed plan sees only one way to win. */
export class BoldRounds {
  /** The share of the relaxed plan that the nearest state had done. */
  progress = 0;
  exhausted = false;
  private readonly dice = SeededDice.from(1);
  private search: WidthSearch | null = null;
  private prices: number[] = [];
  private round = 0;
  private allowance = FIRST_ROUND;
  private left = 0;
  private won = false;

  /** Most rounds play the `free` game, which has no move limit: a win found there may fit once it is shortened. */
  constructor(
    private readonly limited: SearchProblem,
    private readonly free: SearchProblem,
  ) {}

  /** Searches on, until the next win or the end of the budget or of the round. */
  next(budget: Budget): Route | null {
    const { model } = this.free.simulation.analysis;
    const { states } = budget;
    model.setPrices(this.prices);
    if (this.left <= 0) this.search = null;
    this.search ??= this.begin();
    const { search } = this;
    const found = search.run(budget.share(1, this.left));
    model.setPrices([]);
    budget.spend(1);
    this.left -= budget.states - states;
    this.won ||= found !== null;
    this.exhausted = search.exhausted;
    if (search.whole < FAR) this.progress = Math.max(this.progress, 1 - search.nearest / (search.whole || 1));
    return found;
  }

  private begin(): WidthSearch {
    const round = this.round++;
    const { model } = this.free.simulation.analysis;
    const jitter = (): number => (round === 0 ? 0 : this.dice.roll({ min: 0, max: 100 }) / 100);
    this.prices = model.graph.nodes.map(() => 8 * jitter() ** 3);
    model.setPrices(this.prices);
    const pace = PACES[round % PACES.length] as number;
    const search = new WidthSearch(round % 3 === 2 ? this.limited : this.free, { pace, jitter });
    const least =
      search.whole < FAR ? STATES_A_THING * search.whole * (1 + model.graph.nodes.length / 2000) : 0;
    this.left = Math.max(this.allowance, least);
    if (!this.won) this.allowance = this.left * GROWTH;
    return search;
  }
}
