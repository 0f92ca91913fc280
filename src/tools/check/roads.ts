import { neighbour } from "../../engine/places/floor.js";
import type { Location } from "../../engine/model/location.js";
import { ALWAYS, type Condition, type Exit, type Lock } from "../../engine/rules/rule.js";
import { DIRECTIONS, type Direction } from "../../engine/verbs.js";
import { STEP_KEYS } from "../../engine/places/ways.js";
import type { World } from "../../engine/world.js";
import { CERTAIN, type Chance, type Chances } from "./chances.js";

/** A way into a location that the hero can come up to, and that may be shut. */
export interface Approach {
  readonly from: Location;
  readonly exit: Exit | null;
}

/** Walks a numbered map from its start, through each lock and exit as soon as it could open. */
export class Roads {
  readonly approaches = new Map<Location, Approach[]>();
  private readonly trodden = new Set<number>();
  /** By location, then by where the hero comes from; null stands for anywhere. */
  private readonly doors = new Map<Location, Map<Location | null, Chance>>();
  private readonly diverted = new Map<Location, readonly Direction[]>();

  constructor(
    private readonly world: World,
    private readonly chances: Chances,
    private readonly visited: (location: Location) => Chance,
    chanceOf: (condition: Condition) => Chance,
  ) {
    const opening = ({ until }: Lock): Chance => (until ? chanceOf(until) : chances.any([]));
    for (const into of world.locations) {
      if (into.features.locks.length === 0) continue;
      const doors = new Map<Location | null, Chance>();
      for (const lock of into.features.locks)
        doors.set(lock.from, chances.all([doors.get(lock.from) ?? CERTAIN, opening(lock)]));
      this.doors.set(into, doors);
    }
    for (const from of world.locations) {
      const { exits } = from.features;
      if (exits.length === 0) continue;
      for (const exit of exits) {
        const exists = chanceOf(exit.when);
        chances.after(visited(from), () => this.approach({ from, exit }, exit.to, exit.to.spot, exists));
      }
      const lasting = exits.filter(({ when }) => when === ALWAYS);
      const keys = new Set(lasting.flatMap(({ cues }) => cues.flatMap((cue) => cue.keys)));
      this.diverted.set(
        from,
        DIRECTIONS.filter((direction) => keys.has(STEP_KEYS[direction])),
      );
    }
    const { start } = world;
    if (start) chances.after(CERTAIN, () => this.arrive(start.spot));
  }

  arrive(first: number): void {
    const { trodden } = this;
    const [floor] = this.world.floors;
    const due = [first];
    for (let spot = due.pop(); floor && spot !== undefined; spot = due.pop()) {
      const from = this.locationAt(spot);
      if (!from || trodden.has(spot)) continue;
      trodden.add(spot);
      this.chances.grant(this.visited(from));
      for (const direction of spot < 0 ? [] : DIRECTIONS) {
        const to = neighbour(floor, spot, direction);
        const into = to < 0 || trodden.has(to) ? undefined : this.locationAt(to);
        if (!into || this.diverted.get(from)?.includes(direction)) continue;
        if (into === from || !this.doors.has(into)) due.push(to);
        else this.approach({ from, exit: null }, into, to, CERTAIN);
      }
    }
  }

  private approach(approach: Approach, into: Location, spot: number, exists: Chance): void {
    const { from } = approach;
    const doors = from === into ? undefined : this.doors.get(into);
    const open = this.chances.all([exists, doors?.get(null) ?? CERTAIN, doors?.get(from) ?? CERTAIN]);
    if (!this.approaches.get(into)?.push(approach)) this.approaches.set(into, [approach]);
    this.chances.after(open, () => this.arrive(spot));
  }

  private locationAt(spot: number): Location | undefined {
    const { locations, floors } = this.world;
    return locations[spot < 0 ? -1 - spot : (floors[0]?.places?.[spot] ?? -1)];
  }
}
