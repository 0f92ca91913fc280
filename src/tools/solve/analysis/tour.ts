import { FAR } from "./chart.js";

export interface Stop {
  readonly spots: readonly number[];
  /** The fewest moves from a spot to it. */
  readonly distance: (spot: number) => number;
  /** All the stops that come before it. */
  readonly after: readonly Stop[];
}

/** The most sets of stops that the tours of one search may have to tabulate. */
const MOST_SETS = 20_000;
const MOST_STOPS = 25;

/** The shortest walk past some stops in an allowed order, by the Held-Karp recurrence. */
export class Tour {
  private readonly stops: Stop[];
  private readonly before: number[];
  private readonly legs: number[][];
  private readonly known = new Map<number, number>();

  constructor(all: readonly Stop[], start: number, tours: number) {
    const stops = affordable(all, start, MOST_SETS / tours);
    this.stops = stops;
    this.before = stops.map(({ after }) => this.maskOf(new Set(after)));
    this.legs = stops.map(({ spots }) =>
      stops.map(({ distance }) => spots.reduce((least, spot) => Math.min(least, distance(spot)), FAR)),
    );
  }

  maskOf(left: ReadonlySet<Stop>): number {
    return this.stops.reduce((mask, stop, at) => (left.has(stop) ? mask | (1 << at) : mask), 0);
  }

  from(spot: number, mask: number): number {
    return this.shortest(mask, (next) => (this.stops[next] as Stop).distance(spot));
  }

  private shortest(mask: number, leg: (next: number) => number): number {
    let least = mask === 0 ? 0 : FAR;
    for (let next = 0; mask >> next > 0; next++) {
      if (!(mask & (1 << next)) || mask & (this.before[next] as number)) continue;
      const first = leg(next);
      if (first < least) least = Math.min(least, first + this.onward(next, mask ^ (1 << next)));
    }
    return least;
  }

  private onward(last: number, mask: number): number {
    const key = mask * 32 + last;
    let length = this.known.get(key);
    if (length === undefined) {
      const legs = this.legs[last] as number[];
      length = this.shortest(mask, (next) => legs[next] as number);
      this.known.set(key, length);
    }
    return length;
  }
}

/** Leaving stops out only lowers the bound. The most out of the way are kept, in chains, which are cheap to tabulate. */
function affordable(all: readonly Stop[], start: number, mostSets: number): Stop[] {
  const chains: Stop[][] = [];
  const gaps = new Map(all.map((stop) => [stop, stop.distance(start)]));
  let kept = 0;
  while (gaps.size > 0 && kept < MOST_STOPS) {
    const [stop] = [...gaps].reduce((far, other) => (other[1] > far[1] ? other : far));
    gaps.delete(stop);
    const chain = chains.find((some) =>
      some.every((other) => stop.after.includes(other) || other.after.includes(stop)),
    );
    const sets = chains.reduce(
      (product, some) => product * (some.length + (some === chain ? 2 : 1)),
      chain ? 1 : 2,
    );
    if (sets > mostSets) continue;
    if (chain) chain.push(stop);
    else chains.push([stop]);
    kept++;
    for (const [other, gap] of gaps) {
      // A stop that must wait for this one is worth as much as the leg between them.
      const leg = other.distance(stop.spots[0] ?? start);
      gaps.set(
        other,
        stop.after.includes(other) || other.after.includes(stop) ? Math.max(gap, leg) : Math.min(gap, leg),
      );
    }
  }
  return chains.flat();
}
