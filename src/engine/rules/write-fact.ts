import type { Game } from "../game.js";
import { settleBattle } from "../handlers/combat.js";
import { score, warn } from "../handlers/turn.js";
import type { Item, ItemState } from "../model/item.js";
import { make } from "../things/item-states.js";
import { countOf, type Fact } from "./facts.js";

type Writable = "flag" | "count" | "open" | "locked" | "on" | "hp" | "gold" | "score" | "extraMoves";

/** A fact that an effect can simply add to. */
export type WritableFact = Fact<Writable>;

const itemState =
  (state: ItemState) =>
  (game: Game, by: number, item: Item): void =>
    make(game, item, state, by > 0);

const ADDERS: { readonly [K in Writable]: (game: Game, by: number, subject: Fact<K>["subject"]) => void } = {
  flag: setFlag,
  count: addToCounter,
  open: itemState("open"),
  locked: itemState("locked"),
  on: itemState("on"),
  hp: changeHealth,
  gold: pay,
  score: (game, by) => score(game, by),
  extraMoves: extendLimit,
};

/** Adds to a fact, within its bounds, and tells the player where they would see the change. */
export function addToFact<Kind extends Writable>(game: Game, fact: Fact<Kind>, by: number): void {
  if (by !== 0) ADDERS[fact.kind](game, by, fact.subject);
}

function setFlag({ state }: Game, by: number, name: string): void {
  if (state.flags.has(name) === by > 0) return;
  const flags = new Set(state.flags);
  if (!flags.delete(name)) flags.add(name);
  state.flags = flags;
}

function addToCounter(game: Game, by: number, name: string): void {
  const meter = game.world.meters.get(name);
  const before = countOf(game, name);
  const least = meter ? 0 : Number.MIN_SAFE_INTEGER;
  const after = Math.max(least, Math.min(meter?.max ?? Number.MAX_SAFE_INTEGER, before + by));
  if (after === before) return;
  game.state.counts = new Map(game.state.counts).set(name, after);
  if (meter && !meter.quiet) game.tell({ type: "meter", name, amount: after - before });
}

function extendLimit(game: Game, amount: number): void {
  const left = game.movesLeft;
  if (left === null) return;
  game.state.extraMoves += amount;
  game.tell({ type: "time", amount });
  warn(game, left);
}

/** Each hero gains or loses the whole amount. */
function changeHealth(game: Game, amount: number): void {
  for (const hero of game.heroes) {
    const before = hero.hp;
    if (amount > 0) hero.heal(amount);
    else hero.takeDamage(-amount);
    if (hero.hp !== before) game.tell({ type: "health", hero: hero.record, amount: hero.hp - before });
  }
  settleBattle(game);
}

/** Gold goes to the first hero, and is taken from each in turn. */
function pay(game: Game, amount: number): void {
  let owed = amount;
  for (const hero of game.heroes) {
    const change = Math.max(owed, -hero.record.gold);
    if (change !== 0) hero.update({ gold: hero.record.gold + change });
    owed -= change;
  }
  if (owed !== amount) game.tell({ type: "gold", amount: amount - owed });
}
