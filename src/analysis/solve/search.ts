import type { Snapshot } from "../../engine/state.js";
import type { Budget } from "./budget.js";
import { FAR } from "./chart.js";
import { guess } from "./guess.js";
import { Heap } from "./heap.js";
import { Keys } from "./key.js";
import { isTwisted } from "./logic.js";
import { type Agenda, Milestones } from "./milestones.js";
import { Porter } from "./porter.js";
import type { Puzzle } from "./puzzle.js";
import { healthOf, type Luck, Rehearsal } from "./rehearsal.js";
import { type Cloud, type Leg, type Step, stepsOf } from "./trail.js";

export interface Quest {
  readonly puzzle: Puzzle;
  /** The game's own beginning if not given. */
  readonly from?: Snapshot | undefined;
  readonly luck: Luck;
  /** Whether the move limit applies. */
  readonly timed: boolean;
  /** Has the last word on a route: returns it, tidied, or null to search on. */
  readonly vet?: ((steps: Step[]) => Step[] | null) | undefined;
}

export interface Route {
  readonly steps: Step[];
  /** The game's count of moves at the win. */
  readonly moves: number;
}

export interface Finding {
  readonly route: Route | null;
  /** No win has a lower count of moves; FAR if it is proved that there is none. */
  readonly floor: number;
}

interface Node {
  readonly leg: Leg;
  /** Null once it is expanded, or beaten by a better one. */
  state: Snapshot | null;
  readonly agenda: Agenda;
  readonly moves: number;
  readonly spare: number;
  readonly health: number;
  /** No win through it has fewer moves. */
  readonly bound: number;
  readonly rank: number;
  readonly commands: number;
}

/** Moves that a rule can add without end are followed this far. */
const MOST_SPARE = 2000;
/** What a state that is not kept, and an event, cost of the budget. */
const GLIMPSE = 0.25;
const EVENT = 0.01;

/** Best-first search over the real game. With no `haste` it is A*, and its first route is a shortest one. */
export class Search {
  private readonly game: Rehearsal;
  private readonly keys: Keys;
  private readonly start: Snapshot;
  private readonly milestones: Milestones;

  constructor(private readonly quest: Quest) {
    const { puzzle, from, luck, timed } = quest;
    this.game = new Rehearsal(puzzle.stage(timed), luck);
    if (from) this.game.restore(from);
    this.start = this.game.snapshot();
    this.keys = new Keys(puzzle);
    this.milestones = new Milestones(puzzle, this.game);
  }

  /** Looks for a win in fewer moves than `ceiling`. `haste` is what a milestone passed is worth, in moves. */
  run(budget: Budget, ceiling: number, haste = 0): Finding {
    const { game, keys, milestones, quest } = this;
    const { puzzle } = quest;
    if (milestones.hopeless && this.start.status !== "won") return { route: null, floor: FAR };
    const { moves: limit } = game.world;
    const fixedLimit = limit !== null && !puzzle.stretches && !isTwisted(game.world, "moves");
    const top = Math.min(ceiling, fixedLimit ? limit + this.start.extraMoves + 1 : FAR);
    const porter = new Porter(puzzle, game, keys, haste === 0);
    const queue = new Heap<Node>(
      (a, b) =>
        a.rank - b.rank ||
        b.moves - a.moves ||
        a.agenda.left.size - b.agenda.left.size ||
        a.commands - b.commands,
    );
    const kept = new Map<string, Node[]>();
    const frail = isTwisted(game.world, "death");
    const careless = haste >= FAR && limit === null;
    let doubt = ceiling;

    const admit = (leg: Leg, agenda: Agenda, commands: number): void => {
      const { state } = game;
      budget.spend(GLIMPSE);
      if (state.status === "lost") return;
      const { moves } = state;
      const bound = moves + (game.playing ? milestones.bound(agenda, state.spot) : 0);
      if (bound >= top) return;
      const spare = limit === null ? 0 : state.extraMoves;
      if (keys.isRunaway(game) || spare > MOST_SPARE + this.start.extraMoves) {
        doubt = Math.min(doubt, bound);
        return;
      }
      const health = healthOf(state);
      const key = `${state.spot} ${porter.key(leg)} ${keys.rest(game)} ${frail ? health : ""} ${typeof game.luck === "number" ? state.dice : ""}`;
      const rank =
        haste === 0 || !game.playing ? bound : moves + guess(puzzle, game, milestones, agenda, keys, haste);
      const node = {
        leg,
        state,
        agenda,
        moves,
        spare,
        health,
        bound,
        rank: game.playing || haste === 0 ? rank : -1,
        commands,
      };
      if (game.playing) {
        const rivals = kept.get(key) ?? [];
        budget.spend(rivals.length * EVENT);
        if (rivals.some((rival) => covers(rival, node, careless))) return;
        const standing = rivals.filter((rival) => {
          const beaten = covers(node, rival, careless);
          if (beaten) rival.state = null;
          return !beaten;
        });
        kept.set(key, [...standing, node]);
      }
      budget.spend(1 - GLIMPSE);
      queue.push(node);
    };

    const root = porter.begin(this.start);
    admit(root, milestones.after(milestones.first, game, []), 0);
    for (let node = queue.pop(); node; node = queue.pop()) {
      const { state, leg, agenda, commands } = node;
      if (!state) continue;
      const floor = haste === 0 ? Math.min(doubt, node.bound) : 0;
      if (state.status === "won") {
        const found = stepsOf(leg, puzzle.pieces);
        const steps = quest.vet ? quest.vet(found) : found;
        if (steps) return { route: { steps, moves: node.moves }, floor };
        doubt = floor;
        budget.spend(found.length);
        if (!budget.over) continue;
      }
      if (budget.over) return { route: null, floor };
      node.state = null;
      porter.expand(leg, state, (next, events) => {
        budget.spend(events.length * EVENT);
        admit(next, milestones.after(agenda, game, events), commands + 1 + next.chores.length);
      });
    }
    return { route: null, floor: haste === 0 ? doubt : 0 };
  }
}

/** Of two states with one key: whether all that can be done from the second can be done as soon from the first. */
function covers(a: Node, b: Node, careless: boolean): boolean {
  if ((a.moves > b.moves && !careless) || a.spare < b.spare || a.health < b.health) return false;
  const { clouds } = a.leg;
  return b.leg.clouds.every((cloud, slot) => (cloud & (clouds[slot] as Cloud)) === cloud);
}
