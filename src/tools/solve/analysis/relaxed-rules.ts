import { type EnemyKind, placedByPlan } from "../../../engine/battle/enemy-kind.js";
import type { Game } from "../../../engine/game.js";
import { get } from "../../../engine/int-map.js";
import type { Location } from "../../../engine/model/location.js";
import type { Person } from "../../../engine/model/person.js";
import { type Condition, not, testsIn } from "../../../engine/rules/condition.js";
import { type Change, destinationOf, endingOf } from "../../../engine/rules/effect.js";
import { type EffectSource, effectSourcesOf, locationOfRule } from "../../../engine/rules/effect-sources.js";
import { fact } from "../../../engine/rules/facts.js";
import type { Rule } from "../../../engine/rules/rule.js";
import { triesLeft } from "../../../engine/rules/triggers.js";
import { locationOf } from "../../../engine/things/people.js";
import type { World } from "../../../engine/world.js";
import type { GraphNode } from "./and-or-graph.js";
import { blockersOf, rivalsOf } from "./overrides.js";
import type { PlaceGraph } from "./place-graph.js";
import { RelaxedFacts } from "./relaxed-facts.js";
import { type Measure, RelaxedGame } from "./relaxed-game.js";
import { RelaxedItems } from "./relaxed-items.js";
import { resourcesOf } from "./resources.js";

/** A change that some source of effects can make. */
export interface Cause {
  readonly source: EffectSource;
  readonly change: Change;
  /** Where the hero is as it is made; null if that is not known. */
  readonly at: Location | null;
  /** Where the source is set off, which a question or an earlier effect may take the hero from. */
  readonly usuallyAt: Location | null;
}

/** Builds the relaxed game of a world, from the win backwards: the ways, the rules, the enemies and the people. */
export class RelaxedRules {
  readonly world: World;
  readonly model: RelaxedGame;
  readonly facts: RelaxedFacts;
  readonly items: RelaxedItems;
  /** By the id of the fact. */
  private readonly causes = new Map<string, Cause[]>();

  constructor(
    readonly game: Game,
    places: PlaceGraph,
    measure: Measure = "effort",
  ) {
    this.world = game.world;
    this.model = new RelaxedGame(places, measure);
    for (const source of effectSourcesOf(this.world)) this.addCauses(source);
    this.facts = new RelaxedFacts(this);
    this.items = new RelaxedItems(this);
    this.addWays();
    for (const win of new Set(this.wins())) this.model.graph.join(this.model.win, win);
    this.model.resources = resourcesOf(this);
    this.model.finish();
  }

  causesOf({ id }: { readonly id: string }): readonly Cause[] {
    return this.causes.get(id) ?? [];
  }

  /** The effects of this source can be set off. */
  setOff(source: EffectSource): GraphNode {
    if (source.kind === "enemy")
      return source.enemy.abilities
        ? this.model.likely(this.beaten(source.enemy))
        : this.beaten(source.enemy);
    const { rule } = source;
    if (!rule.ask || (rule.trigger.kind === "reply" && rule.ask.choices.length > 0))
      return this.triggered(rule);
    return this.model.define(`${source.kind} ${rule.index}`, () => [
      this.model.event(null, [this.asked(rule)], { rule }),
    ]);
  }

  beaten(enemy: EnemyKind): GraphNode {
    const { model, facts } = this;
    return model.define(`beaten ${enemy.id}`, () => [
      model.event(null, [facts.isTrue(fact("fighting", enemy))], {
        command: { verb: "fight" },
        gold: enemy.gold,
      }),
      ...this.causesOf(fact("defeated", enemy)).map(({ source }) => this.setOff(source)),
    ]);
  }

  /** The ways to run into an enemy, but for effects. */
  encounters(enemy: EnemyKind): GraphNode[] {
    const { model, world } = this;
    const roams =
      world.boss === enemy ||
      world.lurkers.includes(enemy) ||
      world.bestiary.includes(enemy) ||
      placedByPlan(world).has(enemy);
    const homes = world.locations.filter(({ features }) => features.enemies.includes(enemy));
    const meetings = homes.map((home) =>
      model.event(model.at(home), [model.now((game) => game.enemiesIn(home).includes(enemy))], {}),
    );
    return roams ? [...meetings, model.assumed] : meetings;
  }

  /** The hero is in the same location as a person; in that one, if it is given. */
  together(person: Person, at: Location | null): GraphNode {
    const { model } = this;
    return model.define(`together ${person.index} ${at?.index}`, (node) => {
      if (at) {
        const led = person.follows
          ? model.all([this.together(person, null), this.facts.need(person.follows, null)])
          : model.never;
        const sent = this.causesOf(fact("whereabouts", person)).filter(
          ({ change }) => (change.to ?? at.index) === at.index,
        );
        const passing =
          person.route.length > 1 && person.route.includes(at)
            ? model.event(model.at(at), [], { meet: person })
            : model.never;
        model.givenIf(node, (game) => locationOf(game, person) === at);
        return [led, passing, ...sent.map(({ source }) => this.setOff(source))];
      }
      model.givenIf(node, (game) => locationOf(game, person) === game.location);
      const found = model.graph.add("any");
      model.onEvaluate((game) => {
        const location = locationOf(game, person);
        if (location) model.locate(found, location);
      });
      const meet = (locator: GraphNode): GraphNode => model.event(locator, [], { meet: person });
      if (this.homeOf(person)) return [meet(found)];
      const sent = this.causesOf(fact("whereabouts", person)).map(({ source, change: { to } }) => {
        const location = this.world.locations[to ?? -1];
        return to === -1
          ? model.never
          : model.all([this.setOff(source), location ? model.at(location) : model.always]);
      });
      // A follower has been with the hero already, or is still where they were.
      return [meet(found), ...person.route.map((location) => meet(model.at(location))), ...sent];
    });
  }

  /** Where a person is who never moves. */
  private homeOf(person: Person): Location | null {
    const moves =
      person.route.length > 1 || person.follows || this.causesOf(fact("whereabouts", person)).length > 0;
    return moves ? null : (person.route[0] ?? null);
  }

  /** The one location where a condition can hold, if that is plain. */
  private locationIn(condition: Condition): Location | null {
    if (condition.kind === "all")
      return condition.conditions.map((part) => this.locationIn(part)).find(Boolean) ?? null;
    if (condition.kind !== "test" || condition.min < 1) return null;
    const { kind, subject } = condition.fact;
    return kind === "at" ? subject : kind === "with" ? this.homeOf(subject) : null;
  }

  private locationOf(rule: Rule): Location | null {
    return locationOfRule(rule) ?? (rule.person && this.homeOf(rule.person)) ?? this.locationIn(rule.when);
  }

  private addCauses(source: EffectSource): void {
    let at =
      source.kind === "enemy" || source.rule.ask || source.rule.gift.length > 0
        ? source.at
        : this.locationOf(source.rule);
    for (const { changes } of source.effects) {
      for (const change of changes) {
        const { id } = change.fact;
        this.causes.set(id, [
          ...(this.causes.get(id) ?? []),
          { source, change, at, usuallyAt: source.kind === "enemy" ? null : this.locationOf(source.rule) },
        ]);
      }
      // These set off other effects, which may take the hero anywhere.
      if (changes.some(({ fact }) => ["at", "defeated", "moves"].includes(fact.kind))) at = null;
    }
  }

  private asked(rule: Rule): GraphNode {
    const { model } = this;
    return model.define(`asked ${rule.index}`, (node) => {
      model.givenIf(node, ({ state }) => state.riddles.includes(rule.index));
      return [this.triggered(rule)];
    });
  }

  /** The rule's trigger comes while it can fire. */
  private triggered(rule: Rule): GraphNode {
    const { model, facts, world } = this;
    const { trigger, person } = rule;
    return model.define(`triggered ${rule.index}`, () => {
      const at = this.locationOf(rule);
      const parts = [rule.chance > 0 ? facts.need(rule.when, at) : model.never];
      if (rule.once || rule.ask)
        parts.push(model.now((game) => !get(game.state.fired, rule.index) && triesLeft(game, rule) !== 0));
      if (person) parts.push(this.together(person, at));
      if (trigger.kind === "reply") parts.push(this.asked(trigger.to));
      if (trigger.kind === "timer") parts.push(facts.isTrue(fact("running", trigger.timer)));
      if (trigger.kind === "command") {
        const clear = (rivals: Rule[]): GraphNode =>
          model.all(rivals.filter(({ once }) => !once).map(({ when }) => facts.need(not(when), at)));
        parts.push(model.likely(...rivalsOf(world, rule).map(clear)));
        const words = world.phrases.get(trigger.cues[0]?.keys[0] ?? "")?.action ?? [];
        const general = blockersOf(world, [], words).filter(
          ({ rule: other }) => other.index < rule.index && (!other.at || other.at === at),
        );
        parts.push(...general.map(({ when }) => model.likely(facts.need(not(when), at))));
        const hasNouns = trigger.cues.every(({ keys }) => world.phrases.get(keys[0])?.nouns.length);
        if (at && hasNouns) parts.push(model.likely(this.items.lit(at)));
      }
      const destination = rule.then.map(destinationOf).findLast(Boolean);
      const gold = rule.then
        .flatMap(({ changes }) => changes)
        .reduce((sum, { fact, by = 0 }) => sum + (fact.kind === "gold" ? by : 0), 0);
      const leadsTo = destination ? this.game.geography.placeOf(destination).index : undefined;
      return [model.event(at && model.at(at), parts, { rule, leadsTo, gold })];
    });
  }

  private addWays(): void {
    const { model, facts, world } = this;
    const { from, to, gates } = model.places;
    const entries = new Map<GraphNode, Set<GraphNode>>();
    const enter = (place: number, way: GraphNode): void => {
      const region = model.region(place);
      if (way !== model.never) entries.set(region, (entries.get(region) ?? new Set()).add(way));
    };
    model.region(this.game.state.place.index);
    for (const [edge, into] of to.entries()) {
      const start = from[edge] as number;
      const gate = gates.get(edge);
      const parts =
        gate?.hazards
          .filter(({ when }) => !this.comesAndGoes(when))
          .map(({ when, at }) => model.likely(facts.need(not(when), at.location))) ?? [];
      if (gate) parts.push(facts.need(gate.needs, gate.from.location));
      const by = model.places.by[edge];
      if (typeof by === "object" && by.door) parts.push(this.items.opensOnTheWay(by.door));
      if (parts.length > 0) model.passes.set(edge, model.all(parts));
      if (model.region(start) === model.region(into)) continue;
      const way = model.event(model.atSite([start]), parts);
      if (model.measure === "moves") way.price = 1;
      enter(into, way);
    }
    for (const location of world.locations) {
      const { index } = this.game.geography.placeOf(location);
      model.region(index);
      for (const { source, change } of this.causesOf(fact("at", location)))
        if (change.direction !== "lowers") enter(index, this.setOff(source));
    }
    for (const [region, ways] of entries) {
      for (const way of ways) model.graph.join(region, way);
      for (const node of [region, ...ways]) model.gates.add(node);
    }
  }

  /** Whether time alone moves something that a condition reads both up and down, as it does a patrol. */
  private comesAndGoes(condition: Condition): boolean {
    return testsIn(condition).some(([{ fact }]) =>
      ["raises", "lowers"].every((other) =>
        this.causesOf(fact).some(
          ({ source, change }) =>
            source.kind === "rule" && source.rule.trigger.kind === "every" && change.direction !== other,
        ),
      ),
    );
  }

  private wins(): GraphNode[] {
    const { model, world, game } = this;
    const ruled = effectSourcesOf(world).filter(({ effects }) =>
      effects.some((effect) => endingOf(effect)?.result === "win"),
    );
    const goals: GraphNode[] = [];
    const finish = [...game.geography.withTerrain("finish")].map(({ index }) => index);
    if (finish.length > 0) goals.push(model.event(model.atSite(finish), [], {}));
    if (world.boss)
      goals.push(...this.causesOf(fact("defeated", world.boss)).map(({ source }) => this.setOff(source)));
    if (world.boss && this.causesOf(fact("fighting", world.boss)).length > 0) goals.push(model.assumed);
    if (world.goal.length > 0) goals.push(model.all(world.goal.map((item) => this.items.delivered(item))));
    return [...ruled.map((source) => this.setOff(source)), ...goals];
  }
}
