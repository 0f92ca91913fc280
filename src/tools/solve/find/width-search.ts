import type { Snapshot } from "../../../engine/state.js";
import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import { Heap } from "../search/heap.js";
import { charge, type Route, type SearchProblem } from "../search/problem.js";
import { healthOf } from "../search/state-keys.js";
import { doChores, type Successor, stepsTo, successorsOf, type Trail } from "../search/successors.js";
import { runErrand } from "./errands.js";
import { Novelty } from "./novelty.js";
import { type Errand, relaxedPlanOf } from "./relaxed-plan.js";
import { openWays, pathTo } from "./walking.js";

interface SearchNode extends Trail {
  readonly state: Snapshot;
  /** The size of its relaxed plan. */
  readonly left: number;
  readonly novelty: number;
}

/** Something to try from a node: an errand, or else every action. */
interface Attempt {
  readonly node: SearchNode;
  readonly errand: Errand | null;
  readonly rank: number;
  readonly moves: number;
}

export interface Style {
  /** What one thing less to do is worth, in moves. */
  readonly haste: number;
  /** Gives a number from 0 to 1, by which the choices are varied. */
  readonly jitter: () => number;
}

/** How many errands are tried for each state whose every action is. */
const ERRANDS_A_TURN = 4;

/**
 * Finds some win, by any means. It takes turns between two queues. One follows the relaxed plan, an errand at a
 * time. The other is best-first width search (Lipovetzky and Geffner 2017): it tries every action of the states
 * in which some fact is true for the first time, and so needs to understand nothing of the rules.
 */
export class WidthSearch {
  /** The least that was ever left to do, and how much was at the start. */
  nearest = FAR;
  whole = 0;
  private readonly errands = new Heap<Attempt>((a, b) => a.rank - b.rank || a.moves - b.moves);
  private readonly states = new Heap<SearchNode>(
    (a, b) => a.novelty - b.novelty || a.left - b.left || a.state.moves - b.state.moves,
  );
  private readonly seen = new Map<string, number>();
  private readonly novelty: Novelty;
  private won: Route | null = null;

  constructor(
    private readonly problem: SearchProblem,
    private readonly style: Style,
    private readonly ceiling = FAR,
  ) {
    const { simulation, starts } = problem;
    this.novelty = new Novelty(simulation.analysis);
    for (const start of starts) {
      simulation.game.restore(start);
      const steps = doChores(simulation);
      this.admit(null, { steps, state: simulation.game.state });
    }
    this.whole = this.nearest;
  }

  /** Whether it has run out of things to try. That proves nothing. */
  exhausted = false;

  run(budget: Budget): Route | null {
    const { simulation } = this.problem;
    for (let turn = 1; !this.won && !budget.over; turn++) {
      const attempt = turn % (ERRANDS_A_TURN + 1) === 0 && this.isStuck ? undefined : this.errands.pop();
      const node = attempt?.node ?? this.states.pop();
      if (!node) {
        this.exhausted = this.errands.size === 0;
        if (this.exhausted) break;
        continue;
      }
      this.sinceProgress++;
      const successors = attempt?.errand
        ? runErrand(simulation, node.state, attempt.errand)
        : successorsOf(simulation, node.state);
      for (const next of successors)
        if (!budget.over) charge(budget, simulation, Number(this.admit(node, next)));
      charge(budget, simulation);
    }
    return this.won;
  }

  private sinceProgress = 0;

  private get isStuck(): boolean {
    return this.sinceProgress > 2 * ERRANDS_A_TURN;
  }

  private admit(previous: SearchNode | null, { steps, state }: Successor): boolean {
    const { simulation } = this.problem;
    const { game, keys, analysis, world } = simulation;
    const { moves } = state;
    if (state.status === "won" && moves < Math.min(this.ceiling, this.won?.moves ?? FAR))
      this.won = { steps: stepsTo({ previous, steps }), moves };
    if (state.status !== "playing" || moves >= this.ceiling) return false;
    const key = keys.position(state);
    const spent = world.moves === null && this.ceiling === FAR ? 0 : moves - state.extraMoves;
    if ((this.seen.get(key) ?? FAR) <= spent) return false;
    this.seen.set(key, spent);
    game.restore(state);
    if (!analysis.model.evaluate(game)) return false;
    const { size: left, errands } = relaxedPlanOf(analysis.model);
    if (left < this.nearest) [this.nearest, this.sinceProgress] = [left, 0];
    const node = { previous, steps, state, left, novelty: this.novelty.of(game, left) };
    this.states.push(node);

    const { haste, jitter } = this.style;
    const push = (errand: Errand | null, walk: number): void => {
      const then = moves + walk * (1 + jitter());
      this.errands.push({ node, errand, rank: left * haste + then, moves: -healthOf(state) });
    };
    if (game.mode !== "explore") push(null, 0);
    else {
      const ways = openWays(simulation, true);
      for (const errand of errands)
        push(errand, errand.site ? (pathTo(simulation, ways, errand.site)?.length ?? ways.size) : 0);
    }
    return true;
  }
}
