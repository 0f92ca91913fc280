import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Condition, Effect, Rule } from "../../engine/rules/rule.js";
import type { Ending, EnemyKind, World } from "../../engine/world.js";
import { CERTAIN, type Chance, Chances, chancesBy, newChance } from "./chances.js";
import { Roads } from "./roads.js";

interface Counter {
  most: number;
  /** The figures that are tested for and not yet reached. */
  readonly marks: { readonly atLeast: number; readonly chance: Chance }[];
  sorted: boolean;
}

/**
 * What could ever happen in a world, if nothing were used up and every `not` held. It errs only
 * towards hope, so whatever it rules out is impossible in any game.
 */
export class Outlook {
  readonly visited = chancesBy<Location>();
  /** The item can be in the hero's location, whether or not it can be lifted. */
  readonly found = chancesBy<Item>();
  readonly fired = chancesBy<Rule>();
  readonly ended = chancesBy<Ending>();
  readonly roads: Roads;
  private readonly met = chancesBy<EnemyKind>();
  private readonly flagged = chancesBy<string>();
  private readonly counters = new Map<string, Counter>();
  private readonly tests = new Map<Condition, Chance>();
  private readonly holdings = { has: new Map<unknown, Chance>(), here: new Map<unknown, Chance>() };
  private readonly chances = new Chances();

  /** A `trusting` survey takes every condition to hold, for a world.yaml that was read only in part. */
  constructor(
    private readonly world: World,
    private readonly trusting: boolean,
  ) {
    const { chances } = this;
    this.roads = new Roads(world, chances, this.visited, (condition) => this.chanceOf(condition));
    this.stock();
    for (const rule of world.rules) {
      const places = [rule.at, rule.trigger.kind === "enter" ? rule.trigger.location : null];
      const there = places.flatMap((place) => (place ? this.visited(place) : []));
      chances.leadsTo(chances.all([...there, this.chanceOf(rule.when)]), this.fired(rule));
      this.follow(this.fired(rule), rule.then, rule.once);
      this.follow(this.fired(rule), rule.ask?.penalty ?? [], false);
    }
    for (const enemy of world.enemies.values()) this.follow(this.met(enemy), enemy.then, false);
    for (const enemy of [...world.lurkers, ...world.bestiary, world.boss])
      if (enemy) chances.grant(this.met(enemy));
    chances.settle();
  }

  canHold(condition: Condition): boolean {
    const chance = this.chanceOf(condition);
    this.chances.settle();
    return chance.possible;
  }

  canLift({ weight }: Item): boolean {
    return weight <= (this.world.carry ?? weight);
  }

  /** The highest that a counter could go. */
  ceilingOf(name: string): number {
    return this.counter(name).most;
  }

  /** What lies, lives or is sold in each place. */
  private stock(): void {
    const { world, chances } = this;
    const trade = world.start ? newChance() : CERTAIN;
    for (const item of world.wares) chances.leadsTo(trade, this.found(item));
    for (const item of world.items)
      if (item.start) chances.leadsTo(this.visited(item.start), this.found(item));
    for (const location of world.locations) {
      const { enemies, market } = location.features;
      for (const enemy of enemies) chances.leadsTo(this.visited(location), this.met(enemy));
      const goods = market === "wares" ? [trade] : market?.map((id) => this.found(world.items[id] as Item));
      for (const good of goods ?? []) chances.leadsTo(this.visited(location), good);
    }
  }

  private follow(cause: Chance, effects: readonly Effect[], once: boolean): void {
    this.chances.after(cause, () => {
      for (const effect of effects) this.allow(effect, once);
    });
  }

  private allow(effect: Effect, once: boolean): void {
    const { chances } = this;
    if (effect.kind === "give" || effect.kind === "place")
      for (const item of effect.items) chances.grant(this.found(item));
    else if (effect.kind === "set") chances.grant(this.flagged(effect.name));
    else if (effect.kind === "add" && effect.by > 0) this.raise(effect.name, once ? effect.by : Infinity);
    else if (effect.kind === "teleport") this.roads.arrive(effect.location.spot);
    else if (effect.kind === "fight" || effect.kind === "rout") chances.grant(this.met(effect.enemy));
    else if (effect.kind === "end") chances.grant(this.ended(effect.ending));
  }

  private chanceOf(condition: Condition): Chance {
    if (this.trusting) return CERTAIN;
    const chance = this.tests.get(condition) ?? this.weigh(condition, true);
    this.tests.set(condition, chance);
    return chance;
  }

  private weigh(condition: Condition, wanted: boolean): Chance {
    if (condition.kind === "not") return this.weigh(condition.condition, !wanted);
    if ("conditions" in condition) {
      const parts = condition.conditions.map((part) => this.weigh(part, wanted));
      return (condition.kind === "all") === wanted ? this.chances.all(parts) : this.chances.any(parts);
    }
    if (!wanted) return CERTAIN;
    switch (condition.kind) {
      case "has":
      case "here":
        return this.holding(condition.kind, condition.items);
      case "flag":
        return this.flagged(condition.name);
      case "visited":
        return this.visited(condition.location);
      case "defeated":
      case "fighting":
        return this.met(condition.enemy);
      case "count":
        return this.mark(condition.name, condition.atLeast);
      case "gold":
        return CERTAIN;
    }
  }

  /** Kept for each list of namesakes, which may be both long and often tested. */
  private holding(kind: "has" | "here", items: readonly Item[]): Chance {
    const chance =
      this.holdings[kind].get(items) ??
      this.chances.any(items.filter((item) => kind === "here" || this.canLift(item)).map(this.found));
    this.holdings[kind].set(items, chance);
    return chance;
  }

  private counter(name: string): Counter {
    const most = this.world.meters.get(name)?.start ?? 0;
    const counter = this.counters.get(name) ?? { most, marks: [], sorted: true };
    this.counters.set(name, counter);
    return counter;
  }

  private mark(name: string, atLeast: number): Chance {
    const counter = this.counter(name);
    if (counter.most >= atLeast) return CERTAIN;
    const chance = newChance();
    counter.marks.push({ atLeast, chance });
    counter.sorted = false;
    return chance;
  }

  private raise(name: string, by: number): void {
    const counter = this.counter(name);
    const { marks } = counter;
    counter.most = Math.min(counter.most + by, this.world.meters.get(name)?.max ?? Infinity);
    if (!counter.sorted) marks.sort((a, b) => b.atLeast - a.atLeast);
    counter.sorted = true;
    for (let mark = marks.at(-1); mark && mark.atLeast <= counter.most; mark = marks.at(-1)) {
      this.chances.grant(mark.chance);
      marks.pop();
    }
  }
}
