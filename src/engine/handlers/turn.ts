import type { Command } from "../commands/command.js";
import { onlyLooks } from "../commands/commands.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import { holds } from "../rules/condition.js";
import { spoken } from "../rules/wording.js";
import { copyOf, differs, type Snapshot } from "../state.js";
import { isDark } from "../things/sight.js";
import { idsIn, isIn } from "../things/whereabouts.js";
import type { Ending, Fate } from "../world.js";
import { ambush } from "./encounters.js";
import { describe } from "./looking.js";
import { passMove } from "./time.js";

/** What follows any command: deliveries, then the endings, then whatever lives where the hero has come. */
export function conclude(game: Game): void {
  const { state, turn } = game;
  if (!game.playing || state.partySetup) return;
  deliver(game);
  tellOfLight(game);
  if (turn.goalMet) finish(game, "goal");
  else if (game.movesLeft === 0) finish(game, "moves");
  else if (turn.arrival) ambush(game, turn.arrival === "step");
  turn.arrival = null;
}

function tellOfLight(game: Game): void {
  if (isDark(game) === game.turn.dark) return;
  game.turn.dark = !game.turn.dark;
  if (game.turn.dark) game.tell({ type: "darkened" });
  else describe(game, true);
}

/** Under the clock of actions, a command that has changed the world costs a move. Looking stays free. */
export function chargeForAction(game: Game, command: Command, before: Snapshot): void {
  const { state, turn, world } = game;
  if (world.clock !== "actions" || turn.timed || before.partySetup || state.status === "quit") return;
  if (!hasChangedWorld(game, before) || onlyLooks(game, command)) return;
  if (game.playing) deliver(game);
  if (game.playing && game.movesLeft !== 0) passMove(game);
  else state.moves++;
}

/** A question, a market's counter and a throw of the dice do not count. */
function hasChangedWorld(game: Game, before: Snapshot): boolean {
  const now = copyOf(game.state);
  now.riddles = before.riddles;
  now.shopping = before.shopping;
  now.dice = before.dice;
  return differs(now, before);
}

export function isDelivered(game: Game, item: Item): boolean {
  const { target } = item;
  if (!target) return false;
  return isIn(game, item, target) || (game.location === target && game.holds(item));
}

function goalMet(game: Game): boolean {
  const { goal } = game.world;
  return goal.length > 0 && goal.every((item) => isDelivered(game, item));
}

/** Scores what has just been delivered to a location. */
export function deliver(game: Game, location = game.location): void {
  if (location.terrain) return;
  if (location === game.location) for (const { pack } of game.state.heroes) deliverAll(game, pack, location);
  deliverAll(game, idsIn(game, location), location);
  game.turn.goalMet ||= goalMet(game);
}

function deliverAll(game: Game, ids: readonly number[], location: Location): void {
  const { state, world } = game;
  for (let at = 0; at < ids.length; at++) {
    const item = world.items[ids[at] as number] as Item;
    if (item.traits.holds) deliverAll(game, idsIn(game, item), location);
    if (item.target !== location || item.start === location || get(state.scored, item.id)) continue;
    state.scored = put(state.scored, item.id, true);
    state.score += item.points;
    game.tell({ type: "delivered", item });
  }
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
    game.tell({ type: "hurry", left, text: spoken(game, wording) });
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
