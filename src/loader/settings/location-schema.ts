import type * as v from "valibot";
import { condition, conditionOrTruth, isVariation, wording } from "./conditions-and-effects.js";
import {
  aliases,
  either,
  isMapping,
  keys,
  locationName,
  maybe,
  named,
  several,
  told,
  truth,
  whole,
  word,
} from "./parts.js";

const scenery = keys({
  description: told(wording, "What `examine` says."),
  aliases,
  if: maybe(condition, "It is there only while this holds."),
  hidden: maybe(truth, "Leaves it out of menus and completion."),
});

const exitKeys = {
  to: told(locationName, "Where it leads."),
  door: maybe(word, "The item that is its door."),
  if: maybe(condition, "It exists only while this holds."),
  menu: maybe(conditionOrTruth, "When it is listed; always, if not given."),
  say: maybe(wording, "Said on the way."),
};

const exit = keys({
  ...exitKeys,
  aliases: maybe(several(word), "Other names for it, such as ladder."),
  "one-way": maybe(truth, "Keeps a direction from bringing its opposite back."),
});

/** An entry of the top-level `exits`. */
export const listedExit = keys({
  from: told(locationName, "Where it starts."),
  name: told(several(word), "What a player types, such as up."),
  ...exitKeys,
});

export const lock = keys({
  into: told(locationName, "The location that is shut."),
  from: maybe(locationName, "Only the way in from here is locked."),
  "two-way": maybe(truth, "With `from`: the way back is locked too."),
  until: maybe(condition, "It is open while this holds; never, if not given."),
  say: maybe(wording, "Said when it stops the hero."),
  hidden: maybe(truth, "While shut, it is not listed among the exits."),
});

const isSceneryEntry = (input: unknown): boolean => isMapping(input) && !isVariation(input);

const locationKeys = {
  name: maybe(word, "Shown above its description, and used by `go to`."),
  description: maybe(wording, "Shown on the first visit, and by `look`."),
  brief: maybe(wording, "Shown on a return."),
  also: maybe(wording, "Further lines, each shown while its condition holds."),
  scenery: maybe(named(either(isSceneryEntry, scenery, wording)), "Things to examine, by name."),
  points: maybe(whole(), "Scored on the first visit."),
  exits: maybe(named(either(isMapping, exit, locationName)), "Ways out, by direction or any other name."),
  dark: maybe(conditionOrTruth, "True or a condition: nothing here is seen without a light."),
};

export const location = keys(locationKeys);

export const room = keys({
  ...locationKeys,
  id: maybe(whole(0, Number.MAX_SAFE_INTEGER), "A number for items.txt to call it by."),
});

export type LocationSetting = v.InferOutput<typeof location>;
export type ExitSetting = v.InferOutput<typeof exit>;
