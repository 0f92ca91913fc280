import * as v from "valibot";

/** Raise it, and add a migration, whenever the shape below changes. */
export const SAVE_VERSION = 1;
export const SAVE_FORMAT = "adventure-save";

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const figure = v.pipe(v.number(), v.finite(), v.minValue(0));
const names = v.array(v.string());

/** A square by floor, row and column, with the id of the location that was there. Either half may be null. */
const place = v.object({ at: v.nullable(v.tuple([count, count, count])), id: v.nullable(whole) });
/** `had` is what the world began with there, which shows what its author has added since. */
const goods = v.object({ has: names, had: names });

/** A table's changes. Null takes a key away. */
function changed<Key extends v.GenericSchema, Value extends v.GenericSchema>(
  key: Key,
  value: Value,
): v.ArraySchema<v.TupleSchema<[Key, v.NullableSchema<Value, undefined>], undefined>, undefined> {
  return v.array(v.tuple([key, v.nullable(value)]));
}

const hero = v.object({
  name: v.string(),
  calling: v.nullable(v.picklist(["warrior", "paladin", "sorcerer"])),
  level: count,
  experience: figure,
  hp: count,
  maxHp: count,
  mp: figure,
  maxMp: figure,
  strength: figure,
  dexterity: figure,
  agility: figure,
  defence: figure,
  gold: figure,
  pack: names,
  gear: names,
});

const enemy = v.object({
  kind: v.string(),
  name: v.string(),
  level: count,
  hp: count,
  maxHp: count,
  damage: v.object({ min: count, max: count }),
  defence: figure,
  dodge: figure,
});

const query = v.object({
  prompt: v.string(),
  options: v.array(v.object({ label: v.string(), line: v.string() })),
  stem: v.string(),
});

/** How one state differs from another. Items, rules and places go by name, so that edits to the world don't shift them. */
const patch = v.partial(
  v.object({
    dice: v.pipe(v.array(whole), v.length(4)),
    layout: v.nullable(v.array(v.pipe(v.string(), v.regex(/^[sfmin$#]+$/)))),
    status: v.picklist(["playing", "won", "lost", "quit"]),
    ending: v.nullable(v.string()),
    spot: place,
    cell: place,
    cameFrom: v.nullable(place),
    moves: count,
    extraMoves: whole,
    score: whole,
    heroes: v.array(hero),
    muster: v.nullable(
      v.union([
        v.object({ asks: v.literal("name") }),
        v.object({ asks: v.literal("size") }),
        v.object({ asks: v.literal("hero"), size: count }),
      ]),
    ),
    riddles: names,
    battle: v.nullable(v.object({ enemies: v.array(enemy), round: count, turn: count })),
    shopping: v.boolean(),
    dialogue: v.object({
      query: v.nullable(query),
      it: v.nullable(v.string()),
      again: v.nullable(v.string()),
      nudged: v.boolean(),
    }),
    flags: names,
    counts: v.array(v.tuple([v.string(), whole])),
    defeated: names,
    revealed: changed(place, v.literal(true)),
    cleared: changed(place, v.literal(true)),
    visited: changed(place, v.literal(true)),
    slain: changed(place, names),
    lying: changed(place, goods),
    stocks: changed(place, goods),
    scored: changed(v.string(), v.literal(true)),
    fired: changed(v.string(), v.literal(true)),
    misses: changed(v.string(), count),
  }),
);

export const saveSchema = v.object({
  format: v.literal(SAVE_FORMAT),
  version: v.literal(SAVE_VERSION),
  world: v.string(),
  setup: v.object({
    seed: v.pipe(count, v.maxValue(0xffffffff)),
    name: v.optional(v.string()),
    party: v.optional(names),
    moves: v.optional(count),
  }),
  /** The rules that could keep state then, which tells an edited rule from one that was there all along. */
  rules: names,
  /** Against a blank state. */
  state: v.required(patch),
  /** What each `undo` changes, the latest turn first. */
  undo: v.array(patch),
  log: names,
});

export type Save = v.InferOutput<typeof saveSchema>;
export type Patch = v.InferOutput<typeof patch>;
export type Place = v.InferOutput<typeof place>;
export type Goods = v.InferOutput<typeof goods>;
