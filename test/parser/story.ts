import { drawn, start, worldOf } from "../helpers.js";

/** A new game, on each call, of a world that is one world.yaml. */
export function story(yaml) {
  const world = worldOf({ "world.yaml": drawn(yaml) });
  return (setup = {}, services = {}) => start(world, setup, services);
}

export const pack = (game) => game.turn.heroes[0].inventory;
