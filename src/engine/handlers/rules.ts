import { holds, say, worded } from "../conditions.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Location } from "../model/location.js";
import { answerOf } from "../phrase.js";
import type { Riddle, Rule } from "../rule.js";
import { apply } from "./effects.js";
import { warn } from "./turn.js";

/** How deep rules may set each other off, and how many may fire between two moves. */
const DEEPEST = 200;
const MOST_FIRINGS = 20_000;
const NO_RULES: readonly Rule[] = [];

/** Rules that set each other off without end. The command that began it is taken back. */
export class RuleLoop extends Error {
  constructor(readonly rules: readonly Rule[]) {
    super("Rules keep triggering each other.");
  }
}

export function triesLeft({ state }: Game, rule: Rule): number | null {
  const tries = rule.ask?.tries ?? null;
  return tries === null ? null : Math.max(0, tries - (get(state.misses, rule.index) ?? 0));
}

function isHere(game: Game, rule: Rule): boolean {
  return rule.at === null || rule.at === game.location;
}

export function canFire(game: Game, rule: Rule): boolean {
  if (!isHere(game, rule) || (rule.once && get(game.state.fired, rule.index))) return false;
  return triesLeft(game, rule) !== 0 && holds(game, rule.when);
}

function rulesFor(game: Game, key: string): readonly Rule[] {
  return game.world.rulesByKey.get(key) ?? NO_RULES;
}

/** The rule that a command would fire now. */
export function ruleFor(game: Game, key: string): Rule | undefined {
  return rulesFor(game, key).find((rule) => canFire(game, rule));
}

function excuse(game: Game, rules: readonly Rule[]): string | null {
  for (const rule of rules) {
    const text = isHere(game, rule) && worded(game, rule.otherwise);
    if (text) return text;
  }
  return null;
}

/** Whether a command would fire a rule, or at least get its `else`. */
export function responds(game: Game, key: string): boolean {
  const rules = rulesFor(game, key);
  return rules.length > 0 && (ruleFor(game, key) !== undefined || excuse(game, rules) !== null);
}

export function isSpent(game: Game, key: string): boolean {
  return rulesFor(game, key).some((rule) => isHere(game, rule) && triesLeft(game, rule) === 0);
}

export function respond(game: Game, key: string): null {
  const rule = ruleFor(game, key);
  if (rule) trigger(game, rule);
  else game.tell({ type: "said", text: excuse(game, rulesFor(game, key)) ?? "" });
  return null;
}

/**
 * Fires all that can fire, in order, until one of them ends the game or takes the hero away.
 * One that asks a question holds up the rest, which go on `after` it once it is closed.
 */
export function enterRules(game: Game, location: Location, after: Rule | null = null): void {
  const rules = location.features.enterRules;
  let any = after !== null;
  for (const rule of rules) {
    if (!game.playing || game.location !== location) return;
    if ((after && rule.index <= after.index) || !canFire(game, rule)) continue;
    any = true;
    trigger(game, rule);
    if (rule.ask) return;
  }
  const text = any ? null : excuse(game, rules);
  if (text) game.tell({ type: "said", text });
}

/** What time does at the end of each move. */
export function tick(game: Game): void {
  warn(game, (game.movesLeft ?? 0) + 1);
  for (const rule of game.world.timers) {
    if (!game.playing || game.turn.goalMet) return;
    if (rule.trigger.kind !== "every" || game.state.moves % rule.trigger.moves !== 0) continue;
    if (canFire(game, rule)) trigger(game, rule);
    else if (isHere(game, rule)) say(game, rule.otherwise);
  }
  game.turn.firings = 0;
}

function trigger(game: Game, rule: Rule): void {
  const { state } = game;
  if (!rule.ask) fire(game, rule);
  else if (!state.riddles.includes(rule.index)) state.riddles = [...state.riddles, rule.index];
}

function fire(game: Game, rule: Rule): void {
  const { state, turn } = game;
  if (turn.firing.length >= DEEPEST || ++turn.firings > MOST_FIRINGS) {
    throw new RuleLoop([...new Set(turn.firing.slice(turn.firing.length >> 1))]);
  }
  if (rule.once) state.fired = put(state.fired, rule.index, true);
  game.tell({ type: "fired", rule });
  say(game, rule.say);
  turn.firing.push(rule);
  apply(game, rule.then);
  turn.firing.pop();
}

export function isRight(riddle: Riddle, text: string): boolean {
  const given = answerOf(text);
  return riddle.answers.some((right) => answerOf(right) === given);
}

/** Closes the open question. With no text, that costs no try. */
export function answer(game: Game, text: string | null): null {
  const { state } = game;
  const rule = game.riddle as Rule;
  const riddle = rule.ask as Riddle;
  state.riddles = state.riddles.slice(1);
  if (text === null) game.tell({ type: "dropped-question" });
  else if (isRight(riddle, text)) fire(game, rule);
  else {
    if (riddle.tries !== null)
      state.misses = put(state.misses, rule.index, (get(state.misses, rule.index) ?? 0) + 1);
    game.tell({ type: "wrong", text: riddle.wrong, triesLeft: triesLeft(game, rule), rule });
    apply(game, riddle.penalty);
  }
  if (rule.trigger.kind === "enter") enterRules(game, rule.trigger.location, rule);
  return null;
}
