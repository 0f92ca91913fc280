import * as v from "valibot";
import { gearKeys } from "./battle-schema.js";
import { condition, wording } from "./conditions-and-effects.js";
import {
  aliases,
  amount,
  grammar,
  keys,
  locationName,
  maybe,
  several,
  someOf,
  told,
  truth,
  whole,
  word,
} from "./parts.js";
import { ruleBody } from "./rule-schema.js";

const description = maybe(wording, "What `examine` says.");

export const item = keys({
  description,
  presence: maybe(wording, "Told in place of its name while it lies where it started. It may be empty."),
  aliases,
  ...grammar,
  at: maybe(locationName, "Where it starts: a location, a container, a supporter, `hero` or `nowhere`."),
  target: maybe(locationName, "Where it is to be delivered."),
  points: maybe(whole(), "Scored when it is first delivered."),
  weight: maybe(amount(), "Counts against `carry`; 1 if not given."),
  fixed: maybe(truth, "It can't be taken."),
  container: maybe(truth, "Things go in it."),
  supporter: maybe(truth, "Things go on it."),
  capacity: maybe(amount(), "The weight that fits in or on it."),
  open: maybe(truth, "It can be opened and closed, and starts so."),
  locked: maybe(truth, "It starts locked."),
  key: maybe(word, "The item that locks and unlocks it."),
  wearable: maybe(truth, "It can be worn."),
  worn: maybe(truth, "The hero starts by wearing it."),
  on: maybe(truth, "It can be switched on and off, and starts so."),
  light: maybe(truth, "It gives light, while it is on if it can be switched."),
  edible: maybe(truth, "Eating uses it up."),
  ...gearKeys,
});

export const person = keys({
  at: maybe(locationName, "Their location; nowhere, if they have no route either."),
  route: maybe(someOf(locationName, "location"), "The locations that they walk round, in place of `at`."),
  pace: maybe(whole(1), "The moves that they spend in each location of their route; 1 if not given."),
  follows: maybe(condition, "While this holds they come along with the hero."),
  if: maybe(condition, "They are there only while this holds."),
  aliases,
  ...grammar,
  description,
  presence: maybe(wording, "The line that tells they are here."),
  following: maybe(wording, "The line that tells they have come along."),
  greeting: maybe(wording, "What `talk to` gets."),
  shrug: maybe(wording, "Their answer to any other topic."),
  topics: maybe(
    v.array(
      keys({ about: told(several(word), "What to ask about; the first is the one shown."), ...ruleBody }),
      "a list",
    ),
    "What `ask NAME about` gets.",
  ),
  gifts: maybe(
    v.array(
      keys({
        item: told(word, "The item given."),
        keep: maybe(truth, "The hero keeps the item."),
        ...ruleBody,
      }),
      "a list",
    ),
    "What `give ITEM to NAME` gets.",
  ),
});

export type ItemSetting = v.InferOutput<typeof item>;
export type PersonSetting = v.InferOutput<typeof person>;
