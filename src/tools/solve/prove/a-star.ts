import type { Snapshot } from "../../../engine/state.js";
import { FAR } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import { Heap } from "../search/heap.js";
import { charge, type Route, type SearchProblem } from "../search/problem.js";
import type { Step } from "../search/simulation.js";
import { healthOf } from "../search/state-keys.js";
import { stepsTo, successorsOf, type Trail, takeAndDeliver } from "../search/successors.js";
import { isOutOfTime } from "./deadline.js";
import type { LateDrops } from "./late-drops.js";
import { LowerBound } from "./lower-bound.js";

interface SearchNode extends Trail {
  /** Null once it is expanded, or outdone. */
  state: Snapshot | null;
  readonly moves: number;
  readonly extraMoves: number;
  readonly health: number;
  /** No win through it has fewer moves. */
  bound: number;
  readonly commands: number;
  /** See `LateDrops`. */
  trails: bigint;
  /** The next node with the same key. */
  rival: SearchNode | undefined;
}

/** A meter's deadline is worth testing only within so many moves of it. */
const NEAR_DEATH = 6;

/** A* over the real game. It leaves out only what is safe to, so its floor is a proof. It can be stopped and taken up again. */
export class AStar {
  private readonly queue = new Heap<SearchNode>(
    (a, b) => a.bound - b.bound || b.moves - a.moves || b.health - a.health || a.commands - b.commands,
  );
  private readonly kept = new Map<string, SearchNode>();
  private readonly bounds: LowerBound;
  private readonly limit: number;
  /** The fewest moves of a win that was found, or that it was told of. */
  private ceiling = FAR;
  private lowest = 0;

  /** With `drops` it searches that easier game, whose floor holds for the real one though its routes may not. */
  constructor(
    private readonly problem: SearchProblem,
    private readonly drops: LateDrops | null = null,
  ) {
    const { simulation, starts } = problem;
    const { analysis, world, game } = simulation;
    const stretches = analysis.relevance.changes.some(
      ({ fact, direction }) => fact.kind === "extraMoves" && direction !== "lowers",
    );
    this.limit = stretches ? FAR : (world.moves ?? FAR);
    this.bounds = new LowerBound(analysis);
    for (const start of starts) {
      game.restore(start);
      const extras = takeAndDeliver(simulation);
      this.admit(null, extras, game.state);
    }
  }

  /** No win has fewer moves; FAR if it is proved that there is none. */
  get floor(): number {
    const { exhaustive, luck, analysis } = this.problem.simulation;
    return exhaustive && (typeof luck !== "number" || analysis.throwsAreTracked)
      ? Math.min(this.lowest, this.ceiling)
      : 0;
  }

  /** Looks for a shortest win, if it has fewer moves than `ceiling`. */
  run(budget: Budget, ceiling = FAR): Route | null {
    const { simulation } = this.problem;
    this.ceiling = Math.min(this.ceiling, ceiling);
    for (let node = this.queue.pop(); node; node = this.queue.pop()) {
      const { state, bound } = node;
      if (!state) continue;
      this.lowest = Math.max(this.lowest, bound);
      if (bound >= this.ceiling) return null;
      if (state.status === "won") {
        this.ceiling = bound;
        const steps = stepsTo(node);
        return {
          steps: this.drops?.inOrder(this.problem.starts[0] as Snapshot, steps) ?? steps,
          moves: bound,
        };
      }
      if (budget.over) {
        this.queue.push(node);
        return null;
      }
      node.state = null;
      for (const next of this.drops?.successorsOf(state, node.trails) ?? successorsOf(simulation, state))
        charge(budget, simulation, Number(this.admit(node, next.steps, next.state)));
      charge(budget, simulation);
    }
    this.lowest = FAR;
    return null;
  }

  /** Queues a state unless it is hopeless or outdone. */
  private admit(previous: SearchNode | null, steps: readonly Step[], state: Snapshot): boolean {
    const { game, keys, analysis, luck } = this.problem.simulation;
    const { moves, extraMoves, status } = state;
    const commands = (previous?.commands ?? 0) + steps.length;
    const health = healthOf(state);
    const trails = this.drops?.trailsOf(state, previous?.trails ?? 0n) ?? 0n;
    const node: SearchNode = {
      previous,
      steps,
      state,
      moves,
      extraMoves,
      health,
      bound: moves,
      commands,
      trails,
      rival: undefined,
    };
    if (status === "won") this.queue.push(node);
    if (status !== "playing") return status === "won";
    const situation = keys.situation(state);
    const dice = typeof luck === "number" && analysis.random ? state.dice : "";
    const key = `${situation}${state.place.index} ${analysis.harmNeverHelps && !dice ? "" : health} ${dice}`;
    node.rival = this.kept.get(key);
    for (let other = node.rival; other; other = other.rival) if (outdoes(other, node)) return false;
    // Pooling the trails of equally good ways here makes the game easier still, and far smaller.
    for (let other = trails ? node.rival : undefined; other; other = other.rival)
      if (other.moves === moves) node.trails |= other.trails;
    game.state = state;
    if (isOutOfTime(analysis, game, NEAR_DEATH)) return false;
    node.bound = Math.max(previous?.bound ?? 0, moves + this.bounds.of(game, situation));
    if (node.bound >= this.ceiling || node.bound > this.limit + extraMoves) return false;
    for (let other = node.rival; other; other = other.rival) if (outdoes(node, other)) other.state = null;
    this.kept.set(key, node);
    this.queue.push(node);
    return true;
  }
}

/** Of two nodes with one key: whether all that can be done from the second can be done as soon from the first. */
function outdoes(a: SearchNode, b: SearchNode): boolean {
  return (
    a.moves <= b.moves &&
    a.extraMoves >= b.extraMoves &&
    a.health >= b.health &&
    (a.trails & b.trails) === b.trails
  );
}
