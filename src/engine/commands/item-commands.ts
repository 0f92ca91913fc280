import type { Game } from "../game.js";
import { close, lookIn, open, put, turnKey } from "../handlers/containers.js";
import { give } from "../handlers/item-effects.js";
import { drop, hand, take } from "../handlers/items.js";
import { doff, eat, flipSwitch, wear } from "../handlers/using.js";
import type { Item } from "../model/item.js";
import { keyAtHand } from "../things/item-states.js";
import { holderOf } from "../things/whereabouts.js";
import { CHANGES_NOTHING, type CommandKinds, type ItemCommand, MOVES_ITEMS } from "./command.js";
import { keyOfPair, keysWith } from "./keys.js";

function itemKeys(...verbs: string[]): (command: { readonly item: Item }) => readonly string[] {
  const keysOf = keysWith(...verbs);
  return ({ item }) => keysOf(item);
}

/** The key that names the other item too, if there is one, and then the key that does not. */
function keysNaming<Given extends { readonly item: Item }>(
  verb: string,
  link: string,
  otherOf: (command: Given, game: Game) => Item | undefined,
): (command: Given, game: Game) => readonly string[] {
  const [alone, together] = [keysWith(verb), keyOfPair(verb, link)];
  return (command, game) => {
    const other = otherOf(command, game);
    return other ? [together(command.item, other), ...alone(command.item)] : alone(command.item);
  };
}

function boxAround({ item }: { readonly item: Item }, game: Game): Item | undefined {
  const box = game.world.nesting ? holderOf(game, item) : null;
  return box?.kind === "item" ? box : undefined;
}

function keyUsed({ item, key }: ItemCommand & { verb: "lock" | "unlock" }, game: Game): Item | undefined {
  return key ?? keyAtHand(game, item);
}

const PUT_KEYS = { in: keyOfPair("put", "in"), on: keyOfPair("put", "on") };

const OPENS = { ...CHANGES_NOTHING, raises: ["open"], lowers: ["locked", "dark"] } as const;

export const ITEM_COMMANDS: CommandKinds<ItemCommand> = {
  take: {
    ...MOVES_ITEMS,
    action: "take",
    keys: keysNaming("take", "from", boxAround),
    perform: (game, { item }) => take(game, item),
  },
  drop: {
    ...MOVES_ITEMS,
    action: "drop",
    keys: itemKeys("drop"),
    perform: (game, { item }) => drop(game, item),
  },
  hand: { ...MOVES_ITEMS, action: "give", perform: (game, { hero, item }) => hand(game, hero, item) },
  put: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "open"],
    lowers: [...MOVES_ITEMS.lowers, "locked"],
    action: "put",
    keys: ({ item, box }) => [PUT_KEYS[box.traits.holds ?? "in"](item, box)],
    perform: (game, { item, box }) => put(game, item, box),
  },
  open: { ...OPENS, action: "open", keys: itemKeys("open"), perform: (game, { item }) => open(game, item) },
  lookIn: {
    ...OPENS,
    action: "examine",
    keys: itemKeys("look in", "look inside", "search"),
    perform: (game, { item }) => lookIn(game, item),
  },
  close: {
    ...CHANGES_NOTHING,
    raises: ["dark"],
    lowers: ["open"],
    action: "close",
    keys: itemKeys("close", "shut"),
    perform: (game, { item }) => close(game, item),
  },
  lock: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "locked"],
    lowers: [...MOVES_ITEMS.lowers, "open"],
    action: "lock",
    keys: keysNaming("lock", "with", keyUsed),
    perform: (game, { item, key }) => turnKey(game, item, true, key),
  },
  unlock: {
    ...MOVES_ITEMS,
    lowers: [...MOVES_ITEMS.lowers, "locked"],
    action: "unlock",
    keys: keysNaming("unlock", "with", keyUsed),
    perform: (game, { item, key }) => turnKey(game, item, false, key),
  },
  wear: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "worn"],
    action: "equip",
    keys: itemKeys("equip"),
    perform: (game, { item }) => wear(game, item),
  },
  doff: {
    ...CHANGES_NOTHING,
    raises: ["dark"],
    lowers: ["worn", "dark"],
    action: "unequip",
    keys: itemKeys("unequip", "remove"),
    perform: (game, { item }) => doff(game, item),
  },
  switchOn: {
    ...CHANGES_NOTHING,
    raises: ["on", "dark"],
    lowers: ["dark"],
    action: "turn on",
    keys: itemKeys("turn on", "switch on", "light"),
    perform: (game, { item }) => flipSwitch(game, item, true),
  },
  switchOff: {
    ...CHANGES_NOTHING,
    raises: ["dark"],
    lowers: ["on", "dark"],
    action: "turn off",
    keys: itemKeys("turn off", "switch off", "extinguish", "douse"),
    perform: (game, { item }) => flipSwitch(game, item, false),
  },
  eat: {
    ...MOVES_ITEMS,
    raises: [...MOVES_ITEMS.raises, "hp"],
    action: "drink",
    keys: itemKeys("drink"),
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
