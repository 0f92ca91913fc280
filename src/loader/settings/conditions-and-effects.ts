import * as v from "valibot";
import type { ArgumentType, Kind, Shape } from "../../engine/rules/arguments.js";
import { CONDITION_KINDS } from "../../engine/rules/condition-kinds.js";
import { EFFECT_KINDS } from "../../engine/rules/effect-kinds.js";
import {
  amount,
  either,
  isMapping,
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

/** Its other keys are those of CONDITION_KINDS. */
export interface ConditionSetting {
  readonly not?: ConditionSetting | undefined;
  readonly all?: readonly ConditionSetting[] | undefined;
  readonly any?: readonly ConditionSetting[] | undefined;
  readonly [kind: string]: unknown;
}

/** Its one key is one of EFFECT_KINDS. */
export type EffectSetting = Readonly<Record<string, unknown>>;

export const condition: Schema<ConditionSetting> = v.lazy(() => conditionKeys);

const variations = {
  cycle: maybe(someOf(text, "text"), "Texts that are said in turn."),
  random: maybe(someOf(text, "text"), "Texts of which one is said at random."),
};

const version = v.pipe(
  keys({
    if: maybe(condition, "When this version is used."),
    text: maybe(text, "The words."),
    ...variations,
  }),
  v.check(
    ({ if: _when, ...words }) => Object.keys(words).length === 1,
    'a version with one of "text", "cycle" and "random"',
  ),
);

/** Any other mapping is most likely text that holds a colon, and is refused as text. */
export function isVariation(input: unknown): boolean {
  return isMapping(input) && Object.keys(input ?? {}).some((key) => key in variations);
}

/** Text, a variation, or a list of versions of which the first that holds is used. */
export const wording = either(
  Array.isArray,
  v.array(either(isMapping, version, text)),
  either(isVariation, version, text),
);
export type WordingSetting = v.InferOutput<typeof wording>;

/** How each type of argument is written, and what an editor calls it. */
const ARGUMENTS: Readonly<Record<ArgumentType, readonly [Schema<unknown>, string]>> = {
  flag: [word, "The flag."],
  counter: [word, "The counter."],
  timer: [word, "The timer."],
  number: [whole(), "A whole number."],
  amount: [whole(0), "A whole number from 0."],
  duration: [whole(1), "A number of moves."],
  figure: [amount(), "A number from 0."],
  truth: [truth, "True or false."],
  text: [wording, "The words."],
  item: [word, "The item."],
  movable: [word, "The item."],
  openable: [word, "An item that can be opened."],
  lockable: [word, "An item that can be locked."],
  switchable: [word, "An item that can be switched."],
  wearable: [word, "An item that can be worn."],
  location: [locationName, "The location."],
  holder: [locationName, "A location, a container, a supporter, `hero` or `nowhere`."],
  person: [word, "The person."],
  enemy: [word, "The enemy's id."],
  ending: [word, "The ending's id."],
};

function schemaOf(shape: Shape): Schema<unknown> {
  if (typeof shape === "string") return ARGUMENTS[shape][0];
  const entries = Object.entries(shape).map(([key, type]) => {
    const argument = ARGUMENTS[type.replace("?", "") as ArgumentType];
    return [key, type.endsWith("?") ? maybe(...argument) : told(...argument)];
  });
  return keys(Object.fromEntries(entries));
}

function keysOf(kinds: Record<string, Kind<unknown>>): v.ObjectEntries {
  return Object.fromEntries(
    Object.entries(kinds).map(([key, { shape, about }]) => [key, maybe(schemaOf(shape), about)]),
  );
}

const conditionKeys: Schema<ConditionSetting> = v.pipe(
  keys({
    ...keysOf(CONDITION_KINDS),
    not: maybe(condition, "The condition does not hold."),
    all: maybe(v.array(condition, "a list of conditions"), "Every one of these holds."),
    any: maybe(v.array(condition, "a list of conditions"), "At least one of these holds."),
  }),
  v.check((setting) => Object.keys(setting).length > 0, "a condition, such as { has: Key }"),
);

const effect: Schema<EffectSetting> = v.pipe(
  keys(keysOf(EFFECT_KINDS)),
  v.check(
    (setting) => Object.keys(setting).length === 1,
    "one effect an entry, as in [{ set: a }, { score: 5 }]",
  ),
);

export const effects = several(effect);

export const conditionOrTruth = either(isMapping, condition, truth);
