import type { Game } from "../../engine/game.js";
import { entries, get, put } from "../../engine/int-map.js";
import type { Item } from "../../engine/model/item.js";
import type { Snapshot } from "../../engine/state.js";
import { withItem, withoutItem } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import { type Knowledge, type Places, placesAfter, testsIn, verdict } from "./logic.js";
import type { Check, Stakes } from "./stakes.js";

/** An item's whereabouts are a site, or one of these. */
export const HELD = -1;
export const GONE = -2;

/** An item that matters, and what the search may take for granted about it. */
export interface Piece {
  readonly item: Item;
  /** Its place in every list of whereabouts. */
  readonly slot: number;
  readonly goal: boolean;
  /**
   * A `keepsake` does no harm in hand, so it is picked up on sight and kept. `cargo` may have to be put down,
   * and is followed as a set of places. An `awkward` piece is taken and dropped in every way possible.
   */
  readonly handling: "keepsake" | "cargo" | "awkward";
  /** The sites where it makes a difference that it lies just there. */
  readonly special: ReadonlySet<number>;
  readonly checks: readonly Check[];
  /** Whether it has a use that no condition shows. */
  readonly evergreen: boolean;
}

export function piecesOf(stakes: Stakes): Piece[] {
  const { world, deeds } = stakes.chart;
  const tracked = stakes.items;
  const ballast = world.carry !== null && deeds.some((deed) => stakes.rewardsFullHands(deed));
  const light = new Set(ballast ? [] : lightOf(tracked, world.carry));
  const tests = stakes.checks.flatMap((check) => testsIn(check.when).map(([test]) => ({ check, test })));
  return tracked
    .filter(({ ware }) => !ware)
    .map((item, slot): Piece => {
      const own = tests.filter(({ test }) => "items" in test && test.items.includes(item));
      const guards = stakes.guards(item);
      const places: Places[] = [
        item.target ? [item.target] : [],
        ...guards.map(({ at }) => at && [at]),
        ...own.filter(({ test }) => test.kind === "here").map(({ check }) => check.place && [check.place]),
        ...deeds
          .filter(({ effects }) =>
            effects.some((effect) => effect.kind === "place" && effect.items.includes(item)),
          )
          .map(placesAfter),
      ];
      const twinned = world.items.some((other) => other !== item && other.handle === item.handle);
      const droppable = !light.has(item) || stakes.unwanted.has(`item ${item.id}`);
      const awkward = twinned || places.includes(null) || (droppable && world.party !== null);
      return {
        item,
        slot,
        goal: world.goal.includes(item),
        handling: awkward ? "awkward" : droppable ? "cargo" : "keepsake",
        special: new Set(places.flatMap((some) => some ?? []).map(({ index }) => index)),
        checks: [...new Set(own.map(({ check }) => check))],
        evergreen: awkward || ballast || item.potent || item.cost !== null,
      };
    });
}

const MOST_LOADS = 4096;

/** The most items, lightest first, that can all be carried along with any load of the others that fits at all. */
function lightOf(items: readonly Item[], carry: number | null): readonly Item[] {
  if (carry === null) return items;
  if (items.some(({ ware }) => ware)) return [];
  const light = items.toSorted((a, b) => a.weight - b.weight);
  const loads = new Set([0]);
  while (light.length > 0 && loads.size < MOST_LOADS) {
    if (Math.max(...loads) + light.reduce((sum, { weight }) => sum + weight, 0) <= carry) return light;
    const { weight } = light.pop() as Item;
    // A hair over counts as fitting, as it does in the game.
    for (const load of [...loads]) if (load + weight <= carry + 1e-6) loads.add(load + weight);
  }
  return [];
}

/** Whether nothing will ever again ask if the hero has the piece. */
export function isSpent({ checks, evergreen }: Piece, state: Snapshot, settled: Knowledge): boolean {
  const isOver = ({ rule, when }: Check): boolean =>
    (rule !== null && get(state.fired, rule.index) === true) || verdict(when, settled) !== null;
  return !evergreen && checks.every(isOver);
}

/** Where each piece is. */
export function whereabouts(world: World, pieces: readonly Piece[], state: Snapshot): number[] {
  const found = new Map<number, number>();
  for (const [site, ids] of entries(state.lying)) for (const id of ids) found.set(id, site);
  for (const { pack } of state.heroes) for (const id of pack) found.set(id, HELD);
  return pieces.map(({ item: { id, start } }) => {
    const untouched =
      start && !get(state.lying, start.index) && world.locations[start.index]?.startingItems.includes(id);
    return found.get(id) ?? (untouched ? start.index : GONE);
  });
}

/** Puts an item where the player could have put it. This is no move of the game: it picks among equal pasts. */
export function relocate(game: Game, { id }: Item, from: number, to: number): void {
  if (from === to) return;
  const { state } = game;
  if (from === HELD) {
    state.heroes = state.heroes.map((hero) => ({
      ...hero,
      pack: withoutItem(hero.pack, id),
      gear: withoutItem(hero.gear, id),
    }));
  } else if (from !== GONE) state.lying = put(state.lying, from, withoutItem(game.lyingAt(from), id));
  if (to === HELD) {
    state.heroes = state.heroes.map((hero, at) =>
      at === 0 ? { ...hero, pack: withItem(hero.pack, id) } : hero,
    );
  } else if (to !== GONE) state.lying = put(state.lying, to, withItem(game.lyingAt(to), id));
}
