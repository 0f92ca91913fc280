import type { Command } from "../../../engine/commands/command.js";
import type { Snapshot } from "../../../engine/state.js";
import type { Puzzle } from "../puzzle.js";
import { type Outcome, Rehearsal, UNDYING, withHealth } from "../rehearsal.js";

/** An outcome that a player may meet. One that is not `sure` can't be counted on as a way to win. */
export interface Throw extends Outcome {
  readonly sure: boolean;
}

/**
 * The outcomes that a survey follows. In a painless puzzle the hero gets everywhere as if undying,
 * but must always win with 1 HP, which covers any dice. Otherwise HP is real, on the best and the worst dice.
 */
export class Throws {
  readonly game: Rehearsal;
  /** Whether only the extremes of a fight are followed. */
  readonly sampled: boolean;
  private readonly unlucky: Rehearsal;
  private readonly frail: boolean;

  constructor(puzzle: Puzzle) {
    this.game = new Rehearsal(puzzle.stage(false), "best");
    this.unlucky = new Rehearsal(puzzle.stage(false), "worst");
    this.frail = puzzle.outlook.painless === true;
    this.sampled = !this.frail && isDicey(puzzle);
    if (this.frail) this.game.restore(withHealth(this.game.state, 1));
  }

  of(before: Snapshot, command: Command): Throw[] {
    const { game, unlucky } = this;
    const lucky = game.outcomes(before, command);
    const risky =
      before.battle !== null || lucky.some(({ state }) => state.battle || state.status === "lost");
    if (!this.frail) {
      return [...(this.sampled && risky ? unlucky.outcomes(before, command) : []), ...lucky].map(
        (outcome) => ({ ...outcome, sure: true }),
      );
    }
    const mighty = risky
      ? [unlucky, game].flatMap((each) => each.outcomes(withHealth(before, UNDYING), command))
      : [];
    return [...lucky, ...mighty].map((outcome, at) => ({
      ...outcome,
      state: withHealth(outcome.state, 1),
      sure: at < lucky.length,
    }));
  }
}

/** Whether a fight can go more than one way. */
function isDicey({ world, stakes }: Puzzle): boolean {
  const ranges = [world.heroDamage, ...[...world.enemies.values()].flatMap(({ hp, damage }) => [hp, damage])];
  return stakes.fights && (world.battle === "party" || ranges.some(({ min, max }) => min !== max));
}

/** Namesakes, wares and parties can't always be shuffled at will. */
export function canBeExact(puzzle: Puzzle): boolean {
  const { world, stakes } = puzzle;
  const { items } = stakes;
  const plain =
    !world.party &&
    !items.some(({ ware }) => ware) &&
    new Set(items.map(({ handle }) => handle)).size === items.length;
  return plain && (puzzle.outlook.painless || !isDicey(puzzle)) && !puzzle.fickle;
}
