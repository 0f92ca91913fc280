import { entries, get, put } from "../../engine/int-map.js";
import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Snapshot } from "../../engine/state.js";
import type { World } from "../../engine/world.js";

export function sorted(ids: readonly number[]): number[] {
  return ids.toSorted((a, b) => a - b);
}

/**
 * Fits a saved state to a world that has been edited. It brings in the items that the author has added,
 * and keeps those that have a new start from being in two places. `had` is what each holder began with then.
 */
export function reconcile(
  world: World,
  saved: Snapshot,
  had: ReadonlyMap<Location | Item | "hero", readonly number[]>,
): Snapshot {
  const state = { ...saved, shopping: saved.shopping && saved.place.location.features.market !== null };
  const begun = state.partySetup === null;
  const changed = new Map<Location | Item, readonly number[]>([
    ...entries(state.lying).map(([index, ids]) => [state.geography.location(index), ids] as const),
    ...entries(state.inside).map(([id, ids]) => [world.items[id] as Item, ids] as const),
  ]);
  const known = new Set([...state.heroes.flatMap(({ pack }) => pack), ...((begun && had.get("hero")) || [])]);
  for (const [holder, ids] of changed) for (const id of [...ids, ...(had.get(holder) ?? [])]) known.add(id);
  const isNewIn = (holder: Location | Item | "hero") => (id: number) =>
    world.items[id]?.ware
      ? !(holder === "hero" || changed.has(holder)) || !had.get(holder)?.includes(id)
      : !known.has(id);

  const holders = new Set(changed.keys());
  for (const id of known) {
    const start = world.items[id]?.startsIn;
    if (start && start !== "hero") holders.add(start);
  }
  for (const holder of holders) {
    const added = holder.startingItems.filter(isNewIn(holder));
    const before = changed.get(holder);
    if (before ? added.length === 0 : added.length === holder.startingItems.length) continue;
    const ids = sorted([...(before ?? []), ...added]);
    if (holder.kind === "item") state.inside = put(state.inside, holder.id, ids);
    else state.lying = put(state.lying, holder.index, ids);
  }

  const [first, ...others] = state.heroes;
  const added = world.startingPack.map(({ id }) => id).filter(isNewIn("hero"));
  if (begun && first && added.length > 0)
    state.heroes = [{ ...first, pack: sorted([...first.pack, ...added]) }, ...others];

  // What now starts worn may have been left somewhere.
  for (const { id, traits } of begun ? world.startingPack : []) {
    const states = get(state.itemStates, id) ?? traits.starts;
    if (traits.wearable && states.includes("worn") && !state.heroes.some(({ pack }) => pack.includes(id)))
      state.itemStates = put(
        state.itemStates,
        id,
        states.filter((each) => each !== "worn"),
      );
  }
  return state;
}
