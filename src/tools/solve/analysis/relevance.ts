import type { Game } from "../../../engine/game.js";
import { groupBy } from "../../../engine/grouping.js";
import { openerOf } from "../../../engine/handlers/rules.js";
import { Item } from "../../../engine/model/item.js";
import type { Location } from "../../../engine/model/location.js";
import type { Person } from "../../../engine/model/person.js";
import { remembered } from "../../../engine/remembered.js";
import { type Condition, testsIn } from "../../../engine/rules/condition.js";
import { type Change, endingOf } from "../../../engine/rules/effect.js";
import { effectSourcesOf, locationOfRule } from "../../../engine/rules/effect-sources.js";
import { type Fact, type FactKind, fact } from "../../../engine/rules/facts.js";
import type { Rule } from "../../../engine/rules/rule.js";
import { conditionsOfPlay } from "../../../engine/rules/world-conditions.js";
import { isWithin } from "../../../engine/things/whereabouts.js";
import type { World } from "../../../engine/world.js";
import { isActive, overridesOf, rivalsOf, worksAt } from "./overrides.js";

/** Whether a player could want a condition to hold, to fail, or either. */
type Wish = "holds" | "fails" | "either";

/** In a `painless` game the hero can't die, so healing and weapons don't matter. In the `whole` one, all does. */
export type Scope = "real" | "painless" | "whole";

/** A reading of a fact that bears on the win. `more` means that a higher value can only help there. */
export interface Reading {
  readonly fact: Fact;
  readonly more: boolean;
  /** Where the hero is as it is read; null for anywhere. */
  readonly at: Location | null;
}

/** A change to one of these always matters. */
const VITAL: readonly FactKind[] = ["at", "ended", "moves", "extraMoves", "fighting", "defeated"];

const changesIn = (rule: Rule): Change[] =>
  [...rule.then, ...(rule.ask?.penalty ?? [])].flatMap(({ changes }) => changes);

/**
 * The facts, items and rules that can bear on a win, found by working back from the goal, the ways and the
 * endings. Whatever is left out changes nothing that those read, so a search may ignore it.
 */
export class Relevance {
  readonly world: World;
  readonly readings: Reading[] = [];
  readonly items = new Set<Item>();
  readonly rules = new Set<Rule>();
  readonly people = new Set<Person>();
  /** Every change that an effect of the world can make. */
  readonly changes: readonly Change[];
  /** Whether all the items together are too much to carry. */
  readonly weightBinds: boolean;
  /** Nothing could safely be left out. */
  total = false;
  /** By the id of a fact: the value from which every test of it comes out the same. */
  readonly ceilings = new Map<string, number>();
  private readonly ids = new Set<string>();
  private readonly seen = new Set<string>();
  /** Rules that fire in place of something that matters. */
  readonly overriding = new Set<Rule>();

  /** What else matters when a fact of each kind does. */
  private readonly follow: { readonly [K in FactKind]: (subject: Fact<K>["subject"], wish: Wish) => void } = {
    flag: () => {},
    count: () => {},
    running: () => {},
    at: () => {},
    visited: () => {},
    fighting: () => {},
    defeated: () => {},
    moves: () => {},
    extraMoves: () => {},
    ended: () => {},
    holder: (item) => this.track(item),
    held: (item) => this.track(item),
    here: (item) => this.track(item),
    in: ({ item, place }) => this.track(item, ...(place.kind === "item" ? [place] : [])),
    open: (item) => this.track(item),
    locked: (item) => this.track(item),
    on: (item) => this.track(item),
    worn: (item) => this.track(item),
    dark: (_, wish) => this.readDarkness(wish),
    whereabouts: (person) => this.meet(person),
    with: (person) => this.meet(person),
    hp: () => this.track(...this.world.items.filter(({ potent }) => potent)),
    gold: () => this.track(...this.world.items.filter(({ cost }) => cost !== null)),
    score: () => this.readEverything(),
  };

  constructor(
    private readonly game: Game,
    private readonly scope: Scope,
  ) {
    const { world } = game;
    this.world = world;
    this.changes = effectSourcesOf(world).flatMap(({ effects }) => effects.flatMap(({ changes }) => changes));
    const weight = world.items.reduce((sum, item) => sum + item.weight, 0);
    this.weightBinds = world.carry !== null && (world.wares.length > 0 || !isWithin(weight, world.carry));
    if (scope === "whole") this.readEverything();
    this.readGoal();
    this.readWays();
    for (let known = -1; known !== this.size; ) {
      known = this.size;
      for (const rule of world.rules) if (this.matters(rule)) this.readRule(rule);
      // Under the clock of actions anything at all may be the only way to pass a move.
      if (world.clock === "actions" && this.isTimed && !this.canAlwaysWait) this.readEverything();
    }
  }

  has({ id }: Fact): boolean {
    return this.total || this.ids.has(id);
  }

  /** Whether a condition that matters reads a fact of this kind. */
  reads(kind: FactKind): boolean {
    return this.readings.some(({ fact }) => fact.kind === kind);
  }

  /** Whether the passing of a move can change anything that matters. */
  get isTimed(): boolean {
    return (
      [...this.rules].some(({ trigger }) => trigger.kind === "every" || trigger.kind === "timer") ||
      [...this.people].some(({ route }) => route.length > 1) ||
      this.reads("running") ||
      this.reads("moves")
    );
  }

  private get canAlwaysWait(): boolean {
    const { format, actionRules, rulesByKey, enemies } = this.world;
    const taken = actionRules.size > 0 || rulesByKey.has("wait ") || rulesByKey.has("z ");
    return format > 1 && !taken && enemies.size === 0 && !this.world.rules.some(({ ask }) => ask);
  }

  private get size(): number {
    return this.seen.size + this.items.size + this.rules.size + this.overriding.size;
  }

  private readGoal(): void {
    const { goal, enemies, startingPack } = this.world;
    this.track(...goal);
    const harm = this.changes.some(({ fact, direction }) => fact.kind === "hp" && direction !== "raises");
    if (this.scope !== "painless" && (harm || enemies.size > 0)) {
      this.ids.add(fact("hp", null).id);
      this.follow.hp(null, "holds");
    }
    if (this.weightBinds) this.track(...startingPack);
    for (const { fact, direction } of this.changes) {
      // What is thrust on the hero takes up room, and a box that moves takes its contents along.
      if (fact.kind === "holder" && fact.subject.traits.holds) this.track(fact.subject);
      if (fact.kind === "held" && direction !== "lowers" && this.weightBinds) this.track(fact.subject);
    }
  }

  private readWays(): void {
    const { locations, rulesByKey, actionRules, bestiary } = this.world;
    const roaming =
      bestiary.length > 0 ||
      this.changes.some(({ fact, direction }) => fact.kind === "fighting" && direction !== "lowers");
    // A way that opens may lead a fleeing hero astray, or hide another way of the same name.
    const flight = roaming || locations.some(({ features }) => features.enemies.length > 0);

    for (const location of locations) {
      const { locks, exits, dark } = location.features;
      for (const { until, from } of locks) if (until) this.read(until, flight ? "either" : "holds", from);
      for (const { when, menu, door, cues } of exits) {
        this.read(when, "either", flight ? null : location);
        if (flight) this.read(menu, "either", null);
        if (door) this.track(door);
        for (const key of cues.flatMap(({ keys }) => keys)) this.override(key, location);
      }
      if (dark) this.readFact(fact("dark", null), "fails", null);
    }
    for (const key of rulesByKey.keys())
      if (key.startsWith("go ") || this.isBareVerb(key, actionRules.size > 0)) this.override(key, null);
    for (const rule of [...actionRules.values()].flat()) this.overriding.add(rule);
  }

  /** The rules under the key of a way or of a bare verb fire in its place. */
  private override(key: string, at: Location | null): void {
    const rules = this.world.rulesByKey.get(key)?.filter((rule) => worksAt(rule, at)) ?? [];
    for (const rule of rules) this.overriding.add(rule);
    // Such a rule is off while what it names is hidden.
    if (rules.length > 0 && this.world.phrases.get(key)?.nouns.length) this.readEverything();
  }

  private isBareVerb(key: string, anyVerb: boolean): boolean {
    const verb = BARE_VERBS.find((each) => key === `${each} `);
    return key === "z " || (verb ? isActive(verb) : anyVerb && key.endsWith(" "));
  }

  private readDarkness(wish: Wish): void {
    const { locations, items } = this.world;
    for (const location of locations) {
      const { dark } = location.features;
      if (dark) this.read(dark, wish, location);
    }
    for (const light of items.filter(({ traits }) => traits.light))
      this.readFact(fact("held", light), wish === "fails" ? "holds" : "either", null);
  }

  private readEverything(): void {
    if (this.total) return;
    this.total = true;
    this.track(...this.world.items);
    for (const person of this.world.people) this.meet(person);
    for (const condition of conditionsOfPlay(this.world)) this.read(condition, "either", null);
  }

  private meet(person: Person): void {
    if (this.people.has(person)) return;
    this.people.add(person);
    this.ids.add(fact("whereabouts", person).id);
    for (const condition of [person.when, person.follows ?? []].flat()) this.read(condition, "either", null);
  }

  private track(...items: Item[]): void {
    const { world } = this;
    for (const item of items) {
      if (this.items.has(item)) continue;
      this.items.add(item);
      for (const rule of overridesOf(this.game, item)) this.overriding.add(rule);
      for (const key of item.keys) this.readFact(fact("held", key), "holds", null);
      this.track(...namesakesOf(world, item));
      if (item.startsIn instanceof Item) this.track(item.startsIn);
      if (item.cost !== null && world.markets.length > 0) this.readFact(fact("gold", null), "holds", null);
      if (!world.nesting) continue;
      // A box can hide a thing or carry it, and all that is in it adds to its weight.
      this.track(...world.items.filter(({ traits }) => traits.holds));
      if (!item.traits.holds || !(this.weightBinds || item.traits.capacity !== null)) continue;
      this.track(...this.game.itemsOf(item.startingItems));
      for (const { fact } of this.changes) if (fact.kind === "in") this.track(fact.subject.item);
    }
  }

  /** Whether a change can bear on a win. */
  touches({ fact }: Change): boolean {
    if (VITAL.includes(fact.kind) || this.has(fact)) return true;
    const item = itemOf(fact);
    return item !== null && this.items.has(item);
  }

  private matters(rule: Rule): boolean {
    const interrupts = rule.ask !== null && rule.trigger.kind !== "command" && rule.trigger.kind !== "reply";
    return (
      this.total ||
      interrupts ||
      this.overriding.has(rule) ||
      this.rules.has(openerOf(rule)) ||
      changesIn(rule).some((change) => this.touches(change))
    );
  }

  private readRule(rule: Rule): void {
    const { world } = this;
    const { trigger } = rule;
    const wish = this.wishFor(rule);
    if (this.seen.has(`rule ${rule.index} ${wish}`)) return;
    this.seen.add(`rule ${rule.index} ${wish}`);
    this.rules.add(rule).add(openerOf(rule));
    const at = trigger.kind === "reply" ? null : locationOfRule(rule);
    this.read(rule.when, wish, at);
    if (this.overriding.has(rule)) for (const { when } of rule.otherwise) this.read(when, "either", at);
    if (rule.person) this.meet(rule.person);
    if (trigger.kind === "timer") this.ids.add(fact("running", trigger.timer).id);
    if (trigger.kind !== "command") return;
    const rivals = rivalsOf(world, rule);
    if (this.overriding.has(rule) || rivals.every((some) => some.length > 0))
      for (const rival of rivals.flat()) this.overriding.add(rival);
    const nouns = trigger.cues.flatMap(({ keys }) => world.phrases.get(keys[0])?.nouns.flat() ?? []);
    for (const { name } of nouns) {
      this.track(...world.items.filter((item) => item.name === name));
      for (const person of world.people) if (person.name === name) this.meet(person);
      for (const { features } of world.locations)
        for (const scenery of features.dark ? features.scenery : [])
          if (scenery.name === name) this.read(scenery.when, "either", null);
    }
  }

  /** A rule that is typed by choice is welcome. One that only refuses or kills is not. Any other may be either. */
  private wishFor(rule: Rule): Wish {
    const { kind } = rule.trigger;
    if (kind === "reply") return this.wishFor(openerOf(rule)) === "holds" ? "holds" : "either";
    if (kind === "command" && !this.overriding.has(rule)) return "holds";
    const harmsOnly = rule.then.every(
      (effect) => endingOf(effect)?.result === "lose" || !effect.changes.some((each) => this.touches(each)),
    );
    return harmsOnly && !rule.once && !rule.ask && rule.otherwise.length === 0 ? "fails" : "either";
  }

  private read(condition: Condition, wish: Wish, at: Location | null): void {
    for (const [{ fact, min, max }, positive] of testsIn(condition)) {
      const rising = max === Infinity;
      this.ceilings.set(fact.id, Math.max(this.ceilings.get(fact.id) ?? -Infinity, rising ? min : max + 1));
      const oneSided = wish !== "either" && (rising || min === -Infinity);
      const more = (rising === positive) === (wish === "holds");
      this.readFact(fact, oneSided ? (more ? "holds" : "fails") : "either", at);
    }
  }

  private readFact<K extends FactKind>(read: Fact<K>, wish: Wish, at: Location | null): void {
    const id = `${read.id} ${wish} ${at?.index}`;
    if (this.seen.has(id)) return;
    this.seen.add(id);
    this.ids.add(read.id);
    this.readings.push({ fact: read as Fact, more: wish === "holds", at });
    this.follow[read.kind](read.subject, wish);
  }
}

/** The item that a fact is about, if it is about one. */
export function itemOf(fact: Fact): Item | null {
  const subject = fact.kind === "in" ? fact.subject.item : fact.subject;
  return subject instanceof Item ? subject : null;
}

const BARE_VERBS = ["wait", "attack", "fight", "run", "market", "leave", "back"] as const;

const byHandle = remembered((items: World["items"]) => groupBy(items, ({ handle }) => handle));

/** The other items that share this one's name. */
export function namesakesOf({ items }: World, item: Item): Item[] {
  return (byHandle(items).get(item.handle) ?? []).filter((other) => other !== item);
}
