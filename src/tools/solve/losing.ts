import { FIXED_SEED } from "../../engine/game.js";
import type { World } from "../../engine/world.js";
import { Heap } from "./heap.js";
import { Keys } from "./key.js";
import { Puzzle } from "./puzzle.js";
import { healthOf, type Luck, Rehearsal } from "./rehearsal.js";
import { isCertain, typed } from "./replay.js";
import { type Footprint, type Step, stepsTo } from "./trail.js";

interface Stumble extends Footprint {
  readonly blows: number;
}

const MOST_STATES = 30_000;
/** A longer script than this is no use to anyone. */
const LONGEST_WALK = 100_000;

/**
 * Commands that lose: by running out of moves if there is a limit, or else by a losing ending or a death.
 * They lose under any seed if that can be arranged, and otherwise under `seed`.
 */
export function losingScript(world: World, seed = FIXED_SEED): string[] | null {
  if (world.kind === "party") return null;
  const puzzle = new Puzzle(world, { blunders: true });
  const ways = world.moves !== null && world.moves <= LONGEST_WALK ? [true, false] : [false];
  for (const luck of puzzle.stakes.fights ? (["worst", seed] as const) : [seed]) {
    for (const dawdle of ways) {
      for (const steps of losses(puzzle, luck, dawdle)) {
        if (luck === "worst" && !isCertain(world, steps, "lost")) continue;
        const script = typed(world, steps, seed, ({ status }) => status === "lost");
        if (script) return script.lines;
      }
    }
  }
  return null;
}

/** Routes that lose. With `dawdle` it spends moves, away from fights if it can; otherwise it seeks harm. */
function* losses(puzzle: Puzzle, luck: Luck, dawdle: boolean): Generator<Step[]> {
  const game = new Rehearsal(puzzle.world, luck);
  const keys = new Keys(puzzle);
  const queue = new Heap<Stumble>((a, b) =>
    dawdle
      ? a.blows - b.blows || b.state.moves - a.state.moves || a.commands - b.commands
      : (luck === "worst" ? 0 : healthOf(a.state) - healthOf(b.state)) || a.commands - b.commands,
  );
  const seen = new Set<string>();
  const most = MOST_STATES + (dawdle ? 8 * (puzzle.world.moves ?? 0) : 0);
  let found = 0;
  queue.push({ state: game.snapshot(), previous: null, step: null, commands: 0, blows: 0 });
  for (let last = queue.pop(); last && seen.size < most && found < 20; last = queue.pop()) {
    game.restore(last.state);
    if (last.state.status === "lost" && (!dawdle || game.movesLeft === 0)) {
      found++;
      yield stepsTo(last);
      continue;
    }
    for (const step of puzzle.actions(game)) {
      if (step.command.verb === "drop" || (luck === "worst" && step.command.verb === "attack")) continue;
      for (const { state, refusal } of game.outcomes(last.state, step.command)) {
        game.restore(state);
        const time = dawdle ? state.moves : "";
        const key = [
          state.status,
          state.spot,
          time,
          healthOf(state),
          puzzle.where(state),
          keys.rest(game),
          state.dice,
        ].join();
        if (refusal || seen.has(key) || keys.isRunaway(game)) continue;
        seen.add(key);
        const blows = last.blows + (state.battle ? 1 : 0);
        queue.push({ state, previous: last, step, commands: last.commands + 1, blows });
      }
    }
  }
}
