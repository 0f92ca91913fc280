import { type Direction, opposite } from "../../engine/places/directions.js";
import type { Link, Place } from "../../engine/places/geography.js";
import { headingOf } from "../../engine/places/layout.js";
import { wayName } from "../../engine/places/ways.js";

/** A way out of a place on a map. */
export interface MapExit {
  /** "north", or the name that its author gave it. */
  readonly name: string;
  readonly direction: Direction | null;
  readonly to: Place;
  /** What stands in the way: a closed door, or a lock. */
  readonly barrier: "door" | "lock" | null;
  /** Nothing leads straight back. */
  readonly oneWay: boolean;
}

/** A place at a row and a column of a drawing. */
export interface MapNode<Exit extends MapExit = MapExit> {
  readonly row: number;
  readonly column: number;
  readonly place: Place | null;
  readonly exits: readonly Exit[];
}

/** One line of a drawing: an exit, together with its way back. */
export interface MapLink<Node extends MapNode = MapNode> {
  readonly from: Node;
  /** Null when it leads out of the drawing, or to another level. */
  readonly to: Node | null;
  readonly exit: Node["exits"][number];
  readonly back: Node["exits"][number] | null;
}

/** What the game's own map and `adventure map` have in common, so that one piece of code can draw both. */
export interface Diagram<Node extends MapNode = MapNode> {
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly Node[];
  readonly links: readonly MapLink<Node>[];
}

export function bearingOf({ by }: Pick<Link, "by">): Pick<MapExit, "name" | "direction"> {
  const direction = typeof by === "string" ? by : by.direction;
  return { name: direction ?? wayName({ by }), direction };
}

/** Exits that need no line, since one by the compass goes the same way. */
function secondNames({ exits }: MapNode): MapExit[] {
  const byCompass = new Set(exits.map(({ direction, to }) => headingOf(direction) && to));
  return exits.filter(({ direction, to }) => !headingOf(direction) && byCompass.has(to));
}

/** Pairs each exit with its way back: the opposite direction if there is one, or else any that is left. */
export function linksAmong<Node extends MapNode>(cells: readonly Node[]): MapLink<Node>[] {
  const cellOf = new Map(cells.map((cell) => [cell.place, cell]));
  const drawn = new Set<MapExit>(cells.flatMap(secondNames));
  const links: MapLink<Node>[] = [];
  for (const strict of [true, false]) {
    for (const from of cells) {
      for (const exit of from.exits) {
        if (drawn.has(exit) || exit.to === from.place) continue;
        const to = cellOf.get(exit.to) ?? null;
        const wanted = exit.direction && opposite(exit.direction);
        const back = to?.exits.find(
          (each) => each.to === from.place && !drawn.has(each) && (!strict || each.direction === wanted),
        );
        if (strict && !back) continue;
        drawn.add(exit).add(back ?? exit);
        links.push({ from, to, exit, back: back ?? null });
      }
    }
  }
  return links;
}
