/** What can be found on a tile, most important first. */
export const MARKS = ["start", "goal", "stairs", "enemy", "item", "potion", "person", "market"] as const;
export type Mark = (typeof MARKS)[number];

export interface Thing {
  readonly mark: Mark;
  /** Empty where the mark says it all. */
  readonly name: string;
}

/** A cell that can be entered, or a location that is off the map. */
export interface Tile {
  readonly spot: number;
  /** Of its location; null on a lettered map. */
  readonly id: number | null;
  /** Empty on a lettered map, and in all but the first cell of a large location. */
  readonly name: string;
  readonly things: readonly Thing[];
  /** The moves at which the route is here. */
  readonly visits: readonly number[];
  readonly east: Border;
  readonly south: Border;
}

/** Between a tile and the next one east or south. That way is `forth`. */
export interface Border {
  /** `joined` is within one location, and `edge` has no tile beyond. */
  readonly kind: "edge" | "wall" | "open" | "joined";
  readonly locked: boolean;
  readonly oneWay: "forth" | "back" | null;
  /** The route crosses it. */
  readonly forth: boolean;
  readonly back: boolean;
}

/** A floor, or the places that are off the map. */
export interface Sheet {
  readonly title: string | null;
  readonly offMap: boolean;
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly tiles: readonly (Tile | null)[];
}

/** A named exit, a teleport or a stair. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly taken: boolean;
}

export interface Note {
  readonly label: string;
  readonly text: string;
}

export interface Section {
  readonly title: string;
  readonly notes: readonly Note[];
}

/** A whole world, ready to be drawn. */
export interface Atlas {
  readonly title: string;
  /** Sentences for under the title. */
  readonly captions: readonly string[];
  /** Whether the tiles are locations, which have ids and names. */
  readonly named: boolean;
  readonly sheets: readonly Sheet[];
  readonly links: readonly Link[];
  readonly sections: readonly Section[];
}

/** Everything that a legend may have to explain. */
export type Sign = Mark | "lock" | "one-way" | "wall" | "blocked" | "link" | "route";

export const MEANINGS: Readonly<Record<Sign, string>> = {
  start: "start",
  goal: "goal",
  stairs: "stairs down",
  enemy: "enemy",
  item: "item",
  potion: "potion",
  person: "person",
  market: "market",
  lock: "lock",
  "one-way": "one-way door",
  wall: "wall",
  blocked: "blocked",
  link: "other way",
  route: "route",
};

/** The signs that this atlas uses, in the legend's order. */
export function signsOf({ sheets, links }: Atlas): Sign[] {
  const used = new Set<Sign>(links.length > 0 ? ["link"] : []);
  for (const { tiles } of sheets) {
    for (const tile of tiles) {
      if (!tile) {
        used.add("blocked");
        continue;
      }
      for (const { mark } of tile.things) used.add(mark);
      if (tile.visits.length > 0) used.add("route");
      for (const { kind, locked, oneWay } of [tile.east, tile.south]) {
        if (kind === "wall") used.add("wall");
        if (locked) used.add("lock");
        if (oneWay) used.add("one-way");
      }
    }
  }
  return (Object.keys(MEANINGS) as Sign[]).filter((sign) => used.has(sign));
}

/** Each mark of a tile once. */
export function marksOf({ things }: Tile): Mark[] {
  return things.length === 0 ? [] : MARKS.filter((mark) => things.some((thing) => thing.mark === mark));
}

export function tileAt({ tiles, width }: Sheet, row: number, column: number): Tile | null {
  return column < 0 || column >= width ? null : (tiles[row * width + column] ?? null);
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
