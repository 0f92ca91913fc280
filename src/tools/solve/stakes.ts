import type { Command } from "../../engine/commands/command.js";
import { keysOf } from "../../engine/handlers/dispatch.js";
import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import { type Condition, type Effect, effectsOf, placeOf, type Rule } from "../../engine/rules/rule.js";
import { STEP_KEYS } from "../../engine/places/ways.js";
import type { World } from "../../engine/world.js";
import type { Chart } from "./chart.js";
import { type Deed, factsOf, placesAfter, testsIn } from "./logic.js";

/** A condition that matters, with the place where it is tested if there is only one. */
export interface Check {
  readonly when: Condition;
  readonly place: Location | null;
  readonly rule: Rule | null;
}

export interface Outlook {
  /** Commands that can only do harm count too. */
  readonly blunders?: boolean;
  /** Potions, gear and healing are left out, for a search that makes the hero's HP what it likes. */
  readonly painless?: boolean;
}

const BARE_VERBS = ["attack", "fight", "run", "market", "leave"];
const GEAR_VERBS = ["drink", "equip", "unequip"] as const;

/**
 * What can bear on winning, found by working back from the goal, the doors and the endings.
 * The rest is scenery: it is left out of a state's key, and its commands are never tried.
 */
export class Stakes {
  /** Facts that some condition needs to hold, and facts that some condition needs not to. */
  readonly wanted = new Set<string>();
  readonly unwanted = new Set<string>();
  readonly rules = new Set<Rule>();
  readonly checks: Check[] = [];
  /** Where a battle can happen; null for anywhere. */
  readonly arenas: ReadonlySet<Location> | null;
  readonly fights: boolean;
  private readonly world: World;
  /** Whether HP can be lost, so that what keeps it up matters. */
  readonly painful: boolean;
  /** Each rule is weighed again if it turns out to stand in the way of a rule or a verb. */
  private readonly weighed = new Set<string>();

  constructor(
    readonly chart: Chart,
    private readonly outlook: Outlook,
  ) {
    const { world, deeds } = chart;
    this.world = world;
    const homes = deeds.filter(({ enemy }) => enemy).map(({ places }) => places);
    this.arenas = homes.includes(null) ? null : new Set(homes.flatMap((places) => places ?? []));
    this.fights = this.arenas?.size !== 0;
    const hurts = deeds.some(({ effects }) => effects.some(({ kind }) => kind === "hurt"));
    this.painful = !outlook.painless && (this.fights || hurts);
    this.weighGround();
    for (let size = -1; size !== this.size; ) {
      size = this.size;
      this.weighItems();
      this.weighRules();
    }
  }

  tracks(fact: string): boolean {
    return this.wanted.has(fact) || this.unwanted.has(fact);
  }

  get items(): Item[] {
    return this.world.items.filter(({ id }) => this.tracks(`item ${id}`));
  }

  /** The rules that may stand in for taking or dropping an item. */
  guards(item: Item): Rule[] {
    return this.rulesFor([
      { verb: "take", item },
      { verb: "drop", item },
    ]);
  }

  matters(effect: Effect): boolean {
    if (effect.kind === "score") return false;
    if (effect.kind === "heal") return this.painful;
    if (effect.kind === "moves") return this.world.moves !== null;
    const facts = factsOf(effect);
    return facts.length === 0 || "enemy" in effect || facts.some((fact) => this.tracks(fact));
  }

  private helps(effect: Effect): boolean {
    if (!this.matters(effect)) return false;
    if (this.outlook.blunders) return true;
    const among = (facts: Set<string>): boolean => factsOf(effect).some((fact) => facts.has(fact));
    switch (effect.kind) {
      case "end":
        return effect.ending.result === "win";
      case "hurt":
        return false;
      case "moves":
        return effect.amount > 0;
      case "set":
        return among(this.wanted);
      case "clear":
      case "remove":
        return among(this.unwanted);
      case "add":
      case "gold":
        return among((effect.kind === "add" ? effect.by : effect.amount) > 0 ? this.wanted : this.unwanted);
      default:
        return true;
    }
  }

  private get size(): number {
    return this.wanted.size + this.unwanted.size + this.weighed.size;
  }

  private weighGround(): void {
    const { world, chart, arenas } = this;
    for (const { id } of world.goal) this.wanted.add(`item ${id}`);
    for (const place of world.locations) {
      const links = chart.spotsOf(place).flatMap((spot) => chart.linksFrom(spot));
      for (const { to, when, shared } of links) {
        // An open door beside a battle is one more way that a fleeing hero may bolt.
        const embattled = !arenas || arenas.has(place) || arenas.has(chart.placeAt(to) as Location);
        this.note(when, place, null, shared || embattled);
        if (embattled) this.note(when, chart.placeAt(to), null, true);
      }
      if (!arenas || arenas.has(place))
        for (const { menu } of place.features.exits) this.note(menu, place, null, true);
      if (place.features.market) this.wanted.add("gold");
    }
  }

  private weighItems(): void {
    const { world, chart, wanted, unwanted } = this;
    const sells = world.locations.some(({ features }) => features.market);
    const ballast = world.carry !== null && chart.deeds.some((deed) => this.rewardsFullHands(deed));
    const handles = new Set(this.items.map(({ handle }) => handle));
    const seen = new Set<string>();
    const twins = new Set(
      world.items.map(({ handle }) => handle).filter((handle) => seen.has(handle) || !seen.add(handle)),
    );
    for (const item of world.items) {
      const fact = `item ${item.id}`;
      const useful = (item.potent && this.painful) || (sells && item.cost !== null);
      const clings = world.carry !== null && this.rulesFor([{ verb: "drop", item }]).length > 0;
      if (useful || ballast || clings || handles.has(item.handle)) wanted.add(fact);
      if (clings || (twins.has(item.handle) && wanted.has(fact))) unwanted.add(fact);
    }
  }

  /** Whether a gift may do better on the floor than in hand, with no chance to drop it first. */
  rewardsFullHands(deed: Deed): boolean {
    const { rule, effects } = deed;
    const hurried =
      rule?.trigger.kind !== "command" ||
      effects.some(({ kind }) => ["teleport", "fight", "rout"].includes(kind));
    const atTarget = ({ target }: Item): boolean => !!target && (placesAfter(deed)?.includes(target) ?? true);
    const isTouchy = (item: Item): boolean =>
      this.unwanted.has(`item ${item.id}`) || this.isSought(item) || atTarget(item);
    return hurried && effects.some((effect) => effect.kind === "give" && effect.items.some(isTouchy));
  }

  private isSought(item: Item): boolean {
    return this.checks.some(({ when }) =>
      testsIn(when).some(([test]) => test.kind === "here" && test.items.includes(item)),
    );
  }

  private weighRules(): void {
    const { world } = this;
    const keys = [...Object.values(STEP_KEYS), ...BARE_VERBS.map((verb) => `${verb} `)];
    for (const { features } of world.locations) {
      for (const { cues } of features.exits) keys.push(...cues.flatMap((cue) => cue.keys));
    }
    const builtIns = new Set(keys.flatMap((key) => world.rulesByKey.get(key) ?? []));
    for (const item of this.items) {
      const verbs = [
        ...(item.potent ? GEAR_VERBS : []),
        ...(item.cost === null ? [] : (["buy", "sell"] as const)),
      ];
      const uses = this.rulesFor(verbs.map((verb) => ({ verb, item, hero: 0 })));
      for (const rule of [...this.guards(item), ...uses]) builtIns.add(rule);
    }
    const rivals = new Set([...this.rules].flatMap((rule) => this.rivals(rule)));
    for (const rule of world.rules) {
      const forced = rule.trigger.kind !== "command";
      const burdens = ({ kind }: Effect): boolean => kind === "give" && world.carry !== null;
      const counts = forced
        ? rule.ask !== null || rule.then.some((effect) => this.matters(effect) || burdens(effect))
        : effectsOf(rule).some((effect) => this.helps(effect));
      const usurps = builtIns.has(rule) || rivals.has(rule);
      if (!counts && !usurps) continue;
      const standing = builtIns.has(rule) ? 2 : usurps ? 1 : 0;
      if (this.weighed.has(`${rule.index} ${standing}`)) continue;
      this.weighed.add(`${rule.index} ${standing}`);
      this.note(rule.when, placeOf(rule), rule, forced || usurps);
      // An `else` takes the place of a built-in verb, too.
      if (builtIns.has(rule)) for (const { when } of rule.otherwise) this.note(when, rule.at, null, true);
      this.rules.add(rule);
    }
  }

  /** Earlier rules that may answer a rule's command in its place. */
  private rivals(rule: Rule): Rule[] {
    if (rule.trigger.kind !== "command") return [];
    return rule.trigger.cues
      .flatMap(({ keys }) => this.world.rulesByKey.get(keys[0]) ?? [])
      .filter(({ index, at }) => index < rule.index && (!at || !rule.at || at === rule.at));
  }

  private rulesFor(commands: Command[]): Rule[] {
    return commands.flatMap(keysOf).flatMap((key) => this.world.rulesByKey.get(key) ?? []);
  }

  /** With `eitherWay`, the player may want the condition to fail. */
  private note(when: Condition, place: Location | null, rule: Rule | null, eitherWay: boolean): void {
    const tests = testsIn(when);
    if (tests.length > 0) this.checks.push({ when, place, rule });
    for (const [test, wanted] of tests) {
      for (const fact of factsOf(test)) {
        if (wanted || eitherWay) this.wanted.add(fact);
        if (!wanted || eitherWay) this.unwanted.add(fact);
      }
    }
  }
}
