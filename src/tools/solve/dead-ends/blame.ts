import { triesLeft } from "../../../engine/handlers/rules.js";
import { put } from "../../../engine/int-map.js";
import type { Rule } from "../../../engine/rules/rule.js";
import { goldOf, type Snapshot } from "../../../engine/state.js";
import { GONE, HELD, type Piece, relocate } from "../baggage.js";
import { Prospects } from "../prospects.js";
import type { Puzzle } from "../puzzle.js";
import { type Rehearsal, UNDYING, withHealth } from "../rehearsal.js";
import type { Origin, Situation } from "./situations.js";

/** What was lost. Dead ends with one `cause` are reported once. */
export interface Blame {
  readonly cause: string;
  /** In words, for the state that the game is in. */
  readonly tell: (game: Rehearsal) => string;
}

/** Finds the one thing that would bring hope back if it were put right, or else what the last command changed. */
export function blame(
  puzzle: Puzzle,
  game: Rehearsal,
  { state, pool }: Situation,
  origin: Origin,
  mayWin: (state: Snapshot) => boolean,
): Blame {
  const [was, now] = [puzzle.where(origin.before), puzzle.where(state)];
  const mends = (repair: () => void): boolean => {
    game.restore(state);
    repair();
    return !new Prospects(puzzle, game, false).hopeless;
  };
  const plain = !mends(() => {});

  game.restore(origin.before);
  const asked = game.riddle;
  game.restore(state);
  if (asked && triesLeft(game, asked) === 0 && (!plain || mends(() => reopen(game, asked)))) {
    return {
      cause: `riddle ${asked.index}`,
      tell: () => `The question "${asked.ask?.question}" has no tries left.`,
    };
  }

  if (!plain && origin.before.shopping && goldOf(state) !== goldOf(origin.before))
    return { cause: "gold", tell: () => "Gold has been wasted, and too little is left for a win." };

  const wasToHand = (piece: Piece): boolean => was[piece.slot] === HELD || origin.from.pool.includes(piece);
  const lacking = puzzle.pieces.filter((piece) => now[piece.slot] !== HELD && !pool.includes(piece));
  const suspects = plain
    ? [...lacking.filter(wasToHand), ...lacking.filter((piece) => !wasToHand(piece))]
    : lacking.filter((piece) => wasToHand(piece) && now[piece.slot] === GONE);
  const culprit = suspects.find(
    ({ item, slot }) => !plain || mends(() => relocate(game, item, now[slot] as number, HELD)),
  );
  if (culprit) {
    const usedUp = now[culprit.slot] === GONE && was[culprit.slot] !== GONE;
    return { cause: `item ${culprit.slot} ${usedUp}`, tell: (at) => lossOf(puzzle, at, culprit, usedUp) };
  }

  const rule = origin.rules.at(-1) ?? asked;
  const place = (at: Rehearsal): string => at.location?.label ?? "this room";
  if (state.battle)
    return {
      cause: `battle ${puzzle.chart.siteAt(state.spot)}`,
      tell: (at) => `The battle in ${place(at)} can be neither won nor usefully fled.`,
    };
  if (!plain && state.heroes.some(({ hp, maxHp }) => hp < maxHp) && mayWin(withHealth(state, UNDYING))) {
    return { cause: "wounds", tell: () => "The hero is too badly hurt for what must still be done." };
  }
  if (origin.before.battle && origin.before.spot === state.spot && origin.rules.length === 0) {
    return {
      cause: `victory ${puzzle.chart.siteAt(state.spot)}`,
      tell: (at) => `Ending the battle in ${place(at)} shuts off every way to win.`,
    };
  }
  if (rule) return { cause: `rule ${rule.index}`, tell: () => `${nameOf(rule)} shuts off every way to win.` };
  return {
    cause: `place ${puzzle.chart.siteAt(state.spot)}`,
    tell: (at) => `There is no way back from ${place(at)} to what a win still needs.`,
  };
}

function reopen({ state }: Rehearsal, { index }: Rule): void {
  state.misses = put(state.misses, index, undefined);
}

function lossOf(puzzle: Puzzle, game: Rehearsal, { item, slot }: Piece, usedUp: boolean): string {
  const place = game.world.locations[puzzle.where(game.state)[slot] as number];
  if (place) return `${item.name} is left out of reach (${place.label}).`;
  return usedUp
    ? `${item.name} is gone, and with it every way to win.`
    : `${item.name} can no longer be had.`;
}

function nameOf({ trigger, line }: Rule): string {
  const where = line === null ? "" : ` (world.yaml, line ${line})`;
  if (trigger.kind === "command") return `"${trigger.cues[0]?.line}"${where}`;
  return trigger.kind === "enter" ? `Entering ${trigger.location.label}${where}` : `The timer${where}`;
}
