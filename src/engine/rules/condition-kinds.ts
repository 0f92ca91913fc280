import type { Item } from "../model/item.js";
import { BadArgument, type Kind, kind } from "./arguments.js";
import { anyOf, atLeast, between, type Condition, isTrue, not } from "./condition.js";
import { type Fact, fact } from "./facts.js";

/** Any item of that name will do. */
function someItem(items: readonly Item[], factOf: (item: Item) => Fact): Condition {
  return anyOf(items.map((item) => isTrue(factOf(item))));
}

/** Every condition that world.yaml can hold, but for `not`, `all` and `any`. This is the only list of them. */
export const CONDITION_KINDS = {
  has: kind("item", "The hero carries this item, at any depth.", (items) =>
    someItem(items, (item) => fact("held", item)),
  ),
  here: kind("item", "This item is in the hero's location, at any depth.", (items) =>
    someItem(items, (item) => fact("here", item)),
  ),
  flag: kind("flag", "This flag is set.", (name) => isTrue(fact("flag", name))),
  in: kind(
    { item: "item", place: "holder" },
    "The item is in a location, a container or on a supporter.",
    ({ item, place }) => {
      if (place === "nowhere")
        throw new BadArgument('"in" can\'t test for nowhere.', "Set a flag where it is removed.");
      return someItem(item, (each) =>
        place === "hero" ? fact("held", each) : fact("in", { item: each, place }),
      );
    },
  ),
  worn: kind("wearable", "This item is being worn.", (items) =>
    someItem(items, (item) => fact("worn", item)),
  ),
  open: kind("openable", "This item is open.", (items) => someItem(items, (item) => fact("open", item))),
  locked: kind("lockable", "This item is locked.", (items) =>
    someItem(items, (item) => fact("locked", item)),
  ),
  on: kind("switchable", "This item is switched on.", (items) => someItem(items, (item) => fact("on", item))),
  at: kind("location", "The hero is in this location.", (location) => isTrue(fact("at", location))),
  visited: kind("location", "The hero has been to this location.", (location) =>
    isTrue(fact("visited", location)),
  ),
  dark: kind("truth", "It is too dark to see.", (dark) => {
    const test = isTrue(fact("dark", null));
    return dark ? test : not(test);
  }),
  with: kind("person", "This person is in the hero's location.", (person) => isTrue(fact("with", person))),
  defeated: kind("enemy", "An enemy with this id has been beaten.", (enemy) =>
    isTrue(fact("defeated", enemy)),
  ),
  fighting: kind("enemy", "An enemy with this id stands in the present battle.", (enemy) =>
    isTrue(fact("fighting", enemy)),
  ),
  count: kind(
    { name: "counter", "at-least": "number?", "at-most": "number?", is: "number?" },
    "A counter is at least, at most or exactly a figure.",
    ({ name, is, "at-least": min = is, "at-most": max = is }) => {
      if (min === undefined && max === undefined)
        throw new BadArgument('"count" has no figure to test.', 'Add "at-least", "at-most" or "is".');
      if (is !== undefined && (min !== is || max !== is))
        throw new BadArgument('"is" can\'t go with "at-least" or "at-most".', "Keep one or the other.");
      return between(fact("count", name), min ?? Number.NEGATIVE_INFINITY, max ?? Number.POSITIVE_INFINITY);
    },
  ),
  running: kind("timer", "This timer is running.", (name) => isTrue(fact("running", name))),
  gold: kind("figure", "The party has at least this much gold.", (least) =>
    atLeast(fact("gold", null), least),
  ),
} satisfies Record<string, Kind<Condition>>;
