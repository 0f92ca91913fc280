import { actionsOf } from "../../engine/actions/actions.js";
import { FIXED_SEED } from "../../engine/game.js";
import { differs, type Snapshot } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import { isDealt } from "../advice/advice.js";
import { Analysis, excessOf } from "./analysis/analysis.js";
import { Budget } from "./budget.js";
import { typed } from "./find/replay.js";
import { endsOf } from "./prove/every-seed.js";
import { Heap } from "./search/heap.js";
import { Simulation, type Step } from "./search/simulation.js";
import { healthOf } from "./search/state-keys.js";
import { stepsTo, type Trail } from "./search/successors.js";

interface SearchNode extends Trail {
  readonly state: Snapshot;
  readonly commands: number;
  readonly blows: number;
}

const MOST_STATES = 30_000;
const MOST_TRIED = 20;
const MOST_WAITS = 200;
/** A longer script than this is no use to anyone. */
const LONGEST_WALK = 100_000;

/**
 * Commands that lose: by running out of moves if there is a limit, or else by a losing ending or a death.
 * They lose under any seed if that can be arranged, and otherwise under `seed`.
 */
export function losingScript(world: World, seed = FIXED_SEED): string[] | null {
  if (world.kind === "party" || isDealt(world) || excessOf(world)) return null;
  const analysis = Analysis.of(world);
  const ways = world.moves !== null && world.moves <= LONGEST_WALK ? [true, false] : [false];
  for (const luck of analysis.random ? (["worst", seed] as const) : [seed]) {
    for (const dawdle of ways) {
      for (const steps of losses(new Simulation(analysis, luck), dawdle)) {
        const lines = steps.map(({ line }) => line);
        const ends =
          luck === "worst" ? endsOf(analysis, lines, "won", Budget.of({ states: MOST_STATES })) : [];
        if (!ends?.every(({ status }) => status === "lost")) continue;
        const script = typed(world, lines, seed, ({ status }) => status === "lost");
        if (script) return script.lines;
      }
    }
  }
  return null;
}

/** Routes that lose. With `dawdle` it spends moves, away from fights if it can; otherwise it seeks harm. */
function* losses(simulation: Simulation, dawdle: boolean): Generator<Step[]> {
  const { game, keys, luck, world, analysis } = simulation;
  const queue = new Heap<SearchNode>((a, b) =>
    dawdle
      ? a.blows - b.blows || b.state.moves - a.state.moves || a.commands - b.commands
      : (luck === "worst" ? 0 : healthOf(a.state) - healthOf(b.state)) || a.commands - b.commands,
  );
  const seen = new Set<string>();
  const waitedAt = new Set<Snapshot["place"]>();
  const most = MOST_STATES + (dawdle ? 8 * (world.moves ?? 0) : 0);
  for (const state of simulation.openings())
    queue.push({ state, previous: null, steps: [], commands: 0, blows: 0 });
  for (
    let last = queue.pop(), found = 0;
    last && seen.size < most && found < MOST_TRIED;
    last = queue.pop()
  ) {
    game.restore(last.state);
    if (last.state.status === "lost" && (!dawdle || game.movesLeft === 0)) {
      found++;
      yield stepsTo(last);
    }
    const actions = actionsOf(game);
    const wait = actions.find(({ command }) => command.verb === "wait");
    if (wait && !dawdle && !waitedAt.has(last.state.place)) {
      waitedAt.add(last.state.place);
      const waits = waitsToLose(simulation, last.state, wait);
      if (waits) yield [...stepsTo(last), ...waits];
    }
    for (const step of actions) {
      const { verb } = step.command;
      if (verb === "drop" || verb === "put" || (luck === "worst" && verb === "attack")) continue;
      for (const { state, refusal } of simulation.outcomes(last.state, step.command)) {
        const key = `${keys.position(state)} ${dawdle ? state.moves : ""} ${analysis.random ? state.dice : ""}`;
        if (refusal || !differs(state, last.state) || seen.has(key)) continue;
        seen.add(key);
        queue.push({
          state,
          previous: last,
          steps: [step],
          commands: last.commands + 1,
          blows: last.blows + Number(state.battle !== null),
        });
      }
    }
  }
}

/** A meter takes more turns to run out than a search can afford, but standing still will do it. */
function waitsToLose(simulation: Simulation, from: Snapshot, wait: Step): Step[] | null {
  let state: Snapshot | undefined = from;
  for (let waits = 1; waits <= MOST_WAITS && state?.status === "playing"; waits++) {
    state = simulation.outcomes(state, wait.command)[0]?.state;
    if (state?.status === "lost") return Array(waits).fill(wait);
  }
  return null;
}
