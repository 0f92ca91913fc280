import { type IntMap, put } from "../../engine/int-map.js";
import { ITEM_STATES, type Item, type ItemState } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Snapshot, State } from "../../engine/state.js";
import { PlayerError } from "../services.js";
import type { Goods, Patch, SavedPlace } from "./format.js";
import { reconcile, sorted } from "./reconcile.js";
import { type SaveNames, statedStock } from "./save-names.js";

type Field = Exclude<keyof State, "seed">;
type Saved<F extends Field> = Exclude<Patch[F], undefined>;
type Readers = { [F in Field]: (saved: Saved<F>, before: State[F]) => State[F] };

function gone(what: string): never {
  throw new PlayerError(`the world has changed, and ${what} is no longer in it`);
}

function whereYouStood({ id, room }: SavedPlace): string {
  if (room !== undefined) return `the room "${room}", where you stood,`;
  return id === null ? "the square where you stood" : `location ${id}, where you stood,`;
}

const same = <Value>(value: Value): Value => value;

/** Builds a save's states one after another, each from the last. */
export class Decoder {
  /** Whether it has passed over something that the world no longer has, or has otherwise. */
  misfit = false;
  /** The items that the world began with in each holder when the save was made. */
  private readonly had = new Map<Location | Item | "hero", readonly number[]>();
  private readonly readers = this.makeReaders();

  constructor(
    private readonly names: SaveNames,
    /** The state as saved, before `reconcile`. */
    private raw: Snapshot,
    startingPack: readonly string[],
  ) {
    this.had.set("hero", this.known(startingPack));
  }

  /** What merely no longer exists is passed over. What the game can't go on without throws a PlayerError. */
  next(patch: Patch): Snapshot {
    const state: State = { ...this.raw };
    const read = <F extends Field>(field: F): void => {
      if (patch[field] !== undefined)
        state[field] = this.readers[field](patch[field] as Saved<F>, state[field]);
    };
    (Object.keys(this.readers) as Field[]).forEach(read);
    if (state.place.cell) state.lastOnGrid = state.place;
    this.raw = state;
    for (const { kind, name } of state.battle?.enemies ?? [])
      if (!this.names.world.enemies.has(kind)) gone(`the enemy "${name}"`);
    return reconcile(this.names.world, state, this.had);
  }

  private makeReaders(): Readers {
    const table =
      <Key, Value, Kept = Value>(
        find: (key: Key) => number | null,
        convert: (value: Value, key: number) => Kept | undefined = same as never,
      ) =>
      (changed: readonly (readonly [Key, Value | null])[], before: IntMap<Kept>): IntMap<Kept> =>
        changed.reduce((result, [name, value]) => {
          const key = find(name);
          this.misfit ||= key === null;
          return key === null ? result : put(result, key, value === null ? undefined : convert(value, key));
        }, before);
    const item = (name: string): number | null => this.names.items.indexOf(name);
    const location = (place: SavedPlace): number | null => this.names.locationIndex(place);
    const rule = (name: string): number | null => this.names.rule(name);
    const box = (name: string): Item | null => {
      const found = this.names.world.items[item(name) ?? -1];
      return found?.traits.holds ? found : null;
    };

    return {
      dice: same,
      geography: (_, before) => before,
      status: same,
      ending: same,
      place: (saved) => this.names.place(saved) ?? gone(whereYouStood(saved)),
      lastOnGrid: (saved, before) => {
        const place = this.names.place(saved);
        return place?.cell ? place : before;
      },
      cameFrom: (saved) => saved && this.names.place(saved),
      moves: same,
      extraMoves: same,
      score: same,
      heroes: (saved) =>
        saved.map((hero) => ({ ...hero, pack: this.held(hero.pack), gear: this.held(hero.gear) })),
      partySetup: same,
      riddles: (saved) => saved.map((name) => this.question(name)),
      battle: (saved) => saved,
      shopping: same,
      dialogue: (saved) => saved,
      flags: (saved) => new Set(saved),
      counts: (saved) => new Map(saved),
      timers: (saved) => new Map(saved),
      defeated: (saved) => new Set(saved),
      revealed: table((place: SavedPlace) => this.names.square(place)),
      cleared: table((place: SavedPlace) => this.clearable(place)),
      visited: table(location),
      slain: (saved, before) => table<SavedPlace, readonly string[]>(location)(saved, before),
      lying: (saved, before) => this.contents(saved, before, (place) => this.names.location(place)),
      inside: (saved, before) => this.contents(saved, before, box),
      stocks: table(location, (goods: Goods, index) => this.stock(goods, index)),
      itemStates: table(item, (states: ItemState[], id) => this.statesOf(id, states)),
      detours: table(
        (name: string) => this.names.people.indexOf(name),
        ({ at, following }: { at: SavedPlace | null; following: boolean }) => {
          const place = at && this.names.location(at);
          return at && !place ? undefined : { at: place, following };
        },
      ),
      scored: table(item),
      fired: table(rule),
      misses: table(rule),
      timesSaid: table((name: string) => this.names.variations.indexOf(name)),
    };
  }

  private known(items: readonly string[]): number[] {
    const ids = items.flatMap((name) => this.names.items.indexOf(name) ?? []);
    this.misfit ||= ids.length < items.length;
    return sorted(ids);
  }

  private held(items: readonly string[]): number[] {
    return sorted(
      items.map((name) => this.names.items.indexOf(name) ?? gone(`the item "${name}", which you carry,`)),
    );
  }

  private question(name: string): number {
    const index = this.names.rule(name);
    return index !== null && this.names.world.rules[index]?.ask
      ? index
      : gone("the question that you were being asked");
  }

  private clearable(place: SavedPlace): number | null {
    const location = this.names.location(place);
    return location?.terrain === "monster" || location?.terrain === "fountain" ? location.index : null;
  }

  private contents<Key>(
    changed: readonly (readonly [Key, Goods | null])[],
    before: IntMap<readonly number[]>,
    find: (key: Key) => Location | Item | null,
  ): IntMap<readonly number[]> {
    return changed.reduce((table, [name, goods]) => {
      const holder = find(name);
      const has = this.known(goods?.has ?? []);
      const had = this.known(goods?.had ?? []);
      this.misfit ||= !holder || (goods !== null && had.join() !== holder.startingItems.join());
      if (!holder) {
        const stranded = has.find((id) => !had.includes(id));
        return stranded === undefined
          ? table
          : gone(`the place where you left "${this.names.items.nameOf(stranded)}"`);
      }
      if (goods) this.had.set(holder, had);
      return put(table, holder.kind === "item" ? holder.id : holder.index, goods ? has : undefined);
    }, before);
  }

  private stock({ has, had }: Goods, index: number): readonly number[] {
    const before = this.known(had);
    const added = statedStock(this.names.geography.location(index)).filter((id) => !before.includes(id));
    return sorted([...this.known(has), ...added]);
  }

  /** A state that the item can no longer change is as it starts. */
  private statesOf(id: number, saved: readonly ItemState[]): readonly ItemState[] {
    const { openable, lockable, switchable, wearable, starts } = (this.names.world.items[id] as Item).traits;
    const changes: Record<ItemState, boolean> = {
      open: openable,
      locked: lockable,
      on: switchable,
      worn: wearable,
    };
    return ITEM_STATES.filter((state) => (changes[state] ? saved : starts).includes(state));
  }
}
