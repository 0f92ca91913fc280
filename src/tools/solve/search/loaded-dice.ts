import type { EnemyKind } from "../../../engine/battle/enemy-kind.js";
import type { Dice, Range } from "../../../engine/dice.js";
import type { Place } from "../../../engine/places/geography.js";

/**
 * How the dice fall. `worst` goes against the hero, and no rule's chance comes up; in `worst-eventful` every
 * one does. The others fork: `best` only where no result is plainly best, `extremes` at both ends of each
 * roll too, and `all` at every result.
 */
export type Luck = "worst" | "worst-eventful" | "best" | "extremes" | "all";

export interface DiceWatcher {
  /** The place that a fleeing hero came from. */
  retreat(): Place | null;
  /** The hero is about to strike, on a fork that has not been played before. */
  beforeBlow(): void;
}

/** Dice that fall as they are told. Each fork follows `script`, and takes its first branch past the end of it. */
export class LoadedDice implements Dice {
  script: readonly number[] = [];
  /** The number of branches at each fork so far. */
  private forks: number[] = [];
  /** Makes `extremes` fork only at the first roll, and keep to that side. */
  oneSided = false;
  private side: "hero" | "enemy" | null = null;

  constructor(
    private readonly mode: Luck,
    private readonly watcher: DiceWatcher,
  ) {}

  /** Before each playing of a command. */
  rewind(): void {
    this.forks = [];
    this.side = null;
  }

  private get isWorst(): boolean {
    return this.mode === "worst" || this.mode === "worst-eventful";
  }

  roll({ min, max }: Range, highFavours: "hero" | "enemy"): number {
    if (this.isWorst || this.mode === "best") return (highFavours === "hero") === this.isWorst ? min : max;
    if (this.oneSided && this.mode === "extremes") {
      this.side ??= this.fork(2) === 0 ? "enemy" : "hero";
      return highFavours === this.side ? max : min;
    }
    if (highFavours === "hero" && this.forks.length >= this.script.length) this.watcher.beforeBlow();
    if (min === max) return min;
    return this.mode === "all" ? min + this.fork(max - min + 1) : this.fork(2) === 0 ? min : max;
  }

  chance(probability: number, favours: "hero" | "enemy"): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return this.isWorst ? favours === "enemy" : this.fork(2) === 0;
  }

  pick<T>(options: readonly T[]): T {
    const [first] = options as [T];
    if (typeof first === "string" || options.length === 1) return first;
    if (!this.isWorst) return options[this.fork(options.length)] as T;
    return options.reduce((worst, other) => (menaceOf(other) > menaceOf(worst) ? other : worst));
  }

  fleeTo(places: readonly Place[]): Place {
    if (!this.isWorst) return places[places.length > 1 ? this.fork(places.length) : 0] as Place;
    return places.find((place) => place === this.watcher.retreat()) ?? (places[0] as Place);
  }

  luck(probability: number): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return this.isWorst ? this.mode === "worst-eventful" : this.fork(2) === 0;
  }

  private fork(branches: number): number {
    return this.script[this.forks.push(branches) - 1] ?? 0;
  }

  /** The script after this one, in an order that comes to every run of forks; null after the last. */
  nextScript(): number[] | null {
    const { script, forks } = this;
    const last = forks.findLastIndex((branches, at) => (script[at] ?? 0) + 1 < branches);
    return last < 0 ? null : forks.slice(0, last + 1).map((_, at) => (script[at] ?? 0) + Number(at === last));
  }
}

function menaceOf(option: unknown): number {
  const { hp, damage, defence } = option as Partial<EnemyKind>;
  return typeof hp === "object" && damage ? (hp.max + (defence ?? 0)) * damage.max : 0;
}
