import * as v from "valibot";
import {
  type ConditionSetting,
  condition,
  conditionOrTruth,
  type EffectSetting,
  effects,
  type WordingSetting,
  wording,
} from "./conditions-and-effects.js";
import {
  amount,
  either,
  keys,
  locationName,
  maybe,
  type Schema,
  several,
  someOf,
  text,
  told,
  truth,
  whole,
  word,
} from "./parts.js";

export interface QuestionSetting {
  question: string;
  answers?: string[] | undefined;
  choices?: (RuleBody & { reply: string[] })[] | undefined;
  tries?: number | undefined;
  wrong?: string | undefined;
  penalty?: EffectSetting[] | undefined;
}

/** A rule, a topic, a gift or a choice, less what sets it off. */
export interface RuleBody {
  if?: ConditionSetting | undefined;
  once?: boolean | undefined;
  chance?: number | undefined;
  menu?: ConditionSetting | boolean | undefined;
  ask?: QuestionSetting | undefined;
  say?: WordingSetting | undefined;
  then?: EffectSetting[] | undefined;
  takes?: number | undefined;
  else?: WordingSetting | undefined;
}

export const question: Schema<QuestionSetting> = v.lazy(() => questionKeys);

const choiceBody = {
  if: maybe(condition, "It fires only while this holds."),
  once: maybe(truth, "It fires only once."),
  ask: maybe(question, "A question that must be answered first."),
  say: maybe(wording, "Said when it fires."),
  then: maybe(effects, "Its effects, in order."),
  takes: maybe(whole(0, 1000), "The moves that pass after its effects."),
};

const choice = keys({
  reply: told(someOf(word, "reply"), "What the player says; the first is the one offered."),
  ...choiceBody,
});

const questionKeys: Schema<QuestionSetting> = keys({
  question: told(word, "What is asked."),
  answers: maybe(someOf(word, "answer"), "The right answers, in any case."),
  choices: maybe(v.array(choice, "a list"), "Replies to pick from, in place of `answers`."),
  tries: maybe(whole(1), "How many wrong answers shut it for good; unlimited if not given."),
  wrong: maybe(text, "Said after a wrong answer."),
  penalty: maybe(effects, "Effects of a wrong answer."),
});

export const ruleBody = {
  ...choiceBody,
  chance: maybe(amount(0, 1), "The chance that it fires when it otherwise would."),
  menu: maybe(conditionOrTruth, "When it is offered in the menu: true, false or a condition."),
  else: maybe(wording, "Said when its trigger and place match but no rule fires."),
};

export const rule = keys({
  command: maybe(several(word), "A phrase, or a list of them, that sets it off."),
  action: maybe(someOf(word, "verb"), "A verb or direction, a list of them, or `any`, that sets it off."),
  except: maybe(several(word), "With `action`: verbs and directions to leave out."),
  enter: maybe(locationName, "Entering this location sets it off."),
  every: maybe(whole(1), "It is set off after every this many moves."),
  timer: maybe(word, "It is set off when this timer runs out."),
  at: maybe(
    either(Array.isArray, someOf(locationName, "location"), locationName),
    "It works only in this location, or in these.",
  ),
  ...ruleBody,
});

export type RuleSetting = v.InferOutput<typeof rule>;
