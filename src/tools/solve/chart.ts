import { cellCount, type Floor, neighbour } from "../../engine/places/floor.js";
import type { Location } from "../../engine/model/location.js";
import { ALWAYS, type Condition, type Exit, NEVER } from "../../engine/rules/rule.js";
import { DIRECTIONS } from "../../engine/verbs.js";
import { STEP_KEYS } from "../../engine/places/ways.js";
import type { World } from "../../engine/world.js";
import { type Deed, deedsOf, IGNORANCE, placesAfter, remembered, verdict } from "./logic.js";

/** A step that may be possible at some time. */
export interface Link {
  readonly from: number;
  readonly to: number;
  /** The key of the command that takes it. */
  readonly key: string;
  /** It can't be taken unless this holds. */
  readonly when: Condition;
  /** Another exit or a rule answers to the same words, so `when` may not be enough, or other words needed. */
  readonly shared: boolean;
}

export const FAR = 1 << 28;

/** The map with every door open that could ever open, for distances that no real walk can beat. */
export class Chart {
  readonly deeds: readonly Deed[];
  private readonly cells: number;
  private readonly spotsByPlace: number[][];
  private readonly links = new Map<number, Link[]>();
  /** By the spot that they lead to: the spot that they leave, and the moves that they cost. */
  private readonly inward = new Map<number, [number, number][]>();
  /** Where a teleport may lead from anywhere. */
  private readonly portals: number[] = [];
  private readonly distances = new Map<string, Int32Array>();

  constructor(readonly world: World) {
    const { floors, locations } = world;
    this.deeds = deedsOf(world);
    this.cells = cellCount(floors);
    this.spotsByPlace = locations.map(({ onMap, spot }) => (onMap ? [] : [spot]));
    floors[0]?.places?.forEach((index, cell) => void this.spotsByPlace[index]?.push(cell));
    for (const spot of this.spotsByPlace.flat())
      for (const { to } of this.linksFrom(spot)) this.join(spot, to, 1);
    for (const [number, floor] of floors.slice(0, -1).entries()) {
      for (const stairs of cellsWith(floor, "f")) this.join(stairs, (floors[number + 1] as Floor).start, 0);
    }
    for (const deed of this.deeds) {
      for (const effect of deed.effects) {
        if (effect.kind !== "teleport") continue;
        const origins = placesAfter(deed)?.flatMap((place) => this.spotsOf(place));
        if (!origins) this.portals.push(effect.location.spot);
        for (const from of origins ?? []) this.join(from, effect.location.spot, 0);
      }
    }
  }

  spotsOf({ index }: Location): readonly number[] {
    return this.spotsByPlace[index] as number[];
  }

  /** The spots of a location, or the one cell on a lettered map. */
  spotsAt(site: number): readonly number[] {
    return this.spotsByPlace[site] ?? [site];
  }

  /** Every spot that can be stood on. */
  get spots(): number[] {
    if (this.world.start) return this.spotsByPlace.flat();
    return this.world.floors.flatMap(({ letters, offset }) =>
      [...letters].flatMap((letter, at) => (letter === "#" ? [] : offset + at)),
    );
  }

  placeAt(spot: number): Location | null {
    const { locations, floors } = this.world;
    return locations[spot < 0 ? -1 - spot : (floors[0]?.places?.[spot] ?? -1)] ?? null;
  }

  /** A cell's letter at the start. */
  letterAt(cell: number): string {
    const { letters, offset } = this.floorOf(cell);
    return letters[cell - offset] as string;
  }

  siteAt(spot: number): number {
    return this.placeAt(spot)?.index ?? spot;
  }

  linksFrom(from: number): readonly Link[] {
    const known = this.links.get(from);
    if (known) return known;
    const here = this.placeAt(from);
    const exits = here?.features.exits ?? [];
    const named = (key: string): Exit[] =>
      exits.filter(({ cues }) => cues.some(({ keys }) => keys.includes(key)));
    const links: Link[] = [];
    const add = (to: number, key: string, own: Condition[], shared: boolean): void => {
      const into = this.placeAt(to);
      const locks =
        into === here ? [] : (into?.features.locks ?? []).filter((lock) => (lock.from ?? here) === here);
      const conditions = [...own, ...locks.map(({ until }) => until ?? NEVER)];
      const when: Condition = conditions.length > 0 ? { kind: "all", conditions } : ALWAYS;
      if (verdict(when, IGNORANCE) !== false) links.push({ from, to, key, when, shared });
    };
    for (const direction of from < 0 ? [] : DIRECTIONS) {
      const floor = this.floorOf(from);
      const to = neighbour(floor, from, direction);
      const key = STEP_KEYS[direction];
      const unless = named(key).map(({ when }): Condition => ({ kind: "not", condition: when }));
      if (isOpen(floor, to)) add(to, key, unless, false);
    }
    for (const exit of exits) {
      const key = exit.cues[0]?.keys[0] ?? "";
      const taken = exit.cues.length > 1 && this.world.rulesByKey.has(key);
      add(exit.to.spot, key, [exit.when], taken || named(key).length > 1);
    }
    this.links.set(from, links);
    return links;
  }

  /** The fewest moves from a spot to the nearest of these; FAR if there is no way. */
  distanceTo(targets: readonly number[]): (spot: number) => number {
    const name = targets.join();
    const table = this.distances.get(name) ?? this.flood(targets);
    this.distances.set(name, table);
    const byPortal = this.portals.reduce(
      (least, spot) => Math.min(least, table[this.slot(spot)] as number),
      FAR,
    );
    return (spot) => Math.min(byPortal, table[this.slot(spot)] as number);
  }

  private flood(targets: readonly number[]): Int32Array {
    const table = new Int32Array(this.cells + this.world.locations.length).fill(FAR);
    let ring = [...targets];
    for (const spot of ring) table[this.slot(spot)] = 0;
    for (let distance = 0; ring.length > 0; distance++) {
      const next: number[] = [];
      const reach = (spot: number, cost: number): void => {
        if ((table[this.slot(spot)] as number) <= distance + cost) return;
        table[this.slot(spot)] = distance + cost;
        (cost === 0 ? ring : next).push(spot);
      };
      for (const spot of ring) {
        for (const [from, cost] of this.inward.get(spot) ?? []) reach(from, cost);
        if (this.world.start) continue;
        // A lettered map has no doors, and may be too large for a list of links.
        const floor = this.floorOf(spot);
        for (const direction of DIRECTIONS) {
          const from = neighbour(floor, spot, direction);
          if (isOpen(floor, from)) reach(from, 1);
        }
      }
      ring = next;
    }
    return table;
  }

  private join(from: number, to: number, cost: number): void {
    if (!this.inward.get(to)?.push([from, cost])) this.inward.set(to, [[from, cost]]);
  }

  private slot(spot: number): number {
    return spot < 0 ? this.cells - 1 - spot : spot;
  }

  private floorOf(cell: number): Floor {
    return this.world.floors.findLast(({ offset }) => offset <= cell) as Floor;
  }
}

export const chartOf = remembered((world: World) => new Chart(world));

function isOpen({ letters, offset }: Floor, cell: number): boolean {
  return cell >= 0 && letters[cell - offset] !== "#";
}

export function cellsWith({ letters, offset }: Floor, letter: string): number[] {
  const cells: number[] = [];
  for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1))
    cells.push(offset + at);
  return cells;
}

/** Spots that easy links join both ways, and the links between such groups. */
export class Zones {
  readonly members: number[][] = [];
  readonly borders: Link[] = [];
  private readonly zones = new Map<number, number>();

  constructor(chart: Chart, isEasy: (link: Link) => boolean) {
    const { spots } = chart;
    const leads = (from: number, to: number): boolean =>
      chart.linksFrom(from).some((link) => link.to === to && isEasy(link));
    for (const first of spots) {
      if (this.zones.has(first)) continue;
      const zone = new Set([first]);
      for (const spot of zone) {
        this.zones.set(spot, this.members.length);
        for (const { to } of chart.linksFrom(spot))
          if (!zone.has(to) && leads(spot, to) && leads(to, spot)) zone.add(to);
      }
      this.members.push([...zone]);
    }
    for (const spot of spots) {
      for (const link of chart.linksFrom(spot)) {
        if (this.of(link.to) !== this.of(spot) || !isEasy(link)) this.borders.push(link);
      }
    }
  }

  of(spot: number): number {
    return this.zones.get(spot) as number;
  }
}
