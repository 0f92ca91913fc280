import type { Snapshot } from "../../../engine/state.js";
import type { Analysis } from "../analysis/analysis.js";
import { FAR } from "../analysis/place-graph.js";
import { bestRoute, type Effort, type Finding } from "../best-route.js";
import { Budget } from "../budget.js";
import { knownRoute, replay } from "../find/replay.js";
import type { Luck } from "../search/loaded-dice.js";
import { Simulation, type Step } from "../search/simulation.js";
import { rejoined } from "./rejoin.js";

/** Steps that win from a state, on the dice that it holds. */
export interface Plan {
  readonly analysis: Analysis;
  readonly from: Snapshot;
  readonly steps: readonly Step[];
}

/** The states that a hint may search: for a plan, for a verdict on one state, and for a count of undos. */
const PLANNING = 14_000;
const JUDGING = 3000;
const LOOKING_BACK = 12_000;

/** What is left of a plan, if the player has kept to it. That stops hints from wavering between two equal routes. */
export function resume({ analysis, from, steps }: Plan, now: Snapshot): Plan | null {
  const route = rejoined(new Simulation(analysis, now.seed), from, steps, now, null);
  return route && { analysis, from: now, steps: route.steps };
}

/** Makes plans and passes verdicts for one game. It counts states and never the clock, so scripts stay repeatable. */
export class Planner {
  /** The player's last plan and the author's route. A new plan starts from what still works of them. */
  private readonly models: Plan[];

  constructor(
    private readonly analysis: Analysis,
    private readonly seed: number,
    last: Plan | undefined,
  ) {
    const simulation = new Simulation(analysis, seed);
    const steps = knownRoute(simulation);
    this.models = [
      last ?? [],
      steps ? { analysis, from: simulation.openings()[0] as Snapshot, steps } : [],
    ].flat();
  }

  /** A win on the worst dice if that holds on the game's own too, or else one on the game's own. */
  plan(
    from: Snapshot,
    wanted: Effort["wanted"] = "good",
    budget = Budget.of({ states: PLANNING }),
  ): Plan | null {
    const { analysis } = this;
    const cautious = analysis.random && wanted === "good";
    for (const luck of cautious ? (["worst", from.seed] as const) : [from.seed]) {
      const { route } = this.search(from, luck, wanted, budget.share(luck === "worst" ? 0.7 : 1));
      const played = route && replay(new Simulation(analysis, from.seed), from, route.steps);
      if (played) return { analysis, from, steps: played.steps };
    }
    return null;
  }

  /** Whether it is proved that no win is left on any dice, with the move limit or without. */
  isLost(from: Snapshot, limited: boolean): boolean {
    const { harmNeverHelps, world, unlimited, random } = this.analysis;
    const isHopeless = (luck: Luck | number): boolean =>
      this.search(from, luck, "any", Budget.of({ states: JUDGING }), limited ? world : unlimited).floor >=
      FAR;
    // The dice are part of the state, so a game that can't be won on its own dice is lost too.
    return (
      (!this.analysis.seedBySeed && isHopeless(harmNeverHelps ? "best" : "all")) ||
      (random && isHopeless(from.seed))
    );
  }

  /** The fewest undos after which a win was found, on the dice that they restore; null if none was. */
  undosNeeded(past: readonly Snapshot[]): number | null {
    const budget = Budget.of({ states: LOOKING_BACK });
    const mends = (undos: number): boolean =>
      this.plan(past.at(-undos) as Snapshot, "any", budget.share(0.4)) !== null;
    // A state that can be won comes only from states that can, so the turning point is found by doubling and halving.
    let [few, enough] = [0, 1];
    for (; few < past.length && !mends(enough); enough = Math.min(2 * enough, past.length)) few = enough;
    if (few >= past.length) return null;
    while (enough - few > 1) {
      const middle = (few + enough) >> 1;
      if (mends(middle)) enough = middle;
      else few = middle;
    }
    return enough;
  }

  private search(
    from: Snapshot,
    luck: Luck | number,
    wanted: Effort["wanted"],
    budget: Budget,
    world = this.analysis.world,
  ): Finding {
    const { analysis } = this;
    const own = new Simulation(analysis, this.seed, world);
    const known = this.models.flatMap((model) => {
      const route = rejoined(own, model.from, model.steps, from, budget.share(0.2));
      return route ? [route.steps] : [];
    });
    return bestRoute(
      { simulation: new Simulation(analysis, luck, world), starts: [from] },
      { wanted, known },
      budget,
    );
  }
}
