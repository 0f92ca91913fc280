import { changes, EMPTY, type IntMap } from "../../engine/int-map.js";
import { rowsOf } from "../../engine/places/floor.js";
import type { Snapshot, State } from "../../engine/state.js";
import type { Goods, Patch } from "./format.js";
import { type SaveNames, statedStock } from "./save-names.js";

/** The seed is part of the setup. */
type Field = Exclude<keyof State, "seed">;
type TableField = { [F in Field]: State[F] extends IntMap<unknown> ? F : never }[Field];
type ValueOf<F extends TableField> = State[F] extends IntMap<infer Value> ? Value : never;

/** What turns `base` into `state`. With no base, the whole state. */
export function encode(names: SaveNames, state: Snapshot, base: Snapshot | null): Patch {
  const { world, geography, items, locationName, placeName, ruleName } = names;
  const table = <F extends TableField, Key, Saved>(
    field: F,
    keyName: (key: number) => Key,
    saved: (value: ValueOf<F>, key: number) => Saved,
  ): [Key, Saved | null][] =>
    changes(state[field] as IntMap<ValueOf<F>>, (base?.[field] ?? EMPTY) as IntMap<ValueOf<F>>).map(
      ([key, value]) => [keyName(key), value === undefined ? null : saved(value, key)],
    );
  const goods =
    (first: (key: number) => readonly number[] | undefined) =>
    (ids: readonly number[], key: number): Goods => ({
      has: ids.map(items.nameOf),
      had: (first(key) ?? []).map(items.nameOf),
    });
  const same = <Value>(value: Value): Value => value;

  const writers: { [F in Field]: () => NonNullable<Patch[F]> | null } = {
    dice: () => [...state.dice],
    geography: () => (world.geography ? null : geography.floors.map(rowsOf)),
    status: () => state.status,
    ending: () => state.ending,
    place: () => placeName(state.place),
    lastOnGrid: () => placeName(state.lastOnGrid),
    cameFrom: () => state.cameFrom && placeName(state.cameFrom),
    moves: () => state.moves,
    extraMoves: () => state.extraMoves,
    score: () => state.score,
    heroes: () =>
      state.heroes.map((hero) => ({
        ...hero,
        pack: hero.pack.map(items.nameOf),
        gear: hero.gear.map(items.nameOf),
      })),
    partySetup: () => state.partySetup,
    riddles: () => state.riddles.map(ruleName),
    battle: () => writable(state.battle),
    shopping: () => state.shopping,
    dialogue: () => writable(state.dialogue),
    flags: () => [...state.flags],
    counts: () => [...state.counts],
    timers: () => [...state.timers],
    defeated: () => [...state.defeated],
    revealed: () => table("revealed", names.squareName, same),
    cleared: () => table("cleared", locationName, same),
    visited: () => table("visited", locationName, same),
    slain: () => table("slain", locationName, writable),
    lying: () =>
      table(
        "lying",
        locationName,
        goods((index) => geography.location(index).startingItems),
      ),
    inside: () =>
      table(
        "inside",
        items.nameOf,
        goods((id) => world.items[id]?.startingItems),
      ),
    stocks: () =>
      table(
        "stocks",
        locationName,
        goods((index) => statedStock(geography.location(index))),
      ),
    itemStates: () => table("itemStates", items.nameOf, writable),
    detours: () =>
      table("detours", names.people.nameOf, ({ at, following }) => ({
        at: at && locationName(at.index),
        following,
      })),
    scored: () => table("scored", items.nameOf, same),
    fired: () => table("fired", ruleName, same),
    misses: () => table("misses", ruleName, same),
    timesSaid: () => table("timesSaid", names.variations.nameOf, same),
  };

  const fields = (Object.keys(writers) as Field[]).filter((field) => !base || state[field] !== base[field]);
  return Object.fromEntries(fields.map((field) => [field, writers[field]()]));
}

type Writable<Value> = { -readonly [Key in keyof Value]: Writable<Value[Key]> };

/** The schema's types have no `readonly`. The value is only turned into JSON. */
function writable<Value>(value: Value): Writable<Value> {
  return value as Writable<Value>;
}
