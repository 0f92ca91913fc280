import type { Command } from "../../engine/commands/command.js";
import type { Dice, Range } from "../../engine/dice.js";
import type { Result } from "../../engine/events.js";
import { Game } from "../../engine/game.js";
import type { Item } from "../../engine/model/item.js";
import type { Snapshot } from "../../engine/state.js";
import type { World } from "../../engine/world.js";

/** How the dice fall: always against the hero, always for, or as a seed has it. */
export type Luck = "worst" | "best" | number;

/** Throws go one way. Where no result is plainly best (which monster, which way out), it follows `script`. */
class LoadedDice implements Dice {
  script: number[] = [];
  /** The number of options at each fork of the command in hand. */
  forks: number[] = [];
  bolted = false;

  constructor(private readonly favourite: "hero" | "enemy") {}

  roll({ min, max }: Range, highFavours: "hero" | "enemy"): number {
    return highFavours === this.favourite ? max : min;
  }

  chance(probability: number, favours: "hero" | "enemy"): boolean {
    return probability >= 1 || (probability > 0 && favours === this.favourite);
  }

  pick<T>(options: readonly T[]): T {
    const [first] = options;
    const kinds = typeof first === "object" && first !== null && "then" in first;
    return kinds ? this.fork(options) : (first as T);
  }

  bolt(spots: readonly number[]): number {
    this.bolted ||= spots.length > 1;
    return this.fork(spots);
  }

  private fork<T>(options: readonly T[]): T {
    return options[this.script[this.forks.push(options.length) - 1] ?? 0] as T;
  }
}

export interface Outcome extends Result {
  readonly state: Snapshot;
}

const MOST_FORKS = 64;

/** The real game, with loaded dice and an eye on which items the rules ask about. */
export class Rehearsal extends Game {
  /** The items that the rules have asked about since this was last emptied. */
  readonly asked = new Set<Item>();

  constructor(
    world: World,
    readonly luck: Luck,
  ) {
    const dice = typeof luck === "number" ? undefined : new LoadedDice(luck === "best" ? "hero" : "enemy");
    super(world, { name: world.hero.name, dice, seed: typeof luck === "number" ? luck : undefined });
  }

  override holds(item: Item): boolean {
    // The opening is played before this class's fields exist.
    this.asked?.add(item);
    return super.holds(item);
  }

  /** What a command may lead to. On the worst dice that is one state, or none if it is a gamble. */
  outcomes(state: Snapshot, command: Command): Outcome[] {
    const { dice } = this;
    if (!(dice instanceof LoadedDice)) return [this.play(state, command)];
    const outcomes: Outcome[] = [];
    dice.bolted = false;
    for (let script: number[] | null = []; script && outcomes.length < MOST_FORKS; ) {
      dice.script = script;
      dice.forks = [];
      outcomes.push(this.play(state, command));
      script = nextScript(script, dice.forks);
    }
    dice.script = [];
    if (this.luck === "best" || outcomes.length === 1) return outcomes;
    if (dice.bolted) return [];
    const left = outcomes.map((outcome) => healthOf(this.play(outcome.state, { verb: "fight" }).state));
    return [outcomes[left.indexOf(Math.min(...left))] as Outcome];
  }

  /** The state is the game's own, so restore another before changing anything. */
  play(state: Snapshot, command: Command): Outcome {
    this.restore(state);
    const { refusal, events } = this.perform(command);
    return { refusal, events, state: this.state };
  }
}

function nextScript(script: readonly number[], forks: readonly number[]): number[] | null {
  const last = forks.findLastIndex((options, at) => (script[at] ?? 0) + 1 < options);
  if (last < 0) return null;
  return forks.slice(0, last + 1).map((_, at) => (script[at] ?? 0) + (at === last ? 1 : 0));
}

export function healthOf({ heroes }: Snapshot): number {
  return heroes.reduce((sum, { hp }) => sum + hp, 0);
}

/** More HP than any game can take away. */
export const UNDYING = 1e12;

export function withHealth(state: Snapshot, hp: number): Snapshot {
  return { ...state, heroes: state.heroes.map((hero) => ({ ...hero, hp, maxHp: Math.max(hp, hero.maxHp) })) };
}
