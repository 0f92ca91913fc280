import { actionsOf } from "../../src/engine/actions/actions.js";
import { Game } from "../../src/engine/game.js";
import { entries } from "../../src/engine/int-map.js";

/** Every field that a rule can read, with no thought for what matters. */
export function plainKey(world, state) {
  const { spot, status, heroes, riddles, battle, shopping, flags, counts, defeated } = state;
  const tables = [state.lying, state.slain, state.fired, state.misses, state.stocks, state.cleared];
  const time =
    world.moves === null
      ? world.timers.map(({ trigger }) => state.moves % trigger.moves)
      : [state.moves, state.extraMoves];
  const visits = entries(state.visited).filter(([index]) => world.watched.includes(index));
  const sets = [flags, counts, defeated].map((set) => [...set].sort());
  return JSON.stringify([
    spot,
    status,
    heroes,
    riddles,
    battle?.enemies,
    shopping,
    sets,
    tables.map(entries),
    time,
    visits,
  ]);
}

/**
 * Plays every action in every state, and shares no code with the solver. Flight is the only throw that it follows.
 * Null if there are more than `most` states.
 */
export function explore(world, most) {
  const flight = { choice: 0, ways: 1 };
  const dice = {
    roll: ({ min }) => min,
    chance: () => false,
    pick: ([first]) => first,
    bolt(spots) {
      flight.ways = spots.length;
      return spots[flight.choice];
    },
  };
  const game = new Game(world, { dice, name: world.hero.name });
  const nodes = new Map();
  const nodeOf = (state) => {
    const key = plainKey(world, state);
    if (!nodes.has(key)) nodes.set(key, { state, edges: [], sources: [] });
    return nodes.get(key);
  };
  const root = nodeOf(game.snapshot());
  for (const node of nodes.values()) {
    if (nodes.size > most) return null;
    game.restore(node.state);
    for (const { command } of actionsOf(game)) {
      for (flight.choice = 0, flight.ways = 1; flight.choice < flight.ways; flight.choice++) {
        game.restore(node.state);
        if (game.perform(command).refusal) continue;
        const to = nodeOf(game.snapshot());
        node.edges.push({ to, moves: game.state.moves - node.state.moves, gamble: flight.ways > 1 });
        to.sources.push(node);
      }
    }
  }
  const alive = new Set([...nodes.values()].filter(({ state }) => state.status === "won"));
  for (const { sources } of alive) for (const source of sources) alive.add(source);
  const dead = new Set(
    [...nodes].filter(([, node]) => node.state.status === "playing" && !alive.has(node)).map(([key]) => key),
  );
  const states = [...nodes.values()].map(({ state }) => state);
  return { winnable: alive.has(root), fewest: fewestMoves(root), dead, states };
}

/** By routes that leave nothing to chance. */
function fewestMoves(root) {
  const seen = new Set();
  for (let ring = [root], moves = 0; ring.length > 0; moves++) {
    const next = [];
    for (const node of ring) {
      if (node.state.status === "won") return moves;
      if (seen.has(node)) continue;
      seen.add(node);
      for (const edge of node.edges) if (!edge.gamble) (edge.moves === 0 ? ring : next).push(edge.to);
    }
    ring = next;
  }
  return null;
}
