import type { Game } from "../engine/game.js";
import { type Snapshot, sameCircumstances } from "../engine/state.js";
import type { Block } from "./blocks.js";

/** What has been worked out for one spot. It holds until something other than the hero's position changes. */
export interface RenderCache {
  bearings?: Block;
  map?: Block & { kind: "map" };
  menu?: readonly string[];
}

const MOST_SPOTS = 256;
const known = new WeakMap<Game, { state: Snapshot; readonly spots: Map<number, RenderCache> }>();

/** Most turns of a long script change nothing but the position, and show what was shown there before. */
export function renderCacheOf(game: Game): RenderCache {
  const { state } = game;
  // Off the map, what is drawn also depends on the way in.
  if (state.spot < 0) return {};
  let memory = known.get(game);
  if (!memory || !sameCircumstances(memory.state, state) || memory.spots.size > MOST_SPOTS) {
    memory = { state: game.snapshot(), spots: new Map() };
    known.set(game, memory);
  }
  let cache = memory.spots.get(state.spot);
  if (!cache) {
    cache = {};
    memory.spots.set(state.spot, cache);
  }
  return cache;
}
