import { waysFrom } from "../../src/engine/places/ways.js";
import { start } from "../helpers.js";

/**
 * Plays a quest from its screen: it takes every offer but `drop`, sees every place that it can reach,
 * and only then goes back to people and shut doors, and at last home. Returns the last turn.
 */
export function explore(world) {
  const player = start(world);
  const { game } = player.session;
  const home = game.state.place;
  const seen = new Set();
  const tried = new Set();
  /** For each place with a person or a shut door, how much had been done when it was last left. */
  const unfinished = new Map();
  let code = "";

  const rummage = () => {
    const { place } = game.state;
    seen.add(place);
    const fresh = () =>
      player.turn.choices.find((line) => !/^(go|drop) /.test(line) && !tried.has(place.index + line));
    for (let line = fresh(); line; line = fresh()) {
      tried.add(place.index + line);
      code = /is (\d{4})\./.exec(player.play(line))?.[1] ?? code;
      if (player.turn.mode === "question") player.play(code);
    }
    const wanting =
      game.location.features.people.length > 0 &&
      ![...tried].some((each) => each.startsWith(`${place.index}give`));
    if (wanting || waysFrom(game, place).some(({ lock }) => lock)) unfinished.set(place, tried.size);
    else unfinished.delete(place);
  };

  const routeTo = (wanted) => {
    const routes = new Map([[game.state.place, []]]);
    for (const [place, route] of routes) {
      if (route.length > 0 && wanted(place)) return route;
      if (!seen.has(place)) continue;
      for (const { by, to, lock } of waysFrom(game, place))
        if (!lock && !routes.has(to)) routes.set(to, [...route, by]);
    }
  };

  while (game.playing) {
    rummage();
    const route =
      routeTo((place) => !seen.has(place)) ??
      routeTo((place) => unfinished.get(place) < tried.size) ??
      routeTo((place) => place === home);
    if (!route) break;
    player.play(...route);
  }
  return player.turn;
}
