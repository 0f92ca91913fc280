import type { Command } from "../../../engine/commands/command.js";
import { actionOf, keysOf } from "../../../engine/commands/commands.js";
import { Armor, Item, type ItemState } from "../../../engine/model/item.js";
import type { Location } from "../../../engine/model/location.js";
import { not } from "../../../engine/rules/condition.js";
import { type Fact, fact } from "../../../engine/rules/facts.js";
import { holderOf, isIn } from "../../../engine/things/whereabouts.js";
import type { GraphNode } from "./and-or-graph.js";
import { blockersOf } from "./overrides.js";
import { timesOf } from "./relaxed-facts.js";
import type { RelaxedGame } from "./relaxed-game.js";
import type { RelaxedRules } from "./relaxed-rules.js";
import { purchasesOf } from "./relaxed-trade.js";

/** Where an effect puts an item. Null is somewhere that its description does not say. */
interface Delivery {
  readonly done: GraphNode;
  readonly times: number;
  readonly to: Location | Item | "hero" | null;
}

/** The relaxed game's nodes for items: getting to them, carrying and handling them. */
export class RelaxedItems {
  private readonly model: RelaxedGame;
  private readonly boxes: readonly Item[];
  /** An item may turn up anywhere, by a verb that is not modelled. */
  readonly strays: boolean;
  /** A rule that may or may not fire can let a command past one that would refuse it. */
  private readonly leaky: boolean;

  constructor(private readonly rules: RelaxedRules) {
    const { world } = rules;
    this.model = rules.model;
    this.boxes = world.items.filter(({ traits }) => traits.holds);
    this.strays = rules.facts.isOpenEnded("holder");
    this.leaky = world.rules.some(({ trigger, chance }) => trigger.kind === "command" && chance < 1);
  }

  /** The hero can see in this location. */
  lit(location: Location): GraphNode {
    const { model, rules } = this;
    const { dark } = location.features;
    if (!dark) return model.always;
    const shines = (light: Item): GraphNode =>
      model.all([
        rules.facts.isTrue(fact("on", light)),
        model.any([this.held(light), this.placed(light, location)]),
      ]);
    return model.define(`lit ${location.index}`, () => [
      rules.facts.need(not(dark), location),
      ...rules.world.items.filter(({ traits }) => traits.light).map(shines),
    ]);
  }

  held(item: Item): GraphNode {
    const { model } = this;
    return model.define(`held ${item.id}`, (node) => {
      model.loads[node.index] = item;
      const ways = this.deliveriesOf(item).map(({ done, to }) => {
        const then =
          to === null || to === "hero" ? model.always : to.kind === "item" ? this.held(to) : model.never;
        return model.all([done, then]);
      });
      const near = this.near(item);
      const take = item.traits.fixed ? model.never : this.perform(near, { verb: "take", item }, []);
      return [take, ...ways, ...purchasesOf(this.rules, item), this.stray(item)];
    });
  }

  /** The item is in a location or a box, or with `up` false, is not. */
  placed(item: Item, place: Location | Item, up = true): GraphNode {
    const { model, rules } = this;
    return model.define(`in ${item.id} ${place.kind} ${place.id} ${up}`, (node) => {
      model.givenIf(node, (game) => isIn(game, item, place) === up);
      if (!up) {
        const moves = [item, ...this.boxes].flatMap((each) => rules.causesOf(fact("holder", each)));
        return [this.held(item), ...moves.map(({ source }) => rules.setOff(source)), this.stray(item)];
      }
      const bringing = (thing: Item): GraphNode[] =>
        this.deliveriesOf(thing).map(({ done, to }) => {
          const inner =
            to !== null && to !== "hero" && to.kind === "item" ? this.placed(to, place) : model.never;
          return model.all([done, to === null || to === place ? model.always : inner]);
        });
      const held = this.held(item);
      const command: Command =
        place.kind === "location" ? { verb: "drop", item } : { verb: "put", item, box: place };
      const locator = place.kind === "location" ? model.at(place) : this.inside(place);
      // It could go there inside something else, so no rule is sure to stop it.
      const byHand = model.event(
        locator,
        [held, ...this.likelyUnblocked(command, place.kind === "location" ? place : place.start)],
        { command },
      );
      // An effect may bring a box that it is in, or has been put in.
      const boxes = model.any(this.boxes.filter((box) => box !== item).flatMap(bringing));
      const boxed = (): GraphNode =>
        model.any([
          held,
          model.now((game) => holderOf(game, item)?.kind === "item"),
          ...this.deliveriesOf(item).map(({ done }) => done),
        ]);
      const inBox = boxes === model.never ? boxes : model.all([boxes, boxed(), model.assumed]);
      return [byHand, ...bringing(item), inBox, this.stray(item)];
    });
  }

  delivered(item: Item): GraphNode {
    return item.target ? this.placed(item, item.target) : this.model.never;
  }

  dropping(item: Item): GraphNode {
    return this.perform(null, { verb: "drop", item }, []);
  }

  /** A likely way to be where the item is, or with `up` false, where it is not. */
  nearing(item: Item, up: boolean): GraphNode {
    const { model } = this;
    if (!up) return this.held(item);
    const dropped = model.event(null, [this.held(item)], { command: { verb: "drop", item } });
    return model.any([model.event(this.near(item), [], {}), dropped]);
  }

  /** The commands that open, lock, switch or wear an item, or undo that. */
  handling({ kind, subject: item }: Fact<ItemState>, up: boolean): GraphNode[] {
    const { model, rules } = this;
    const { openable, lockable, switchable, wearable } = item.traits;
    if (kind === "open") {
      const unlocked = up && lockable ? [rules.facts.isTrue(fact("locked", item), false)] : [];
      return openable ? [this.handle(item, { verb: up ? "open" : "close", item }, unlocked)] : [];
    }
    if (kind === "locked") {
      const key = model.all([model.any(item.keys.map((each) => this.held(each))), this.keyAtHand(item)]);
      return lockable ? [this.handle(item, { verb: up ? "lock" : "unlock", item }, [key])] : [];
    }
    if (kind === "on")
      return switchable ? [this.handle(item, { verb: up ? "switchOn" : "switchOff", item }, [])] : [];
    const verb = item instanceof Armor ? (up ? "equip" : "unequip") : up ? "wear" : "doff";
    const wears = wearable || item instanceof Armor;
    const byHand = wears
      ? this.perform(null, { verb, item, hero: 0 } as Command, up ? [this.held(item)] : [])
      : model.never;
    // Things come off when they are moved, and armour goes on when it is bought.
    return [byHand, !up || item instanceof Armor ? model.assumed : model.never];
  }

  /** A step opens a door by itself, unless a rule has a say in that. */
  opensOnTheWay(door: Item): GraphNode {
    const { model, rules } = this;
    const free = (["open", "unlock"] as const).every(
      (verb) => this.blockers({ verb, item: door }).length === 0,
    );
    const unlocked = door.traits.lockable
      ? model.any([rules.facts.isTrue(fact("locked", door), false), this.keyAtHand(door)])
      : model.always;
    return free ? unlocked : rules.facts.isTrue(fact("open", door));
  }

  /** A key in a closed box is carried, but is no use until it is out. */
  private keyAtHand({ keys }: Item): GraphNode {
    const { model } = this;
    const isOut = (key: Item): GraphNode =>
      model.define(`out ${key.id}`, (node) => {
        model.givenIf(node, (game) => game.itemsHeld.includes(key));
        const isLoose = model.now((game) => holderOf(game, key)?.kind !== "item");
        return [
          model.all([isLoose, this.held(key)]),
          this.perform(this.near(key), { verb: "take", item: key }, []),
        ];
      });
    return this.boxes.length > 0 ? model.likely(...keys.map(isOut)) : model.always;
  }

  /** The hero can get to the item where it lies, and see it. */
  private near(item: Item): GraphNode {
    const { model, rules } = this;
    const { locations } = rules.world;
    return model.define(`near ${item.id}`, () => {
      const held = this.held(item);
      const lying = model.graph.add("any");
      const boxed = model.graph.add("any");
      this.prepareHolders();
      model.onEvaluate((game) => {
        const holder = holderOf(game, item);
        if (holder?.kind === "hero") model.graph.give(held);
        if (holder?.kind === "location") model.locate(lying, holder, model.find(`seen ${holder.index}`));
        if (holder?.kind !== "item") return;
        model.graph.joinForNow(boxed, this.inside(holder));
        model.graph.joinForNow(held, this.held(holder));
      });
      const sides = item.traits.door ? locations.filter(({ features }) => features.doors.includes(item)) : [];
      const brought = this.deliveriesOf(item).map(({ done, to }) => {
        if (to === null || to === "hero") return to ? model.never : model.all([done]);
        return to.kind === "item"
          ? model.all([done, this.inside(to)])
          : model.event(model.at(to), [done, this.lit(to)]);
      });
      return [lying, boxed, ...sides.map((side) => model.at(side)), ...brought, this.stray(item)];
    });
  }

  /** An item can come to lie in any box or dark location, so each needs its node from the start. */
  private prepareHolders(): void {
    const { model } = this;
    model.define("holders", () => {
      for (const box of this.boxes) this.inside(box);
      for (const location of this.rules.world.locations.filter(({ features }) => features.dark))
        model.define(`seen ${location.index}`, () => [model.all([model.at(location), this.lit(location)])]);
      return [];
    });
  }

  /** The hero can reach into a box. */
  private inside(box: Item): GraphNode {
    const { model } = this;
    return model.define(`inside ${box.id}`, () => [
      model.event(this.within(box), [this.rules.facts.isTrue(fact("open", box))]),
    ]);
  }

  /** The item is within reach, carried or not. */
  private within(item: Item): GraphNode {
    const { model } = this;
    if (
      item.traits.fixed &&
      !this.strays &&
      this.deliveriesOf(item).length === 0 &&
      !(item.startsIn instanceof Item) &&
      item.startsIn !== "hero"
    )
      return this.near(item);
    return model.define(`within ${item.id}`, (node) => {
      model.roaming.add(node);
      return [this.held(item), this.near(item)];
    });
  }

  private handle(item: Item, command: Command, parts: readonly GraphNode[]): GraphNode {
    const sides = this.rules.world.locations.filter(
      ({ features }) => item.traits.door && features.doors.includes(item),
    );
    const there = [item.start ?? [], sides]
      .flat()
      .flatMap((location) => this.likelyUnblocked(command, location));
    return this.perform(this.within(item), command, [...parts, ...there]);
  }

  /** A built-in command, which works only where no rule is sure to come ahead of it. */
  private perform(locator: GraphNode | null, command: Command, parts: readonly GraphNode[]): GraphNode {
    const { model, rules } = this;
    const unblocked = this.blockers(command).map(({ rule: { at }, when }) => {
      const elsewhere = !at
        ? model.never
        : command.verb === "take"
          ? this.placed(command.item, at, false)
          : model.always;
      return model.any([
        rules.facts.need(not(when), at),
        elsewhere,
        this.leaky ? model.assumed : model.never,
      ]);
    });
    return model.event(locator, [...parts, ...unblocked], { command });
  }

  private likelyUnblocked(command: Command, at: Location | null): GraphNode[] {
    return this.blockers(command)
      .filter(({ rule }) => !rule.at || rule.at === at)
      .map(({ when }) => this.model.likely(this.rules.facts.need(not(when), at)));
  }

  private blockers(command: Command): ReturnType<typeof blockersOf> {
    const { game, world } = this.rules;
    if (world.rules.length === 0) return [];
    // The keys that name a second thing are tried only in some states.
    const keys = keysOf(game, command).slice(["take", "lock", "unlock"].includes(command.verb) ? -1 : 0);
    return blockersOf(world, keys, actionOf(game, command) ?? []);
  }

  /** Of a ware's many copies the model follows only one. */
  private stray({ ware }: Item): GraphNode {
    return ware || this.strays ? this.model.assumed : this.model.never;
  }

  deliveriesOf(item: Item): Delivery[] {
    const { model, rules } = this;
    return rules.causesOf(fact("holder", item)).flatMap(({ source, change, at, usuallyAt }): Delivery[] => {
      if (change.to === -1) return [];
      const delivery = { done: rules.setOff(source), times: timesOf(source) };
      const effect = source.effects.find(({ changes }) => changes.includes(change));
      for (const { fact, direction } of effect?.changes ?? []) {
        if (direction !== "raises") continue;
        if (fact.kind === "held" && fact.subject === item) return [{ ...delivery, to: "hero" }];
        if (fact.kind === "in" && fact.subject.item === item)
          return [{ ...delivery, to: fact.subject.place }];
        if (fact.kind !== "here" || fact.subject !== item || !usuallyAt) continue;
        const elsewhere = at ? [] : [{ done: model.all([delivery.done, model.assumed]), times: 0, to: null }];
        return [{ ...delivery, to: at ?? usuallyAt }, ...elsewhere];
      }
      return [{ ...delivery, to: null }];
    });
  }
}
