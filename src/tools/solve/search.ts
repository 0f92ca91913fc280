import type { Snapshot } from "../../engine/state.js";
import type { Budget } from "./budget.js";
import { FAR } from "./chart.js";
import { guess } from "./guess.js";
import { Heap } from "./heap.js";
import { Keys } from "./key.js";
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
  rank: number;
  readonly commands: number;
}

/** Moves that a rule can add without end are followed this far. */
const MOST_SPARE = 2000;
/** What these cost of the budget, against 1 for a state that is kept: a step of a route turned down, and an event. */
const REJECTION = 4;
const EVENT = 0.01;

/** What all the searches for one quest share. */
export interface Setting {
  readonly quest: Quest;
  readonly game: Rehearsal;
  readonly start: Snapshot;
  readonly keys: Keys;
  readonly milestones: Milestones;
}

export function settingOf(quest: Quest): Setting {
  const { puzzle, from, luck, timed } = quest;
  const game = new Rehearsal(puzzle.stage(timed), luck);
  if (from) game.restore(from);
  return {
    quest,
    game,
    start: game.snapshot(),
    keys: new Keys(puzzle),
    milestones: new Milestones(puzzle, game),
  };
}

/** Best-first search over the real game, which can be stopped and taken up again. */
export class Search {
  private readonly porter: Porter;
  private readonly queue = new Heap<Node>(
    (a, b) =>
      a.rank - b.rank ||
      b.moves - a.moves ||
      a.agenda.left.size - b.agenda.left.size ||
      a.commands - b.commands,
  );
  private readonly kept = new Map<string, Node[]>();
  /** No route is followed that can't win in fewer moves than this. */
  private top: number;
  /** The lowest bound of anything that was passed over without proof. */
  private doubt = FAR;

  /** `haste` is what a milestone passed is worth, in moves. With none this is A*, whose first route is a shortest one. */
  constructor(
    private readonly setting: Setting,
    private readonly haste: number,
  ) {
    const { quest, game, start, keys, milestones } = setting;
    const { moves: limit } = game.world;
    const fixed = limit !== null && !quest.puzzle.stretches;
    this.top = fixed ? limit + start.extraMoves + 1 : FAR;
    this.porter = new Porter(quest.puzzle, game, keys, haste === 0);
    if (milestones.hopeless && start.status !== "won") return;
    this.admit(this.porter.begin(start), milestones.after(milestones.first, game, []), 0);
  }

  /** Looks for a win in fewer moves than `ceiling`. */
  run(budget: Budget, ceiling: number): Finding {
    const { queue, haste } = this;
    const { quest, game, milestones } = this.setting;
    this.top = Math.min(this.top, ceiling);
    const floorAt = (bound: number): number => (haste === 0 ? Math.min(this.doubt, ceiling, bound) : 0);
    for (let node = queue.pop(); node; node = queue.pop()) {
      const { state, leg, agenda, commands, bound } = node;
      if (!state || bound >= this.top) continue;
      if (state.status === "won") {
        const found = stepsOf(leg, quest.puzzle.pieces);
        const steps = quest.vet ? quest.vet(found) : found;
        if (steps) return { route: { steps, moves: node.moves }, floor: floorAt(bound) };
        this.doubt = Math.min(this.doubt, bound);
        budget.spend(REJECTION * found.length);
      } else if (!budget.over) {
        this.porter.expand(leg, state, budget, (next, events) => {
          budget.spend(
            events.length * EVENT +
              this.admit(next, milestones.after(agenda, game, events), commands + 1 + next.chores.length),
          );
        });
      }
      if (budget.over) {
        if (state.status !== "won") queue.push(node);
        return { route: null, floor: floorAt(bound) };
      }
      node.state = null;
    }
    return { route: null, floor: floorAt(FAR) };
  }

  /** Queues the game's state unless it is hopeless or outdone. Returns what that cost of the budget. */
  private admit(leg: Leg, agenda: Agenda, commands: number): number {
    const { quest, game, keys, milestones, start } = this.setting;
    const { state, world, playing } = game;
    const { moves } = state;
    const bound = moves + (playing ? milestones.bound(agenda, state.spot) : 0);
    if (state.status === "lost" || bound >= this.top) return 0;
    const spare = world.moves === null ? 0 : state.extraMoves;
    if (playing && (keys.isRunaway(game) || spare > MOST_SPARE + start.extraMoves)) {
      this.doubt = Math.min(this.doubt, bound);
      return 0;
    }
    const health = healthOf(state);
    const node: Node = { leg, state, agenda, moves, spare, health, bound, rank: bound, commands };
    if (playing) {
      const dice = typeof game.luck === "number" ? state.dice : "";
      const key = `${state.spot} ${this.porter.key(leg)} ${keys.rest(game)} ${dice}`;
      const rivals = this.kept.get(key) ?? [];
      const careless = this.haste >= FAR && world.moves === null;
      if (rivals.some((rival) => covers(rival, node, careless))) return rivals.length * EVENT;
      const standing = [node];
      for (const rival of rivals) {
        if (covers(node, rival, careless)) rival.state = null;
        else standing.push(rival);
      }
      this.kept.set(key, standing);
    }
    if (this.haste > 0)
      node.rank = playing ? moves + guess(quest.puzzle, game, milestones, agenda, keys, this.haste) : -1;
    this.queue.push(node);
    return 1;
  }
}

/** Of two states with one key: whether all that can be done from the second can be done as soon from the first. */
function covers(a: Node, b: Node, careless: boolean): boolean {
  if ((a.moves > b.moves && !careless) || a.spare < b.spare || a.health < b.health) return false;
  const { clouds } = a.leg;
  return b.leg.clouds.every((cloud, slot) => (cloud & (clouds[slot] as Cloud)) === cloud);
}
