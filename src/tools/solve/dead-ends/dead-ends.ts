import { FIXED_SEED } from "../../../engine/game.js";
import type { Snapshot } from "../../../engine/state.js";
import type { Analysis } from "../analysis/analysis.js";
import { FAR } from "../analysis/place-graph.js";
import { bestRoute } from "../best-route.js";
import type { Budget } from "../budget.js";
import { attempt, typed } from "../find/replay.js";
import { charge } from "../search/problem.js";
import { Simulation, type Step } from "../search/simulation.js";
import { stepsTo } from "../search/successors.js";
import type { DeadEnd, Solution } from "../solution.js";
import { blame } from "./blame.js";
import { probe } from "./probe.js";
import { nothingCanBeLost, retraceableFormOf } from "./reversible.js";
import { Situations } from "./situations.js";
import { Survey, type Visit } from "./survey.js";

export interface DeadEnds {
  readonly deadEnds: DeadEnd[];
  readonly searched: Solution["deadEndsSearched"];
}

/** The states that each part may use when the caller has set no limit. */
const SITUATIONS = 15_000;
const FULL_SURVEY = 4000;
const LIMITED_SURVEY = 5000;
const PROBING = 9000;
const JUDGING = 1500;
const SEEDS_TRIED = 20;
const LARGEST_MAP = 10_000;

/** The dead ends of a world that `route` wins: one for each way to lose something, by the shortest commands found. */
export function findDeadEnds(
  analysis: Analysis,
  route: readonly Step[],
  seed: number | null,
  budget: Budget,
): DeadEnds {
  if (analysis.seedBySeed) return { deadEnds: [], searched: "none" };
  if (nothingCanBeLost(analysis)) return { deadEnds: [], searched: "all" };
  if (analysis.places.size - analysis.world.locations.length > LARGEST_MAP)
    return { deadEnds: [], searched: "none" };
  const part = (share: number, usual: number): Budget =>
    budget.share(share, budget.isExplicit ? Infinity : usual);
  const simplest = retraceableFormOf(analysis);
  if (simplest && new Situations(simplest).areAllWinnable(part(0.4, SITUATIONS)))
    return { deadEnds: [], searched: "all" };
  const limited = new Survey(analysis, 1, part(0.4, LIMITED_SURVEY));
  const full = limited.finished ? new Survey(analysis, "any", part(0.4, FULL_SURVEY)) : null;

  const report = new Report(analysis, budget);
  if (full?.finished) for (const slip of full.slips) report.add(slip, true);
  else if (limited.finished) for (const slip of limited.slips) report.add(slip, false);
  else for (const slip of probe(analysis, route, seed, part(0.8, PROBING))) report.add(slip, true);
  const whole = limited.finished && report.isWhole;
  return {
    deadEnds: report.deadEnds.map(toldApart),
    searched: !whole ? "some" : full?.finished ? "all" : "one-astray",
  };
}

/** Where several have one reason, each names its command too. */
function toldApart(deadEnd: DeadEnd, _: number, all: readonly DeadEnd[]): DeadEnd {
  const { reason, commands } = deadEnd;
  const shared = all.some((other) => other !== deadEnd && other.reason === reason);
  return shared ? { ...deadEnd, reason: `${reason} Here that is by "${commands.at(-1)}".` } : deadEnd;
}

/** Turns slips into dead ends that a player can type. Each is confirmed on the state that typing it comes to. */
class Report {
  readonly deadEnds: DeadEnd[] = [];
  private readonly told = new Set<string>();
  private readonly untold = new Set<string>();
  private readonly verdicts = new Map<string, boolean | null>();
  private readonly judge: Simulation;

  constructor(
    private readonly analysis: Analysis,
    private readonly budget: Budget,
  ) {
    this.judge = new Simulation(analysis, analysis.harmNeverHelps ? "best" : "all", analysis.unlimited);
  }

  /** Whether every slip is accounted for. */
  get isWhole(): boolean {
    return [...this.untold].every((cause) => this.told.has(cause));
  }

  /** `proved` is false where the search that found it left out some commands. */
  add(slip: Visit, proved: boolean): void {
    const { analysis, judge, budget } = this;
    const [step] = slip.steps;
    const dead = charge(budget, judge) ? proved || this.isDead(slip.state) : null;
    if (dead === null || (dead && (!slip.previous || !step))) this.untold.add("unjudged");
    if (!dead || !slip.previous || !step) return;
    const plainly = this.isHopeless(slip.state);
    const mends = (state: Snapshot): boolean =>
      plainly ? !this.isHopeless(state) : this.isDead(state) === false;
    const { cause, reason } = blame(judge, { before: slip.previous.state, step, after: slip.state }, mends);
    if (this.told.has(cause)) return;
    const stretches = analysis.relevance.changes.some(({ fact }) => fact.kind === "extraMoves");
    // No game lasts long enough to come to it.
    if (!stretches && slip.state.moves >= (analysis.world.moves ?? FAR)) return;

    const key = judge.keys.position(slip.state);
    const isAlike = (end: Snapshot): boolean =>
      end.status === "playing" &&
      end.place === slip.state.place &&
      (judge.keys.position(end) === key || this.isDead(end) === true);
    const seeds = analysis.random
      ? Array.from({ length: SEEDS_TRIED }, (_, at) => FIXED_SEED + at)
      : [FIXED_SEED];
    for (const seed of new Set([slip.state.seed, ...seeds])) {
      const steps = this.shortened(stepsTo(slip), seed, isAlike, (end) => judge.keys.position(end) === key);
      const script =
        steps &&
        typed(
          analysis.world,
          steps.map(({ line }) => line),
          seed,
          isAlike,
        );
      if (!script) continue;
      this.told.add(cause);
      this.deadEnds.push({ commands: script.lines, reason, ...(seed !== FIXED_SEED && { seed }) });
      return;
    }
    this.untold.add(cause);
  }

  /** The steps less those that make no difference to where they end; null if they miss the dead end on this seed. */
  private shortened(
    steps: Step[],
    seed: number,
    isAlike: (end: Snapshot) => boolean,
    isSame: (end: Snapshot) => boolean,
  ): Step[] | null {
    const simulation = new Simulation(this.analysis, seed);
    const [start] = simulation.openings() as [Snapshot];
    const endOf = (some: readonly Step[]): Snapshot | null => {
      simulation.game.restore(start);
      return some.every((step) => attempt(simulation, step)) ? simulation.game.snapshot() : null;
    };
    const end = endOf(steps);
    let fewest = steps;
    for (let at = steps.length - 2; end && at >= 0 && charge(this.budget, simulation); at--) {
      const fewer = [1, 2]
        .map((count) => fewest.toSpliced(at, count))
        .find((some) => {
          const other = some.at(-1) === steps.at(-1) && endOf(some);
          return other && isSame(other);
        });
      fewest = fewer ?? fewest;
    }
    return end && isAlike(end) ? fewest : null;
  }

  private isHopeless(state: Snapshot): boolean {
    const { game } = this.judge;
    game.restore(state);
    return !this.analysis.model.evaluate(game);
  }

  /** With no move limit and the best of dice. Null if the search can't tell. */
  private isDead(state: Snapshot): boolean | null {
    const { judge, verdicts } = this;
    const key = judge.keys.position(state);
    if (!verdicts.has(key) && this.isHopeless(state)) verdicts.set(key, true);
    if (!verdicts.has(key)) {
      const { route, floor } = bestRoute(
        { simulation: judge, starts: [state] },
        { wanted: "any" },
        this.budget.share(0.3, JUDGING),
      );
      verdicts.set(key, route ? false : floor >= FAR || null);
    }
    return verdicts.get(key) ?? null;
  }
}
