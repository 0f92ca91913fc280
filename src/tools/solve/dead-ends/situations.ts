import type { Game } from "../../../engine/game.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Snapshot } from "../../../engine/state.js";
import { HELD, type Piece, relocate } from "../baggage.js";
import { Keys } from "../key.js";
import type { Puzzle } from "../puzzle.js";
import { healthOf } from "../rehearsal.js";
import { poolOf } from "./layouts.js";
import { type Yard, Yards } from "./yards.js";

/** How a situation was first reached. */
export interface Origin {
  readonly from: Situation;
  readonly before: Snapshot;
  readonly rules: readonly Rule[];
}

/** All the states that walking, taking and dropping turn into one another. Either each can be won, or none. */
export interface Situation {
  /** Any one of them. */
  readonly state: Snapshot;
  readonly health: number;
  /** Null in a battle, a market or a question, which is a situation by itself. */
  readonly yard: Yard | null;
  readonly pool: readonly Piece[];
  readonly origin: Origin | null;
  readonly next: Set<Situation>;
  readonly sources: Situation[];
  /** Whether one of its commands wins. */
  wins: boolean;
  stage: "new" | "explored" | "hopeless";
}

/** The situations met so far, in the order of meeting. */
export class Situations {
  readonly all: Situation[] = [];
  readonly keys: Keys;
  readonly yards: Yards;
  private readonly byKey = new Map<string, Situation[]>();

  /** With `extremes`, of situations that differ only in HP it keeps the weakest and the strongest. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly extremes: boolean,
  ) {
    this.keys = new Keys(puzzle);
    this.yards = new Yards(puzzle, this.keys);
  }

  /** Those with a path to a win. What was never explored gets the benefit of the doubt. */
  living(): Set<Situation> {
    const alive = new Set<Situation>();
    for (const situation of this.all)
      if (situation.wins || situation.stage === "new") revive(situation, alive);
    return alive;
  }

  /** Those that differ from the game's own in HP at most. */
  like(game: Game): readonly Situation[] {
    return this.byKey.get(this.describe(game).key) ?? [];
  }

  /** The game's situation, or one that is the same but weaker. */
  admit(game: Game, origin: () => Origin | null): Situation {
    const { puzzle } = this;
    if (game.mode === "explore" && game.world.carry !== null) {
      for (const item of game.itemsHeld) if (!puzzle.minds(item)) relocate(game, item, HELD, game.site);
    }
    const { key, yard, pool } = this.describe(game);
    const health = healthOf(game.state);
    const peers = this.byKey.get(key) ?? [];
    const between = this.extremes && peers.some((peer) => peer.health > health);
    const known = peers.find((peer) => peer.health === health || (between && peer.health < health));
    if (known) return known;
    const situation: Situation = {
      state: game.snapshot(),
      health,
      yard,
      pool,
      origin: origin(),
      next: new Set(),
      sources: [],
      wins: false,
      stage: "new",
    };
    this.byKey.set(key, [...peers, situation]);
    this.all.push(situation);
    return situation;
  }

  private describe(game: Game): { key: string; yard: Yard | null; pool: readonly Piece[] } {
    const { puzzle, keys } = this;
    const yard = game.mode === "explore" ? this.yards.around(game) : null;
    const pool = yard ? poolOf(puzzle, game, yard) : [];
    const where: (number | string)[] = [...puzzle.where(game.state)];
    const { spent } = keys.plot(game);
    for (const { slot } of pool) where[slot] = "~";
    for (const { slot, goal } of puzzle.pieces)
      if (spent[slot] && !goal && where[slot] !== HELD) where[slot] = "";
    return { key: `${yard ? `y${yard.id}` : game.state.spot} ${where} ${keys.rest(game)}`, yard, pool };
  }
}

/** Counts a situation among the living, with all that lead to it. */
export function revive(first: Situation, alive: Set<Situation>): void {
  const wave = [first];
  for (const situation of wave) {
    if (!alive.has(situation)) for (const source of situation.sources) wave.push(source);
    alive.add(situation);
  }
}
