import type { Game } from "../../../engine/game.js";
import { canLift, takeable } from "../../../engine/handlers/items.js";
import { atMarket } from "../../../engine/handlers/market.js";
import type { Item } from "../../../engine/model/item.js";
import type { Location } from "../../../engine/model/location.js";
import type { Snapshot } from "../../../engine/state.js";
import { moveItem } from "../../../engine/things/whereabouts.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Simulation, Step } from "../search/simulation.js";
import { handling, type Successor, successorsOf, usefulActions } from "../search/successors.js";

/** Whether something here could be had only by putting something else down. */
export function isCrowded({ relevance }: Analysis, game: Game): boolean {
  return atMarket(game) || takeable(game).some((item) => relevance.items.has(item) && !canLift(game, item));
}

/**
 * An easier game for items whose only fault is their weight. The hero keeps one until its room is wanted, and
 * only then settles where along the way it was dropped. That spares a search from trying it in every place.
 */
export class LateDrops {
  /** Where each late drop is meant to have been made. */
  private readonly places = new WeakMap<Step, Location>();

  private constructor(
    private readonly simulation: Simulation,
    private readonly heavy: readonly Item[],
  ) {}

  /** Null if there are no such items, or if a rule gives one, when it matters at once whether there is room. */
  static of(simulation: Simulation): LateDrops | null {
    const { harmless, kept, relevance, world } = simulation.analysis;
    const heavy = [...harmless.keys()].filter((item) => !kept.has(item));
    const given = relevance.changes.some(
      ({ fact, direction }) => fact.kind === "held" && direction !== "lowers" && !kept.has(fact.subject),
    );
    const plain = !given && !world.nesting && world.locations.length > 0 && !heavy.some(({ ware }) => ware);
    return heavy.length > 0 && plain ? new LateDrops(simulation, heavy) : null;
  }

  /** A bit for each heavy item in hand and each location that it has been carried through. */
  trailsOf(state: Snapshot, before: bigint): bigint {
    const { length } = this.simulation.world.locations;
    let trails = 0n;
    for (const [slot, item] of this.heavy.entries()) {
      if (!state.heroes[0]?.pack.includes(item.id)) continue;
      const offset = BigInt(slot * length);
      trails |=
        (BigInt.asUintN(length, before >> offset) | (1n << BigInt(state.place.location.index))) << offset;
    }
    return trails;
  }

  /** A route of this game with each late drop moved back to its place, which often makes it a real one. */
  inOrder(start: Snapshot, steps: readonly Step[]): Step[] {
    const { simulation } = this;
    const played: { step: Step; end: Location }[] = [];
    simulation.game.restore(start);
    for (const step of steps) {
      const place = this.places.get(step);
      simulation.play(step.command);
      const at = place ? played.findLastIndex(({ end }) => end === place) + 1 : played.length;
      played.splice(at, 0, { step, end: place ?? simulation.game.location });
    }
    return played.map(({ step }) => step);
  }

  successorsOf(state: Snapshot, trails: bigint): Successor[] {
    const { simulation, heavy } = this;
    const { game, analysis, world } = simulation;
    const sitesOf = (item: Item) => analysis.harmless.get(item)?.sites;
    const actions = usefulActions(simulation, state, (item) =>
      (heavy.includes(item) ? analysis.harmless : analysis.kept).get(item),
    );
    const crowded = game.mode !== "battle" && game.mode !== "question" && isCrowded(analysis, game);
    const successors = successorsOf(simulation, state, actions);
    for (const [slot, item] of crowded ? heavy.entries() : []) {
      for (const location of world.locations) {
        if (
          !((trails >> BigInt(slot * world.locations.length + location.index)) & 1n) ||
          sitesOf(item)?.has(location)
        )
          continue;
        game.restore(state);
        moveItem(game, item, game.hero, location);
        const step = handling("drop", item);
        this.places.set(step, location);
        successors.push({ steps: [step], state: game.state });
      }
    }
    return successors;
  }
}
