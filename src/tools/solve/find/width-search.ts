import { entries } from "../../../engine/int-map.js";
import type { Snapshot } from "../../../engine/state.js";
import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import { Heap } from "../search/heap.js";
import { charge, type Route, type SearchProblem } from "../search/problem.js";
import { type Successor, stepsTo, successorsOf, type Trail, takeAndDeliver } from "../search/successors.js";
import { Explorer } from "./explorer.js";
import { Guide, type Judged } from "./guide.js";
import type { Lead } from "./leads.js";
import { Novelty } from "./novelty.js";

interface SearchNode extends Trail {
  readonly state: Snapshot;
  readonly judged: Judged | null;
  /** How much is left to do. */
  readonly left: number;
  readonly novelty: number;
}

interface Expansion {
  readonly from: Trail;
  readonly judged: Judged | null;
  readonly successors: readonly Successor[];
  readonly lead?: Lead;
}

/** With a guide, one turn in this many tries every action of a state. */
const WIDE_EVERY = 100;

/**
 * Finds wins, each shorter than the last. At its heart is best-first width search (Lipovetzky and Geffner 2017): it
 * tries every action of the states in which some fact is true for the first time, and so needs to understand nothing
 * of the rules. A guide, if it has one, gets most of the turns.
 */
export class WidthSearch {
  /** The moves of its best win. */
  ceiling = FAR;
  /** Whether it has run out of things to try. That proves nothing. */
  exhausted = false;
  /** The least that was ever left to do, and how much was at the start. */
  nearest = FAR;
  private readonly whole: number;
  private readonly guide: Guide | null;
  private readonly explorer: Explorer | null;
  /** The states that the explorer has used, less those that the rest have. */
  private explored = 0;
  private readonly queue = new Heap<SearchNode>(
    (a, b) => a.novelty - b.novelty || a.left - b.left || a.state.moves - b.state.moves,
  );
  private readonly seen = new Map<string, number>();
  private readonly novelty: Novelty;
  private won: Route | null = null;
  private turn = 0;

  /** A `round` gives it a guide, whose tastes differ with the number. One that `explores` gives an explorer half its effort. */
  constructor(
    private readonly problem: SearchProblem,
    round: number | null,
    readonly explores = false,
  ) {
    const { simulation, starts } = problem;
    this.guide = round === null ? null : new Guide(simulation, round);
    this.explorer = explores ? new Explorer(simulation) : null;
    this.novelty = new Novelty(simulation.analysis);
    for (const start of starts) {
      simulation.game.restore(start);
      const steps = takeAndDeliver(simulation);
      this.admit(null, null, { steps, state: simulation.game.state });
    }
    this.whole = this.nearest;
  }

  /** The share of the relaxed plan that the nearest state had done. */
  get progress(): number {
    return this.whole < FAR ? 1 - this.nearest / (this.whole || 1) : 0;
  }

  run(budget: Budget): Route | null {
    const { simulation } = this.problem;
    while (!this.won && !this.exhausted && !budget.over) {
      const { states } = budget;
      const trip = this.explored < 0 ? this.explorer?.next() : undefined;
      const expansion: Expansion | undefined = trip ? { ...trip, judged: trip.from } : this.next();
      this.exhausted = !expansion;
      if (!expansion) break;
      const { from, judged, successors, lead } = expansion;
      for (const next of successors)
        if (trip || !budget.over) charge(budget, simulation, Number(this.admit(from, judged, next, lead)));
      charge(budget, simulation);
      this.explored += (budget.states - states) * (trip ? 1 : -1);
    }
    const { won } = this;
    this.won = null;
    return won;
  }

  /** The guide's next lead, or now and then every action of the most novel state. */
  private next(): Expansion | undefined {
    const { guide, queue } = this;
    const candidate =
      ++this.turn % WIDE_EVERY > 0 || queue.size === 0 ? guide?.next(this.ceiling) : undefined;
    if (guide && candidate) {
      const { from, lead } = candidate;
      return { from, judged: from, successors: guide.follow(candidate), lead };
    }
    const from = queue.pop();
    return (
      from && { from, judged: from.judged, successors: successorsOf(this.problem.simulation, from.state) }
    );
  }

  private admit(previous: Trail | null, from: Judged | null, next: Successor, lead?: Lead): boolean {
    const { game, keys } = this.problem.simulation;
    const { moves, status, extraMoves, flags, fired, defeated } = next.state;
    const trail = { ...next, previous };
    if (moves >= this.ceiling || status === "lost") return false;
    if (status === "won") {
      this.won = { steps: stepsTo(trail), moves };
      this.ceiling = moves;
      return false;
    }
    const key = keys.position(next.state);
    if ((this.seen.get(key) ?? FAR) <= moves - extraMoves) return false;
    this.seen.set(key, moves - extraMoves);
    game.restore(next.state);
    const judged = this.guide?.judge(from, next, lead) ?? null;
    if (this.guide && !judged) return true;
    if (judged) this.explorer?.notice(judged);
    // With no plan, progress is only the count of what has been done for good.
    const left = judged?.left ?? -flags.size - entries(fired).length - defeated.size;
    this.nearest = Math.min(this.nearest, left);
    this.queue.push({ ...trail, judged, left, novelty: this.novelty.of(game, left) });
    return true;
  }
}
