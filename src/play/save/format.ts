import * as v from "valibot";
import { ITEM_STATES } from "../../engine/model/item.js";
import { battle, hero } from "./battle-format.js";
import { dialogue } from "./dialogue-format.js";
import { count, names, whole } from "./values.js";

/** Raise it, and add a migration, whenever the shape below changes. */
export const SAVE_VERSION = 2;
export const SAVE_FORMAT = "adventure-save";

/** A square by floor, row and column, with the id of the location that was there. Either half may be null. A room goes by its name alone. */
const place = v.object({
  at: v.nullable(v.tuple([count, count, count])),
  id: v.nullable(whole),
  room: v.optional(v.string()),
});
/** `had` is what the world began with there, which shows what its author has added since. */
const goods = v.object({ has: names, had: names });

/** A table's changes. Null takes a key away. */
function changed<Key extends v.GenericSchema, Value extends v.GenericSchema>(
  key: Key,
  value: Value,
): v.ArraySchema<v.TupleSchema<[Key, v.NullableSchema<Value, undefined>], undefined>, undefined> {
  return v.array(v.tuple([key, v.nullable(value)]));
}

/** How one state differs from another. Items, rules and places go by name, so that edits to the world don't shift them. */
const patch = v.partial(
  v.object({
    dice: v.pipe(v.array(whole), v.length(4)),
    /** The rows of each floor, where they were drawn from the seed. */
    geography: v.nullable(v.array(v.array(v.pipe(v.string(), v.regex(/^[sfmin$#]+$/))))),
    status: v.picklist(["playing", "won", "lost", "quit"]),
    ending: v.nullable(v.string()),
    place,
    lastOnGrid: place,
    cameFrom: v.nullable(place),
    moves: count,
    extraMoves: whole,
    score: whole,
    heroes: v.array(hero),
    partySetup: v.nullable(
      v.union([
        v.object({ asks: v.literal("name") }),
        v.object({ asks: v.literal("size") }),
        v.object({ asks: v.literal("hero"), size: count }),
      ]),
    ),
    riddles: names,
    battle: v.nullable(battle),
    shopping: v.boolean(),
    dialogue,
    flags: names,
    counts: v.array(v.tuple([v.string(), whole])),
    timers: v.array(v.tuple([v.string(), v.pipe(count, v.minValue(1))])),
    defeated: names,
    revealed: changed(place, v.literal(true)),
    cleared: changed(place, v.literal(true)),
    visited: changed(place, v.literal(true)),
    slain: changed(place, names),
    lying: changed(place, goods),
    inside: changed(v.string(), goods),
    stocks: changed(place, goods),
    itemStates: changed(v.string(), v.array(v.picklist(ITEM_STATES))),
    detours: changed(v.string(), v.object({ at: v.nullable(place), following: v.boolean() })),
    scored: changed(v.string(), v.literal(true)),
    fired: changed(v.string(), v.literal(true)),
    misses: changed(v.string(), count),
    timesSaid: changed(v.string(), count),
  }),
);

export const saveSchema = v.object({
  format: v.literal(SAVE_FORMAT),
  version: v.literal(SAVE_VERSION),
  world: v.string(),
  /** Tells a world whose folder has been renamed. Null in a save that was migrated. */
  fingerprint: v.nullable(v.string()),
  setup: v.object({
    seed: v.pipe(count, v.maxValue(0xffffffff)),
    name: v.optional(v.string()),
    party: v.optional(names),
    moves: v.optional(count),
  }),
  /** The rules that could keep state then, which tells an edited rule from one that was there all along. */
  rules: names,
  /** What the hero started with then, which shows what the author has added since. */
  startingPack: names,
  /** Against a blank state. */
  state: v.required(patch),
  /** What each `undo` changes, the latest turn first. */
  undo: v.array(patch),
  log: names,
  /** What the player has read and seen. Older saves have none. */
  told: v.optional(
    v.object({
      turn: count,
      arrived: count,
      texts: v.array(v.tuple([v.string(), v.object({ turn: count, place: v.string(), sight: v.boolean() })])),
      seen: v.array(v.tuple([v.string(), v.string()])),
    }),
  ),
});

export type Save = v.InferOutput<typeof saveSchema>;
export type Patch = v.InferOutput<typeof patch>;
export type SavedPlace = v.InferOutput<typeof place>;
export type Goods = v.InferOutput<typeof goods>;
