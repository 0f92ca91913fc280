import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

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
  /** The spot that a fleeing hero ends on. */
  bolt(spots: readonly number[]): number;
}

/** Whatever holds the generator's state between throws. */
export interface Cup {
  dice: readonly number[];
}

export function shake(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds begin with nearly the same throws.
  generator.jump();
  return generator.getState();
}

export class SeededDice implements Dice {
  constructor(private readonly cup: () => Cup) {}

  /** Dice of their own, outside any game. */
  static from(seed: number): SeededDice {
    const cup = { dice: shake(seed) };
    return new SeededDice(() => cup);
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

  bolt(spots: readonly number[]): number {
    return this.pick(spots);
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
    const cup = this.cup();
    const generator = xoroshiro128plusFromState(cup.dice);
    const result = distribution(generator);
    cup.dice = generator.getState();
    return result;
  }
}
