import { InvalidArgumentError, Option } from "commander";

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const seedNumber = wholeNumber(0, 0xffffffff);
export const moveLimit = wholeNumber(1, 1_000_000_000);

// These two fill the `Overrides` that `openWorld` takes.
export const startOption = (): Option =>
  new Option("--start <place>", "begin at this location, by id or name");
export const goalOption = (): Option => new Option("--goal <a,b>", "the items that must be delivered to win");
