import { entries, type IntMap, put } from "../../engine/int-map.js";
import type { HeroState, Snapshot, State } from "../../engine/state.js";
import { PlayerError } from "../services.js";
import type { Goods, Patch, Place } from "./format.js";
import type { SaveNames } from "./save-names.js";

function gone(what: string): never {
  throw new PlayerError(`the world has changed, and ${what} is no longer in it`);
}

function sorted(ids: readonly number[]): number[] {
  return ids.toSorted((a, b) => a - b);
}

/** Builds a save's states one after another, each from the last. */
export class Decoder {
  /** By site: the items that the world began with there when the save was made. */
  private readonly had = new Map<number, readonly number[]>();
  /** The state as saved, before `reconcile`. */
  private raw: Snapshot;

  constructor(
    private readonly names: SaveNames,
    blank: Snapshot,
  ) {
    this.raw = blank;
  }

  /** What merely no longer exists is passed over. What the game can't go on without throws a PlayerError. */
  next(patch: Patch): Snapshot {
    const { names } = this;
    const { spot, cell, cameFrom, heroes, riddles, flags, counts, defeated, muster, ...others } = patch;
    const { revealed, cleared, visited, slain, lying, stocks, scored, fired, misses, ...plain } = others;
    const state = { ...this.raw, ...plain } as State;
    if (spot)
      state.spot =
        names.spot(spot) ??
        gone(spot.id === null ? "the square where you stood" : `location ${spot.id}, where you stood,`);
    if (cell) state.cell = names.cell(cell) ?? names.floors[0]?.start ?? 0;
    if (state.spot >= 0) state.cell = state.spot;
    if (cameFrom !== undefined) state.cameFrom = cameFrom && names.spot(cameFrom);
    if (heroes)
      state.heroes = heroes.map(
        (hero): HeroState => ({ ...hero, pack: this.held(hero.pack), gear: this.held(hero.gear) }),
      );
    if (riddles) state.riddles = riddles.map((name) => this.riddle(name));
    if (muster !== undefined) state.partySetup = muster;
    if (flags) state.flags = new Set(flags);
    if (counts) state.counts = new Map(counts);
    if (defeated) state.defeated = new Set(defeated);
    state.revealed = patched(state.revealed, revealed, names.cell);
    state.cleared = patched(state.cleared, cleared, (place) => this.clearable(place));
    state.visited = patched(state.visited, visited, names.site);
    state.slain = patched(state.slain, slain, names.site);
    state.lying = patched(state.lying, this.goods("lying", lying), (site) => site);
    state.stocks = patched(state.stocks, this.goods("stocks", stocks), (site) => site);
    state.scored = patched(state.scored, scored, names.item);
    state.fired = patched(state.fired, fired, names.rule);
    state.misses = patched(state.misses, misses, names.rule);
    this.raw = state;
    if (state.spot >= 0 && names.letterOf(state.spot) === "#") gone("the square where you stood");
    for (const { kind, name } of state.battle?.enemies ?? [])
      if (!names.world.enemies.has(kind)) gone(`the enemy "${name}"`);
    return this.reconcile(state);
  }

  private held(items: readonly string[]): number[] {
    return sorted(items.map((name) => this.names.item(name) ?? gone(`the item "${name}", which you carry,`)));
  }

  private riddle(name: string): number {
    const index = this.names.rule(name);
    return index !== null && this.names.world.rules[index]?.ask
      ? index
      : gone("the question that you were being asked");
  }

  private clearable(place: Place): number | null {
    const cell = this.names.cell(place);
    return cell !== null && /[mi]/.test(this.names.letterOf(cell) ?? "") ? cell : null;
  }

  private goods(
    field: "lying" | "stocks",
    sites: readonly [Place, Goods | null][] = [],
  ): [number, readonly number[] | null][] {
    const { names } = this;
    const known = (items: readonly string[]): number[] => items.flatMap((name) => names.item(name) ?? []);
    return sites.flatMap(([place, goods]): [number, readonly number[] | null][] => {
      const site = names.site(place);
      const has = known(goods?.has ?? []);
      const had = known(goods?.had ?? []);
      if (site === null) {
        const stranded = has.find((id) => field === "lying" && !had.includes(id));
        return stranded === undefined ? [] : gone(`the place where you left "${names.itemName(stranded)}"`);
      }
      if (!goods) return [[site, null]];
      if (field === "lying") this.had.set(site, had);
      const added = field === "stocks" ? names.firstGoods(field, site).filter((id) => !had.includes(id)) : [];
      return [[site, sorted([...has, ...added])]];
    });
  }

  /** Brings in items that the author has added since, and keeps those that have a new start from being in two places. */
  private reconcile(state: Snapshot): Snapshot {
    const { names } = this;
    const touched = new Map(entries(state.lying));
    const known = new Set(state.heroes.flatMap(({ pack }) => pack));
    for (const [site, ids] of touched)
      for (const id of [...ids, ...(this.had.get(site) ?? [])]) known.add(id);
    const sites = new Set(touched.keys());
    for (const id of known) {
      const start = names.world.items[id]?.start;
      if (start) sites.add(start.index);
    }
    let { lying } = state;
    for (const site of sites) {
      const unknown = names.firstGoods("lying", site).filter((id) => !known.has(id));
      const saved = touched.get(site);
      if (!saved || unknown.length > 0) lying = put(lying, site, sorted([...(saved ?? []), ...unknown]));
    }
    const stall = state.spot >= 0 && names.letterOf(state.spot) === "$";
    const market =
      stall || names.world.locationsById.get(names.spotName(state.spot).id ?? -1)?.features.market;
    return { ...state, lying, shopping: state.shopping && Boolean(market) };
  }
}

function patched<Key, Value>(
  table: IntMap<Value>,
  changed: readonly (readonly [Key, Value | null])[] | undefined,
  find: (key: Key) => number | null,
): IntMap<Value> {
  let result = table;
  for (const [name, value] of changed ?? []) {
    const key = find(name);
    if (key !== null) result = put(result, key, value ?? undefined);
  }
  return result;
}
