import { entries } from "../../../engine/int-map.js";
import type { Snapshot } from "../../../engine/state.js";
import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import { Heap } from "../search/heap.js";
import { charge, type Route, type SearchProblem } from "../search/problem.js";
import { healthOf } from "../search/state-keys.js";
import { doChores, type Successor, stepsTo, successorsOf, type Trail } from "../search/successors.js";
import { Agenda } from "./agenda.js";
import { runErrand } from "./errands.js";
import { Novelty } from "./novelty.js";
import { type Errand, type RelaxedPlan, relaxedPlanOf } from "./relaxed-plan.js";
import { openWays, pathTo } from "./walking.js";

interface SearchNode extends Trail {
  readonly state: Snapshot;
  /** How much is left to do: the size of its relaxed plan, with the supplies and without. */
  readonly left: number;
  readonly essential: number;
  readonly novelty: number;
}

export interface Style {
  /** How many moves each thing to do is expected to take, in laying in supplies for a meter that drains. */
  readonly pace: number;
  /** Gives a number from 0 to 1, by which the choices are varied. */
  readonly jitter: () => number;
}

/** The turns that the greedy order gets with no progress, before the others have theirs. */
const GREEDY_TURNS = 6;
/** One turn in this many then tries every action of a state. */
const WIDE_TURN = 24;
/** What it adds to the cost of an errand that it is best put off, or that a point of HP is lost. */
const RELUCTANCE = 30;
const WOUND = 0.01;

/**
 * Finds wins, by any means. At its heart is best-first width search (Lipovetzky and Geffner 2017): it tries every
 * action of the states in which some fact is true for the first time, and so needs to understand nothing of the
 * rules. Given a style, it spends most of its turns on the errands that the relaxed plan suggests.
 */
export class WidthSearch {
  /** The least that was ever left to do, and how much was at the start. */
  nearest = FAR;
  readonly whole: number;
  /** Whether it has run out of things to try. That proves nothing. */
  exhausted = false;
  private readonly errands = new Agenda<readonly [SearchNode, Errand | null]>();
  private readonly states = new Heap<SearchNode>(
    (a, b) => a.novelty - b.novelty || a.left - b.left || a.state.moves - b.state.moves,
  );
  private readonly seen = new Map<string, number>();
  private readonly novelty: Novelty;
  private won: Route | null = null;
  /** The moves of its best win. */
  private ceiling = FAR;
  private sinceProgress = 0;

  constructor(
    private readonly problem: SearchProblem,
    private readonly style: Style | null,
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

  /** The next win that is better than its last. */
  run(budget: Budget): Route | null {
    const { simulation } = this.problem;
    while (!this.won && !budget.over) {
      const [node, errand] = this.next() ?? [];
      this.exhausted = !node;
      if (!node) break;
      const successors = errand
        ? runErrand(simulation, node.state, errand)
        : successorsOf(simulation, node.state);
      for (const next of successors)
        if (!budget.over) charge(budget, simulation, Number(this.admit(node, next)));
      charge(budget, simulation);
    }
    const { won } = this;
    this.won = null;
    return won;
  }

  private next(): readonly [SearchNode, Errand | null] | undefined {
    const turn = ++this.sinceProgress;
    const greedy = this.ceiling === FAR && (turn <= GREEDY_TURNS || turn % 4 === 1);
    const errand =
      turn % WIDE_TURN === 0 ? undefined : greedy ? this.errands.greedy() : this.errands.cyclic();
    const node = errand ? undefined : this.states.pop();
    return errand ?? (node ? [node, null] : this.errands.greedy());
  }

  private admit(previous: SearchNode | null, { steps, state }: Successor): boolean {
    const { simulation } = this.problem;
    const { game, keys } = simulation;
    const { moves, status } = state;
    if (moves >= this.ceiling || status === "lost") return false;
    if (status === "won") {
      this.won = { steps: stepsTo({ previous, steps }), moves };
      this.ceiling = moves;
      return false;
    }
    const key = keys.position(state);
    if ((this.seen.get(key) ?? FAR) <= moves - state.extraMoves) return false;
    this.seen.set(key, moves - state.extraMoves);
    game.restore(state);
    const plan = this.planFor(previous);
    if (!plan) return false;
    const { size: left, essential } = plan;
    if (left < this.nearest) [this.nearest, this.sinceProgress] = [left, 0];
    const node = { previous, steps, state, left, essential, novelty: this.novelty.of(game, left) };
    this.states.push(node);
    if (!this.style) return true;

    const cost = moves + plan.travel - WOUND * healthOf(state);
    if (game.mode === "battle" || game.mode === "question") this.errands.add([node, null], left, cost);
    else {
      const ways = openWays(simulation);
      for (const errand of plan.errands) {
        const walk = errand.site ? (pathTo(simulation, ways, errand.site)?.length ?? ways.size) : 0;
        this.errands.add(
          [node, errand],
          left,
          cost + walk * (1 + this.style.jitter()) + (errand.early ? RELUCTANCE : 0),
        );
      }
    }
    return true;
  }

  /** With no style, progress is only the count of what has been done for good. */
  private planFor(previous: SearchNode | null): RelaxedPlan | null {
    const { game, analysis } = this.problem.simulation;
    const { flags, fired, defeated } = game.state;
    if (!this.style)
      return {
        size: -flags.size - entries(fired).length - defeated.size,
        essential: 0,
        travel: 0,
        errands: [],
        needs: new Set(),
      };
    const { model } = analysis;
    const essential =
      previous?.essential ?? (model.evaluate(game) ? relaxedPlanOf(model, game).essential : 0);
    return model.evaluate(game, essential * this.style.pace) ? relaxedPlanOf(model, game) : null;
  }
}
