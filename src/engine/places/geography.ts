import { type Exit, Location, type Lock } from "../model/location.js";
import { COMPASS, type Direction } from "./directions.js";
import {
  BLOCKED,
  type Cell,
  cellCount,
  type Floor,
  neighbour,
  type Position,
  positionOf,
  squareAt,
  TERRAIN_LETTERS,
  type Terrain,
} from "./floor.js";

/**
 * Somewhere that the hero can stand. Most locations are one place; a location that fills several
 * squares of a grid is one place for each. There is one object for each place, so compare them with `===`.
 */
export interface Place {
  /** Its key in tables. On a grid, it is the number of its square. */
  readonly index: number;
  readonly location: Location;
  /** Null when it is on no grid. */
  readonly cell: Cell | null;
}

/** A way from one place to another, whether or not it is open now. */
export interface Link {
  /** A step on the grid, or an exit. */
  readonly by: Direction | Exit;
  readonly to: Place;
  /** Every lock that may shut it. */
  readonly locks: readonly Lock[];
}

const NO_LOCKS: readonly Lock[] = [];

export function locksBetween(from: Location, into: Location): readonly Lock[] {
  const { locks } = into.features;
  return from === into || locks.length === 0
    ? NO_LOCKS
    : locks.filter((lock) => !lock.from || lock.from === from);
}

/** The graph of a world's places. They are made on first use, since a grid may have a million. */
export class Geography {
  private readonly made = new Map<number, Place>();
  private readonly squares: number;

  constructor(
    /** Empty in a world of rooms alone. */
    readonly floors: readonly Floor[],
    /** Those that the author wrote, by index. Empty on a lettered map, whose squares get one each. */
    readonly locations: readonly Location[],
    private readonly startLocation: Location | null = null,
  ) {
    this.squares = cellCount(floors);
  }

  get start(): Place {
    return this.startLocation ? this.placeOf(this.startLocation) : this.entrance(this.floors[0] as Floor);
  }

  /** Where a hero arrives on a floor. */
  entrance(floor: Floor): Place {
    return this.onSquare(floor, floor.start);
  }

  /** The first of its places, in reading order. */
  placeOf(location: Location): Place {
    const { firstSquare, index } = location;
    if (firstSquare !== null) return this.onSquare(this.floorOf(firstSquare), firstSquare);
    return (
      this.made.get(this.squares + index) ?? this.keep({ index: this.squares + index, location, cell: null })
    );
  }

  /** The location whose `index` this is. */
  location(index: number): Location {
    return this.locations[index] ?? this.onSquare(this.floorOf(index), index).location;
  }

  /** Null where the square is blocked, or past the edge. */
  placeAt(floor: Floor, position: Position): Place | null {
    return this.ifOpen(floor, squareAt(floor, position));
  }

  /** Where a step on the grid leads. */
  beside({ cell, index }: Place, direction: Direction): Place | null {
    return cell && this.ifOpen(cell.floor, neighbour(cell.floor, index, direction));
  }

  /** Where a hero who steps onto stairs ends up. */
  below({ cell, location }: Place): Place | null {
    const next = cell && location.terrain === "stairs" ? this.floors[cell.floor.number + 1] : undefined;
    return next ? this.entrance(next) : null;
  }

  /** The grid's steps and then the exits. Where both go one way, an exit that exists is the one taken. */
  linksFrom(place: Place): Link[] {
    const link = (by: Link["by"], to: Place): Link => ({
      by,
      to,
      locks: locksBetween(place.location, to.location),
    });
    const steps = COMPASS.flatMap((direction) => {
      const to = this.beside(place, direction);
      return to ? link(direction, to) : [];
    });
    return [...steps, ...place.location.features.exits.map((exit) => link(exit, this.placeOf(exit.to)))];
  }

  *places(): Generator<Place> {
    for (const floor of this.floors) {
      for (let at = 0; at < floor.letters.length; at++) {
        const place = this.ifOpen(floor, floor.offset + at);
        if (place) yield place;
      }
    }
    for (const location of this.locations) if (!location.onGrid) yield this.placeOf(location);
  }

  /** The places of a lettered map that begin with this terrain. */
  *withTerrain(terrain: Terrain): Generator<Place> {
    const letter = TERRAIN_LETTERS[terrain];
    for (const floor of this.locations.length > 0 ? [] : this.floors) {
      for (let at = floor.letters.indexOf(letter); at >= 0; at = floor.letters.indexOf(letter, at + 1)) {
        const place = this.onSquare(floor, floor.offset + at);
        if (place.location.terrain === terrain) yield place;
      }
    }
  }

  has(terrain: Terrain): boolean {
    return !this.withTerrain(terrain).next().done;
  }

  floorOf(square: number): Floor {
    return this.floors.findLast(({ offset }) => offset <= square) as Floor;
  }

  private ifOpen(floor: Floor, square: number): Place | null {
    return square < 0 || floor.letters[square - floor.offset] === BLOCKED
      ? null
      : this.onSquare(floor, square);
  }

  private onSquare(floor: Floor, square: number): Place {
    const known = this.made.get(square);
    if (known) return known;
    const written = this.locations[floor.locations?.[square] ?? -1];
    const location = written ?? Location.ofTerrain(square, this.terrainOf(floor, square));
    return this.keep({ index: square, location, cell: { floor, position: positionOf(floor, square) } });
  }

  private terrainOf(floor: Floor, square: number): Terrain {
    const letter = floor.letters[square - floor.offset];
    const terrains = Object.keys(TERRAIN_LETTERS) as Terrain[];
    const terrain = terrains.find((each) => TERRAIN_LETTERS[each] === letter) ?? "open";
    return terrain === "stairs" && floor === this.floors.at(-1) ? "finish" : terrain;
  }

  private keep(place: Place): Place {
    this.made.set(place.index, place);
    return place;
  }
}
