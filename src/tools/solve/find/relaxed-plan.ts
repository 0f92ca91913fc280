import type { Game } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import { goldOf } from "../../../engine/state.js";
import type { GraphNode } from "../analysis/and-or-graph.js";
import type { Site } from "../analysis/place-graph.js";
import type { Operator, RelaxedGame } from "../analysis/relaxed-game.js";
import type { Resource, Supply } from "../analysis/resources.js";

/** Something to do, and where; null for on the spot. */
export interface Subgoal {
  readonly operator: Operator;
  readonly site: Site | null;
}

/** A subgoal of a plan; or, with no operator, an item that is carried already. */
export interface Task {
  readonly index: number;
  /** The same in every plan. */
  readonly id: number;
  readonly operator: Operator | undefined;
  readonly site: Site | null;
  /** The tasks that it waits for, and those that wait for it. */
  readonly after: readonly Task[];
  readonly before: Task[];
  /** What it adds to the load, until all that waits for it is done. */
  weight: number;
  /** The moves that it adds to the meter. */
  fuel: number;
  /** It is done only in passing. */
  optional: boolean;
}

/** The meter that will run out first, counted in moves. */
export interface Meter {
  readonly level: number;
  readonly max: number;
  /** Where it can be filled as often as one likes. */
  readonly wells: readonly Subgoal[];
}

/** In moves: what it adds to a plan that it rests on an assumption, or that it leaves a gate shut. */
const DOUBT = 50;
const SHUT_GATE = 4;
const MOST_REPEATS = 50;
/** An endless refill counts as a well if it takes no more things to do than this. */
const EASY = 3;
const NONE: readonly Task[] = [];

/** The cheapest win of the relaxed game as it was last evaluated, as in the FF planner, with the gold and fuel for it. */
export class RelaxedPlan {
  readonly tasks: Task[] = [];
  /** How many of the first tasks the win itself needs. The rest are for gold and fuel. */
  readonly essential: number;
  readonly items = new Set<Item>();
  readonly gold: number;
  readonly meter: Meter | null = null;
  /** What its repeats and assumptions are guessed to add, in moves. */
  extra = 0;
  /** For each node of the plan, the last tasks that it waits for. */
  private readonly waits = new Map<GraphNode, readonly Task[]>();
  /** The most gold that is lacking for any one thing. */
  private shortfall = 0;

  /** `horizon` is the moves that the meters should last. */
  constructor(
    private readonly model: RelaxedGame,
    game: Game,
    horizon: number,
    sideGoals: readonly GraphNode[],
  ) {
    this.gold = goldOf(game.state);
    this.include(model.win);
    for (const node of sideGoals) if (node.cost < model.assumed.cost) this.include(node);
    this.essential = this.tasks.length;
    const [resource] = model.resources.toSorted((a, b) => a.lasts(game) - b.lasts(game));
    if (resource) this.meter = this.refuel(resource, resource.lasts(game), horizon);
    const isShort = (): boolean =>
      this.tasks.reduce((sum, { operator }) => sum + (operator?.gold ?? 0), this.gold) < 0;
    this.stockUp(model.income, (added) => added < this.shortfall || isShort());
    if (isShort()) this.extra += DOUBT;
    model.graph.work += 2 * this.waits.size;
  }

  /** What could be done now that is no part of the plan. */
  get alternatives(): Subgoal[] {
    const { model, waits } = this;
    const subgoals: Subgoal[] = [];
    for (const node of model.graph.reached) {
      if (node.cost > 1) break;
      const operator = model.operators[node.index];
      if (operator && !waits.has(node)) subgoals.push({ operator, site: model.siteOf(node) });
    }
    return subgoals;
  }

  /** By edge, for the gates that are shut and that the plan does not open. */
  get tolls(): Map<number, number> {
    const { model, waits } = this;
    const isMet = (node: GraphNode): boolean =>
      node.cost === 0 ||
      waits.has(node) ||
      (node.rank >= 0 && !node.given && !model.operators[node.index] && supportOf(node).every(isMet));
    const tolls = new Map<number, number>();
    for (const [edge, node] of model.passes) if (!isMet(node)) tolls.set(edge, SHUT_GATE);
    return tolls;
  }

  private include(node: GraphNode): readonly Task[] {
    const { model, tasks } = this;
    let after = this.waits.get(node);
    if (after) return after;
    after = NONE;
    // The relaxed game pays each price out of the same gold, so income is chosen later, for them all.
    const isPrice = model.prices.has(node);
    if (isPrice) this.shortfall = Math.max(this.shortfall, node.shortfall);
    else this.extra += node === model.assumed ? DOUBT : repeatsOf(node);
    for (const part of isPrice ? [] : supportOf(node)) {
      const more = this.include(part);
      if (more !== after && more.length > 0)
        after = after.length > 0 ? [...new Set([...after, ...more])] : more;
    }
    const operator = model.operators[node.index];
    const item = model.loads[node.index];
    if (operator || (item && node.given)) {
      const site = operator ? model.siteOf(node) : null;
      const task = {
        index: tasks.length,
        id: node.index,
        operator,
        site,
        after,
        before: [],
        weight: 0,
        fuel: 0,
        optional: false,
      };
      for (const earlier of after) earlier.before.push(task);
      tasks.push(task);
      after = [task];
    }
    const last = after.at(-1);
    if (item) this.items.add(item);
    if (item && last) last.weight += item.weight;
    this.waits.set(node, after);
    return after;
  }

  private refuel({ max, refills }: Resource, level: number, horizon: number): Meter {
    const wells = refills.flatMap(
      ({ node, endless }) => (endless && node.cost <= EASY && this.subgoalOf(node)) || [],
    );
    if (wells.length === 0) this.stockUp(refills, (added) => level + added < horizon);
    const needed = this.tasks.length;
    for (const { node, endless } of refills) if (!endless && node.cost <= 1) this.include(node);
    for (const task of this.tasks.slice(needed)) task.optional = true;
    for (const { node, amount } of refills) {
      const task = this.waits.get(node)?.at(-1);
      if (task) task.fuel = amount;
    }
    return { level, max, wells };
  }

  private subgoalOf(node: GraphNode): Subgoal | null {
    const operator = this.model.operators[node.index];
    return operator ? { operator, site: this.model.siteOf(node) } : node.best && this.subgoalOf(node.best);
  }

  /** Adds supplies while there are too few: those in the plan already, then the cheapest, and last the sale of what it needs. */
  private stockUp(supplies: readonly Supply[], isLacking: (added: number) => boolean): void {
    const { waits, items, model } = this;
    const { cost: most } = model.assumed;
    const price = ({ node, sold }: Supply): number =>
      waits.has(node) ? 0 : node.cost + (sold && items.has(sold) ? most : 0);
    let added = 0;
    for (const { node, amount } of isLacking(0)
      ? supplies.toSorted((a, b) => price(a) - price(b) || 0)
      : []) {
      if (!isLacking(added)) return;
      if (node.cost >= most) continue;
      this.include(node);
      added += amount;
    }
  }
}

/** The parts by which a node was reached. */
function supportOf(node: GraphNode): readonly GraphNode[] {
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

/** How many more times the last part of a sum must be done. */
function repeatsOf({ kind, best, gains, parts, shortfall }: GraphNode): number {
  const gain = kind === "sum" && best && gains[parts.indexOf(best)];
  return gain && gain.times > 1
    ? Math.min(MOST_REPEATS, Math.max(0, Math.ceil(shortfall / gain.amount) - 1))
    : 0;
}
