import type { Analysis } from "../analysis/analysis.js";
import type { DistancesTo } from "../analysis/distances.js";
import { FAR } from "../analysis/place-graph.js";
import type { Landmark } from "./landmarks.js";

const MOST_STOPS = 25;
/** A stop with more places than this is one point of the walk. */
const MOST_POINTS = 4;
/** Each one that is considered costs a table of distances. */
const MOST_CONSIDERED = 120;

/** The shortest walk past some landmarks in an allowed order, by the Held-Karp recurrence. */
export class Tour {
  /** How many parts of the walk have been worked out. */
  work = 0;
  private readonly stops: Landmark[];
  private readonly before: number[];
  /** By point: the stop that it serves, the distances to it, and the legs from it to each point. */
  private readonly serves: number[];
  private readonly distances: Int32Array[];
  private readonly legs: number[][];
  private readonly known = new Map<number, number>();

  /** It keeps only as many stops as make `mostSets` sets of them to tabulate. */
  constructor({ places, distances }: Analysis, all: readonly Landmark[], start: number, mostSets: number) {
    // Every gate is open, and every teleport free.
    const distancesTo = distances.under(new Map(), 0);
    const stops = affordable(distancesTo, all, start, mostSets);
    this.stops = stops;
    this.before = stops.map(({ after }) =>
      stops.reduce((mask, stop, at) => mask | (Number(after.includes(stop)) << at), 0),
    );
    // As one point, a stop could be entered at one of its places and left from another.
    const points = stops.flatMap(({ site }, stop) =>
      site.length > MOST_POINTS
        ? { stop, site }
        : site.map((place) => ({ stop, site: places.siteAt(place) })),
    );
    this.serves = points.map(({ stop }) => stop);
    this.distances = points.map(({ site }) => distancesTo(site));
    this.legs = points.map(({ site }) =>
      this.distances.map((to) => site.reduce((least, place) => Math.min(least, to[place] as number), FAR)),
    );
  }

  /** Those of its stops that are among these landmarks, in the same places and the same order. */
  maskOf(landmarks: readonly Landmark[]): number {
    const twins = this.stops.map((stop) =>
      landmarks.find(({ node, site }) => node === stop.node && site === stop.site),
    );
    return twins.reduce((mask, twin, at) => {
      const before = this.before[at] as number;
      const ordered =
        twin && twins.every((other, its) => !other || !(before & (1 << its)) || twin.after.includes(other));
      return ordered ? mask | (1 << at) : mask;
    }, 0);
  }

  from(place: number, mask: number): number {
    let least = mask === 0 ? 0 : FAR;
    for (let next = 0; next < this.serves.length; next++)
      least = this.shorter(least, mask, next, this.distances[next]?.[place] as number);
    return least;
  }

  private shorter(least: number, mask: number, next: number, leg: number): number {
    const stop = this.serves[next] as number;
    if (!(mask & (1 << stop)) || mask & (this.before[stop] as number) || leg >= least) return least;
    return Math.min(least, leg + this.onward(next, mask ^ (1 << stop)));
  }

  private onward(last: number, mask: number): number {
    const legs = this.legs[last] as number[];
    const key = mask * legs.length + last;
    let least = mask === 0 ? 0 : this.known.get(key);
    if (least === undefined) {
      least = FAR;
      for (let next = 0; next < legs.length; next++)
        least = this.shorter(least, mask, next, legs[next] as number);
      this.known.set(key, least);
      this.work++;
    }
    return least;
  }
}

/** Leaving stops out only lowers the bound. The most out of the way are kept, in chains, which are cheap to tabulate. */
function affordable(
  distancesTo: DistancesTo,
  all: readonly Landmark[],
  start: number,
  mostSets: number,
): Landmark[] {
  const stride = Math.ceil(
    all.length / Math.min(MOST_CONSIDERED, 2_000_000 / distancesTo(all[0]?.site ?? []).length + 2),
  );
  const considered = all.filter((_, at) => (all.length - 1 - at) % stride === 0);
  const distance = (stop: Landmark, place: number): number => distancesTo(stop.site)[place] as number;
  const ordered = (a: Landmark, b: Landmark): boolean => a.after.includes(b) || b.after.includes(a);
  // A gate is usually on the way to whatever lies behind it.
  const worth = ([{ isGate }, gap]: [Landmark, number]): number => (isGate ? gap / 1000 : gap);
  const chains: Landmark[][] = [];
  const gaps = new Map(considered.map((stop) => [stop, distance(stop, start)]));
  for (let kept = 0; gaps.size > 0 && kept < MOST_STOPS; ) {
    const [stop] = [...gaps].reduce((far, other) => (worth(other) > worth(far) ? other : far));
    gaps.delete(stop);
    const chain = chains.find((some) => some.every((other) => ordered(stop, other)));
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
      const leg = distance(other, stop.site[0] ?? start);
      gaps.set(other, ordered(stop, other) && leg > 0 ? Math.max(gap, leg) : Math.min(gap, leg));
    }
  }
  return chains.flat();
}
