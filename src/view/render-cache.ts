import type { Game } from "../engine/game.js";
import type { Place } from "../engine/places/geography.js";
import { remembered } from "../engine/remembered.js";
import { type Snapshot, sameCircumstances } from "../engine/state.js";
import { locationOf } from "../engine/things/people.js";
import type { Block } from "./blocks.js";

/** What has been worked out for one place. It holds until something other than the hero's position changes. */
export interface RenderCache {
  bearings: Block | null;
  map: Block | null;
  menu: readonly string[] | null;
}

interface Memory {
  state: Snapshot;
  readonly places: Map<Place, RenderCache & { readonly company: string }>;
}

const MOST_PLACES = 256;

const memoryOf = remembered((game: Game): Memory => ({ state: game.snapshot(), places: new Map() }));

/** Most turns of a long script change nothing but the position, and show what was shown there before. */
export function renderCacheOf(game: Game): RenderCache {
  const { place } = game.state;
  const memory = memoryOf(game);
  if (!sameCircumstances(memory.state, game.state) || memory.places.size > MOST_PLACES) {
    memory.state = game.snapshot();
    memory.places.clear();
  }
  const company = companyIn(game);
  let cache = memory.places.get(place);
  if (cache?.company !== company) {
    cache = { bearings: null, map: null, menu: null, company };
    memory.places.set(place, cache);
  }
  return cache;
}

/** Who is here. Those who walk a route come and go with the moves, though nothing else has changed. */
function companyIn(game: Game): string {
  let company = "";
  for (const person of game.location.features.people)
    if (locationOf(game, person) === game.location) company += `${person.index} `;
  return company;
}
