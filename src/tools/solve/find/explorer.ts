import type { Game } from "../../../engine/game.js";
import { remembered } from "../../../engine/remembered.js";
import { type FactKind, fact } from "../../../engine/rules/facts.js";
import { rulesThatMayFire } from "../../../engine/rules/triggers.js";
import { differs, type Snapshot } from "../../../engine/state.js";
import { holdersOf } from "../../../engine/things/whereabouts.js";
import type { Analysis } from "../analysis/analysis.js";
import { FAR, type Site } from "../analysis/place-graph.js";
import { Heap } from "../search/heap.js";
import type { Simulation } from "../search/simulation.js";
import { type Successor, successorsOf, usefulActions } from "../search/successors.js";
import type { Judged } from "./guide.js";
import { walk } from "./walking.js";

/** Only so many of the nearest places are tried from one state. */
const MOST_PLACES = 60;
/** These change as the hero walks about, so a new value is no news. */
const PASSING: readonly FactKind[] = [
  "at",
  "here",
  "dark",
  "with",
  "whereabouts",
  "moves",
  "running",
  "gold",
];

/** What is watched for news: the facts that matter but for those that time changes, and what is in which box, where. */
const watchedIn = remembered(({ world, relevance }: Analysis): ((game: Game) => unknown)[] => {
  const timed = new Set(
    world.periodicRules.flatMap(({ then }) =>
      then.flatMap(({ changes }) => changes.flatMap(({ fact }) => (fact.kind === "count" ? fact.id : []))),
    ),
  );
  const items = [...relevance.items];
  const facts = [
    ...relevance.readings.map((reading) => reading.fact),
    ...items.flatMap((item) => (["held", "open", "locked", "on"] as const).map((kind) => fact(kind, item))),
  ].filter(({ kind, id }) => !PASSING.includes(kind) && !timed.has(id));
  return [
    ...new Map(facts.map((each) => [each.id, (game: Game) => each.value(game)])).values(),
    ...(world.nesting ? items : []).map((item) => (game: Game) => {
      const [box, ...outer] = holdersOf(game, item);
      const room = outer.at(-1);
      return box?.kind === "item" && room?.kind === "location" && `${box.id} ${room.index}`;
    }),
  ];
});

/**
 * Width search with a walk and one command as its step, for a puzzle that the guide is blind to. It goes on only from
 * states in which something is true for the first time, and the nearest to a win first.
 */
export class Explorer {
  private readonly queue = new Heap<Judged>((a, b) => a.left - b.left || a.state.moves - b.state.moves);
  /** By how much is left, and then by what is watched: the most fuel with which each value has been seen. */
  private readonly seen = new Map<number, Map<unknown, number>[]>();

  constructor(private readonly simulation: Simulation) {}

  /** Takes note of the state that the game is in. */
  notice(judged: Judged): void {
    if (this.isNews(judged.left)) this.queue.push(judged);
  }

  /** The next state to go on from, with whatever new can be done anywhere that can be walked to. */
  next(): { from: Judged; successors: Successor[] } | undefined {
    const { simulation } = this;
    const { game } = simulation;
    const from = this.queue.pop();
    if (!from) return undefined;
    const successors = this.arrivalsFrom(from).flatMap(({ steps, state }) => {
      const actions = usefulActions(simulation, state).filter(
        ({ command }) =>
          !["go", "drop", "wait"].includes(command.verb) || rulesThatMayFire(game, command).length > 0,
      );
      return [{ steps: [], state }, ...successorsOf(simulation, state, actions)].flatMap((next) => {
        game.restore(next.state);
        const isNews = differs(from.state, next.state) && this.isNews(-1 - from.left);
        return isNews || !game.playing ? { steps: [...steps, ...next.steps], state: next.state } : [];
      });
    });
    return { from, successors };
  }

  /** A walk to each place goes on from the last one on the way to it. */
  private arrivalsFrom({ state, ways }: Judged): Successor[] {
    const { simulation } = this;
    const { game, analysis, world } = simulation;
    const movesTo = (site: Site, { place, moves }: Snapshot): number =>
      moves + (ways.distancesTo(site)[place.index] as number);
    const stops = world.locations
      .map((location) => ({ location, site: analysis.places.siteOf(location) }))
      .filter(({ location, site }) => location !== state.place.location && movesTo(site, state) < FAR)
      .sort((a, b) => movesTo(a.site, state) - movesTo(b.site, state));
    const arrivals: Successor[] = [{ steps: [], state }];
    for (const { location, site } of stops.slice(0, MOST_PLACES)) {
      const last = arrivals.findLast(
        (each) => movesTo(site, each.state) <= movesTo(site, state),
      ) as Successor;
      const leg = walk(simulation, last.state, ways, site, () => game.location === location);
      if (leg.arrived) arrivals.push({ steps: [...last.steps, ...leg.steps], state: leg.state });
    }
    return arrivals;
  }

  /** Whether some value is seen for the first time in this group of states, or with far more fuel than before. */
  private isNews(group: number): boolean {
    const { game, analysis } = this.simulation;
    const watched = watchedIn(analysis);
    const seen = this.seen.get(group) ?? watched.map(() => new Map<unknown, number>());
    this.seen.set(group, seen);
    analysis.model.graph.work += 4 * watched.length;
    const fuel = Math.min(FAR, ...analysis.model.resources.map((resource) => resource.lasts(game)));
    let isNews = false;
    for (const [at, values] of seen.entries()) {
      const value = watched[at]?.(game);
      if (fuel <= 2 * (values.get(value) ?? -FAR)) continue;
      values.set(value, Math.max(1, fuel));
      isNews = true;
    }
    return isNews;
  }
}
