import type { Game } from "../../../engine/game.js";
import type { Exit, Location } from "../../../engine/model/location.js";
import { COMPASS, type Direction } from "../../../engine/places/directions.js";
import { BLOCKED, cellCount, neighbour } from "../../../engine/places/floor.js";
import type { Geography, Link, Place } from "../../../engine/places/geography.js";
import { ALWAYS, type Condition, NEVER } from "../../../engine/rules/condition.js";
import { destinationOf } from "../../../engine/rules/effect.js";
import { effectSourcesOf } from "../../../engine/rules/effect-sources.js";
import { conditionToPass } from "../../../engine/rules/world-conditions.js";
import type { World } from "../../../engine/world.js";
import { type Hazard, hazardsOn } from "./hazards.js";

/** Some places, by index: the squares of a location, or all the places where a thing can be done. */
export type Site = readonly number[];

/** What may stop a walk along an edge. */
export interface Gate {
  readonly from: Place;
  readonly needs: Condition;
  readonly hazards: readonly Hazard[];
}

export const FAR = 1e9;

/** The geography's links as arrays of numbers, with the regions that a search asks for. */
export class PlaceGraph {
  readonly size: number;
  /** By edge. */
  readonly from: number[] = [];
  readonly to: number[] = [];
  readonly by: (Direction | Exit)[] = [];
  readonly gates = new Map<number, Gate>();
  /** The edges out of a place are from `first[place]` up to `first[place + 1]`. */
  readonly first: Int32Array;
  /** By place. Within a region, any place can always be walked to from any other. */
  readonly regions: Int32Array;
  private readonly geography: Geography;
  private readonly sites = new Map<Location, number[]>();
  private readonly unions = new Map<string, Site>();
  /** By place: where a teleport to it can start; null for anywhere. */
  readonly jumps = new Map<number, (Site | null)[]>();

  constructor({ world, geography }: Game) {
    this.geography = geography;
    this.size = cellCount(geography.floors) + geography.locations.length;
    this.first = new Int32Array(this.size + 1).fill(-1);
    if (geography.locations.length > 0) this.addWrittenPlaces(world);
    else this.addSquares();
    this.first[this.size] = this.to.length;
    for (let at = this.size - 1; at >= 0; at--)
      if (this.first[at] === -1) this.first[at] = this.first[at + 1] as number;
    this.regions = this.findRegions();
    this.addJumps(world);
  }

  siteOf(location: Location): Site {
    if (location.terrain && !this.sites.has(location)) this.sites.set(location, [location.index]);
    return this.sites.get(location) ?? [];
  }

  siteAt(place: number): Site {
    return this.union([[], [place]]);
  }

  /** Equal unions are one object. */
  union(sites: readonly Site[]): Site {
    if (sites.length > 0 && sites.every((site) => site === sites[0])) return sites[0] as Site;
    const places = [...new Set(sites.flat())].sort((a, b) => a - b);
    const known = this.unions.get(places.join()) ?? places;
    this.unions.set(places.join(), known);
    return known;
  }

  private add(from: number, to: number, by: Link["by"], gate?: Gate): void {
    if (this.first[from] === -1) this.first[from] = this.to.length;
    if (gate) this.gates.set(this.to.length, gate);
    this.from.push(from);
    this.to.push(to);
    this.by.push(by);
  }

  private addWrittenPlaces(world: World): void {
    for (const from of this.geography.places()) {
      const site = this.sites.get(from.location);
      if (site) site.push(from.index);
      else this.sites.set(from.location, [from.index]);
      for (const link of this.geography.linksFrom(from)) {
        const needs = conditionToPass(link);
        const hazards = hazardsOn(world, from, link);
        const gate = needs !== ALWAYS || hazards.length > 0 ? { from, needs, hazards } : undefined;
        if (needs !== NEVER) this.add(from.index, link.to.index, link.by, gate);
      }
    }
  }

  /** A lettered map may have a million squares, so it is read without making its places. */
  private addSquares(): void {
    const { geography } = this;
    const stairs = new Map([...geography.withTerrain("stairs")].map((place) => [place.index, place]));
    for (const floor of geography.floors) {
      const isOpen = (square: number): boolean =>
        square >= 0 && floor.letters[square - floor.offset] !== BLOCKED;
      for (let square = floor.offset; square < floor.offset + floor.letters.length; square++) {
        for (const direction of isOpen(square) ? COMPASS : []) {
          const next = neighbour(floor, square, direction);
          const top = stairs.get(next);
          if (top) this.add(square, (geography.below(top) as Place).index, direction);
          // Only a hero who flees onto the stairs stays on them.
          const gate = top && { from: top, needs: ALWAYS, hazards: [{ when: ALWAYS, at: top }] };
          if (isOpen(next)) this.add(square, next, direction, gate);
        }
      }
    }
  }

  private addJumps(world: World): void {
    for (const { effects, at } of effectSourcesOf(world)) {
      for (const destination of effects.flatMap((effect) => destinationOf(effect) ?? [])) {
        const { index } = this.geography.placeOf(destination);
        this.jumps.set(index, [...(this.jumps.get(index) ?? []), at && this.siteOf(at)]);
      }
    }
  }

  private findRegions(): Int32Array {
    const { first, to, gates } = this;
    const regions = new Int32Array(this.size).fill(-1);
    const isFree = (from: number, into: number): boolean => {
      for (let edge = first[from] as number; edge < (first[from + 1] as number); edge++)
        if (to[edge] === into && !gates.has(edge)) return true;
      return false;
    };
    for (let seed = 0; seed < this.size; seed++) {
      if (regions[seed] !== -1) continue;
      regions[seed] = seed;
      const members = [seed];
      for (const place of members) {
        for (let edge = first[place] as number; edge < (first[place + 1] as number); edge++) {
          const next = to[edge] as number;
          if (regions[next] !== -1 || gates.has(edge) || !isFree(next, place)) continue;
          regions[next] = seed;
          members.push(next);
        }
      }
    }
    return regions;
  }
}
