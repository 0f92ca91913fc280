import type { Command } from "../../../engine/commands/command.js";
import type { Result } from "../../../engine/events.js";
import { FIXED_SEED, Game } from "../../../engine/game.js";
import { likeliest, takeable } from "../../../engine/handlers/items.js";
import { blankState, type Snapshot } from "../../../engine/state.js";
import { holderOf } from "../../../engine/things/whereabouts.js";
import type { World } from "../../../engine/world.js";
import type { Analysis } from "../analysis/analysis.js";
import { namesakesOf } from "../analysis/relevance.js";
import { LoadedDice, type Luck } from "./loaded-dice.js";
import { StateKeys } from "./state-keys.js";

/** A command and the line that gives it. */
export interface Step {
  readonly command: Command;
  readonly line: string;
}

export interface Outcome extends Result {
  readonly state: Snapshot;
}

/** The work, in commands played, that may go into the outcomes of one command. */
const MOST_WORK = 40_000;
/** Thrown to cut short a fight that has come to a state that was already played on from. */
const PLAYED_BEFORE = new Error("played before");

/** The real game, on loaded dice or on a seed's own. */
export class Simulation {
  readonly game: Game;
  readonly keys: StateKeys;
  /** How many commands it has played. */
  work = 0;
  /** False once some command had too many outcomes to play them all. */
  exhaustive = true;
  private readonly dice: LoadedDice | null;
  private readonly blank: Snapshot;
  private blows: Set<string> | null = null;

  constructor(
    readonly analysis: Analysis,
    readonly luck: Luck | number,
    readonly world: World = analysis.world,
  ) {
    const seeded = typeof luck === "number";
    const watcher = { retreat: () => this.game.state.cameFrom, beforeBlow: () => this.beforeBlow() };
    this.dice = seeded ? null : new LoadedDice(luck, watcher);
    this.blank = blankState(seeded ? luck : FIXED_SEED, analysis.relaxed.game.geography);
    this.game = new Game(world, { state: this.blank, dice: this.dice ?? undefined });
    this.keys = StateKeys.of(analysis);
  }

  /** Whether a command can have more than one outcome. */
  get forks(): boolean {
    return this.analysis.random && (this.luck === "best" || this.luck === "extremes" || this.luck === "all");
  }

  /** The states that the game can begin in. */
  openings(): Snapshot[] {
    const { party, hero } = this.world;
    const heroes = party ? party.members : [hero];
    if (!heroes) return [new Game(this.world, { seed: this.blank.seed }).snapshot()];
    // Answering the name question begins the game, and unlike a constructor it can be played again.
    const asking: Snapshot = { ...this.blank, heroes, partySetup: { asks: "name" } };
    return this.outcomes(asking, { verb: "name", name: heroes[0]?.name ?? "" }).map(({ state }) => state);
  }

  /** Plays a command on the game as it stands. Where the dice fork, it takes the first branch. */
  play(command: Command): Result {
    const { game } = this;
    this.dice?.rewind();
    try {
      return game.perform(this.asTyped(command));
    } finally {
      // A long fight or a crowded one costs more than one command.
      this.work +=
        (1 + (game.turn.events.length >> 3)) * (1 + ((game.state.battle?.enemies.length ?? 0) >> 2));
    }
  }

  /**
   * Everything that a command can lead to. Callers who pool the outcomes of several states can share `blows`,
   * and then each is given only once.
   */
  outcomes(state: Snapshot, command: Command, blows?: Set<string>): Outcome[] {
    const { game, dice } = this;
    const outcomes: Outcome[] = [];
    const limit = this.work + MOST_WORK;
    this.blows = command.verb === "fight" ? (blows ?? new Set()) : null;
    // Where harm never helps, a whole fight ends between its best and its worst.
    if (dice) dice.oneSided = command.verb === "fight";
    for (let script: number[] | null = []; script; script = dice?.nextScript() ?? null) {
      if (this.work > limit) {
        this.exhaustive = false;
        break;
      }
      if (dice) dice.script = script;
      game.restore(state);
      try {
        const { refusal, events } = this.play(command);

        outcomes.push({ refusal, events, state: game.state });
      } catch (error) {
        if (error !== PLAYED_BEFORE) throw error;
      }
    }
    if (dice) dice.script = [];
    this.blows = null;
    return outcomes;
  }

  /** A line names an item, not which of its namesakes, so a step that is played again may mean another. */
  private asTyped(command: Command): Command {
    const { game, world } = this;
    if ((command.verb !== "take" && command.verb !== "drop") || namesakesOf(world, command.item).length === 0)
      return command;
    // A line that takes from a box names the box.
    if (command.verb === "take" && holderOf(game, command.item)?.kind === "item") return command;
    const meant = (command.verb === "take" ? takeable(game) : game.itemsHeld).filter(
      ({ handle }) => handle === command.item.handle,
    );
    return meant.length > 0 ? { verb: command.verb, item: likeliest(game, command.verb, meant) } : command;
  }

  private beforeBlow(): void {
    if (!this.blows) return;
    const { state, turn } = this.game;
    const key = `${this.keys.exact(state)} ${turn.goalMet} ${turn.arrival} ${turn.timed} ${turn.newTimers}`;
    if (this.blows.has(key)) throw PLAYED_BEFORE;
    this.blows.add(key);
  }
}
