import { interceptor } from "../../../engine/handlers/dispatch.js";
import { ruleFor } from "../../../engine/handlers/rules.js";
import type { Snapshot } from "../../../engine/state.js";
import { HELD } from "../baggage.js";
import type { Budget } from "../budget.js";
import { Heap } from "../heap.js";
import type { Keys } from "../key.js";
import type { Puzzle } from "../puzzle.js";
import { healthOf, type Rehearsal } from "../rehearsal.js";
import { type Footprint, handle, type Step } from "../trail.js";
import type { Origin, Situation } from "./situations.js";

/** Visits states in order of moves, then commands. It goes no further from one that `visit` turns down. True if it left none out. */
export function trace(
  puzzle: Puzzle,
  game: Rehearsal,
  keys: Keys,
  budget: Budget,
  allows: (step: Step) => boolean,
  visit: (print: Footprint) => "on" | "back" | "stop",
): boolean {
  let whole = true;
  const queue = new Heap<Footprint>((a, b) => a.state.moves - b.state.moves || a.commands - b.commands);
  const best = new Map<string, Footprint>();
  const admit = (state: Snapshot, previous: Footprint | null, step: Step | null): void => {
    budget.spend(0.25);
    game.restore(state);
    if (!game.playing) return;
    if (keys.isRunaway(game)) {
      whole = false;
      return;
    }
    const key = `${state.spot} ${state.extraMoves} ${healthOf(state)} ${puzzle.where(state)} ${keys.rest(game)}`;
    const print = { state, previous, step, commands: (previous?.commands ?? -1) + 1 };
    const rival = best.get(key);
    if (rival && (rival.state.moves - state.moves || rival.commands - print.commands) <= 0) return;
    budget.spend(0.75);
    best.set(key, print);
    queue.push(print);
  };
  admit(game.snapshot(), null, null);
  for (let print = queue.pop(); print; print = queue.pop()) {
    game.restore(print.state);
    const way = budget.over ? "stop" : visit(print);
    if (way === "stop") return false;
    if (way === "back") continue;
    game.restore(print.state);
    const junk =
      game.mode === "explore" && game.world.carry !== null
        ? game.itemsHeld.filter((item) => !puzzle.minds(item))
        : [];
    const steps = puzzle.actions(game).filter((action) => action.standing !== "blocked" && allows(action));
    for (const step of [...steps, ...junk.map((item) => handle("drop", item))]) {
      const { state, refusal } = game.play(print.state, step.command);
      if (!refusal) admit(state, print, step);
    }
  }
  return whole;
}

/** Allows only the rules, the items and the drops that the survey used on its way to a situation. */
export function alongTheWay(puzzle: Puzzle, game: Rehearsal, goal: Situation): (step: Step) => boolean {
  const origins: Origin[] = [];
  for (let { origin } = goal; origin; origin = origin.from.origin) origins.push(origin);
  const rules = new Set(origins.flatMap((origin) => origin.rules));
  const layouts = [goal.state, ...origins.map(({ before }) => before)].map((state) => puzzle.where(state));
  const sitesOf = puzzle.pieces.map(({ slot }) => new Set(layouts.map((where) => where[slot] as number)));
  return ({ command }) => {
    const key = game.riddle ? null : interceptor(game, command);
    const rule = key === null ? undefined : ruleFor(game, key);
    if (rule) return rules.has(rule);
    const piece =
      command.verb === "take" || command.verb === "drop" ? puzzle.pieceOf(command.item) : undefined;
    if (!piece) return true;
    const sites = sitesOf[piece.slot] as Set<number>;
    if (command.verb === "take") return sites.has(HELD) || sites.size > 1 || !sites.has(game.site);
    return (
      sites.has(game.site) || game.itemsHere.some((item) => puzzle.minds(item) && !game.hero.canCarry(item))
    );
  };
}
