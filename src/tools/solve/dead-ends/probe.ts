import { FIXED_SEED } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import { differs, goldOf, type Snapshot } from "../../../engine/state.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Budget } from "../budget.js";
import { Novelty } from "../find/novelty.js";
import { Heap } from "../search/heap.js";
import { charge } from "../search/problem.js";
import { Simulation, type Step } from "../search/simulation.js";
import { CARELESS, usefulActions } from "../search/successors.js";
import type { Visit } from "./survey.js";

interface ProbeNode extends Visit {
  /** Which part of the route it set out from. */
  readonly stage: number;
  readonly astray: Item | null;
  /** How far it has wandered, with what is not new counted as further. */
  readonly rank: number;
}

/**
 * For a game too large to survey: strays from every state of a winning route, by steps that make something true
 * for the first time, and gives those after which not even the relaxed game can be won.
 */
export function* probe(
  analysis: Analysis,
  route: readonly Step[],
  seed: number | null,
  budget: Budget,
): Generator<Visit> {
  const simulation = new Simulation(analysis, seed ?? FIXED_SEED);
  const { game, keys } = simulation;
  const novelty = new Novelty(analysis);
  const queue = new Heap<ProbeNode>((a, b) => a.rank - b.rank || a.state.moves - b.state.moves);
  const seen = new Set<string>();
  const dead = new Set<string>();
  let last: ProbeNode = {
    previous: null,
    steps: [],
    state: simulation.openings()[0] as Snapshot,
    stage: 0,
    astray: null,
    rank: 0,
  };
  for (const step of route) {
    queue.push(last);
    seen.add(keys.position(last.state));
    game.restore(last.state);
    simulation.play(step.command);
    const stage: number = last.stage + Number(game.state.place === last.state.place);
    last = { ...last, previous: last, steps: [step], state: game.state, stage };
  }
  for (let node = queue.pop(); node && charge(budget, simulation); node = queue.pop()) {
    for (const step of usefulActions(simulation, node.state, CARELESS)) {
      const { command } = step;
      const mislaid = command.verb === "drop" || command.verb === "put" ? command.item : null;
      const walks = command.verb === "go" || command.verb === "phrase";
      // Once something is mislaid, the question is only whether the hero can walk away from it for good.
      if (node.astray && !walks) continue;
      game.restore(node.state);
      if (simulation.play(command).refusal || !game.playing || !differs(node.state, game.state)) continue;
      const { state } = game;
      const key = keys.position(state);
      // Each command that leads to a dead end is worth telling, even if another has led there.
      if (seen.size === seen.add(dead.has(key) ? `${key} ${step.line}` : key).size) continue;
      const astray = mislaid ?? node.astray;
      const news = novelty.of(
        game,
        node.stage * (analysis.world.items.length + 1) + (astray ? astray.id + 1 : 0),
      );
      const moved = state.place !== node.state.place;
      const trades = goldOf(state) !== goldOf(node.state);
      const stride = mislaid || trades || news === 1 ? 1 : news === 2 && moved ? (astray ? 0.5 : 2) : 0;
      const next = {
        previous: node,
        steps: [step],
        state,
        stage: node.stage,
        astray,
        rank: node.rank + stride,
      };

      if (!analysis.model.evaluate(game)) {
        dead.add(key);
        yield next;
      } else if (stride && (moved || !node.astray)) queue.push(next);
    }
  }
}
