import type { GraphNode } from "../analysis/and-or-graph.js";
import type { Site } from "../analysis/place-graph.js";
import type { Operator, RelaxedGame } from "../analysis/relaxed-game.js";

/** Something that can be done next, and where; null for on the spot. */
export interface Errand {
  readonly operator: Operator;
  readonly site: Site | null;
}

export interface RelaxedPlan {
  /** How much is left to do. It is a guess, and no bound. */
  readonly size: number;
  readonly errands: readonly Errand[];
}

/** What it adds to a plan that it rests on an assumption. */
const DOUBT = 25;
const MOST_REPEATS = 50;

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

/** The cheapest win of the relaxed game as it was last evaluated, as in the FF planner (Hoffmann and Nebel 2001). */
export function relaxedPlanOf(model: RelaxedGame): RelaxedPlan {
  const supports = new Map<GraphNode, readonly GraphNode[]>([[model.win, []]]);
  for (const node of supports.keys()) {
    const support = supportOf(node);
    supports.set(node, support);
    for (const part of support) if (!supports.has(part)) supports.set(part, []);
  }
  let size = supports.has(model.assumed) ? DOUBT : 0;
  const errands: Errand[] = [];
  /** The nodes that wait for something to be done. */
  const pending = new Set<GraphNode>();
  for (const node of model.graph.reached) {
    const support = supports.get(node);
    if (!support) continue;
    const operator = model.operators[node.index];
    const waits = support.some((part) => pending.has(part));
    if (operator || waits) pending.add(node);
    if (operator && !waits) errands.push({ operator, site: siteOf(model, node) });
    if (operator) size++;
    const gain = node.kind === "sum" && node.best && node.gains[node.parts.indexOf(node.best)];
    if (gain && gain.times > 1)
      size += Math.min(MOST_REPEATS, Math.max(0, Math.ceil(node.shortfall / gain.amount) - 1));
  }
  model.graph.work += 2 * supports.size;
  return { size, errands };
}

function siteOf(model: RelaxedGame, node: GraphNode): Site | null {
  const next = node.kind === "all" ? model.locators[node.index] : node.given ? null : node.best;
  return model.sites[node.index] ?? (next ? siteOf(model, next) : null);
}
