import type { ItemEvent, Refusal } from "../events.js";
import type { Game } from "../game.js";
import { Armor, type Item } from "../model/item.js";
import { is } from "../things/item-states.js";
import { dispatch } from "./dispatch.js";

/** An obvious step that the game takes for the player. */
export type ImplicitStep = {
  readonly verb: "take" | "doff" | "open" | "close" | "unlock";
  readonly item: Item;
};

const OUTCOMES = {
  take: "took",
  doff: "doffed",
  open: "opened",
  close: "closed",
  unlock: "unlocked",
} as const;

type Next = () => Refusal | null;

/**
 * Does `next`, but first takes a step unless it is `done` already. The step goes through the world's rules
 * as if it were typed, and the command stops there if they put something else in its place. They then see the
 * command itself afresh, as they would if it were typed next.
 */
export function doingFirst(game: Game, step: ImplicitStep, done: () => boolean, next: Next): Refusal | null {
  if (done()) return next();
  const { turn } = game;
  const { place, battle, riddles } = game.state;
  const told = turn.events.length;
  const { askRulesAgain } = turn;
  const refusal = dispatch(game, step);
  turn.askRulesAgain = askRulesAgain;
  if (refusal) return refusal;
  turn.begun = true;
  const now = game.state;
  const goesOn =
    game.playing && done() && now.place === place && now.battle === battle && now.riddles === riddles;
  if (!goesOn) return null;
  const last = turn.events.findLastIndex(
    (event) => event.type === OUTCOMES[step.verb] && event.item === step.item,
  );
  const [outcome = null] = last < told ? [] : (turn.events.splice(last, 1) as ItemEvent[]);
  turn.events.splice(outcome ? last : told, 0, { type: "implicit", step, outcome });
  const response = askRulesAgain?.();
  return response === undefined ? next() : response;
}

export function takingFirst(game: Game, item: Item, next: Next): Refusal | null {
  return doingFirst(game, { verb: "take", item }, () => game.heroes.some((hero) => hero.holds(item)), next);
}

/** Armour comes off by itself when it leaves the pack. */
export function takingOffFirst(game: Game, item: Item, next: Next): Refusal | null {
  return doingFirst(
    game,
    { verb: "doff", item },
    () => item instanceof Armor || !is(game, item, "worn"),
    next,
  );
}

export function openingFirst(game: Game, item: Item, next: Next): Refusal | null {
  return doingFirst(game, { verb: "open", item }, () => is(game, item, "open"), next);
}
