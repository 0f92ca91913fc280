import type { Item } from "../../../engine/model/item.js";
import type { Place } from "../../../engine/places/geography.js";
import { testsIn } from "../../../engine/rules/condition.js";
import { fact } from "../../../engine/rules/facts.js";
import { differs, type Snapshot } from "../../../engine/state.js";
import { idsIn, isIn } from "../../../engine/things/whereabouts.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Budget } from "../budget.js";
import { stepAlong, waysNow } from "../find/walking.js";
import { charge } from "../search/problem.js";
import { Simulation, type Step } from "../search/simulation.js";
import { healthOf, undying } from "../search/state-keys.js";
import { takeAndDeliver, usefulActions } from "../search/successors.js";

interface Situation {
  readonly state: Snapshot;
  /** The places that can be walked to with no battle, and for the others, the edge into each. */
  readonly around: ReadonlyMap<number, number>;
  readonly sources: Situation[];
}

/**
 * For a world whose every walk can be retraced, and where nothing is too heavy. There it makes no difference where the hero stands or where
 * things lie, so all the states that walking and taking turn into one another count as one situation.
 */
export class Situations {
  private readonly simulation: Simulation;
  private readonly all = new Map<string, Situation>();
  private readonly places = new Map<number, Place>();
  private readonly painless: boolean;

  constructor(private readonly analysis: Analysis) {
    this.painless = analysis.scope === "painless";
    // A player need not win as soon as they can, so here the goal does not end the game.
    this.simulation = new Simulation(analysis, this.painless ? "best" : "all", {
      ...analysis.unlimited,
      goal: [],
    });
    for (const place of analysis.relaxed.game.geography.places()) this.places.set(place.index, place);
  }

  /** Whether a win is shown to be left in every one. A painless hero must get there unharmed, as one with 1 HP would have to. */
  areAllWinnable(budget: Budget): boolean {
    const { simulation, all, painless } = this;
    for (const state of simulation.openings()) this.situationOf(state);
    for (const situation of all.values()) {
      for (const [state, step] of this.choicesIn(situation)) {
        for (const { refusal, state: after } of simulation.outcomes(state, step.command)) {
          if (refusal || after.status === "lost" || !differs(state, after)) continue;
          const struck =
            state.battle &&
            (["fight", "attack", "cast"].includes(step.command.verb) || healthOf(after) < healthOf(state));
          const next = this.situationOf(after);
          if (!painless || !struck) next.sources.push(situation);
        }
      }
      if (!charge(budget, simulation, 1)) return false;
    }
    const alive = new Set([...all.values()].filter((situation) => this.isWon(situation)));
    for (const { sources } of alive) for (const source of sources) alive.add(source);
    return simulation.exhaustive && alive.size === all.size;
  }

  private isWon({ state, around }: Situation): boolean {
    const { game } = this.simulation;
    const { world, places } = this.analysis;
    game.restore(state);
    const canDeliver = (item: Item): boolean =>
      item.target !== null &&
      (isIn(game, item, item.target) ||
        (game.holds(item) &&
          (world.goalSites.size === 1 || game.enemiesIn(item.target).length === 0) &&
          places.siteOf(item.target).some((place) => around.has(place))));
    return (
      state.status === "won" || (world.goal.length > 0 && around.size > 0 && world.goal.every(canDeliver))
    );
  }

  /** Walks everywhere that can be walked to, and takes and delivers the kept items there. */
  private situationOf(from: Snapshot): Situation {
    const { simulation, analysis, all } = this;
    const { game, keys } = simulation;
    game.restore(this.painless ? undying(from) : from);
    takeAndDeliver(simulation);
    let around = new Map<number, number>();
    const isSafe = (index: number): boolean => game.enemiesIn(this.at(index).location).length === 0;
    for (let known = ""; game.playing && game.mode === "explore" && known !== keys.situation(game.state); ) {
      known = keys.situation(game.state);
      around = this.walkable(isSafe);
      for (const [index, edge] of around) {
        const { location } = this.at(index);
        const visit = fact("visited", location);
        const calls =
          idsIn(game, location).length > 0 ||
          game.world.goalSites.has(location) ||
          (analysis.relevance.has(visit) && !visit.value(game));
        if (edge < 0 || !calls || !isSafe(index) || !game.playing) continue;
        game.state.place = this.at(analysis.places.from[edge] as number);
        simulation.play(stepAlong(analysis.places, edge).command);
        takeAndDeliver(simulation);
      }
    }
    const { state } = game;
    const place =
      around.size > 0
        ? [...around.keys()].filter(isSafe).reduce((a, b) => Math.min(a, b))
        : state.place.index;
    const key = game.playing ? `${keys.situation(state)}${place} ${healthOf(state)}` : "won";
    const situation = all.get(key) ?? { state, around, sources: [] };
    all.set(key, situation);
    return situation;
  }

  /** Outwards from the hero by the ways that are open: for each place, the edge that it is first reached by. */
  private walkable(isSafe: (place: number) => boolean): Map<number, number> {
    const { first, to } = this.analysis.places;
    const { tolls } = waysNow(this.simulation);
    const reached = new Map([[this.simulation.game.state.place.index, -1]]);
    for (const place of reached.keys())
      for (let edge = first[place] as number; isSafe(place) && edge < (first[place + 1] as number); edge++)
        if (!reached.has(to[edge] as number) && !tolls.has(edge)) reached.set(to[edge] as number, edge);
    return reached;
  }

  private *choicesIn({ state, around }: Situation): Generator<[Snapshot, Step]> {
    const { simulation, analysis } = this;
    const { game } = simulation;
    const { places } = analysis;
    if (around.size === 0) for (const step of usefulActions(simulation, state)) yield [state, step];
    for (const [index, edge] of around) {
      const there = { ...state, place: this.at(index) };
      game.restore(there);
      if (game.enemiesIn(game.location).length > 0) {
        yield [{ ...state, place: this.at(places.from[edge] as number) }, stepAlong(places, edge)];
      } else if (edge < 0 || this.offersSomething()) {
        for (const step of usefulActions(simulation, there)) yield [there, step];
      }
    }
  }

  /** Whether anything can be done where the hero stands that can't be done anywhere. */
  private offersSomething(): boolean {
    const { game } = this.simulation;
    const { relevance, harmless } = this.analysis;
    const { location, world } = game;
    const { commandRules, people, market, doors } = location.features;
    return (
      market !== null ||
      doors.length > 0 ||
      game.itemsHere.some((item) => relevance.items.has(item)) ||
      [...harmless.values()].some(({ sites }) => sites.has(location)) ||
      [...commandRules, ...people.flatMap(({ rules }) => rules)].some((rule) => relevance.rules.has(rule)) ||
      world.roamingRules.some(
        (rule) =>
          relevance.rules.has(rule) &&
          (testsIn(rule.when).some(([{ fact }]) => ["at", "here", "with"].includes(fact.kind)) ||
            rule.then.some(({ changes }) => changes.some(({ fact }) => fact.kind === "here"))),
      )
    );
  }

  private at(index: number): Place {
    return this.places.get(index) as Place;
  }
}
