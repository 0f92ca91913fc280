import { holds, worded } from "../conditions.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Item } from "../model/item.js";
import type { Ending, Fate } from "../world.js";
import { ambush } from "./encounters.js";

/** What follows any command: deliveries, then the endings, then whatever lives where the hero has come. */
export function conclude(game: Game): void {
  const { state, turn } = game;
  if (!game.playing || state.partySetup) return;
  deliver(game);
  if (turn.goalMet) finish(game, "goal");
  else if (game.movesLeft === 0) finish(game, "moves");
  else if (turn.arrival) ambush(game, turn.arrival === "step");
  turn.arrival = null;
}

export function isDelivered(game: Game, item: Item): boolean {
  const { target } = item;
  if (!target) return false;
  return game.lyingAt(target.index).includes(item.id) || (game.location === target && game.holds(item));
}

function goalMet(game: Game): boolean {
  const { goal } = game.world;
  return goal.length > 0 && goal.every((item) => isDelivered(game, item));
}

/** Scores what has just been delivered. Items only ever move where the hero is. */
export function deliver(game: Game): void {
  const { state, location, world } = game;
  if (!location) return;
  const offer = (id: number): void => {
    const item = world.items[id] as Item;
    if (item.target !== location || item.start === location || get(state.scored, id)) return;
    state.scored = put(state.scored, id, true);
    state.score += item.points;
    game.tell({ type: "delivered", item });
  };
  for (const { pack } of state.heroes) for (const id of pack) offer(id);
  for (const id of game.lyingAt(location.index)) offer(id);
  game.turn.goalMet ||= goalMet(game);
}

export function score(game: Game, amount: number): void {
  if (amount === 0) return;
  game.state.score += amount;
  game.tell({ type: "scored", amount });
}

/** Warns when the moves left have just come down to, or past, one of the world's marks. */
export function warn(game: Game, leftBefore: number): void {
  const left = game.movesLeft;
  if (!left || !game.playing || game.turn.goalMet) return;
  for (const [mark, wording] of game.world.warnings) {
    if (left > mark || leftBefore <= mark) continue;
    game.tell({ type: "hurry", left, text: worded(game, wording) });
    return;
  }
}

export function finish(game: Game, end: Fate | "quit" | Ending): void {
  const { state, world } = game;
  if (!game.playing) return;
  // Once the goal is met, the rules that go with that step can choose the win but not take it away.
  const how = game.turn.goalMet && (typeof end === "string" || end.result === "lose") ? "goal" : end;
  const fate = typeof how === "string" ? how : "rule";
  const ending =
    typeof how === "string" ? world.endings.find(({ on, when }) => on === how && holds(game, when)) : how;
  const won = ending ? ending.result === "win" : fate === "goal";
  state.status = fate === "quit" ? "quit" : won ? "won" : "lost";
  state.ending = ending?.id ?? null;
  state.partySetup = null;
  state.riddles = [];
  state.battle = null;
  state.shopping = false;
  game.tell({ type: "ended", fate, ending: ending ?? null });
}
