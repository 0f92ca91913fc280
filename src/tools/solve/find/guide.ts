import { SeededDice } from "../../../engine/dice.js";
import type { Item } from "../../../engine/model/item.js";
import type { Snapshot } from "../../../engine/state.js";
import type { GraphNode } from "../analysis/and-or-graph.js";
import { FAR } from "../analysis/place-graph.js";
import { Heap } from "../search/heap.js";
import type { Simulation } from "../search/simulation.js";
import { healthOf } from "../search/state-keys.js";
import { type Successor, successorsOf, type Trail } from "../search/successors.js";
import { Agenda } from "./agenda.js";
import { type Lead, leadsFrom } from "./leads.js";
import { RelaxedPlan } from "./relaxed-plan.js";
import { Rollouts, type Schedule } from "./rollouts.js";
import { pursue } from "./subgoals.js";
import { type Ways, waysNow } from "./walking.js";

/** A state, as the guide has judged it. */
export interface Judged extends Trail {
  readonly state: Snapshot;
  readonly schedule: Schedule;
  /** How many things the win still needs. */
  readonly left: number;
  /** How many steps on the way here were no part of the plan, and gained nothing. */
  readonly detours: number;
  readonly ways: Ways;
  readonly needed: ReadonlySet<Item>;
}

export interface Candidate {
  readonly from: Judged;
  readonly lead: Lead;
  /** The moves that it will have taken, and the fewest that a win that way is likely to. */
  readonly moves: number;
  readonly least: number;
  /** The lower, the sooner it is tried. */
  readonly rank: number;
  taken: boolean;
}

/** In moves: what it adds to a rank for each detour, for each state that did the same better, and for a lost HP. */
const DETOUR = 4;
const REPEAT = 12;
const WOUND = 0.01;
/** The most that a round adds for a task that it would like done early. */
const MOST_BIAS = 8;
/** In each hundred, how many of the side goals a round takes on, by turns. */
const SIDE_GOALS = [0, 100, 0, 60];
/** A meter should last this many times the moves that are thought to be left, and a win takes at least this share of them. */
const MARGIN = 1.3;
const LEAST_SHARE = 0.6;
/** Until there is a win the greedy order gets these turns after each gain, and then one in so many. */
const GREEDY_TURNS = 6;
const GREEDY_EVERY = 4;
const UNPLANNED_EVERY = 3;

/** Steers a search by the relaxed plan of each state. It only guesses, so no proof rests on it. */
export class Guide {
  private readonly planned = new Agenda<Candidate>();
  private readonly unplanned = new Agenda<Candidate>();
  private readonly greedy = new Heap<Candidate>((a, b) => a.rank - b.rank + (a.moves - b.moves) / 2);
  /** For each plan and place: the moves and fuel of the states that had them. */
  private readonly alike = new Map<string, (readonly [moves: number, fuel: number])[]>();
  /** By task. Each round but the first has its own, so that things are done in another order. */
  private readonly biases: number[];
  /** A round may take on side goals too, in case one is needed in a way that the relaxed game can't see. */
  private readonly sideGoals: readonly GraphNode[];
  private turn = 0;
  private nearest = FAR;

  constructor(
    private readonly simulation: Simulation,
    round: number,
  ) {
    const dice = SeededDice.from(round);
    const { nodes } = simulation.analysis.model.graph;
    this.biases = round > 0 ? nodes.map(() => MOST_BIAS * (dice.roll({ min: 0, max: 100 }) / 100) ** 2) : [];
    const share = SIDE_GOALS[round % SIDE_GOALS.length] as number;
    this.sideGoals = simulation.analysis.sideGoals.filter(() => dice.roll({ min: 0, max: 99 }) < share);
  }

  /** The next candidate that may win in fewer moves than `ceiling`. */
  next(ceiling: number): Candidate | undefined {
    const { planned, unplanned, greedy } = this;
    const turn = ++this.turn;
    const isGreedy = ceiling === FAR && (turn <= GREEDY_TURNS || turn % GREEDY_EVERY === 0);
    for (const queue of [
      isGreedy ? greedy : turn % UNPLANNED_EVERY === 0 ? unplanned : planned,
      planned,
      unplanned,
    ]) {
      for (let candidate = queue.pop(); candidate; candidate = queue.pop()) {
        if (candidate.taken || candidate.least >= ceiling) continue;
        candidate.taken = true;
        return candidate;
      }
    }
    return undefined;
  }

  follow({ from, lead: { subgoal } }: Candidate): Successor[] {
    const { simulation } = this;
    return subgoal
      ? pursue(simulation, from.state, from.ways, subgoal, from.needed)
      : successorsOf(simulation, from.state);
  }

  /** Files the leads of the state that the game is in. Null if not even the relaxed game can be won from it. */
  judge(previous: Judged | null, { steps, state }: Successor, by?: Lead): Judged | null {
    const { game, analysis, world } = this.simulation;
    const { model, distances } = analysis;
    if (!model.evaluate(game)) return null;
    const plan = new RelaxedPlan(model, game, MARGIN * (previous?.schedule.moves ?? 0), this.sideGoals);
    const rollouts = new Rollouts(world, plan, distances.under(plan.tolls, 1), (by ?? previous)?.schedule);
    const place = state.place.index;
    const fuel = plan.meter?.level ?? Infinity;
    const schedule = rollouts.from({ place, fuel });
    if (schedule.moves < this.nearest) [this.nearest, this.turn] = [schedule.moves, 0];
    const isIdle =
      previous &&
      !by?.planned &&
      state.moves + schedule.moves >= previous.state.moves + previous.schedule.moves;
    const detours = (previous?.detours ?? 0) + Number(isIdle);
    const ways = waysNow(this.simulation);
    const from = {
      previous,
      steps,
      state,
      schedule,
      left: plan.essential,
      detours,
      ways,
      needed: plan.items,
    };

    const bias = (task: object | null): number =>
      (task && "id" in task && this.biases[task.id as number]) || 0;
    const penalty =
      DETOUR * detours +
      REPEAT * this.countBetter(plan, state, fuel) -
      WOUND * healthOf(state) +
      plan.tasks.reduce((sum, task) => sum + (task.operator ? bias(task) : 0), 0);
    // In a battle or at a question the choices are few, and come before anything else.
    const leads =
      game.mode === "battle" || game.mode === "question"
        ? [{ subgoal: null, planned: true, walk: 0, schedule: { ...schedule, moves: schedule.moves - 0.1 } }]
        : leadsFrom(place, plan, rollouts, schedule, ways);
    for (const lead of leads) {
      const moves = state.moves + lead.walk;
      const least = moves + LEAST_SHARE * (lead.schedule.moves - plan.extra - plan.tasks.length);
      const candidate = {
        from,
        lead,
        moves,
        least,
        rank: lead.schedule.moves + penalty - bias(lead.subgoal),
        taken: false,
      };
      (lead.planned ? this.planned : this.unplanned).push(candidate);
      if (lead.planned) this.greedy.push(candidate);
    }
    model.graph.work += rollouts.work;
    return from;
  }

  /** How many states so far had the same plan and place, as soon and with as much fuel. */
  private countBetter(
    { tasks }: RelaxedPlan,
    { place, moves, battle, riddles }: Snapshot,
    fuel: number,
  ): number {
    if (battle) return 0;
    const hash = tasks.reduce(
      (sum, { id, site }) => (sum + Math.imul(id + 1, 31 * (id + 7919) + (site?.[0] ?? 0))) | 0,
      0,
    );
    const key = `${hash} ${place.index} ${riddles}`;
    const alike = this.alike.get(key) ?? [];
    const count = alike.filter((other) => other[0] <= moves && other[1] >= fuel).length;
    if (count < 8) this.alike.set(key, [...alike, [moves, fuel]]);
    return count;
  }
}
