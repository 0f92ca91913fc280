import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import { Armor, ITEM_STATES, type Item, type ItemState } from "../model/item.js";

function statesOf({ state }: Game, item: Item): readonly ItemState[] {
  return get(state.itemStates, item.id) ?? item.traits.starts;
}

/** Whether an item is open, locked, on or worn. Armour is worn while it is in use. */
export function is(game: Game, item: Item, state: ItemState): boolean {
  if (state === "worn" && item instanceof Armor)
    return game.state.heroes.some(({ gear }) => gear.includes(item.id));
  return statesOf(game, item).includes(state);
}

export function make(game: Game, item: Item, state: ItemState, value: boolean): void {
  const before = statesOf(game, item);
  if (before.includes(state) === value) return;
  const after = ITEM_STATES.filter((each) => (each === state ? value : before.includes(each)));
  // An item that is as it was at the start is forgotten, so that equal states look equal.
  const asAtFirst = ITEM_STATES.every((each) => after.includes(each) === item.traits.starts.includes(each));
  game.state.itemStates = put(game.state.itemStates, item.id, asAtFirst ? undefined : after);
}

/** A key to this lock that the party carries, and can get at. */
export function keyAtHand(game: Game, { keys }: Item): Item | undefined {
  return keys.length === 0 ? undefined : game.itemsHeld.find((item) => keys.includes(item));
}
