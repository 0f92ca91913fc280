import { entries } from "../../../engine/int-map.js";
import type { Snapshot } from "../../../engine/state.js";
import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import { Heap } from "../search/heap.js";
import { charge, type Route, type SearchProblem } from "../search/problem.js";
import { healthOf } from "../search/state-keys.js";
import { type Successor, stepsTo, successorsOf, type Trail, takeAndDeliver } from "../search/successors.js";
import { Agenda } from "./agenda.js";
import { Novelty } from "./novelty.js";
import { type RelaxedPlan, relaxedPlanOf, type Subgoal } from "./relaxed-plan.js";
import { pursue } from "./subgoals.js";
import { openWays, pathTo } from "./walking.js";

interface SearchNode extends Trail {
  readonly state: Snapshot;
  /** How much is left to do: the size of its relaxed plan, with the resources and without. */
  readonly left: number;
  readonly essential: number;
  readonly novelty: number;
}

export interface Style {
  /** How many moves each thing to do is expected to take, in stocking up for a meter that drains. */
  readonly pace: number;
  /** Gives a number from 0 to 1, by which the choices are varied. */
  readonly jitter: () => number;
}

/** The turns that the greedy order gets with no progress, before the others have theirs. */
const GREEDY_TURNS = 6;
/** One turn in this many then tries every action of a state. */
const WIDE_TURN = 24;
/** What it adds to the cost of a subgoal that it is best put off, or that a point of HP is lost. */
const RELUCTANCE = 30;
const WOUND = 0.01;

/**
 * Finds wins, by any means. At its heart is best-first width search (Lipovetzky and Geffner 2017): it tries every
 * action of the states in which some fact is true for the first time, and so needs to understand nothing of the
 * rules. Given a style, it spends most of its turns on the subgoals that the relaxed plan suggests.
 */
export class WidthSearch {
  /** The least that was ever left to do, and how much was at the start. */
  nearest = FAR;
  readonly whole: number;
  /** Whether it has run out of things to try. That proves nothing. */
  exhausted = false;
  private readonly subgoals = new Agenda<readonly [SearchNode, Subgoal | null]>();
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
      const steps = takeAndDeliver(simulation);
      this.admit(null, { steps, state: simulation.game.state });
    }
    this.whole = this.nearest;
  }

  /** The next win that is better than its last. */
  run(budget: Budget): Route | null {
    const { simulation } = this.problem;
    while (!this.won && !budget.over) {
      const [node, subgoal] = this.next() ?? [];
      this.exhausted = !node;
      if (!node) break;
      const successors = subgoal
        ? pursue(simulation, node.state, subgoal)
        : successorsOf(simulation, node.state);
      for (const next of successors)
        if (!budget.over) charge(budget, simulation, Number(this.admit(node, next)));
      charge(budget, simulation);
    }
    const { won } = this;
    this.won = null;
    return won;
  }

  private next(): readonly [SearchNode, Subgoal | null] | undefined {
    const turn = ++this.sinceProgress;
    const greedy = this.ceiling === FAR && (turn <= GREEDY_TURNS || turn % 4 === 1);
    const subgoal =
      turn % WIDE_TURN === 0 ? undefined : greedy ? this.subgoals.greedy() : this.subgoals.cyclic();
    const node = subgoal ? undefined : this.states.pop();
    return subgoal ?? (node ? [node, null] : this.subgoals.greedy());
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
    if (game.mode === "battle" || game.mode === "question") this.subgoals.add([node, null], left, cost);
    else {
      const ways = openWays(simulation);
      for (const subgoal of plan.subgoals) {
        const walk = subgoal.site ? (pathTo(simulation, ways, subgoal.site)?.length ?? ways.size) : 0;
        this.subgoals.add(
          [node, subgoal],
          left,
          cost + walk * (1 + this.style.jitter()) + (subgoal.early ? RELUCTANCE : 0),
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
        subgoals: [],
        needs: new Set(),
      };
    const { model } = analysis;
    const essential =
      previous?.essential ?? (model.evaluate(game) ? relaxedPlanOf(model, game).essential : 0);
    return model.evaluate(game, essential * this.style.pace) ? relaxedPlanOf(model, game) : null;
  }
}
