import type { GraphNode } from "../analysis/and-or-graph.js";
import type { Site } from "../analysis/place-graph.js";
import type { RelaxedGame } from "../analysis/relaxed-game.js";

/** Something that every win of one kind must still do, at one of some places. */
export interface Landmark {
  readonly node: GraphNode;
  readonly site: Site;
  /** It is only the passing of a gate. */
  readonly isGate: boolean;
  /** The landmarks that come no later than it. */
  readonly after: Landmark[];
}

const MOST_WAYS = 4;

/**
 * The landmarks of each way to win, in the relaxed game as it was last evaluated. A node needs all that its
 * parts need, or for a choice, what they all have in common.
 */
export function landmarksOf(model: RelaxedGame): Landmark[][] {
  const { reached } = model.graph;
  const partsOf = (node: GraphNode): GraphNode[] =>
    (node.extraParts ? [...node.parts, ...node.extraParts] : node.parts).filter(({ rank }) => rank >= 0);
  const ways = partsOf(model.win).length <= MOST_WAYS ? partsOf(model.win) : [model.win];
  const parts = new Map<GraphNode, GraphNode[]>(ways.map((way) => [way, []]));
  for (const node of parts.keys()) {
    const own = node.given ? [] : partsOf(node);
    parts.set(node, own);
    for (const part of own) if (!parts.has(part)) parts.set(part, []);
  }
  const nodes = reached.filter((node) => parts.has(node));

  const siteOf = siteFinder(model, parts);
  const candidates: Landmark[] = [];
  const own = new Map<GraphNode, bigint>();
  for (const node of nodes) {
    const counts =
      node.kind === "all" ? model.locators[node.index] : (parts.get(node) as GraphNode[]).length > 1;
    const site = counts && !model.sites[node.index] && siteOf(node);
    if (site)
      own.set(
        node,
        1n << BigInt(candidates.push({ node, site, isGate: model.gates.has(node), after: [] }) - 1),
      );
  }

  // By rank. All bits are set until a node is first worked out.
  const needs: bigint[] = reached.map(() => -1n);
  for (let changed = true; changed; ) {
    changed = false;
    for (const node of nodes) {
      const some = parts.get(node) as GraphNode[];
      let bits = node.kind === "all" || node.given ? 0n : -1n;
      if (node.kind === "all") for (const { rank } of some) bits |= needs[rank] as bigint;
      else for (const { rank } of some) bits &= needs[rank] as bigint;
      if (node.kind === "sum" && some.length > 1)
        for (const { rank } of indispensable(node)) bits |= needs[rank] as bigint;
      bits |= own.get(node) ?? 0n;
      changed ||= bits !== needs[node.rank];
      needs[node.rank] = bits;
    }
    model.graph.work += 2 * nodes.length;
  }
  const among = ({ rank }: GraphNode, some: readonly Landmark[]): Landmark[] =>
    some.filter(({ node }) => (needs[rank] as bigint) & (own.get(node) as bigint));
  const found = ways.map((way) => among(way, candidates));
  const all = [...new Set(found.flat())];
  model.graph.work += all.length ** 2;
  for (const landmark of all)
    landmark.after.push(...among(landmark.node, all).filter(({ node }) => node.rank < landmark.node.rank));
  return found;
}

/** The parts without which a sum falls short. */
function indispensable({ parts, gains, shortfall, rank: own }: GraphNode): GraphNode[] {
  const most = parts.map(({ rank }, at) =>
    rank < 0 ? 0 : (gains[at]?.amount ?? 0) * (gains[at]?.times ?? 0),
  );
  const total = most.reduce((sum, gain) => sum + gain, 0);
  return parts.filter(({ rank }, at) => rank >= 0 && rank < own && total - (most[at] as number) < shortfall);
}

/** Gives the places where the hero can be when a node first comes true; null for anywhere. */
function siteFinder(
  model: RelaxedGame,
  parts: ReadonlyMap<GraphNode, GraphNode[]>,
): (node: GraphNode) => Site | null {
  const known = new Map<GraphNode, Site | null>();
  const siteOf = (node: GraphNode): Site | null => {
    const fixed = model.sites[node.index] ?? known.get(node);
    if (fixed !== undefined) return fixed;
    known.set(node, null);
    if (node.given || model.roaming.has(node)) return null;
    const ways = node.kind === "all" ? [model.locators[node.index] ?? model.always] : (parts.get(node) ?? []);
    const sites: Site[] = [];
    for (const way of ways) {
      const site = siteOf(way);
      if (!site) return null;
      sites.push(site);
    }
    known.set(node, sites.length > 0 ? model.places.union(sites) : null);
    return known.get(node) ?? null;
  };
  return siteOf;
}
