import { Heap } from "../search/heap.js";

/** What a part of a sum adds when it is reached: `amount`, as often as `times`. */
export interface Gain {
  readonly amount: number;
  readonly times: number;
}

export interface GraphNode {
  readonly index: number;
  /** `all` needs every part and `any` one of them. `sum` needs parts whose gains make up its `shortfall`. */
  readonly kind: "all" | "any" | "sum";
  readonly parts: GraphNode[];
  readonly gains: Gain[];
  /** The nodes that this is a part of. */
  readonly users: GraphNode[];
  /** What it adds to the cost of its parts. */
  price: number;

  // The rest belongs to the latest run.
  shortfall: number;
  /** Infinity if it was not reached. */
  cost: number;
  /** True from the outset, whatever its parts. */
  given: boolean;
  /** Parts and users for this run alone. */
  extraParts: GraphNode[] | null;
  extraUsers: GraphNode[] | null;
  /** The part by which an `any` was reached. */
  best: GraphNode | null;
  /** Its place in the order of reaching; -1 if it was not reached. */
  rank: number;
  lacking: number;
  spent: number;
}

/** A graph of things that need other things, which finds the cheapest way to each. */
export class AndOrGraph {
  readonly nodes: GraphNode[] = [];
  /** The nodes of the latest run, in the order that they were reached. */
  reached: GraphNode[] = [];
  /** How many nodes have been visited. */
  work = 0;
  private readonly later = new Heap<GraphNode>((a, b) => a.cost - b.cost);

  /** A node costs the sum of its parts, or if they can be had side by side, as much as the dearest. */
  constructor(private readonly sideBySide: boolean) {}

  add(kind: GraphNode["kind"], parts: readonly GraphNode[] = [], price = 0): GraphNode {
    const node: GraphNode = {
      index: this.nodes.length,
      kind,
      parts: [],
      gains: [],
      users: [],
      price,
      shortfall: 0,
      cost: 0,
      given: false,
      extraParts: null,
      extraUsers: null,
      best: null,
      rank: -1,
      lacking: 0,
      spent: 0,
    };
    this.nodes.push(node);
    for (const part of new Set(parts)) this.join(node, part);
    return node;
  }

  /** A part may be joined to a node only once. */
  join(node: GraphNode, part: GraphNode, gain?: Gain): void {
    node.parts.push(part);
    part.users.push(node);
    if (gain) node.gains.push(gain);
  }

  /** Begins a run. Call `give` and `joinForNow`, set the shortfalls, and then `spread`. */
  reset(): void {
    this.reached = [];
    this.work += this.nodes.length;
    for (const node of this.nodes) {
      node.cost = Infinity;
      node.given = false;
      node.extraParts = node.extraUsers = node.best = null;
      node.rank = -1;
      node.lacking = node.parts.length;
      node.spent = 0;
    }
  }

  give(node: GraphNode, cost = 0): void {
    node.given = true;
    this.offer(node, cost, 0);
  }

  joinForNow(node: GraphNode, part: GraphNode): void {
    node.extraParts = [...(node.extraParts ?? []), part];
    if (part.extraUsers) part.extraUsers.push(node);
    else part.extraUsers = [node];
  }

  spread(): void {
    const { reached } = this;
    for (let done = 0; ; done++) {
      const next = done === reached.length && this.later.pop();
      if (next) this.settle(next);
      const node = reached[done];
      if (!node) return;
      for (const user of node.users) this.pass(node, user);
      if (node.extraUsers) for (const user of node.extraUsers) this.pass(node, user);
    }
  }

  private pass(part: GraphNode, user: GraphNode): void {
    if (user.cost !== Infinity) return;
    user.spent = this.sideBySide ? part.cost : user.spent + part.cost;
    if (user.kind === "any") user.best = part;
    else if (user.kind === "all") {
      if (--user.lacking > 0) return;
    } else {
      const { amount, times } = user.gains[user.parts.indexOf(part)] as Gain;
      user.lacking = (user.best ? user.lacking : user.shortfall) - amount * times;
      user.best = part;
      if (user.lacking > 0) return;
    }
    this.offer(user, user.spent + user.price, part.cost);
  }

  /** What costs no more than the node in hand is settled at once. The rest waits in a heap. */
  private offer(node: GraphNode, cost: number, now: number): void {
    node.cost = cost;
    if (cost <= now) this.settle(node);
    else this.later.push(node);
  }

  private settle(node: GraphNode): void {
    node.rank = this.reached.push(node) - 1;
  }
}
