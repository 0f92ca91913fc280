import { changes, EMPTY, type IntMap } from "../../engine/int-map.js";
import type { Snapshot, State } from "../../engine/state.js";
import type { Goods, Patch, Place } from "./format.js";
import type { SaveNames } from "./save-names.js";

type Writers = { [Field in keyof Patch]-?: () => Patch[Field] };

/** What turns `base` into `state`. With no base, the whole state. */
export function encode(names: SaveNames, state: Snapshot, base: Snapshot | null): Patch {
  const table = <Key, Value>(
    now: IntMap<Value>,
    then: IntMap<Value> | undefined,
    name: (key: number) => Key,
  ): [Key, Value | null][] => changes(now, then ?? EMPTY).map(([key, value]) => [name(key), value ?? null]);
  const goods = (field: "lying" | "stocks"): [Place, Goods | null][] =>
    table(state[field], base?.[field], (site) => site).map(([site, ids]) => [
      names.siteName(site),
      ids && { has: ids.map(names.itemName), had: names.firstGoods(field, site).map(names.itemName) },
    ]);
  const { battle, dialogue } = state;

  const writers: Writers = {
    dice: () => [...state.dice],
    layout: () => state.layout && [...state.layout],
    status: () => state.status,
    ending: () => state.ending,
    spot: () => names.spotName(state.spot),
    cell: () => names.spotName(state.cell),
    cameFrom: () => (state.cameFrom === null ? null : names.spotName(state.cameFrom)),
    moves: () => state.moves,
    extraMoves: () => state.extraMoves,
    score: () => state.score,
    heroes: () =>
      state.heroes.map((hero) => ({
        ...hero,
        pack: hero.pack.map(names.itemName),
        gear: hero.gear.map(names.itemName),
      })),
    muster: () => state.partySetup,
    riddles: () => state.riddles.map(names.ruleName),
    battle: () => battle && { ...battle, enemies: [...battle.enemies] },
    shopping: () => state.shopping,
    dialogue: () => ({
      ...dialogue,
      query: dialogue.query && { ...dialogue.query, options: [...dialogue.query.options] },
    }),
    flags: () => [...state.flags],
    counts: () => [...state.counts],
    defeated: () => [...state.defeated],
    revealed: () => table(state.revealed, base?.revealed, names.spotName),
    cleared: () => table(state.cleared, base?.cleared, names.spotName),
    visited: () => table(state.visited, base?.visited, names.siteName),
    slain: () =>
      table(state.slain, base?.slain, names.siteName).map(([site, kinds]) => [site, kinds && [...kinds]]),
    lying: () => goods("lying"),
    stocks: () => goods("stocks"),
    scored: () => table(state.scored, base?.scored, names.itemName),
    fired: () => table(state.fired, base?.fired, names.ruleName),
    misses: () => table(state.misses, base?.misses, names.ruleName),
  } satisfies Record<Exclude<keyof State, "seed" | "partySetup">, unknown> & Writers;

  const fields = (Object.keys(writers) as (keyof Patch)[]).filter((name) => {
    const field = name === "muster" ? "partySetup" : name;
    return !base || state[field] !== base[field];
  });
  return Object.fromEntries(fields.map((field) => [field, writers[field]()]));
}
