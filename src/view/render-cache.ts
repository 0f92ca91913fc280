import type { Game } from "../engine/game.js";
import type { Place } from "../engine/places/geography.js";
import { type Snapshot, sameCircumstances } from "../engine/state.js";
import type { Block } from "./blocks.js";

/** What has been worked out for one place. It holds until something other than the hero's position changes. */
export interface RenderCache {
  bearings?: Block;
  map?: Block & { kind: "map" };
  menu?: readonly string[];
}

interface Memory {
  readonly state: Snapshot;
  readonly places: Map<Place, RenderCache>;
  /** Someone walks a route, so that each move changes who is where. */
  readonly hasWalkers: boolean;
}

const MOST_PLACES = 256;
const known = new WeakMap<Game, Memory>();

/** Most turns of a long script change nothing but the position, and show what was shown there before. */
export function renderCacheOf(game: Game): RenderCache {
  const { state, world } = game;
  // Off the grid, what is drawn also depends on the way in.
  if (!state.place.cell) return {};
  let memory = known.get(game);
  if (memory?.hasWalkers) return {};
  if (!memory || !sameCircumstances(memory.state, state) || memory.places.size > MOST_PLACES) {
    const hasWalkers = memory ? false : world.people.some(({ route }) => route.length > 1);
    memory = { state: game.snapshot(), places: new Map(), hasWalkers };
    known.set(game, memory);
  }
  let cache = memory.places.get(state.place);
  if (!cache) {
    cache = {};
    memory.places.set(state.place, cache);
  }
  return cache;
}
