import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { get } from "../int-map.js";
import type { Location } from "../model/location.js";
import type { Terrain } from "../places/floor.js";
import { TERRAIN_LETTERS } from "../places/floor.js";
import type { Place } from "../places/geography.js";
import { isEvident, isPassable, stepBy, type Way, waysFrom } from "../places/ways.js";
import { dispatch } from "./dispatch.js";
import { conclude } from "./turn.js";

/** Walks to a place over known ground, paying each move, and stops when anything happens to the hero on the way. */
export function travel(game: Game, to: Location | Terrain): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  // A terrain is whatever the map shows with its letter.
  const symbol = typeof to === "string" ? TERRAIN_LETTERS[to] : null;
  const isThere = (place: Place): boolean =>
    symbol ? game.map.letterOf(place) === symbol : place.location === to;
  if (isThere(game.state.place)) return { code: "already-there" };
  const route = routeTo(game, isThere, ({ location }) => location === to);
  if (!route) return { code: "no-route" };
  // A boss is met on purpose, from next door, and never at the end of a long walk.
  if (symbol === TERRAIN_LETTERS.finish && game.world.boss && route.length > 1) route.pop();
  for (const [steps, way] of route.entries()) {
    const { heroes } = game.state;
    const refusal = dispatch(game, stepBy(way.by));
    if (refusal && steps === 0) return refusal;
    if (refusal) game.tell({ type: "refused", why: refusal });
    conclude(game);
    if (
      !game.playing ||
      game.mode !== "explore" ||
      game.state.place !== way.to ||
      game.state.heroes !== heroes
    )
      break;
  }
  return null;
}

export function goBack(game: Game): Refusal | null {
  const { place, cameFrom, battle } = game.state;
  if (battle) return { code: "in-battle" };
  const way = waysFrom(game, place).find(
    ({ by, to }) => to === cameFrom || (typeof by !== "string" && by.to === cameFrom?.location),
  );
  return way ? dispatch(game, stepBy(way.by)) : { code: "no-way-back" };
}

/** Whether the player has seen a place. */
export function isKnown({ state, map }: Game, { cell, index, location }: Place): boolean {
  return cell ? map.isRevealed(index) : get(state.visited, location.index) === true;
}

function routeTo(
  game: Game,
  isThere: (place: Place) => boolean,
  isNamed: (place: Place) => boolean,
): Way[] | null {
  const start = game.state.place;
  const reached = new Map<Place, { from: Place; way: Way } | null>([[start, null]]);
  for (const place of reached.keys()) {
    if (isThere(place)) {
      const route: Way[] = [];
      for (let leg = reached.get(place); leg; leg = reached.get(leg.from)) route.push(leg.way);
      return route.reverse();
    }
    // Stairs and lairs are ends, not passages.
    const { terrain } = place.location;
    if (place !== start && (terrain === "stairs" || terrain === "finish")) continue;
    for (const way of waysFrom(game, place)) {
      // The last step may be into a place that has only been named.
      const mayEnter = isKnown(game, way.to) || (game.world.format > 1 && isNamed(way.to));
      if (reached.has(way.to) || !isPassable(game, way) || !mayEnter || !isEvident(game, way)) continue;
      reached.set(way.to, { from: place, way });
    }
  }
  return null;
}
