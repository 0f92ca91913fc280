import * as v from "valibot";
import { amount, either, isMapping, keys, maybe, several, text, told, truth, whole, word } from "./parts.js";

export interface ConditionSetting {
  has?: string | undefined;
  here?: string | undefined;
  flag?: string | undefined;
  visited?: number | undefined;
  defeated?: string | undefined;
  fighting?: string | undefined;
  count?: { name: string; "at-least": number } | undefined;
  gold?: number | undefined;
  not?: ConditionSetting | undefined;
  all?: ConditionSetting[] | undefined;
  any?: ConditionSetting[] | undefined;
}

export const locationId = whole(0, Number.MAX_SAFE_INTEGER);

export const condition: v.GenericSchema<unknown, ConditionSetting> = v.lazy(() => conditionKeys);

const conditionKeys: v.GenericSchema<unknown, ConditionSetting> = v.pipe(
  keys({
    has: maybe(word, "The hero holds this item."),
    here: maybe(word, "This item lies in the hero's location."),
    flag: maybe(word, "This flag is set."),
    visited: maybe(locationId, "The hero has been to this location."),
    defeated: maybe(word, "An enemy with this id has been beaten."),
    fighting: maybe(word, "An enemy with this id stands in the present battle."),
    count: maybe(
      keys({ name: told(word, "The counter."), "at-least": told(whole(), "The figure.") }),
      "A counter has reached this figure.",
    ),
    gold: maybe(amount(), "The party has at least this much gold."),
    not: maybe(condition, "The condition does not hold."),
    all: maybe(v.array(condition, "a list of conditions"), "Every one of these holds."),
    any: maybe(v.array(condition, "a list of conditions"), "At least one of these holds."),
  }),
  v.check((setting) => Object.keys(setting).length > 0, "a condition, such as { has: Key }"),
);

const effect = v.pipe(
  keys({
    give: maybe(word, "Gives the hero this item, or puts it on the floor if it is too heavy."),
    place: maybe(word, "Puts this item in the hero's location."),
    remove: maybe(word, "Takes this item out of the game."),
    set: maybe(word, "Sets a flag."),
    clear: maybe(word, "Clears a flag."),
    add: maybe(
      keys({ name: told(word, "The counter."), by: maybe(whole(), "How much; 1 if not given.") }),
      "Adds to a counter; by 1 if not given.",
    ),
    score: maybe(whole(), "Adds to the score."),
    moves: maybe(whole(), "Adds to the move limit."),
    heal: maybe(whole(0), "Restores HP to every hero."),
    hurt: maybe(whole(0), "Takes HP from every hero."),
    gold: maybe(whole(), "Gives gold, or takes it if negative."),
    teleport: maybe(locationId, "Moves the hero there, past any lock, for no move."),
    fight: maybe(word, "Starts a battle with this enemy."),
    rout: maybe(word, "Beats this enemy without a blow."),
    end: maybe(word, "Ends the game with this ending."),
  }),
  v.check(
    (setting) => Object.keys(setting).length === 1,
    "one effect an entry, as in [{ set: a }, { score: 5 }]",
  ),
);

export const effects = several(effect);
export type EffectSetting = v.InferOutput<typeof effect>;

const version = keys({ if: maybe(condition, "When this version is used."), text: told(text, "The words.") });

/** Text, or a list of versions of which the first that holds is used. */
export const wording = either(Array.isArray, v.array(either(isMapping, version, text)), text);
export type WordingSetting = v.InferOutput<typeof wording>;

export const offering = either(isMapping, condition, truth);

/** What a rule, a topic and a gift have in common. */
export const deed = {
  if: maybe(condition, "It fires only while this holds."),
  once: maybe(truth, "It fires only once."),
  menu: maybe(offering, "When it is offered in the menu: true, false or a condition."),
  ask: maybe(
    keys({
      question: told(word, "What is asked."),
      answers: told(
        v.pipe(
          several(word),
          v.check((answers) => answers.length > 0, "at least one answer"),
        ),
        "The right answers, in any case.",
      ),
      tries: maybe(whole(1), "How many wrong answers shut it for good; unlimited if not given."),
      wrong: maybe(text, "Said after a wrong answer."),
      penalty: maybe(effects, "Effects of a wrong answer."),
    }),
    "A question that must be answered first.",
  ),
  say: maybe(wording, "Said when it fires."),
  then: maybe(effects, "Its effects, in order."),
  else: maybe(wording, "Said when its trigger and place match but no rule fires."),
};

export type DeedSetting = v.InferOutput<v.ObjectSchema<typeof deed, undefined>>;
