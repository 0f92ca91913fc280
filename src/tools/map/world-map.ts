import type { Place } from "../../engine/places/geography.js";
import { type Diagram, linksAmong, type MapExit, type MapNode } from "../../view/map/diagram.js";

/** What can be found on a tile, most important first. */
const MARK_MEANINGS = {
  start: "start",
  goal: "goal",
  stairs: "stairs down",
  up: "way up",
  down: "way down",
  away: "way to another level",
  enemy: "enemy",
  item: "item",
  potion: "potion",
  person: "person",
  market: "market",
};

/** Everything that a legend may have to explain. */
export const MEANINGS = {
  ...MARK_MEANINGS,
  lock: "lock",
  door: "door",
  "one-way": "one-way door",
  wall: "wall",
  blocked: "blocked",
  link: "other way",
  route: "route",
};

export type Mark = keyof typeof MARK_MEANINGS;
export type Sign = keyof typeof MEANINGS;
export const MARKS = Object.keys(MARK_MEANINGS) as Mark[];

export interface Thing {
  readonly mark: Mark;
  /** Empty where the mark says it all. */
  readonly name: string;
}

export interface TileExit extends MapExit {
  /** The route goes this way. */
  readonly taken: boolean;
}

export interface Tile extends MapNode<TileExit> {
  readonly place: Place;
  /** Of its location; null on a lettered map, and for a room that goes by its name. */
  readonly id: number | null;
  /** Empty on a lettered map, and in all but the first square of a large location. */
  readonly name: string;
  readonly things: readonly Thing[];
  /** The moves at which the route is here. */
  readonly visits: readonly number[];
}

/** One level. Its tiles are made when they are asked for, since a grid may have a million. */
export interface Sheet {
  readonly title: string | null;
  /** It is drawn as squares side by side, and not as rooms with lines between them. */
  readonly grid: boolean;
  readonly rows: number;
  readonly columns: number;
  tileAt(row: number, column: number): Tile | null;
  /** Those in the columns from `left` up to `right`. */
  tilesIn(left: number, right: number): Tile[];
}

export interface Section {
  readonly title: string;
  readonly notes: readonly { readonly label?: string; readonly text: string }[];
}

/** A whole world, ready to be drawn. */
export interface WorldMap {
  readonly title: string;
  /** Sentences for under the title. */
  readonly captions: readonly string[];
  /** Whether the tiles are locations, which have names. */
  readonly named: boolean;
  readonly sheets: readonly Sheet[];
  readonly sections: readonly Section[];
}

export function inLegendOrder(used: ReadonlySet<Sign>): Sign[] {
  return (Object.keys(MEANINGS) as Sign[]).filter((sign) => used.has(sign));
}

/** Each mark of a tile once. */
export function marksOf(things: readonly Thing[]): Mark[] {
  return things.length === 0 ? [] : MARKS.filter((mark) => things.some((thing) => thing.mark === mark));
}

/** Columns of a sheet, from `left` up to `right`. */
export interface Strip {
  readonly sheet: Sheet;
  readonly left: number;
  readonly right: number;
}

/** Cuts a sheet into strips of so many columns, showing `overlap` of them twice at each cut. */
export function stripsOf(sheet: Sheet, across: number, overlap = 0): Strip[] {
  const step = Math.max(1, across - overlap);
  const length = Math.max(1, Math.ceil((sheet.columns - across) / step) + 1);
  return Array.from({ length }, (_, at) => ({
    sheet,
    left: at * step,
    right: Math.min(sheet.columns, at * step + across),
  }));
}

/** Among rooms, the rows that are empty in the strip are closed up. */
export function diagramOf({ sheet, left, right }: Strip): Diagram<Tile> {
  const tiles = sheet.tilesIn(left, right);
  const rows = [...(sheet.grid ? Array(sheet.rows).keys() : new Set(tiles.map(({ row }) => row)))];
  const rowOf = new Map(rows.sort((a, b) => a - b).map((row, at) => [row, at]));
  const cells = tiles.map((tile) => ({ ...tile, row: rowOf.get(tile.row) ?? 0, column: tile.column - left }));
  return { rows: rows.length, columns: right - left, cells, links: linksAmong(cells) };
}

/** As many of a tile's moves as fit in this many characters, with a + if there are more. */
export function visitsText({ visits }: Tile, room: number): string {
  for (let shown = Math.min(visits.length, room); shown > 1; shown--) {
    const text = visits.slice(0, shown).join(",") + (shown < visits.length ? "+" : "");
    if (text.length <= room) return text;
  }
  const first = `${visits[0] ?? ""}`;
  return (visits.length > 1 ? `${first}+` : first).slice(0, first.length > room ? 0 : room);
}
