import { remembered } from "../remembered.js";
import { type Direction, opposite } from "./directions.js";
import type { Position } from "./floor.js";
import type { Geography, Place } from "./geography.js";
import { around, arrange, between, type Step } from "./layout-area.js";
import { Level } from "./layout-level.js";

const HEADINGS: Readonly<Partial<Record<Direction, Position>>> = {
  north: [-1, 0],
  south: [1, 0],
  east: [0, 1],
  west: [0, -1],
  northeast: [-1, 1],
  southwest: [1, -1],
  northwest: [-1, -1],
  southeast: [1, 1],
};

/** The rows down and the columns across that a direction leads. Null if it is no point of the compass. */
export function headingOf(direction: Direction | null): Position | null {
  return (direction && HEADINGS[direction]) ?? null;
}

export function climbOf(direction: Direction | null): number {
  return direction === "up" ? 1 : direction === "down" ? -1 : 0;
}

/** An exit, seen from either end. */
interface Join {
  readonly from: Place;
  readonly to: Place;
  readonly direction: Direction | null;
}

/** How far from where it belongs an area may be put, before it goes to the edge of its level. */
const SEARCH_RADIUS = 6;
/** Areas that nothing leads to are set out this many to a row. */
const APART_ACROSS = 4;

export const layoutOf = remembered((geography: Geography) => new Layout(geography));

/**
 * Where each place is drawn. The squares of a grid stay where they are. Rooms that the compass joins form
 * an area, and each area is put beside, above or below the place that leads to it.
 */
export class Layout {
  /** From the top down, and then those that are apart. */
  readonly levels: Level[];
  /** Whether the start, or a place that exits join to it, is on no grid. */
  readonly hasRooms: boolean;
  private readonly floors: readonly Level[];
  private readonly placed = new Map<Place, readonly [Level, Position]>();
  private readonly joins = new Map<Place, Join[]>();
  private readonly byStorey = new Map<string, Level>();

  constructor(private readonly geography: Geography) {
    this.floors = geography.floors.map((floor) => new Level(geography, -floor.number, false, floor));
    for (const level of this.floors) this.byStorey.set(`${level.storey} false`, level);
    const rooms = geography.locations.filter(({ onGrid }) => !onGrid).map((each) => geography.placeOf(each));
    if (rooms.length > 0) this.placeRooms(rooms);
    this.hasRooms = rooms.some((room) => !this.levelOf(room).apart);
    this.levels = [...this.byStorey.values()].sort((a, b) => +a.apart - +b.apart || b.storey - a.storey);
  }

  levelOf(place: Place): Level {
    return this.find(place)[0];
  }

  positionOf(place: Place): Position {
    const [level, offset] = this.find(place);
    return level.positionOf(offset);
  }

  /** Whether a place lies in this direction from another, and no further off than the next column. */
  leadsStraight(from: Place, direction: Direction | null, to: Place): boolean {
    const [[level, here], [other, there], heading] = [this.find(from), this.find(to), headingOf(direction)];
    return (
      level === other && Math.sign(there[0] - here[0]) === heading?.[0] && there[1] - here[1] === heading[1]
    );
  }

  private find(place: Place): readonly [Level, Position] {
    const { cell } = place;
    return cell
      ? [this.floors[cell.floor.number] as Level, cell.position]
      : (this.placed.get(place) as [Level, Position]);
  }

  private isPlaced(place: Place): boolean {
    return place.cell !== null || this.placed.has(place);
  }

  private placeRooms(rooms: readonly Place[]): void {
    const { geography, joins } = this;
    const add = (join: Join): unknown => joins.get(join.from)?.push(join) ?? joins.set(join.from, [join]);
    for (const location of geography.locations) {
      for (const exit of location.features.exits) {
        const [from, to, { direction }] = [geography.placeOf(location), geography.placeOf(exit.to), exit];
        if (from === to) continue;
        add({ from, to, direction });
        add({ from: to, to: from, direction: direction && opposite(direction) });
      }
    }
    this.spreadFrom([...joins.keys()].filter(({ cell }) => cell));
    if (this.floors.length === 0)
      this.spreadFrom(this.placeArea(geography.start, this.levelAt(0, false), [0, 0]));
    let count = 0;
    for (const room of rooms) {
      if (this.isPlaced(room)) continue;
      const wish: Position = [Math.floor(count / APART_ACROSS), count++ % APART_ACROSS];
      this.spreadFrom(this.placeArea(room, this.levelAt(0, true), wish));
    }
  }

  /** Places all that these lead to. The compass says most about where, then up and down, then other exits. */
  private spreadFrom(places: readonly Place[]): void {
    const queue = new RankedQueue<Join>();
    const follow = (place: Place): void => {
      for (const join of this.joins.get(place) ?? [])
        queue.push(join, headingOf(join.direction) ? 0 : climbOf(join.direction) ? 1 : 2);
    };
    places.forEach(follow);
    for (const { from, to, direction } of queue) {
      if (this.isPlaced(to)) continue;
      const [{ storey, apart }, [row, column]] = this.find(from);
      const [down, across] = headingOf(direction) ?? [0, 0];
      const level = this.levelAt(storey + climbOf(direction), apart);
      this.placeArea(to, level, [row + down, column + across]).forEach(follow);
    }
  }

  private levelAt(storey: number, apart: boolean): Level {
    const level = this.byStorey.get(`${storey} ${apart}`) ?? new Level(this.geography, storey, apart);
    this.byStorey.set(`${storey} ${apart}`, level);
    return level;
  }

  /** Puts a room's area in free space, with the room as near to `wish` as can be. Returns the area's rooms. */
  private placeArea(room: Place, level: Level, wish: Position): Place[] {
    const steps = this.stepsFrom(room);
    const positions = arrange(room, steps);
    const at = (place: Place): Position => positions.get(place) as Position;
    const lines = steps.flatMap(({ from, to }) => between(at(from), at(to)));
    const space = [...positions.values(), ...lines];
    const [row, column] = at(room);
    const shifted = (position: Position, to: Position): Position => [
      position[0] - row + to[0],
      position[1] - column + to[1],
    ];
    const leftmost = space.reduce((least, position) => Math.min(least, position[1]), column);
    let found: Position = [wish[0], level.clearColumn + column - leftmost];
    for (const candidate of around(wish, SEARCH_RADIUS)) {
      if (!space.every((position) => level.isFree(shifted(position, candidate)))) continue;
      found = candidate;
      break;
    }
    for (const position of lines) level.put(shifted(position, found), null);
    for (const [place, position] of positions) {
      level.put(shifted(position, found), place);
      this.placed.set(place, [level, shifted(position, found)]);
    }
    return [...positions.keys()];
  }

  /** The steps within a room's area, outwards from it. Those with a matching way back are trusted first. */
  private stepsFrom(first: Place): Step[] {
    const queue = new RankedQueue<Step>();
    const reached = new Set<Place>();
    const reach = (from: Place): void => {
      reached.add(from);
      const joins = (this.joins.get(from) ?? []).filter(({ to }) => !to.cell && !reached.has(to));
      const seen = new Map<string, Step & { twoWay: boolean }>();
      for (const { to, direction } of joins) {
        const [heading, key] = [headingOf(direction), `${to.index} ${direction}`];
        if (heading) seen.set(key, { from, to, heading, twoWay: seen.has(key) });
      }
      for (const step of seen.values()) queue.push(step, step.twoWay ? 0 : 1);
    };
    reach(first);
    const steps: Step[] = [];
    for (const step of queue) {
      steps.push(step);
      if (!reached.has(step.to)) reach(step.to);
    }
    return steps;
  }
}

/** Gives the lowest rank first, and within a rank the oldest. It may be added to while it is read. */
class RankedQueue<Entry> {
  private readonly ranks = [0, 1, 2].map(() => ({ entries: [] as Entry[], read: 0 }));

  push(entry: Entry, rank: 0 | 1 | 2): void {
    this.ranks[rank]?.entries.push(entry);
  }

  *[Symbol.iterator](): Generator<Entry> {
    const next = () => this.ranks.find((rank) => rank.read < rank.entries.length);
    for (let rank = next(); rank; rank = next()) yield rank.entries[rank.read++] as Entry;
  }
}
