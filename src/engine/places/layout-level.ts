import { BLOCKED, type Floor, type Position, squareAt } from "./floor.js";
import type { Geography, Place } from "./geography.js";
import { keyOf } from "./layout-area.js";

/** One sheet of the map: a floor of the grid, rooms, or both. Positions count from its top left corner. */
export class Level {
  private readonly rooms = new Map<number, Place | null>();
  private readonly byColumn = new Map<number, Place[]>();
  private readonly corners = { top: 0, left: 0, bottom: 0, right: 0 };

  constructor(
    private readonly geography: Geography,
    /** Above the start's level, or below it if negative. */
    readonly storey: number,
    /** No exit joins its rooms to the start. */
    readonly apart: boolean,
    readonly floor: Floor | null = null,
  ) {
    if (floor) this.stretchTo([floor.height - 1, floor.width - 1]);
  }

  get rows(): number {
    return this.corners.bottom - this.corners.top + 1;
  }

  get columns(): number {
    return this.corners.right - this.corners.left + 1;
  }

  /** Whether any of its places is on no grid. */
  get hasRooms(): boolean {
    return this.rooms.size > 0;
  }

  /** What to call it among several. */
  get name(): string {
    const { storey, apart, floor, geography } = this;
    if (floor && geography.floors.length > 1) return `Floor ${floor.number + 1}`;
    const levels = `${Math.abs(storey)} level${Math.abs(storey) === 1 ? "" : "s"} ${storey > 0 ? "up" : "down"}`;
    if (apart) return storey === 0 ? "Elsewhere" : `Elsewhere, ${levels}`;
    return storey === 0 ? "Starting level" : levels;
  }

  placeAt([row, column]: Position): Place | null {
    const offset: Position = [row + this.corners.top, column + this.corners.left];
    const square = this.floor && this.geography.placeAt(this.floor, offset);
    return square ?? (this.hasRooms ? (this.rooms.get(keyOf(offset)) ?? null) : null);
  }

  /** Those in the columns from `left` up to `right`. */
  placesIn(left: number, right: number): Place[] {
    const places: Place[] = [];
    // A level of rooms may be nearly all empty space, so only a grid is gone through.
    for (let row = 0; this.floor && row < this.rows; row++)
      for (let column = left; column < right; column++) {
        const place = this.placeAt([row, column]);
        if (place?.cell) places.push(place);
      }
    for (let column = left; column < right; column++)
      places.push(...(this.byColumn.get(column + this.corners.left) ?? []));
    return places;
  }

  // While the level is being filled it may grow on any side, so the rest take offsets from its first corner.

  positionOf([row, column]: Position): Position {
    return [row - this.corners.top, column - this.corners.left];
  }

  /** The first column that is clear of everything. */
  get clearColumn(): number {
    return this.corners.right + 1;
  }

  isFree(offset: Position): boolean {
    const { floor } = this;
    const letter = floor?.letters[squareAt(floor, offset) - floor.offset] ?? BLOCKED;
    return letter === BLOCKED && !this.rooms.has(keyOf(offset));
  }

  /** Null keeps the space for a line between two rooms. */
  put(offset: Position, place: Place | null): void {
    if (!this.floor && !this.hasRooms)
      Object.assign(this.corners, { top: offset[0], bottom: offset[0], left: offset[1], right: offset[1] });
    this.rooms.set(keyOf(offset), place);
    if (place && !this.byColumn.get(offset[1])?.push(place)) this.byColumn.set(offset[1], [place]);
    this.stretchTo(offset);
  }

  private stretchTo([row, column]: Position): void {
    const { corners } = this;
    corners.top = Math.min(corners.top, row);
    corners.bottom = Math.max(corners.bottom, row);
    corners.left = Math.min(corners.left, column);
    corners.right = Math.max(corners.right, column);
  }
}
