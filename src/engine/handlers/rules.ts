import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Location } from "../model/location.js";
import { answerOf, wordsOf } from "../phrase.js";
import { apply } from "../rules/apply.js";
import type { Question, Rule } from "../rules/rule.js";
import { canFire, excuseAmong, openChoices, triesLeft } from "../rules/triggers.js";
import { filled, say } from "../rules/wording.js";
import { takingOffFirst } from "./implicit.js";

/** Whether a rule fires now. The dice are thrown only when nothing else would stop it. */
export function comesUp(game: Game, rule: Rule): boolean {
  if (!canFire(game, rule)) return false;
  if (rule.chance >= 1) return true;
  game.turn.begun = true;
  return game.dice.luck(rule.chance);
}

/** Fires the first of a command's rules that can, or else says why none did. Undefined leaves it to the built-in verb. */
export function respond(game: Game, rules: readonly Rule[]): Refusal | null | undefined {
  const rule = rules.find((each) => comesUp(game, each));
  if (rule) {
    const gift = rule.gift.find((item) => game.holds(item));
    return gift ? takingOffFirst(game, gift, () => setOff(game, rule)) : setOff(game, rule);
  }
  const excuse = excuseAmong(game, rules);
  if (!excuse) return undefined;
  say(game, excuse.otherwise);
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
    if ((after && rule.index <= after.index) || !comesUp(game, rule)) continue;
    any = true;
    setOff(game, rule);
    if (rule.ask) return;
  }
  const excuse = any ? undefined : excuseAmong(game, rules);
  if (excuse) say(game, excuse.otherwise);
}

/** Fires a rule, or asks its question. What a conversation has to say comes before its question. */
export function setOff(game: Game, rule: Rule): null {
  const { state } = game;
  if (!rule.ask) fire(game, rule);
  else if (!state.riddles.includes(rule.index)) {
    if (rule.ask.choices.length > 0) say(game, rule.say);
    state.riddles = [...state.riddles, rule.index];
  }
  return null;
}

function fire(game: Game, rule: Rule, said = false): void {
  const { state } = game;
  if (rule.once) state.fired = put(state.fired, rule.index, true);
  game.tell({ type: "fired", rule });
  if (!said) say(game, rule.say);
  apply(game, rule.then, rule);
}

export function isRight(riddle: Question, text: string): boolean {
  const given = answerOf(text);
  return riddle.answers.some((right) => answerOf(right) === given);
}

/** The open choice that has these words as one of its replies, or else this number. */
export function choiceFor(game: Game, question: Question, text: string): Rule | undefined {
  const open = openChoices(game, question);
  const words = wordsOf(text).join(" ");
  const withReply = (fits: (reply: string) => boolean): Rule | undefined =>
    open.find(({ trigger }) => trigger.kind === "reply" && trigger.replies.some(fits));
  return (
    withReply((reply) => answerOf(reply) === answerOf(text)) ??
    withReply((reply) => words !== "" && wordsOf(reply).join(" ") === words) ??
    (/^\d+$/.test(text) ? open[Number(text) - 1] : undefined)
  );
}

/** Closes the open question. With no text, that costs no try. */
export function answer(game: Game, text: string | null): Refusal | null {
  const { state } = game;
  const rule = game.riddle as Rule;
  const question = rule.ask as Question;
  const choice = text === null ? undefined : choiceFor(game, question, text);
  if (text !== null && question.choices.length > 0 && !choice) return { code: "no-such-choice" };
  state.riddles = state.riddles.slice(1);
  if (text === null) game.tell({ type: "dropped-question" });
  else if (choice) {
    // A choice with a question of its own fired when it was picked.
    if (rule.trigger.kind !== "reply") fire(game, rule, true);
    if (game.playing) choose(game, choice);
  } else if (isRight(question, text)) fire(game, rule);
  else miss(game, rule, question);

  const opener = openerOf(rule);
  const goesOn = game.riddle !== null && openerOf(game.riddle) === opener;
  if (opener.trigger.kind === "enter" && !goesOn) enterRules(game, opener.trigger.location, opener);
  return null;
}

/** A riddle under a choice must be answered before the choice fires, like any other. */
function choose(game: Game, choice: Rule): void {
  const { ask } = choice;
  const riddle = ask?.choices.length === 0;
  if (!riddle) fire(game, choice);
  if (ask && game.playing && (riddle || openChoices(game, ask).length > 0))
    game.state.riddles = [choice.index, ...game.state.riddles];
}

function miss(game: Game, rule: Rule, { tries, wrong, penalty }: Question): void {
  const { state } = game;
  if (tries !== null) state.misses = put(state.misses, rule.index, (get(state.misses, rule.index) ?? 0) + 1);
  game.tell({ type: "wrong", text: wrong && filled(game, wrong), triesLeft: triesLeft(game, rule), rule });
  apply(game, penalty, rule);
}

/** The rule that began a conversation. */
export function openerOf(rule: Rule): Rule {
  return rule.trigger.kind === "reply" ? openerOf(rule.trigger.to) : rule;
}
