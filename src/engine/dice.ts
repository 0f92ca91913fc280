import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Place } from "./places/geography.js";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Each throw says who gains by it, so that the solver can play the same rules with loaded dice. */
export interface Dice {
  roll(range: Range, highFavours: "hero" | "enemy"): number;
  chance(probability: number, favours: "hero" | "enemy"): boolean;
  /** A name, or a choice in a party battle. */
  pick<T>(options: readonly T[]): T;
  /** Where a fleeing hero ends up. */
  fleeTo(places: readonly Place[]): Place;
  /** A rule's `chance`, which may favour either side. */
  luck(probability: number): boolean;
}

/** Whatever holds the generator's state between throws. */
export interface DiceState {
  dice: readonly number[];
}

/** The generator's first state. */
export function shake(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds begin with nearly the same throws.
  generator.jump();
  return generator.getState();
}

export class SeededDice implements Dice {
  constructor(private readonly holder: () => DiceState) {}

  /** Dice of their own, outside any game. */
  static from(seed: number): SeededDice {
    const state = { dice: shake(seed) };
    return new SeededDice(() => state);
  }

  roll({ min, max }: Range): number {
    return min === max ? min : this.draw((generator) => uniformInt(generator, min, max));
  }

  chance(probability: number): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return this.draw(uniformFloat32) < probability;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.roll({ min: 0, max: options.length - 1 })] as T;
  }

  fleeTo(places: readonly Place[]): Place {
    return this.pick(places);
  }

  luck(probability: number): boolean {
    return this.chance(probability);
  }

  shuffled<T>(options: readonly T[]): T[] {
    const deck = [...options];
    for (let last = deck.length - 1; last > 0; last--) {
      const other = this.roll({ min: 0, max: last });
      [deck[last], deck[other]] = [deck[other] as T, deck[last] as T];
    }
    return deck;
  }

  private draw(distribution: (generator: RandomGenerator) => number): number {
    const state = this.holder();
    const generator = xoroshiro128plusFromState(state.dice);
    const result = distribution(generator);
    state.dice = generator.getState();
    return result;
  }
}
