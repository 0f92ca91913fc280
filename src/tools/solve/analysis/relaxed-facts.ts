import { COMMAND_KINDS } from "../../../engine/commands/commands.js";
import type { Location } from "../../../engine/model/location.js";
import type { Condition } from "../../../engine/rules/condition.js";
import type { EffectSource } from "../../../engine/rules/effect-sources.js";
import type { Fact, FactKind } from "../../../engine/rules/facts.js";
import type { Gain, GraphNode } from "./and-or-graph.js";
import type { RelaxedRules } from "./relaxed-rules.js";
import { incomeOf } from "./relaxed-trade.js";

/** A fact is at least `bound` when `up`, and otherwise below it. `at` is where the hero is then, if known. */
interface Target<K extends FactKind = FactKind> {
  readonly fact: Fact<K>;
  readonly up: boolean;
  readonly bound: number;
  readonly at: Location | null;
}

/** A way to move a fact, with how far it moves it. */
export type Way = GraphNode | readonly [GraphNode, Gain];

const ENOUGH: Gain = { amount: Infinity, times: 1 };

/** Kinds whose nodes stand for true and false, and for no other bound. */
const TRUE_OR_FALSE: readonly FactKind[] = ["held", "in", "here", "dark", "at", "with"];

/** The verbs that the relaxed game knows. Whatever another verb may change is simply assumed. */
const MODELLED = new Set(
  `go phrase travel back wait goto take drop hand put open lookIn close lock unlock wear doff switchOn switchOff
   eat conjure attack cast fight run use drink equip swap unequip buy sell defend hunt`.split(/\s+/),
);

/** The relaxed game's node for each thing that a condition can ask of a fact. */
export class RelaxedFacts {
  private readonly unmodelled = new Set<FactKind>(
    Object.entries(COMMAND_KINDS).flatMap(([verb, { raises, lowers }]) =>
      MODELLED.has(verb) ? [] : [...raises, ...lowers],
    ),
  );

  /** How the game itself can move a fact of each kind. The effects that can are found from their `changes`. */
  private readonly kinds: { readonly [K in FactKind]: (target: Target<K>) => GraphNode } = {
    flag: (target) => this.moved(target),
    count: (target) => this.moved(target),
    ended: (target) => this.moved(target),
    extraMoves: (target) => this.moved(target),
    running: (target) => this.moved(target, () => (target.up ? [] : [this.waiting()])),
    moves: (target) => this.moved(target, () => (target.up ? [this.waiting()] : [])),
    gold: (target) => {
      const node = this.moved(target, () => (target.up ? incomeOf(this.rules) : [this.model.assumed]));
      if (target.up) this.model.prices.add(node);
      return node;
    },
    hp: (target) => this.unknown(target),
    score: (target) => this.unknown(target),
    holder: (target) => this.unknown(target),
    whereabouts: (target) => this.unknown(target),
    open: (target) => this.moved(target, () => this.rules.items.handling(target.fact, target.up)),
    locked: (target) => this.moved(target, () => this.rules.items.handling(target.fact, target.up)),
    on: (target) => this.moved(target, () => this.rules.items.handling(target.fact, target.up)),
    worn: (target) => this.moved(target, () => this.rules.items.handling(target.fact, target.up)),
    held: (target) =>
      target.up
        ? this.rules.items.held(target.fact.subject)
        : this.moved(target, () => [this.rules.items.dropping(target.fact.subject), this.model.assumed]),
    in: ({ fact: { subject }, up }) => this.rules.items.placed(subject.item, subject.place, up),
    here: (target) =>
      target.at
        ? this.rules.items.placed(target.fact.subject, target.at, target.up)
        : this.moved(target, () => [
            this.rules.items.nearing(target.fact.subject, target.up),
            this.model.assumed,
          ]),
    dark: (target) => {
      const { at, up } = target;
      if (!at) return this.unknown(target);
      if (!up) return this.rules.items.lit(at);
      return at.features.dark
        ? this.model.define(`dark ${at.index}`, () => [this.need(at.features.dark as Condition, at)])
        : this.model.never;
    },
    at: (target) => {
      const { model } = this;
      if (target.at) return (target.at === target.fact.subject) === target.up ? model.always : model.never;
      return this.moved(target, () => [
        target.up ? model.event(model.at(target.fact.subject), [], {}) : this.waiting(),
      ]);
    },
    visited: (target) =>
      this.moved(target, () =>
        target.up ? [this.model.event(this.model.at(target.fact.subject), [], {})] : [],
      ),
    with: (target) => {
      const { subject } = target.fact;
      if (!target.up) return this.moved(target, () => [this.waiting()]);
      return this.model.define(`with ${subject.index} ${target.at?.index}`, () => [
        this.model.all([this.rules.together(subject, target.at), this.need(subject.when, target.at)]),
      ]);
    },
    fighting: (target) =>
      this.moved(target, () =>
        target.up ? this.rules.encounters(target.fact.subject) : [this.model.assumed],
      ),
    defeated: (target) =>
      this.moved(target, () => (target.up ? [this.rules.beaten(target.fact.subject)] : [])),
  };

  constructor(private readonly rules: RelaxedRules) {}

  private get model(): RelaxedRules["model"] {
    return this.rules.model;
  }

  /** The condition can hold, for a hero who is at that location. */
  need(condition: Condition, at: Location | null, wanted = true): GraphNode {
    const { model } = this;
    if (condition.kind === "not") return this.need(condition.condition, at, !wanted);
    if (condition.kind !== "test") {
      const parts = condition.conditions.map((part) => this.need(part, at, wanted));
      return (condition.kind === "all") === wanted ? model.all(parts) : model.any(parts);
    }
    const { fact, min, max } = condition;
    const ends = [
      ...(min > -Infinity ? [this.reach({ fact, up: wanted, bound: min, at })] : []),
      ...(max < Infinity ? [this.reach({ fact, up: !wanted, bound: Math.floor(max) + 1, at })] : []),
    ];
    return wanted ? model.all(ends) : model.any(ends);
  }

  isTrue(fact: Fact, up = true): GraphNode {
    return this.reach({ fact, up, bound: 1, at: null });
  }

  /** Whatever the relaxed game says, a verb that it does not know might bring this about. */
  isOpenEnded(...kinds: FactKind[]): boolean {
    return kinds.some((kind) => this.unmodelled.has(kind));
  }

  private reach<K extends FactKind>(target: Target<K>): GraphNode {
    if (target.bound !== 1 && TRUE_OR_FALSE.includes(target.fact.kind)) return this.model.assumed;
    const node = this.kinds[target.fact.kind](target);
    return this.isOpenEnded(target.fact.kind) ? this.model.likely(node) : node;
  }

  private waiting(): GraphNode {
    return this.model.event(null, [], { wait: true });
  }

  private unknown(target: Target): GraphNode {
    return this.moved(target, () => [this.model.assumed]);
  }

  /** Reached when the effects that push the fact the right way, and the other ways given, add up to enough. */
  private moved({ fact, up, bound }: Target, others: () => readonly Way[] = () => []): GraphNode {
    const { model, rules } = this;
    const fill = (node: GraphNode): [] => {
      model.onEvaluate((game) => {
        const value = fact.value(game);
        node.shortfall = up ? bound - value : Math.floor(value - bound) + 1;
        if (node.shortfall <= 0) model.graph.give(node);
      });
      const gains = new Map<GraphNode, Gain>();
      const add = (part: GraphNode, gain: Gain): void => {
        gains.set(part, { ...gain, amount: gain.amount + (gains.get(part)?.amount ?? 0) });
      };
      const ways = others();
      const causes = rules
        .causesOf(fact)
        .filter(({ change }) => change.direction !== (up ? "lowers" : "raises"));
      const creeps = ways.length > 0 || causes.some(({ change }) => change.to === undefined);
      for (const { source, change } of causes) {
        // A value that falls short may still be a step on the way.
        if (change.to !== undefined && change.to >= bound !== up && !creeps) continue;
        const fallsShort = change.to !== undefined && change.to >= bound !== up;
        const part = fallsShort ? model.all([rules.setOff(source), model.assumed]) : rules.setOff(source);
        add(part, { amount: Math.abs(change.by ?? Infinity), times: timesOf(source) });
      }
      for (const way of ways) "kind" in way ? add(way, ENOUGH) : add(...way);
      for (const [part, gain] of gains) model.graph.join(node, part, gain);
      return [];
    };
    return model.define(`${fact.id} ${up ? ">=" : "<"} ${bound}`, fill, "sum");
  }
}

/** How often a source can be set off. */
export function timesOf(source: EffectSource): number {
  return source.kind === "rule" && source.rule.once ? 1 : Infinity;
}
