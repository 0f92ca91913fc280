import { FIXED_SEED, type Game } from "../../engine/game.js";
import type { Fact } from "../../engine/rules/facts.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { World } from "../../engine/world.js";
import { Session } from "../../play/session.js";
import type { Solution } from "../solve/solve.js";

/** The solver's win, replayed. Nothing that happened in it is called impossible, even if an effect's `changes` are wrong. */
export class Played {
  /** As it stood after each command. */
  readonly games: Game[] = [];
  readonly fired = new Set<Rule>();
  private readonly values = new Map<string, number[]>();

  constructor(world: World, win: Pick<Solution, "commands" | "seed"> | null = null) {
    if (!win?.commands.length) return;
    const session = new Session(world, { seed: win.seed ?? FIXED_SEED, name: world.hero.name });
    for (const line of [null, ...win.commands]) {
      const { events } = line === null ? session.opening : session.play(line);
      for (const event of events) if (event.type === "fired") this.fired.add(event.rule);
      this.games.push(session.game.fork());
    }
  }

  valuesOf({ id, value }: Fact): readonly number[] {
    if (!this.values.has(id)) this.values.set(id, [...new Set(this.games.map(value))]);
    return this.values.get(id) ?? [];
  }
}
