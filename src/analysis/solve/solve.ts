import { actionsOf } from "../../engine/actions.js";
import type { Dice } from "../../engine/dice.js";
import { Game } from "../../engine/game.js";
import { entries } from "../../engine/table.js";
import type { World } from "../../engine/world.js";
import type { Solution, SolveOptions } from "./solution.js";

export type { DeadEnd, Solution, SolveOptions } from "./solution.js";

const WORST: Dice = {
  roll: ({ min, max }, favours) => (favours === "hero" ? min : max),
  chance: (odds, favours) => odds >= 1 || (odds > 0 && favours === "enemy"),
  pick: (options) => options[0] as never,
  bolt: (spots) => spots[0] as number,
};

export function firstRoute(world: World, end: string, most: number): [string[], number] | null {
  const game = new Game(world, { dice: WORST, name: world.hero.name });
  const queue = [{ state: game.snapshot(), lines: [] as string[] }];
  const seen = new Set<string>();
  for (const { state, lines } of queue) {
    if (state.status === end) return [lines, state.moves];
    if (seen.size > most) break;
    game.restore(state);
    for (const { command, line, standing } of actionsOf(game)) {
      if (standing === "blocked" || command.verb === "run" || command.verb === "attack") continue;
      game.restore(state);
      if (command.verb === "drop" && command.item.target !== game.location) continue;
      game.perform(command);
      const s = game.state;
      const tables = [s.lying, s.fired, s.slain, s.cleared].map((table) => entries<unknown>(table));
      const key = JSON.stringify([
        s.spot,
        s.status,
        s.heroes,
        s.riddles,
        s.battle,
        [...s.flags],
        [...s.counts],
        tables,
        end === "lost" && s.moves,
      ]);
      if (!seen.has(key))
        queue[end === "lost" ? "splice" : "push"](
          ...((end === "lost" ? [queue.findIndex((n) => n.state === state) + 1, 0] : []) as [number, number]),
          { state: game.snapshot(), lines: [...lines, line] } as never,
        );
      seen.add(key);
    }
  }
  return null;
}

export function solve(world: World, options: SolveOptions = {}): Solution {
  const [commands, moves] = firstRoute(world, "won", options.states ?? 100_000) ?? [[], null];
  const result = moves === null ? "unknown" : "winnable";
  return { result, moves, shortest: false, seed: null, commands, deadEnds: [], deadEndsComplete: false };
}
