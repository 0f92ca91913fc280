import type { Game } from "../game.js";
import { COMPASS, type CompassPoint } from "./directions.js";
import { furnishingOf } from "./floor-plan.js";
import type { Place } from "./geography.js";
import type { Way } from "./ways.js";
import { waysFrom } from "./ways.js";

/** What can be heard from the next square. */
export type Source = "monster" | "vault" | "potion" | "loot" | "market" | "stairs" | "finish";

/** What each sounds like. One that is left out is silent. */
export type Sounds = { readonly [S in Source]?: string | undefined };

export interface Heard {
  readonly direction: CompassPoint;
  readonly place: Place;
  readonly sound: string;
  /** Null when something else sounds the same. */
  readonly source: Source | null;
}

/** What is on a square of a lettered map now, fog or no fog. */
export function sourceAt(game: Game, place: Place): Source | null {
  const terrain = game.terrainOf(place.location);
  if (terrain === null || terrain === "open" || terrain === "start") return null;
  const rich = furnishingOf(game, place).loot.length > 0;
  if (terrain === "monster") return rich ? "vault" : "monster";
  return terrain === "fountain" ? (rich ? "loot" : "potion") : terrain;
}

/** What a hero who stands in a place hears of the squares beside it. */
export function heardFrom(game: Game, from: Place): Heard[] {
  const { sounds, boss, floorPlans } = game.world;
  if (floorPlans.length === 0 && Object.keys(sounds).length === 0) return [];
  return COMPASS.flatMap((direction) => {
    const place = game.geography.beside(from, direction);
    const truth = place && sourceAt(game, place);
    if (!place || !truth) return [];
    const source = truth === "vault" && !sounds.vault ? "monster" : truth;
    const own = (truth === "finish" ? boss : furnishingOf(game, place).enemy)?.sound;
    const sound =
      source === "vault"
        ? [own ?? sounds.monster ?? [], sounds.vault].flat().join(" and ")
        : (own ?? sounds[source]);
    const shared = Object.values(sounds).filter((other) => other === sound).length > 1;
    return sound ? { direction, place, sound, source: shared ? null : source } : [];
  });
}

/** The way to the boss, if it is one step off. */
export function wayToLair(game: Game): Way | undefined {
  const ways = game.world.boss ? waysFrom(game, game.state.place) : [];
  return ways.find(({ to }) => to.location.terrain === "finish");
}
