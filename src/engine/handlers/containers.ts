import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Item } from "../model/item.js";
import { is, keyAtHand, make } from "../things/item-states.js";
import { isDark } from "../things/sight.js";
import {
  contentsOf,
  holderOf,
  holdersOf,
  isIn,
  isWithin,
  moveItem,
  nestingFault,
  weightOf,
} from "../things/whereabouts.js";
import { doingFirst, openingFirst, takingFirst, takingOffFirst } from "./implicit.js";
import { contentsSeen } from "./looking.js";

/** What stops the hero from handling an item at all. A door can be felt for in the dark. */
export function whyNotReach(game: Game, item: Item): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  const reached =
    game.itemsHeld.includes(item) ||
    game.itemsHere.includes(item) ||
    game.location.features.doors.includes(item);
  return reached ? null : { code: "not-here", item };
}

export function whyNotOpen(game: Game, item: Item): Refusal | null {
  if (!item.traits.openable) return { code: "cannot", verb: "open", item };
  if (is(game, item, "open")) return { code: "already", state: "open", item };
  return is(game, item, "locked") && !keyAtHand(game, item) ? { code: "item-locked", item } : null;
}

export function open(game: Game, item: Item): Refusal | null {
  return (
    whyNotReach(game, item) ??
    whyNotOpen(game, item) ??
    doingFirst(
      game,
      { verb: "unlock", item },
      () => !is(game, item, "locked"),
      () => {
        make(game, item, "open", true);
        game.tell({ type: "opened", item, contents: isSeen(game, item) ? contentsSeen(game, [item]) : [] });
        return null;
      },
    )
  );
}

function isSeen(game: Game, item: Item): boolean {
  return !isDark(game) || game.holds(item);
}

export function close(game: Game, item: Item): Refusal | null {
  const refusal = whyNotReach(game, item);
  if (refusal) return refusal;
  if (!item.traits.openable) return { code: "cannot", verb: "close", item };
  if (!is(game, item, "open")) return { code: "already", state: "closed", item };
  make(game, item, "open", false);
  game.tell({ type: "closed", item });
  return null;
}

/** `key` is the one that the player named, if any. */
export function whyNotTurnKey(game: Game, item: Item, locking: boolean, key?: Item): Refusal | null {
  if (!item.traits.lockable) return { code: "cannot", verb: locking ? "lock" : "unlock", item };
  if (is(game, item, "locked") === locking)
    return { code: "already", state: locking ? "locked" : "unlocked", item };
  if (key) return item.keys.includes(key) ? null : { code: "wrong-key", item, key };
  return keyAtHand(game, item) ? null : { code: "no-key", item };
}

/** Locks or unlocks. */
export function turnKey(game: Game, item: Item, locking: boolean, named?: Item): Refusal | null {
  const refusal = whyNotReach(game, item) ?? whyNotTurnKey(game, item, locking, named);
  if (refusal) return refusal;
  const key = named ?? (keyAtHand(game, item) as Item);
  const turn = (): null => {
    make(game, item, "locked", locking);
    game.tell({ type: locking ? "locked" : "unlocked", item, key });
    return null;
  };
  const withKey = (): Refusal | null =>
    locking ? doingFirst(game, { verb: "close", item }, () => !is(game, item, "open"), turn) : turn();
  // A key in the very box that it locks must come out first.
  return game.itemsHeld.includes(key) && !isIn(game, key, item) ? withKey() : takingFirst(game, key, withKey);
}

export function lookIn(game: Game, item: Item): Refusal | null {
  const refusal = whyNotReach(game, item);
  if (refusal) return refusal;
  if (!item.traits.holds) return { code: "cannot", verb: "look in", item };
  if (!is(game, item, "open")) return openingFirst(game, item, () => tellIfEmpty(game, item));
  game.tell({ type: "looked-in", item, contents: contentsSeen(game, [item]) });
  return null;
}

/** Opening it has told what it holds. */
function tellIfEmpty(game: Game, item: Item): null {
  const outcomes = game.turn.events.map((event) => (event.type === "implicit" ? event.outcome : null));
  if (!outcomes.some((event) => event?.type === "opened" && event.contents.length > 0))
    game.tell({ type: "looked-in", item, contents: contentsSeen(game, [item]) });
  return null;
}

export function whyNotPut(game: Game, item: Item, box: Item): Refusal | null {
  if (!box.traits.holds) return { code: "cannot", verb: "put things in or on", item: box };
  if (item.traits.fixed) return { code: "fixed", item };
  if (!item.ware && holderOf(game, item) === box) return { code: "already-in", item, box };
  const fault = nestingFault(game, item, box);
  if (fault) return { code: fault, item, box };
  if (is(game, box, "locked") && !keyAtHand(game, box)) return { code: "item-locked", item: box };
  // What goes in a box also goes in whatever the box is in.
  for (const outer of [box, ...holdersOf(game, box)]) {
    if (outer.kind !== "item" && outer.kind !== "hero") continue;
    if (!item.ware && isIn(game, item, outer)) break;
    if (outer.kind === "hero")
      return outer.canCarry(item) || outer.holds(item)
        ? null
        : { code: "too-heavy", item, hero: outer.index };
    if (!isWithin(weightOf(game, [item, ...contentsOf(game, outer)]), outer.traits.capacity))
      return { code: "no-room", item, box: outer };
  }
  return null;
}

/** Puts an item in a container or on a supporter. */
export function put(game: Game, item: Item, box: Item): Refusal | null {
  const whyNot = (): Refusal | null =>
    whyNotReach(game, item) ?? whyNotReach(game, box) ?? whyNotPut(game, item, box);
  const putDown = (): Refusal | null => {
    // The steps before this one may have set off rules.
    const refusal = whyNot();
    if (refusal) return refusal;
    moveItem(game, item, holderOf(game, item), box);
    game.tell({ type: "put", item, box });
    return null;
  };
  return (
    whyNot() ??
    takingFirst(game, item, () => takingOffFirst(game, item, () => openingFirst(game, box, putDown)))
  );
}
