import { leaveMarket } from "../handlers/market.js";
import { follow, step, teleport } from "../handlers/movement.js";
import { wait } from "../handlers/time.js";
import { goBack, travel } from "../handlers/travel.js";
import { exitByKey, STEP_KEYS, wayThrough } from "../places/ways.js";
import { type CommandKinds, type MovementCommand, PASSES_TIME, WALKS } from "./command.js";

export const MOVEMENT_COMMANDS: CommandKinds<MovementCommand> = {
  go: {
    ...WALKS,
    action: "go",
    keys: ({ direction }) => [STEP_KEYS[direction]],
    perform: (game, { direction }) => step(game, direction),
  },
  phrase: {
    ...WALKS,
    action: "go",
    keys: ({ key }) => [key],
    perform(game, { key }) {
      const exit = exitByKey(game, game.location, key);
      return exit ? follow(game, wayThrough(game, game.location, exit)) : { code: "nothing-happens" };
    },
  },
  // These two are made of steps, each of which meets the action rules.
  travel: { ...WALKS, action: null, perform: (game, { to }) => travel(game, to) },
  back: {
    ...WALKS,
    action: null,
    keys: () => ["back "],
    perform: (game) => (game.state.shopping ? leaveMarket(game) : goBack(game)),
  },
  wait: { ...PASSES_TIME, action: "wait", keys: () => ["wait ", "z "], perform: (game) => wait(game) },
  goto: {
    ...WALKS,
    passesTime: false,
    action: null,
    perform(game, { location }) {
      game.turn.timed = true;
      teleport(game, location);
      return null;
    },
  },
};
