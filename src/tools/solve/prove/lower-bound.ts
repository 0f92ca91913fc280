import type { Game } from "../../../engine/game.js";
import type { Analysis } from "../analysis/analysis.js";
import { FAR } from "../analysis/place-graph.js";
import { type Landmark, landmarksOf } from "./landmarks.js";
import { Tour } from "./tour.js";

/** The sets of stops that may be tabulated for the first state of a search, and for any later one. */
const FIRST_SETS = 20_000;
const LATER_SETS = 100;
const WORK_OF_A_SET = 6;

/** A tour, and those of its stops that are left. */
type Part = readonly [tour: Tour, mask: number];

/** The fewest moves that a win can take: the shortest walk past what must still be done. */
export class LowerBound {
  /** For each situation and region, and each way to win from there, the tours that bound it. */
  private readonly known = new Map<string, Part[][]>();
  private readonly small = new Map<string, Tour>();
  private first: Tour[] | null = null;

  constructor(private readonly analysis: Analysis) {}

  /** FAR if there is no win. `situation` is the state's key. */
  of(game: Game, situation: string): number {
    const { model, places } = this.analysis;
    const place = game.state.place.index;
    const key = `${situation}${places.regions[place]}`;
    let ways = this.known.get(key);
    if (!ways) {
      const landmarks = model.evaluate(game) ? landmarksOf(model) : [];
      this.first ??= landmarks.map(
        (some) => new Tour(this.analysis, some, place, FIRST_SETS / landmarks.length),
      );
      ways = landmarks.map((some) => this.partsFor(some, place));
      this.known.set(key, ways);
    }
    let least = FAR;
    for (const parts of ways) {
      let most = 0;
      for (const [tour, mask] of parts) {
        most = Math.max(most, tour.from(place, mask));
        model.graph.work += tour.work * WORK_OF_A_SET;
        tour.work = 0;
      }
      least = Math.min(least, most);
    }
    return least;
  }

  /** The first state's tours serve for what is left of them. What they miss gets a small tour of its own. */
  private partsFor(landmarks: readonly Landmark[], place: number): Part[] {
    const parts = (this.first ?? []).map((tour): Part => [tour, tour.maskOf(landmarks)]);
    const covered = ([, mask]: Part): number => mask.toString(2).replaceAll("0", "").length;
    if (parts.some((part) => covered(part) === landmarks.length)) return parts;
    const name = landmarks.map(({ node, site }) => `${node.index}@${site}`).join(" ");
    const tour = this.small.get(name) ?? new Tour(this.analysis, landmarks, place, LATER_SETS);
    this.analysis.model.graph.work += landmarks.length * (this.small.has(name) ? 10 : 50);
    this.small.set(name, tour);
    return [...parts, [tour, tour.maskOf(landmarks)]];
  }
}
