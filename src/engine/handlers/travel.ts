import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { get } from "../int-map.js";
import type { Location } from "../model/location.js";
import { isEvident, stepBy, type Way, waysFrom } from "../ways.js";
import { dispatch } from "./dispatch.js";
import { conclude } from "./turn.js";

/** Walks to a place over known ground, paying each move, and stops when anything happens to the hero on the way. */
export function travel(game: Game, to: Location | string): Refusal | null {
  const { map } = game;
  if (game.state.battle) return { code: "in-battle" };
  const isThere = (spot: number): boolean =>
    typeof to === "string" ? spot >= 0 && map.letterOf(spot) === to : map.locationAt(spot) === to;
  if (isThere(game.state.spot)) return { code: "already-there" };
  const route = routeTo(game, isThere);
  if (!route) return { code: "no-route" };
  // A boss is met on purpose, from next door, and never at the end of a long walk.
  if (to === "f" && game.world.boss && route.length > 1) route.pop();
  for (const [steps, way] of route.entries()) {
    const { heroes } = game.state;
    const refusal = dispatch(game, stepBy(way.by));
    if (refusal && steps === 0) return refusal;
    if (refusal) game.tell({ type: "refused", why: refusal });
    conclude(game);
    if (
      !game.playing ||
      game.mode !== "explore" ||
      game.state.spot !== way.to ||
      game.state.heroes !== heroes
    )
      break;
  }
  return null;
}

export function goBack(game: Game): Refusal | null {
  const { spot, cameFrom, battle } = game.state;
  if (battle) return { code: "in-battle" };
  const from = cameFrom === null ? null : game.map.locationAt(cameFrom);
  const way = waysFrom(game, spot).find(
    ({ by, to }) => to === cameFrom || (typeof by !== "string" && by.to === from),
  );
  return way ? dispatch(game, stepBy(way.by)) : { code: "no-way-back" };
}

function routeTo(game: Game, isThere: (spot: number) => boolean): Way[] | null {
  const { state, map } = game;
  const isKnown = (spot: number): boolean =>
    spot >= 0 ? map.isRevealed(spot) : get(state.visited, -1 - spot) === true;
  const reached = new Map<number, { from: number; way: Way } | null>([[state.spot, null]]);
  for (const spot of reached.keys()) {
    if (isThere(spot)) {
      const route: Way[] = [];
      for (let leg = reached.get(spot); leg; leg = reached.get(leg.from)) route.push(leg.way);
      return route.reverse();
    }
    // Stairs and lairs are ends, not passages.
    if (spot !== state.spot && !map.locationAt(spot) && map.letterOf(spot) === "f") continue;
    for (const way of waysFrom(game, spot)) {
      if (way.lock || reached.has(way.to) || !isKnown(way.to) || !isEvident(game, way)) continue;
      reached.set(way.to, { from: spot, way });
    }
  }
  return null;
}
