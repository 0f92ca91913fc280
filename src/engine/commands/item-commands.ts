import type { Game } from "../game.js";
import { close, lookIn, open, put, turnKey } from "../handlers/containers.js";
import { give } from "../handlers/item-effects.js";
import { drop, hand, take } from "../handlers/items.js";
import { doff, eat, flipSwitch, wear } from "../handlers/using.js";
import type { Item } from "../model/item.js";
import { keyFor, keyOf } from "../phrase.js";
import { keyAtHand } from "../things/item-states.js";
import { holderOf } from "../things/whereabouts.js";
import { CHANGES_NOTHING, type CommandKinds, type ItemCommand, MOVES_ITEMS } from "./command.js";

/** The keys of an item with each of these verbs, which may have a second word. */
function keysWith(...verbs: string[]): (command: { readonly item: Item }) => string[] {
  return ({ item }) =>
    verbs.map((words) => {
      const [verb = "", ...rest] = words.split(" ");
      return keyOf({ verb, rest: [...rest, ...(item.spellings[0] ?? [])] });
    });
}

function keysWithKey({ verb, item, key }: ItemCommand & { verb: "lock" | "unlock" }, game: Game): string[] {
  const used = key ?? keyAtHand(game, item);
  return [...(used ? [keyFor(verb, item, "with", used)] : []), keyFor(verb, item)];
}

const OPENS = { ...CHANGES_NOTHING, raises: ["open"], lowers: ["locked", "dark"] } as const;

export const ITEM_COMMANDS: CommandKinds<ItemCommand> = {
  take: {
    ...MOVES_ITEMS,
    action: "take",
    keys({ item }, game) {
      const box = game.world.nesting ? holderOf(game, item) : null;
      return [...(box?.kind === "item" ? [keyFor("take", item, "from", box)] : []), keyFor("take", item)];
    },
    perform: (game, { item }) => take(game, item),
  },
  drop: {
    ...MOVES_ITEMS,
    action: "drop",
    keys: keysWith("drop"),
    perform: (game, { item }) => drop(game, item),
  },
  hand: { ...MOVES_ITEMS, action: "give", perform: (game, { hero, item }) => hand(game, hero, item) },
  put: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "open"],
    lowers: [...MOVES_ITEMS.lowers, "locked"],
    action: "put",
    keys: ({ item, box }) => [keyFor("put", item, box.traits.holds ?? "in", box)],
    perform: (game, { item, box }) => put(game, item, box),
  },
  open: { ...OPENS, action: "open", keys: keysWith("open"), perform: (game, { item }) => open(game, item) },
  lookIn: {
    ...OPENS,
    action: "examine",
    keys: keysWith("look in", "look inside", "search"),
    perform: (game, { item }) => lookIn(game, item),
  },
  close: {
    ...CHANGES_NOTHING,
    raises: ["dark"],
    lowers: ["open"],
    action: "close",
    keys: keysWith("close", "shut"),
    perform: (game, { item }) => close(game, item),
  },
  lock: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "locked"],
    lowers: [...MOVES_ITEMS.lowers, "open"],
    action: "lock",
    keys: keysWithKey,
    perform: (game, { item, key }) => turnKey(game, item, true, key),
  },
  unlock: {
    ...MOVES_ITEMS,
    lowers: [...MOVES_ITEMS.lowers, "locked"],
    action: "unlock",
    keys: keysWithKey,
    perform: (game, { item, key }) => turnKey(game, item, false, key),
  },
  wear: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "worn"],
    action: "equip",
    keys: keysWith("equip"),
    perform: (game, { item }) => wear(game, item),
  },
  doff: {
    ...CHANGES_NOTHING,
    raises: ["dark"],
    lowers: ["worn", "dark"],
    action: "unequip",
    keys: keysWith("unequip", "remove"),
    perform: (game, { item }) => doff(game, item),
  },
  switchOn: {
    ...CHANGES_NOTHING,
    raises: ["on", "dark"],
    lowers: ["dark"],
    action: "turn on",
    keys: keysWith("turn on", "switch on", "light"),
    perform: (game, { item }) => flipSwitch(game, item, true),
  },
  switchOff: {
    ...CHANGES_NOTHING,
    raises: ["dark"],
    lowers: ["on", "dark"],
    action: "turn off",
    keys: keysWith("turn off", "switch off", "extinguish", "douse"),
    perform: (game, { item }) => flipSwitch(game, item, false),
  },
  eat: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "hp"],
    action: "drink",
    keys: keysWith("drink"),
    perform: (game, { item }) => eat(game, item),
  },
  conjure: {
    ...MOVES_ITEMS,
    action: null,
    perform(game, { item }) {
      game.turn.timed = true;
      give(game, [item]);
      return null;
    },
  },
};
