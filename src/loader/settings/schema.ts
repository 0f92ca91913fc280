import * as v from "valibot";
import { battleKeys } from "./battle-schema.js";
import { condition, wording } from "./conditions-and-effects.js";
import { formsSchema } from "./forms.js";
import { listedExit, location, lock, room } from "./location-schema.js";
import {
  amount,
  choice,
  keys,
  locationName,
  maybe,
  named,
  several,
  text,
  told,
  truth,
  whole,
  word,
} from "./parts.js";
import { rule } from "./rule-schema.js";
import { item, person } from "./thing-schema.js";

/** The newest `format` that this release reads. */
export const FORMAT = 2;

/** The sections whose entries need nothing but a name. */
export const MAY_BE_BARE = ["rooms", "items", "people"];

const ending = keys({
  result: told(choice(["win", "lose"]), "Whether the game is won or lost."),
  text: maybe(text, "Said at the end."),
  on: maybe(
    choice(["goal", "moves", "death"]),
    "Use it when the goal is met, the moves run out or the hero falls.",
  ),
  if: maybe(condition, "With `on`: use it only if this holds."),
});

export const settingsSchema = keys({
  format: maybe(whole(1), "The version of this file's format; 2 with `rooms`, and otherwise 1."),
  title: maybe(word, "Shown at the start."),
  intro: maybe(text, "Shown at the start."),
  outro: maybe(text, "Shown after a win or a loss."),
  start: maybe(
    locationName,
    "The starting location; the lowest id on the map, or the first room, if not given.",
  ),
  moves: maybe(whole(1), "The move limit."),
  clock: maybe(
    choice(["steps", "actions"]),
    "What costs a move: a step, or any command that changes the world.",
  ),
  carry: maybe(amount(), "The weight that a hero can carry."),
  goal: maybe(several(word), "The items to deliver."),
  par: maybe(whole(0), "The fewest moves that win, for the closing summary."),
  keys: maybe(choice(["compass", "wasd"]), "The single keys that move the hero."),
  fog: maybe(truth, "Whether cells are hidden until entered."),
  forms: maybe(
    formsSchema,
    "Shows by example how locations.txt or items.txt is laid out, and turns guessing off for that file.",
  ),
  rooms: maybe(named(room), "Locations by name. The first is the start."),
  items: maybe(named(item), "Items, or more about them, by name."),
  locations: maybe(named(location), "More about the locations of locations.txt, by id or name."),
  people: maybe(named(person), "People to talk to, by name."),
  locks: maybe(v.array(lock, "a list"), "Doors and walls."),
  exits: maybe(v.array(listedExit, "a list"), "Ways out by name, such as up."),
  rules: maybe(v.array(rule, "a list"), "Puzzles and events."),
  endings: maybe(named(ending), "Endings, by id."),
  tasks: maybe(
    v.array(
      keys({
        text: told(word, "What is to be done."),
        if: maybe(condition, "It is listed only while this holds."),
        done: maybe(condition, "It is done once this holds; not before the end, if not given."),
        hints: maybe(several(word), "What `hint` gives in turn, from gentle to outright."),
      }),
      "a list",
    ),
    "Further lines for `goals`.",
  ),
  meters: maybe(
    named(
      keys({
        start: maybe(whole(0), "Its first value; 0 if not given."),
        max: maybe(whole(1), "Its highest value."),
        quiet: maybe(truth, "Its changes show only in the status line."),
      }),
    ),
    "Counters that stay within bounds and show in the status line, by name.",
  ),
  warnings: maybe(named(wording), "What to say, by the number of moves left."),
  ranks: maybe(named(word), "Titles for the closing summary, by the least score."),
  replies: maybe(named(text), "Words of your own for the stock replies, by key."),
  ...battleKeys,
});

export type Settings = v.InferOutput<typeof settingsSchema>;
