import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { EMPTY } from "../int-map.js";
import type { Location } from "../model/location.js";
import { isEvident, waysFrom } from "../places/ways.js";
import type { Rule } from "../rules/rule.js";
import { isHere } from "../rules/triggers.js";
import { say } from "../rules/wording.js";
import { bringAlong, followers, locationOf, releaseFollowers } from "../things/people.js";
import { peopleHere } from "../things/sight.js";
import { comesUp, setOff } from "./rules.js";
import { warn } from "./turn.js";

const NO_TIMERS: readonly string[] = [];

export function wait(game: Game): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  if (game.world.format < 2) return { code: "no-waiting" };
  game.tell({ type: "waited" });
  passMoves(game, 1);
  return null;
}

/** Lets moves pass where the hero stands, until the game is decided. */
export function passMoves(game: Game, moves: number): void {
  game.turn.timed = true;
  // A rule about entering may take time before the step that set it off has ended.
  if (moves > 0) endMove(game);
  for (let left = moves; left > 0 && game.playing && !game.turn.goalMet && game.movesLeft !== 0; left--) {
    game.turn.newTimers = NO_TIMERS;
    passMove(game);
  }
}

/** One move in which the hero stays put. A timer that was started in the course of it does not count it. */
export function passMove(game: Game): void {
  tellComingsAndGoings(game, () => {
    for (const person of followers(game)) bringAlong(game, person);
    countMove(game);
  });
  endMove(game);
}

/** The start of a move, which takes people along their routes. */
export function countMove(game: Game): void {
  game.turn.timed = true;
  game.turn.inMove = true;
  game.state.moves++;
  if (game.state.detours !== EMPTY) releaseFollowers(game);
}

/** What time does at the end of each move. */
export function endMove(game: Game): void {
  const { world, turn } = game;
  if (!turn.inMove) return;
  turn.inMove = false;
  warn(game, (game.movesLeft ?? 0) + 1);
  const expired = game.state.timers.size > 0 ? runTimers(game) : null;
  const rules = expired?.length
    ? [...world.periodicRules, ...expired].sort((a, b) => a.index - b.index)
    : world.periodicRules;
  for (const rule of rules) {
    if (!game.playing || turn.goalMet) return;
    if (rule.trigger.kind === "every" && game.state.moves % rule.trigger.moves !== 0) continue;
    if (comesUp(game, rule)) setOff(game, rule);
    else if (isHere(game, rule)) say(game, rule.otherwise);
  }
  // A long walk is no loop.
  if (turn.causes.length === 0) turn.applied = 0;
}

/** Counts the timers down, and gives the rules of those that have run out. */
function runTimers({ state, world, turn }: Game): Rule[] {
  const timers = new Map<string, number>();
  const rules: Rule[] = [];
  for (const [name, moves] of state.timers) {
    const left = turn.newTimers.includes(name) ? moves : moves - 1;
    if (left > 0) timers.set(name, left);
    else rules.push(...(world.timerRules.get(name) ?? []));
  }
  state.timers = timers;
  return rules;
}

export function startTimer({ state, turn }: Game, name: string, moves: number): void {
  state.timers = new Map(state.timers).set(name, moves);
  turn.newTimers = [...turn.newTimers, name];
}

export function stopTimer({ state }: Game, name: string): void {
  if (state.timers.has(name)) state.timers = new Map([...state.timers].filter(([other]) => other !== name));
}

/** Makes a change, and tells of those whom the hero sees arrive or leave by it. */
export function tellComingsAndGoings(game: Game, change: () => void): void {
  const before = peopleHere(game);
  const earlier = game.snapshot();
  change();
  const after = peopleHere(game);
  const wayTo = (other: Location | null) =>
    waysFrom(game, game.state.place).find((way) => way.to.location === other && isEvident(game, way))?.by ??
    null;
  for (const person of before)
    if (!after.includes(person)) game.tell({ type: "left", person, by: wayTo(locationOf(game, person)) });
  for (const person of after)
    if (!before.includes(person))
      game.tell({ type: "arrived", person, by: wayTo(locationOf({ state: earlier }, person)) });
}
