import { type EnemyKind, placedByPlan } from "../../engine/battle/enemy-kind.js";
import { FIXED_SEED, Game } from "../../engine/game.js";
import { pushTo } from "../../engine/grouping.js";
import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Person } from "../../engine/model/person.js";
import type { Geography, Link, Place } from "../../engine/places/geography.js";
import { isWalled, lastingLinks } from "../../engine/places/room-graph.js";
import { ALWAYS, type Condition, not, verdictOn } from "../../engine/rules/condition.js";
import type { Change } from "../../engine/rules/effect.js";
import { effectSourcesOf, locationOfRule } from "../../engine/rules/effect-sources.js";
import { type Fact, fact } from "../../engine/rules/facts.js";
import type { Rule } from "../../engine/rules/rule.js";
import { conditionToPass } from "../../engine/rules/world-conditions.js";
import { blankState } from "../../engine/state.js";
import { isWithin } from "../../engine/things/whereabouts.js";
import type { Ending, World } from "../../engine/world.js";
import { Fixpoint } from "./fixpoint.js";
import { Played } from "./played.js";

/** A place is reached when it is visited, an item when it can be handled, a rule when it fires, and so on. */
type Target = Location | Item | Person | EnemyKind | Rule | Ending;
type Range = readonly [low: number, high: number];

const ANY: Range = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/**
 * What could ever happen in a world if nothing were used up or undone. It errs only towards the possible,
 * so whatever it rules out happens in no game. A kind of fact that it does not know may have any value.
 */
export class Reachability {
  readonly geography: Geography;
  readonly lights: readonly Item[];
  /** By the location that they lead to: the links that the hero can come up to, and that may be shut. */
  readonly approaches = new Map<Location, Link[]>();
  private readonly fixpoint = new Fixpoint();
  private readonly reached = new Set<Target | Place>();
  /** By fact: the least and the most that it is set to, and what can be taken from it and added to it. */
  private readonly changes = new Map<string, { low: number; high: number; less: number; more: number }>();
  /** Items that come to hand without being lifted. */
  private readonly carried = new Set<Item>();
  private readonly beginning: Game;

  /** `trusting` takes every condition to hold, for a world.yaml that was read only in part. */
  constructor(
    private readonly world: World,
    private readonly trusting = false,
    hidden: ReadonlyMap<Rule, Rule> = new Map(),
    private readonly played = new Played(world),
  ) {
    this.geography = world.geography ?? new Game(world).geography;
    this.beginning = new Game(world, { state: blankState(FIXED_SEED, this.geography) });
    this.lights = world.items.filter(({ traits }) => traits.light);
    if (world.start) this.walk(this.geography.start);
    this.addContents();
    this.addPlayed();
    for (const rule of world.rules) if (!hidden.has(rule)) this.reachWhen(rule, () => this.canFire(rule));
    for (const source of effectSourcesOf(world)) {
      const once = source.kind === "rule" && source.rule.once;
      this.after(source.kind === "enemy" ? source.enemy : source.rule, () => {
        for (const { changes } of source.effects) for (const change of changes) this.allow(change, once);
      });
    }
    this.fixpoint.settle();
  }

  reaches(target: Target): boolean {
    if (!this.reached.has(target)) this.fixpoint.read(target);
    return this.reached.has(target);
  }

  canHold(condition: Condition): boolean {
    if (this.trusting || condition === ALWAYS) return true;
    const verdict = verdictOn(condition, ({ fact, min, max }) => {
      const [low, high] = this.rangeOf(fact);
      return high < min || low > max ? false : low >= min && high <= max ? true : null;
    });
    return verdict !== false;
  }

  /** The values that a fact can have, and perhaps more. */
  rangeOf(about: Fact): Range {
    const maybe = (possible: boolean): Range => [0, Number(possible)];
    switch (about.kind) {
      case "flag":
      case "running":
        return maybe(this.byEffects(about)[1] > 0);
      case "count": {
        const [[low, high], meter] = [this.byEffects(about), this.world.meters.get(about.subject)];
        return meter ? [Math.max(0, low), Math.min(meter.max ?? high, high)] : [low, high];
      }
      case "at":
      case "visited":
      case "with":
      case "fighting":
      case "defeated":
        return maybe(this.reaches(about.subject));
      case "here":
        return maybe(this.isFound(about.subject));
      case "held":
        return maybe(this.canCarry(about.subject));
      case "locked":
        return about.subject.keys.some((key) => this.reaches(key)) ? [0, 1] : this.byEffects(about);
      case "open":
      case "on":
      case "worn": {
        const free = about.kind !== "open" || this.rangeOf(fact("locked", about.subject))[0] <= 0;
        return maybe(this.byEffects(about)[1] > 0 || (free && this.reaches(about.subject)));
      }
      default:
        return ANY;
    }
  }

  /** Whether the hero can be where an item is, even if a lid or the dark hides it. */
  isFound(item: Item): boolean {
    const { startsIn } = item;
    if (this.reaches(item) || startsIn === "hero") return true;
    return startsIn !== null && (startsIn.kind === "item" ? this.isFound(startsIn) : this.reaches(startsIn));
  }

  canCarry(item: Item): boolean {
    const { startsIn, weight, traits } = item;
    this.fixpoint.read(item);
    const loose = !traits.fixed || this.byEffects(fact("held", item))[1] > 0;
    if (this.carried.has(item) || (loose && this.reaches(item) && isWithin(weight, this.world.carry)))
      return true;
    return startsIn === "hero" || (startsIn?.kind === "item" && this.canCarry(startsIn));
  }

  canSeeIn({ features: { dark } }: Location): boolean {
    const shines = (item: Item): boolean => this.isFound(item) && this.rangeOf(fact("on", item))[1] > 0;
    return !dark || this.canHold(not(dark)) || this.lights.some(shines);
  }

  private canFire(rule: Rule): boolean {
    const { trigger, at, person, when } = rule;
    const needed = [at, locationOfRule(rule), person, trigger.kind === "reply" ? trigger.to : null];
    const timed =
      trigger.kind !== "timer" || this.trusting || this.rangeOf(fact("running", trigger.timer))[1] > 0;
    return timed && needed.every((each) => !each || this.reaches(each)) && this.canHold(when);
  }

  private reach(target: Target): void {
    if (this.reached.size < this.reached.add(target).size) this.fixpoint.changed(target);
  }

  private reachWhen(target: Target, test: () => boolean): void {
    this.fixpoint.when(test, () => this.reach(target));
  }

  private after(target: Target, then: () => void): void {
    this.fixpoint.when(() => this.reaches(target), then);
  }

  /** Goes as far as can be gone with no condition, and waits at the rest. */
  private walk(first: Place): void {
    const due = [first];
    for (let place = due.pop(); place; place = due.pop()) {
      if (this.reached.size === this.reached.add(place).size) continue;
      this.reach(place.location);
      for (const link of lastingLinks(this.geography, place)) {
        const [{ to }, condition] = [link, conditionToPass(link)];
        const goOn = (): void => this.walk(to);
        if (condition === ALWAYS) due.push(to);
        else this.fixpoint.when(() => !isWalled(link) && this.canHold(condition), goOn);
        if (condition !== ALWAYS) pushTo(this.approaches, to.location, link);
      }
    }
  }

  /** What lies, lives or is sold in each place. A lettered map is taken to have all that its squares can. */
  private addContents(): void {
    const { world } = this;
    const { items, wares, lurkers, bestiary, boss, party, hero, floorPlans } = world;
    const loot = floorPlans.flatMap((plan) => [plan, ...plan.vaults].flatMap((each) => each.loot.flat()));
    const packed = [hero, ...(party?.roster ?? []), ...(party?.members ?? [])].flatMap(({ pack }) => pack);
    for (const item of [...world.startingPack, ...this.beginning.itemsOf(packed)]) {
      this.carried.add(item);
      this.reach(item);
    }
    const anywhere = [
      ...lurkers,
      ...bestiary,
      ...placedByPlan(world),
      ...loot,
      ...(world.start ? [] : wares),
    ];
    for (const each of [...anywhere, boss]) if (each) this.reach(each);
    for (const item of items) {
      const from = item.startsIn;
      if (!from || from === "hero") continue;
      const isOpen = (): boolean =>
        from.kind === "item" ? this.trusting || this.rangeOf(fact("open", from))[1] > 0 : this.canSeeIn(from);
      this.reachWhen(item, () => this.reaches(from) && isOpen());
    }
    for (const location of world.locations) {
      const { enemies, people, doors, market } = location.features;
      const stock = market === "wares" ? wares : this.beginning.itemsOf(market ?? []);
      const all = [...enemies, ...people, ...doors, ...stock];
      if (all.length > 0) this.after(location, () => all.map((each) => this.reach(each)));
    }
  }

  private addPlayed(): void {
    for (const rule of this.played.fired) this.reach(rule);
    for (const { state, itemsHere, itemsHeld, enemies } of this.played.games) {
      if (this.world.start) this.walk(state.place);
      for (const item of itemsHeld) this.carried.add(item);
      const endings = this.world.endings.filter(({ id }) => id === state.ending);
      for (const each of [...itemsHere, ...itemsHeld, ...endings, ...enemies.map(({ kind }) => kind)])
        this.reach(each);
    }
  }

  private allow({ fact: changed, direction, by, to }: Change, once: boolean): void {
    const { kind, subject } = changed;
    if ((kind === "holder" || kind === "whereabouts") && to !== -1) this.reach(subject);
    if (direction !== "lowers") {
      if (kind === "at") this.walk(this.geography.placeOf(subject));
      else if (kind === "visited" || kind === "fighting" || kind === "defeated" || kind === "ended")
        this.reach(subject);
      else if (kind === "in" && subject.place.kind === "item") {
        this.carried.add(subject.item);
        this.fixpoint.changed(subject.item);
      }
    }
    const known = this.changes.get(changed.id) ?? { low: ANY[1], high: ANY[0], less: 0, more: 0 };
    const most = once && by !== undefined ? Math.abs(by) : ANY[1];
    if (to !== undefined) [known.low, known.high] = [Math.min(known.low, to), Math.max(known.high, to)];
    if (to === undefined && direction !== "raises") known.less += most;
    if (to === undefined && direction !== "lowers") known.more += most;
    this.changes.set(changed.id, known);
    this.fixpoint.changed(changed.id);
  }

  /** The values that a fact starts with, that effects give it, or that it had in play. */
  private byEffects(about: Fact): Range {
    this.fixpoint.read(about.id);
    const first = about.value(this.beginning);
    const { low = first, high = first, less = 0, more = 0 } = this.changes.get(about.id) ?? {};
    const seen = this.played.valuesOf(about);
    return [Math.min(Math.min(first, low) - less, ...seen), Math.max(Math.max(first, high) + more, ...seen)];
  }
}
