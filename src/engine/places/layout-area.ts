import type { Position } from "./floor.js";
import type { Place } from "./geography.js";

/** An exit by a point of the compass, seen from either end. */
export interface Step {
  readonly from: Place;
  readonly to: Place;
  /** Rows down and columns across, each -1, 0 or 1. */
  readonly heading: Position;
}

type Axis = 0 | 1;
const AXES = [0, 1] as const;

interface Room {
  readonly at: [row: number, column: number];
  /** By axis: the rooms that must lie at least so far past this one. */
  readonly bounds: [Bound[], Bound[]];
}

type Bound = readonly [room: Room, gap: number];
type Demand = readonly [axis: Axis, before: Room, after: Room, gap: number];
type Line = readonly [from: Room, to: Room, heading: Position];

/** The rooms that one demand may move, and that all of them may: a maze is drawn less neatly, not slowly. */
const MOST_MOVES = { each: 2000, all: 500_000 };
const MOST_ROUNDS = 30;

/** A position as one number. */
export function keyOf([row, column]: Position): number {
  return row * 2 ** 22 + column;
}

/** A position, and then those round it, ring by ring. In a ring, the sides come before the corners. */
export function* around([row, column]: Position, radius = Number.POSITIVE_INFINITY): Generator<Position> {
  yield [row, column];
  for (let ring = 1; ring <= radius; ring++) {
    for (let aside = 0; aside <= ring; aside++) {
      for (const by of aside === 0 || aside === ring ? [aside] : [aside, -aside]) {
        yield [row + by, column + ring];
        yield [row - by, column - ring];
        yield [row + ring, column - by];
        yield [row - ring, column + by];
      }
    }
  }
}

/** The positions strictly between two that share a row or a column. */
export function between(from: Position, to: Position): Position[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = down !== 0 && across !== 0 ? 0 : Math.abs(down + across) - 1;
  return Array.from({ length }, (_, at) => [
    from[0] + Math.sign(down) * (at + 1),
    from[1] + Math.sign(across) * (at + 1),
  ]);
}

/**
 * Gives each room of an area a position of its own. A step north demands the same column and an earlier
 * row, and so on; rooms are pushed apart until the demands are met. A step that contradicts earlier ones
 * is left out. Each step must start from `first`, or from a room that an earlier step led to.
 */
export function arrange(first: Place, steps: readonly Step[]): Map<Place, Position> {
  const roomAt = (row: number, column: number): Room => ({ at: [row, column], bounds: [[], []] });
  const rooms = new Map([[first, roomAt(0, 0)]]);
  const solver = new Solver();
  const lines: Line[] = [];
  for (const step of steps) {
    const { heading } = step;
    const from = rooms.get(step.from) as Room;
    const to = rooms.get(step.to) ?? roomAt(from.at[0] + heading[0], from.at[1] + heading[1]);
    rooms.set(step.to, to);
    if (solver.meet(AXES.flatMap((axis) => demandsOf(axis, from, to, heading[axis]))))
      lines.push([from, to, heading]);
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const line of lines) shorten(line, solver);
    if (!separate([...rooms.values()], lines, solver)) break;
  }

  const taken = new Set<number>();
  const positions = new Map<Place, Position>();
  for (const [place, { at }] of rooms) {
    for (const position of around(at)) {
      if (taken.has(keyOf(position))) continue;
      taken.add(keyOf(position));
      positions.set(place, position);
      break;
    }
  }
  return positions;
}

/** That `to` lies before `from`, level with it or past it, as `sign` is -1, 0 or 1. */
function demandsOf(axis: Axis, from: Room, to: Room, sign: number): Demand[] {
  const forth: Demand[] = sign >= 0 ? [[axis, from, to, sign]] : [];
  return sign <= 0 ? [...forth, [axis, to, from, -sign]] : forth;
}

/** Pulls up a room that was left behind when its neighbour was pushed. */
function shorten([from, to]: Line, solver: Solver): void {
  for (const axis of AXES) {
    const [near, far] = from.at[axis] < to.at[axis] ? [from, to] : [to, from];
    if (far.at[axis] - near.at[axis] > 1 && solver.meet([[axis, far, near, -1]])) far.bounds[axis].pop();
  }
}

/** Parts the rooms that lie on each other or on a line. Returns whether any moved. */
function separate(rooms: readonly Room[], lines: readonly Line[], solver: Solver): boolean {
  const occupants = new Map<number, Room>();
  let moved = false;
  const part = (room: Room, other: Room, headings: readonly Position[]): void => {
    const ways = headings.flatMap((heading) =>
      AXES.flatMap((axis) => (heading[axis] === 0 ? [] : [demandsOf(axis, room, other, heading[axis])])),
    );
    if (ways.some((demands) => solver.meet(demands))) moved = true;
  };
  const cameBy = new Map(lines.toReversed().map(([, to, heading]) => [to, heading]));
  const occupantOf = (position: Position): Room | undefined => {
    const room = occupants.get(keyOf(position));
    return room && keyOf(room.at) === keyOf(position) ? room : undefined;
  };
  const sides = [...around([0, 0], 1)].slice(1, 5);
  for (const room of rooms) {
    const other = occupantOf(room.at);
    // The newcomer stops short of the room that it ran into.
    if (other) part(room, other, [cameBy.get(room) ?? [0, 0], ...sides]);
    occupants.set(keyOf(room.at), room);
  }
  for (const [from, to, [down, across]] of moved ? [] : lines) {
    const room = between(from.at, to.at).map(occupantOf).find(Boolean);
    const aside = sides.filter((side) => side[0] * down + side[1] * across === 0);
    if (room) part(room, from, aside);
  }
  return moved;
}

class Solver {
  private movesLeft = MOST_MOVES.all;

  /** Moves rooms so that these demands hold beside all the earlier ones, or else changes nothing. */
  meet(demands: readonly Demand[]): boolean {
    const undo: (() => void)[] = [];
    const met = demands.every(([axis, before, after, gap]) => {
      before.bounds[axis].push([after, gap]);
      undo.push(() => before.bounds[axis].pop());
      const due: Bound[] = [[after, before.at[axis] + gap]];
      for (const [room, least] of due) {
        const was = room.at[axis];
        if (was >= least) continue;
        // A push that comes back to where it began would go round for ever.
        if (room === before || undo.length > MOST_MOVES.each || --this.movesLeft < 0) return false;
        room.at[axis] = least;
        undo.push(() => room.at.splice(axis, 1, was));
        for (const [next, further] of room.bounds[axis]) due.push([next, least + further]);
      }
      return true;
    });
    if (!met) for (const step of undo.reverse()) step();
    return met;
  }
}
