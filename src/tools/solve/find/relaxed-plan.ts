import type { Game } from "../../../engine/game.js";
import type { GraphNode } from "../analysis/and-or-graph.js";
import { FAR, type PlaceGraph, type Site } from "../analysis/place-graph.js";
import type { Operator, RelaxedGame } from "../analysis/relaxed-game.js";

/** Something that can be done next, and where; null for on the spot. */
export interface Subgoal {
  readonly operator: Operator;
  readonly site: Site | null;
  /** It refills a meter that is still too full for all of it. */
  readonly early?: boolean;
}

export interface RelaxedPlan {
  /** How much is left to do. It is a guess, and no bound. */
  readonly size: number;
  /** The same without the resources. */
  readonly essential: number;
  /** A guess at the moves that it takes. */
  readonly travel: number;
  readonly subgoals: readonly Subgoal[];
  readonly needs: { has(node: GraphNode): boolean };
}

/** What it adds to a plan that it rests on an assumption. */
const DOUBT = 25;
const MOST_REPEATS = 50;
const MOST_SITES = 60;

/** The parts by which a node was reached. */
export function supportOf(node: GraphNode): readonly GraphNode[] {
  const { given, kind, parts, best } = node;
  if (given || kind === "all") return given ? [] : parts;
  if (kind === "any" || !best) return best ? [best] : [];
  // The last parts to be reached may make the first needless.
  const used = parts.filter(({ rank }) => rank >= 0 && rank <= best.rank).sort((a, b) => b.rank - a.rank);
  let lacking = node.shortfall;
  return used.filter((part) => {
    const gain = node.gains[parts.indexOf(part)];
    const needed = lacking > 0;
    lacking -= (gain?.amount ?? 0) * (gain?.times ?? 0);
    return needed;
  });
}

/** The cheapest win of the relaxed game as it was last evaluated, as in the FF planner. */
export function relaxedPlanOf(model: RelaxedGame, game: Game): RelaxedPlan {
  const supports = new Map<GraphNode, readonly GraphNode[]>();
  const sizeWith = (goals: GraphNode[]): number => {
    let size = 0;
    for (const node of goals) {
      if (supports.has(node) || node.rank < 0) continue;
      supports.set(node, supportOf(node));
      goals.push(...(supports.get(node) ?? []));
      size += effortOf(model, node);
    }
    return size;
  };
  const essential = sizeWith([model.win]);
  const resources = model.resources.filter(({ node }) => node.cost < model.assumed.cost);
  const size = essential + sizeWith(resources.map(({ node }) => node));
  const wasteful = resources.flatMap(({ node, fact, max }) =>
    node.parts
      .filter((_, at) => fact.value(game) + Math.min(node.gains[at]?.amount ?? 0, 0.75 * max) > max)
      .flatMap(({ best }) => best ?? []),
  );

  const subgoals: Subgoal[] = [];
  const sites = new Set<Site>();
  /** The nodes that wait for something to be done. */
  const pending = new Set<GraphNode>();
  for (const node of model.graph.reached) {
    const support = supports.get(node);
    if (!support) continue;
    const operator = model.operators[node.index];
    const waits = support.some((part) => pending.has(part));
    if (operator || waits) pending.add(node);
    const site = operator ? siteOf(model, node) : null;
    if (site) sites.add(site);
    if (operator && !waits) subgoals.push({ operator, site, early: wasteful.includes(node) });
  }
  model.graph.work += 2 * supports.size + ((sites.size ** 2) >> 3);
  return {
    size,
    essential,
    subgoals,
    needs: supports,
    travel: spanOf(model.places, game.state.place.index, sites),
  };
}

function effortOf(model: RelaxedGame, node: GraphNode): number {
  if (node === model.assumed) return DOUBT;
  const gain = node.kind === "sum" && node.best && node.gains[node.parts.indexOf(node.best)];
  const repeats = gain && gain.times > 1 ? Math.ceil(node.shortfall / gain.amount) - 1 : 0;
  return model.operators[node.index] ? 1 : Math.min(MOST_REPEATS, Math.max(0, repeats));
}

/** The length of the shortest tree that joins a place and some sites. */
function spanOf(places: PlaceGraph, start: number, sites: ReadonlySet<Site>): number {
  if (sites.size > MOST_SITES) return 0;
  const apart = [...sites].map((site) => ({ site, distances: places.distancesTo(site, true), gap: FAR }));
  let length = 0;
  for (let last = start; apart.length > 0; ) {
    let nearest = 0;
    for (const [at, each] of apart.entries()) {
      each.gap = Math.min(each.gap, each.distances[last] as number);
      if (each.gap < (apart[nearest]?.gap as number)) nearest = at;
    }
    const [joined] = apart.splice(nearest, 1);
    length += joined && joined.gap < FAR ? joined.gap : 0;
    last = joined?.site[0] ?? last;
  }
  return length;
}

function siteOf(model: RelaxedGame, node: GraphNode): Site | null {
  const next = node.kind === "all" ? model.locators[node.index] : node.given ? null : node.best;
  return model.sites[node.index] ?? (next ? siteOf(model, next) : null);
}
