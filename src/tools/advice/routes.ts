import type { Game } from "../../engine/game.js";
import type { Place } from "../../engine/places/geography.js";
import { heardFrom, type Source, sourceAt } from "../../engine/places/hearing.js";
import { type Way, waysFrom } from "../../engine/places/ways.js";

/** The first step of the shortest way to a goal, going only through places that `isClear` allows. */
export function firstStep(
  game: Game,
  isGoal: (place: Place) => boolean,
  isClear: (place: Place) => boolean,
): Way | null {
  const firstSteps = new Map<Place, Way | null>([[game.state.place, null]]);
  for (const [place, first] of firstSteps) {
    for (const way of waysFrom(game, place)) {
      if (firstSteps.has(way.to)) continue;
      if (isGoal(way.to)) return first ?? way;
      if (isClear(way.to)) firstSteps.set(way.to, first ?? way);
    }
  }
  return null;
}

/** `clear` has been seen to hold nothing; `quiet` is in the fog, and nothing has been heard of it. */
export type Belief = Source | "clear" | "quiet" | "unclear";

/** What the player has seen or heard of each square of this floor. This is all that advice knows of the map. */
export function beliefsOf(game: Game): Map<Place, Belief> {
  const { map, state } = game;
  const beliefs = new Map<Place, Belief>([[state.place, sourceAt(game, state.place) ?? "clear"]]);
  for (const [place] of beliefs) {
    if (!map.isRevealed(place.index)) continue;
    const heard = heardFrom(game, place);
    for (const { to } of waysFrom(game, place)) {
      if (beliefs.has(to)) continue;
      const sound = heard.find((each) => each.place === to);
      if (map.isRevealed(to.index)) beliefs.set(to, seenAt(game, to));
      else beliefs.set(to, sound ? (sound.source ?? "unclear") : "quiet");
    }
  }
  return beliefs;
}

function seenAt(game: Game, place: Place): Belief {
  const source = sourceAt(game, place) ?? "clear";
  // The map shows a vault as any other monster.
  return source === "vault" && !game.world.sounds.vault ? "monster" : source;
}
