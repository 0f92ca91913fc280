import { hasTactics } from "../../../engine/battle/enemy-kind.js";
import { Game } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import type { Person } from "../../../engine/model/person.js";
import { cellCount } from "../../../engine/places/floor.js";
import { remembered } from "../../../engine/remembered.js";
import { ALWAYS } from "../../../engine/rules/condition.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { World } from "../../../engine/world.js";
import type { GraphNode } from "./and-or-graph.js";
import { Distances } from "./distances.js";
import { freeRulesOf } from "./free-rules.js";
import { type Harmless, harmlessItemsOf, harmNeverHelps, keptAmong } from "./kept-items.js";
import { PlaceGraph } from "./place-graph.js";
import type { RelaxedGame } from "./relaxed-game.js";
import { RelaxedRules } from "./relaxed-rules.js";
import { Relevance, type Scope } from "./relevance.js";
import { sideGoalsOf } from "./side-goals.js";

const MOST_WRITTEN_SQUARES = 100_000;
const MOST_THINGS = 3000;

/** Why the solver does not begin on a world, if it doesn't. */
export function excessOf({ geography, locations, goal, rules }: World): string | null {
  const squares = locations.length > 0 ? Math.max(locations.length, cellCount(geography?.floors ?? [])) : 0;
  if (squares > MOST_WRITTEN_SQUARES)
    return `Its map has ${squares} cells, and the solver takes up to ${MOST_WRITTEN_SQUARES}.`;
  const things = goal.length + rules.length;
  return things > MOST_THINGS
    ? `It has ${things} rules and items to deliver, and the solver takes up to ${MOST_THINGS}.`
    : null;
}

/** All that is worked out about a world before any search. */
export class Analysis {
  static readonly of = remembered((world: World) => new Analysis(world));

  readonly places: PlaceGraph;
  readonly distances: Distances;
  readonly relevance: Relevance;
  readonly harmless: ReadonlyMap<Item, Harmless>;
  readonly kept: ReadonlyMap<Item, Harmless>;
  readonly freeRules: ReadonlySet<Rule>;
  readonly relaxed: RelaxedRules;
  readonly model: RelaxedGame;
  readonly sideGoals: readonly GraphNode[];
  readonly harmNeverHelps: boolean;
  /** The dice can change something that matters. */
  readonly random: boolean;
  /** Nothing that the searches leave out can throw a die, and so change how a seed's later throws fall. */
  readonly throwsAreTracked: boolean;
  /** The seed decides more than the dice, or battles are more than blows, so only one seed at a time is judged. */
  readonly seedBySeed: boolean;
  /** Something that matters comes round again, such as a patrol, so it can be worth waiting. */
  readonly isPeriodic: boolean;
  /** The passing of a move can change something that matters. */
  readonly isTimed: boolean;
  /** After how many moves all that comes round does so. */
  readonly period: number;
  /** The move limit can help, so the game without it is not simply an easier one. */
  readonly limitCanHelp: boolean;
  /** The world with no move limit, unless that limit can help. */
  readonly unlimited: World;

  /** Whether there can be a battle. */
  readonly foes: boolean;
  private twin: Analysis | undefined;
  private light: Analysis | undefined;

  private constructor(
    readonly world: World,
    readonly scope: Scope = "real",
    real?: Analysis,
  ) {
    const game = new Game(world, { name: world.hero.name });
    this.places = real?.places ?? new PlaceGraph(game);
    this.distances = real?.distances ?? new Distances(this.places);
    this.relevance = new Relevance(game, scope);
    this.harmless = harmlessItemsOf(game, this.relevance);
    this.kept = keptAmong(this.harmless, this.relevance);
    this.freeRules = freeRulesOf(this.relevance);
    this.relaxed = real?.relaxed ?? new RelaxedRules(game, this.places);
    this.model = this.relaxed.model;
    this.sideGoals = real?.sideGoals ?? sideGoalsOf(this.relevance, this.relaxed);
    this.harmNeverHelps = harmNeverHelps(this.relevance, this.kept);
    this.foes =
      hasTactics(world) ||
      world.locations.some(({ features }) => features.enemies.length > 0) ||
      this.relevance.changes.some(({ fact }) => fact.kind === "fighting") ||
      world.bestiary.length > 0 ||
      world.boss !== null ||
      game.geography.has("monster");
    this.random = this.foes || [...this.relevance.rules].some(({ chance }) => chance > 0 && chance < 1);
    this.throwsAreTracked =
      !hasTactics(world) &&
      (!this.random ||
        world.rules.every(
          (rule) =>
            rule.chance >= 1 ||
            (this.relevance.rules.has(rule) &&
              !this.relevance.overriding.has(rule) &&
              (this.kept.size === 0 || rule.when === ALWAYS)),
        ));
    this.seedBySeed =
      hasTactics(world) ||
      (world.wares.length > 0 &&
        (game.geography.has("market") || world.markets.some(({ features }) => features.market === "wares")));
    this.period = periodOf([...this.relevance.rules], [...this.relevance.people]);
    this.isPeriodic = this.period > 1;
    this.isTimed = this.relevance.isTimed;
    this.limitCanHelp = this.relevance.reads("extraMoves");
    this.unlimited = world.moves === null || this.limitCanHelp ? world : { ...world, moves: null };
  }

  /** The smaller puzzle of a hero who can't die, where that is sure to be the easier one and only enemies do harm. */
  get painless(): Analysis | null {
    const hurts = this.relevance.changes.some(
      ({ fact, direction }) => fact.kind === "hp" && direction !== "raises",
    );
    if (this.scope !== "real" || hurts || !this.foes || !this.harmNeverHelps || this.relevance.total)
      return null;
    this.twin ??= new Analysis(this.world, "painless", this);
    return this.twin;
  }

  /** The smaller puzzle of a hero who can carry anything, where that is sure to be the easier one. */
  get weightless(): Analysis | null {
    const { world, relevance, harmless } = this;
    // Full hands let a gift fall, which may help where it matters that the gift lies there.
    const mayHelp = relevance.changes.some(
      ({ fact, direction }) =>
        fact.kind === "held" && direction !== "lowers" && (harmless.get(fact.subject)?.sites.size ?? 1) > 0,
    );
    if (!relevance.weightBinds || harmless.size === 0 || mayHelp) return null;
    this.light ??= new Analysis({ ...world, carry: null }, this.scope, this);
    return this.light;
  }

  /** The same world with nothing left out, which rests on no effect's description of itself. */
  get whole(): Analysis {
    return new Analysis(this.world, "whole", this);
  }
}

function periodOf(rules: readonly Rule[], people: readonly Person[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return [
    ...rules.map(({ trigger }) => (trigger.kind === "every" ? trigger.moves : 1)),
    ...people.map(({ route, pace }) => (route.length > 1 ? route.length * pace : 1)),
  ].reduce(
    (all, each) => (all > Number.MAX_SAFE_INTEGER / 1e6 ? Infinity : (all * each) / divisor(all, each)),
    1,
  );
}
