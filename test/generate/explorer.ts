import { waysFrom } from "../../src/engine/places/ways.js";
import { start } from "../helpers.js";

/**
 * Plays a quest from its screen: it takes every offer but `drop`, sees every place that it can reach,
 * and only then goes back to people and shut doors, and at last home. Returns the last turn.
 */
export function explore(world) {
  const player = start(world);
  const { game } = player.session;
  const home = game.state.spot;
  const seen = new Set();
  const tried = new Set();
  /** For each place with a person or a shut door, how much had been done when it was last left. */
  const unfinished = new Map();
  let code = "";

  const rummage = () => {
    const { spot } = game.state;
    seen.add(spot);
    const fresh = () =>
      player.turn.choices.find((line) => !/^(go|drop) /.test(line) && !tried.has(spot + line));
    for (let line = fresh(); line; line = fresh()) {
      tried.add(spot + line);
      code = /is (\d{4})\./.exec(player.play(line))?.[1] ?? code;
      if (player.turn.mode === "question") player.play(code);
    }
    const wanting =
      game.location.features.people.length > 0 && ![...tried].some((each) => each.startsWith(`${spot}give`));
    if (wanting || waysFrom(game, spot).some(({ lock }) => lock)) unfinished.set(spot, tried.size);
    else unfinished.delete(spot);
  };

  const routeTo = (wanted) => {
    const routes = new Map([[game.state.spot, []]]);
    for (const [spot, route] of routes) {
      if (route.length > 0 && wanted(spot)) return route;
      if (!seen.has(spot)) continue;
      for (const { by, to, lock } of waysFrom(game, spot))
        if (!lock && !routes.has(to)) routes.set(to, [...route, by]);
    }
  };

  while (game.playing) {
    rummage();
    const route =
      routeTo((spot) => !seen.has(spot)) ??
      routeTo((spot) => unfinished.get(spot) < tried.size) ??
      routeTo((spot) => spot === home);
    if (!route) break;
    player.play(...route);
  }
  return player.turn;
}
