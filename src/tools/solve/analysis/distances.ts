import { FAR, type PlaceGraph, type Site } from "./place-graph.js";

/** By edge: the moves that are added for taking it. FAR shuts it. */
export type Tolls = ReadonlyMap<number, number>;

/** How many distances are remembered, at four bytes each. */
const MOST_REMEMBERED = 10_000_000;

/** By place: the fewest moves to a site. */
export type DistancesTo = (site: Site) => Int32Array;

/** The shortest walks over a graph of places, remembered for each set of tolls. */
export class Distances {
  private readonly known = new Map<string, Map<Site, Int32Array>>();
  private size = 0;
  /** By place: the latest edge into it. By edge: the one before it into the same place. */
  private readonly lastIn: Int32Array;
  private readonly previousIn: Int32Array;

  constructor(private readonly places: PlaceGraph) {
    this.lastIn = new Int32Array(places.size).fill(-1);
    this.previousIn = Int32Array.from(places.to, (to, edge) => {
      const previous = this.lastIn[to] as number;
      this.lastIn[to] = edge;
      return previous;
    });
  }

  /** `jump` is the toll for a teleport. */
  under(tolls: Tolls, jump: number): DistancesTo {
    let name = `${this.places.jumps.size > 0 ? jump : ""}`;
    for (const [edge, toll] of tolls) name += ` ${edge}:${toll}`;
    if (this.size > MOST_REMEMBERED) this.forget();
    const known = this.known.get(name) ?? new Map<Site, Int32Array>();
    this.known.set(name, known);
    return (site) => {
      let distances = known.get(site);
      if (!distances) {
        if (this.size > MOST_REMEMBERED) this.forget();
        distances = this.search(site, tolls, jump);
        known.set(site, distances);
        this.size += distances.length + 50;
      }
      return distances;
    };
  }

  private forget(): void {
    for (const known of this.known.values()) known.clear();
    this.size = 0;
  }

  /** Dijkstra's search backwards from the site, with a list of places for each distance. */
  private search(site: Site, tolls: Tolls, jump: number): Int32Array {
    const { from, jumps, size } = this.places;
    const distances = new Int32Array(size).fill(FAR);
    const rings = [[...site]];
    const reach = (place: number, distance: number): void => {
      if (distances[place] !== FAR || distance >= FAR) return;
      rings[distance] ??= [];
      rings[distance].push(place);
    };
    for (let distance = 0; distance < rings.length; distance++) {
      for (const place of rings[distance] ?? []) {
        if (distances[place] !== FAR) continue;
        distances[place] = distance;
        for (const start of jumps.get(place) ?? [])
          for (const other of start ?? distances.keys()) reach(other, distance + jump * (start ? 1 : 5));
        for (let edge = this.lastIn[place] as number; edge >= 0; edge = this.previousIn[edge] as number)
          reach(from[edge] as number, distance + 1 + (tolls.get(edge) ?? 0));
      }
    }
    return distances;
  }
}
