import type { Command } from "../../../engine/commands/command.js";
import type { Game } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import { differs, type Snapshot } from "../../../engine/state.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Budget } from "../budget.js";
import { isCrowded } from "../prove/late-drops.js";
import { Heap } from "../search/heap.js";
import { charge } from "../search/problem.js";
import { Simulation, type Step } from "../search/simulation.js";
import { CARELESS, isPlainDuel, type Trail, takeAndDeliver, usefulActions } from "../search/successors.js";

/** A state, and the command that led to it. */
export interface Visit extends Trail {
  readonly previous: Visit | null;
  readonly state: Snapshot;
}

interface SurveyNode extends Visit {
  readonly previous: SurveyNode | null;
  readonly commands: number;
  /** The item that has been left in a wrong place. */
  readonly astray: Item | null;
  /** The nodes that lead here. */
  readonly sources: SurveyNode[];
}

/** How many items may lie where there is no plain reason to leave them. */
type Straying = 1 | "any";

/** The whole graph of a game with no move limit, to find the states that no win can be reached from. */
export class Survey {
  /** Whether every state was come to. */
  readonly finished: boolean;
  /** Each step from a state that can be won to one that can't, the earliest first. */
  readonly slips: Visit[] = [];

  private readonly simulation: Simulation;
  private readonly nodes = new Map<string, SurveyNode>();
  private readonly steps: { readonly visit: Visit; readonly to: SurveyNode }[] = [];
  private readonly wins: SurveyNode[] = [];
  private readonly hopeful = new Map<string, boolean>();
  private readonly queue = new Heap<SurveyNode>(
    (a, b) => a.state.moves - b.state.moves || a.commands - b.commands,
  );

  constructor(
    private readonly analysis: Analysis,
    private readonly straying: Straying,
    budget: Budget,
  ) {
    this.simulation = new Simulation(analysis, "all", analysis.unlimited);
    for (const state of this.simulation.openings()) this.admit(null, null, state, null);
    while (this.queue.size > 0 && charge(budget, this.simulation, 0.5))
      this.visit(this.queue.pop() as SurveyNode);
    this.finished = this.queue.size === 0 && this.simulation.exhaustive;
    if (!this.finished) return;
    const alive = new Set(this.wins);
    for (const { sources } of alive) for (const source of sources) alive.add(source);
    for (const { visit, to } of this.steps)
      if (!alive.has(to) && (!visit.previous || alive.has(visit.previous as SurveyNode)))
        this.slips.push(visit);
  }

  private visit(node: SurveyNode): void {
    const { simulation, nodes } = this;
    const { game, keys } = simulation;
    const { state, previous, astray } = node;
    const won = state.status === "won";
    const key = won ? "won" : `${keys.position(state)} ${astray?.id}`;
    const known = nodes.get(key);
    if (previous) (known ?? node).sources.push(previous);
    if (!won) this.steps.push({ visit: node, to: known ?? node });
    if (known) return;
    nodes.set(key, node);
    if (won) this.wins.push(node);
    if (won || !this.isHopeful(state)) return;

    const actions = usefulActions(simulation, state, CARELESS).flatMap((step) => {
      const leaving = this.leaves(game, step.command, astray);
      return leaving === undefined ? [] : { step, leaving };
    });
    for (const { step, leaving } of actions)
      for (const { refusal, state: after } of simulation.outcomes(state, step.command))
        if (!refusal && after.status !== "lost" && differs(state, after))
          this.admit(node, step, after, leaving);
  }

  /** What is astray after a command; undefined if the command is not to be tried. */
  private leaves(game: Game, command: Command, astray: Item | null): Item | null | undefined {
    const { straying, analysis } = this;
    const { verb } = command;
    // Blow by blow, the dice fork less.
    if (verb === "fight" && isPlainDuel(game)) return undefined;
    if (straying === "any" || (verb !== "drop" && verb !== "put")) return astray;
    const sites = analysis.harmless.get(command.item)?.sites;
    const crowded = !analysis.kept.has(command.item) && isCrowded(analysis, game);
    if (!sites || (verb === "drop" && (sites.has(game.location) || crowded))) return astray;
    return astray === null ? command.item : undefined;
  }

  private admit(previous: SurveyNode | null, step: Step | null, state: Snapshot, leaving: Item | null): void {
    const { simulation, straying } = this;
    const { game } = simulation;
    game.restore(state);
    const astray = leaving && !game.hero.holds(leaving) ? leaving : null;
    const steps = [
      ...(step ? [step] : []),
      ...(straying === "any" ? [] : takeAndDeliver(simulation, astray)),
    ];
    const commands = (previous?.commands ?? 0) + steps.length;
    if (game.state.status !== "lost")
      this.queue.push({ previous, steps, state: game.state, commands, astray, sources: [] });
  }

  private isHopeful(state: Snapshot): boolean {
    const { game, keys } = this.simulation;
    const key = `${keys.situation(state)}${this.analysis.places.regions[state.place.index]}`;
    game.restore(state);
    const hopeful = this.hopeful.get(key) ?? this.analysis.model.evaluate(game);
    this.hopeful.set(key, hopeful);
    return hopeful;
  }
}
