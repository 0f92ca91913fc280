import { countOf } from "../conditions.js";
import type { Game } from "../game.js";
import { Enemy } from "../model/enemy.js";
import type { Effect } from "../rule.js";
import { rout, settleBattle } from "./combat.js";
import { engage } from "./encounters.js";
import { give, place, remove } from "./items.js";
import { teleport } from "./movement.js";
import { deliver, finish, score, warn } from "./turn.js";

/** Applies effects in order, until one ends the game. */
export function apply(game: Game, effects: readonly Effect[]): void {
  for (const effect of effects) if (game.playing) applyOne(game, effect);
}

function applyOne(game: Game, effect: Effect): void {
  const { state } = game;
  switch (effect.kind) {
    case "give":
    case "place":
      (effect.kind === "give" ? give : place)(game, effect.items);
      deliver(game);
      break;
    case "remove":
      remove(game, effect.items);
      break;
    case "set":
      if (!state.flags.has(effect.name)) state.flags = new Set(state.flags).add(effect.name);
      break;
    case "clear":
      if (state.flags.has(effect.name))
        state.flags = new Set([...state.flags].filter((flag) => flag !== effect.name));
      break;
    case "add":
      add(game, effect.name, effect.by);
      break;
    case "score":
      score(game, effect.amount);
      break;
    case "moves":
      extend(game, effect.amount);
      break;
    case "heal":
    case "hurt":
      changeHealth(game, effect.kind === "heal" ? effect.amount : -effect.amount);
      break;
    case "gold":
      pay(game, effect.amount);
      break;
    case "teleport":
      teleport(game, effect.location);
      break;
    case "fight":
      engage(game, [Enemy.roll(effect.enemy, game.dice)]);
      break;
    case "rout":
      rout(game, effect.enemy);
      break;
    case "end":
      finish(game, effect.ending);
      break;
  }
}

function add(game: Game, name: string, by: number): void {
  const meter = game.world.meters.get(name);
  const before = countOf(game, name);
  const after = meter
    ? Math.max(0, Math.min(meter.max ?? Number.MAX_SAFE_INTEGER, before + by))
    : before + by;
  if (after === before) return;
  game.state.counts = new Map(game.state.counts).set(name, after);
  if (meter) game.tell({ type: "meter", name, amount: after - before });
}

function extend(game: Game, amount: number): void {
  const left = game.movesLeft;
  if (left === null || amount === 0) return;
  game.state.extraMoves += amount;
  game.tell({ type: "time", amount });
  warn(game, left);
}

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
