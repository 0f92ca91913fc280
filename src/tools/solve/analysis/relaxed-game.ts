import type { Command } from "../../../engine/commands/command.js";
import type { Game } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import type { Location } from "../../../engine/model/location.js";
import type { Person } from "../../../engine/model/person.js";
import type { Rule } from "../../../engine/rules/rule.js";
import { AndOrGraph, type GraphNode } from "./and-or-graph.js";
import type { PlaceGraph, Site } from "./place-graph.js";
import type { Resource, Supply } from "./resources.js";

/** What a player does for a node of the relaxed game. With none of these fields, it is only to go there. */
export interface Operator {
  readonly command?: Command;
  readonly rule?: Rule;
  readonly meet?: Person;
  readonly wait?: true;
  /** What it earns, or if negative, costs. */
  readonly gold?: number;
  /** The place that it takes the hero to. */
  readonly leadsTo?: number | undefined;
}

/** What a node's cost counts: a guess at the things to do for it, or the moves before which it can't be true. */
export type Measure = "effort" | "moves";

/** The cost of assuming what the model can't show. It is the last resort of any plan. */
const ASSUMPTION = 1000;

/**
 * A kinder game, as a graph: whatever has once been true stays true, nothing weighs anything, and every fight
 * is won. What can't happen here can't happen in the real game, and what a win needs here it needs there.
 * `relaxed-rules.ts` and `relaxed-items.ts` fill it in.
 */
export class RelaxedGame {
  readonly graph: AndOrGraph;
  readonly always: GraphNode;
  readonly never: GraphNode;
  /** Always reached, but dearly. What is only likely to be needed has this as its other way. */
  readonly assumed: GraphNode;
  readonly win: GraphNode;
  /** By node. */
  readonly operators: (Operator | undefined)[] = [];
  /** By node: the places that it stands for, or else the part of it that tells where it happens. */
  readonly sites: (Site | undefined)[] = [];
  readonly locators: (GraphNode | undefined)[] = [];
  /** By node: the item that it stands for carrying. */
  readonly loads: (Item | undefined)[] = [];
  /** By edge: what must hold to pass its gate. */
  readonly passes = new Map<number, GraphNode>();
  readonly income: Supply[] = [];
  /** The nodes for having enough gold. */
  readonly prices = new Set<GraphNode>();
  /** Locators that show where to go, though what they locate may happen elsewhere too. */
  readonly roaming = new Set<GraphNode>();
  resources: readonly Resource[] = [];
  /** The regions, and the ways into them. */
  readonly gates = new Set<GraphNode>();
  private readonly named = new Map<string, GraphNode>();
  private readonly undefinedYet: (() => void)[] = [];
  private readonly readers: ((game: Game) => void)[] = [];
  private readonly regionNodes = new Map<number, GraphNode>();

  constructor(
    readonly places: PlaceGraph,
    readonly measure: Measure,
  ) {
    this.graph = new AndOrGraph(measure === "moves");
    this.always = this.graph.add("any");
    this.never = this.graph.add("any");
    this.assumed = this.graph.add("any");
    this.win = this.graph.add("any");
  }

  /** Finds what can be reached from the game's state, and at what cost. False if no win can. */
  evaluate(game: Game): boolean {
    const { graph } = this;
    graph.reset();
    graph.give(this.always);
    graph.give(this.assumed, this.measure === "effort" ? ASSUMPTION : 0);
    graph.give(this.region(game.state.place.index));
    for (const read of this.readers) read(game);
    graph.spread();
    return this.win.rank >= 0;
  }

  /** Where the way by which a node was reached is taken; null for anywhere. */
  siteOf(node: GraphNode): Site | null {
    const next = node.kind === "all" ? this.locators[node.index] : node.given ? null : node.best;
    return this.sites[node.index] ?? (next ? this.siteOf(next) : null);
  }

  /** Runs at the start of each evaluation. */
  onEvaluate(read: (game: Game) => void): void {
    this.readers.push(read);
  }

  /** The one node of this name. Its parts are made later, so definitions may refer to each other. */
  define(
    name: string,
    fill: (node: GraphNode) => readonly GraphNode[],
    kind: "any" | "sum" = "any",
  ): GraphNode {
    const known = this.named.get(name);
    if (known) return known;
    const node = this.graph.add(kind);
    this.named.set(name, node);
    this.undefinedYet.push(() => {
      for (const part of new Set(fill(node))) if (part !== this.never) this.graph.join(node, part);
    });
    return node;
  }

  find(name: string): GraphNode | undefined {
    return this.named.get(name);
  }

  finish(): void {
    for (let next = this.undefinedYet.pop(); next; next = this.undefinedYet.pop()) next();
  }

  /** Makes a node true from the outset whenever the state passes a test. */
  givenIf(node: GraphNode, test: (game: Game) => boolean): GraphNode {
    this.onEvaluate((game) => {
      if (!node.given && test(game)) this.graph.give(node);
    });
    return node;
  }

  now(test: (game: Game) => boolean): GraphNode {
    return this.givenIf(this.graph.add("any"), test);
  }

  all(parts: readonly GraphNode[]): GraphNode {
    return this.combine("all", parts, this.always, this.never);
  }

  any(parts: readonly GraphNode[]): GraphNode {
    return this.combine("any", parts, this.never, this.always);
  }

  likely(...ways: GraphNode[]): GraphNode {
    return this.any([...ways, this.assumed]);
  }

  /** Something that happens where `locator` says, or anywhere. Without an operator it takes no effort. */
  event(locator: GraphNode | null, parts: readonly GraphNode[], operator?: Operator): GraphNode {
    if (locator === this.never || parts.includes(this.never)) return this.never;
    const node = this.graph.add(
      "all",
      [locator ?? this.always, ...parts],
      operator && this.measure === "effort" ? 1 : 0,
    );
    this.operators[node.index] = operator;
    this.locators[node.index] = locator ?? undefined;
    return node;
  }

  /** The hero can get into the region of this place. */
  region(place: number): GraphNode {
    const region = this.measure === "effort" ? (this.places.regions[place] as number) : place;
    const node = this.regionNodes.get(region) ?? this.graph.add("any");
    this.regionNodes.set(region, node);
    return node;
  }

  /** The hero can get to one of these places. */
  atSite(site: Site): GraphNode {
    return this.define(`site ${site.join()}`, (node) => {
      this.sites[node.index] = site;
      return site.map((place) => this.region(place));
    });
  }

  at(location: Location): GraphNode {
    return this.atSite(this.places.siteOf(location));
  }

  /** For this evaluation, a node is reached by getting to a location, or by `way` if that is given. */
  locate(node: GraphNode, location: Location, way?: GraphNode): void {
    const site = this.places.siteOf(location);
    this.sites[node.index] = site;
    if (way) this.graph.joinForNow(node, way);
    else for (const place of site) this.graph.joinForNow(node, this.region(place));
  }

  private combine(
    kind: "all" | "any",
    all: readonly GraphNode[],
    idle: GraphNode,
    decisive: GraphNode,
  ): GraphNode {
    const parts = [...new Set(all)].filter((part) => part !== idle);
    if (parts.includes(decisive)) return decisive;
    return parts.length > 1 ? this.graph.add(kind, parts) : (parts[0] ?? idle);
  }
}
