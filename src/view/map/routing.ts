import type { Position } from "../../engine/places/floor.js";
import { headingOf } from "../../engine/places/layout.js";
import { keyOf } from "../../engine/places/layout-area.js";
import type { Diagram, MapExit, MapLink, MapNode } from "./diagram.js";

/** The sizes of a drawing in units, such as characters. */
export interface Spacing {
  /** Of the boxes in each column. */
  readonly widths: readonly number[];
  readonly height: number;
  /** Before each column, and after the last. */
  readonly gaps: readonly number[];
  /** Above each row, and below the last. */
  readonly leading: number;
}

export interface Box {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** A point next to a box, and the way that a line faces as it leaves the box there. */
export interface Port {
  readonly at: Position;
  readonly heading: Position;
}

/** Where a link is drawn. */
export interface Path {
  readonly start: Port;
  /** Null for a stub, which only shows that the link sets out. */
  readonly end: Port | null;
  /** From the first port to the last, a unit apart. */
  readonly points: readonly Position[];
  /** Its shape does not tell which exit it is. */
  readonly needsName: boolean;
}

const SIDES: readonly Position[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const COST = { turn: 3, crossing: 4, grazing: 1 };
/** The steps that the search for one path may try, and for all the paths of a drawing. */
const MOST_STEPS = { each: 3000, all: 500_000 };
/** A winding line across more rows and columns than this could not be followed by eye. */
const FURTHEST = 10;

const plus = (a: Position, b: Position): Position => [a[0] + b[0], a[1] + b[1]];
const same = (a: Position, b: Position): boolean => a[0] === b[0] && a[1] === b[1];
const isCorner = ([down, across]: Position): boolean => down !== 0 && across !== 0;
const distance = (a: Position, b: Position): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** Sets out a diagram's boxes, and finds each link a path between them that runs along no other. */
export class Router<Node extends MapNode> {
  readonly width: number;
  readonly height: number;
  readonly paths = new Map<MapLink<Node>, Path>();
  private stepsLeft = MOST_STEPS.all;
  private readonly lefts: number[] = [];
  /** For each unit across, the column that it is in, or -1. */
  private readonly columnAt: number[] = [];
  private readonly filled: ReadonlySet<number>;
  /** What each point of a path is: part of a straight run, which may be crossed, or not. */
  private readonly used = new Map<number, "across" | "down" | "closed">();

  constructor(
    { rows, cells, links }: Diagram<Node>,
    private readonly spacing: Spacing,
  ) {
    for (const [column, gap] of spacing.gaps.entries()) {
      this.lefts.push(this.columnAt.push(...Array(gap).fill(-1)));
      this.columnAt.push(...Array(spacing.widths[column] ?? 0).fill(column));
    }
    this.width = this.columnAt.length;
    this.height = rows * (spacing.height + spacing.leading) + spacing.leading;
    this.filled = new Set(cells.map(({ row, column }) => keyOf([row, column])));
    // Links by the compass have no choice of port, so they go first, and short ones before long.
    const rank = (link: MapLink): number => (headingOf(link.exit.direction) ? 0 : 1e6) + spanOf(link);
    for (const link of links.toSorted((a, b) => rank(a) - rank(b))) {
      const path = this.pathOf(link);
      if (path) this.keep(link, path);
    }
  }

  boxOf({ row, column }: Pick<MapNode, "row" | "column">): Box {
    const { widths, height, leading } = this.spacing;
    const [left = 0, width = 0] = [this.lefts[column], widths[column]];
    return { top: leading + row * (height + leading), left, height, width };
  }

  /** Whether a point is in the drawing, and clear of boxes and paths. */
  isFree(point: Position): boolean {
    return this.isOpen(point) && !this.used.has(keyOf(point));
  }

  /** Keeps a point for something else, such as a letter of a name. */
  take(point: Position): void {
    this.used.set(keyOf(point), "closed");
  }

  private isOpen([y, x]: Position): boolean {
    return y >= 0 && y < this.height && x >= 0 && x < this.width && !this.isInBox([y, x]);
  }

  private isInBox([y, x]: Position): boolean {
    const { height, leading } = this.spacing;
    const [pitch, column = -1] = [height + leading, this.columnAt[x]];
    return column >= 0 && y % pitch >= leading && this.filled.has(keyOf([Math.floor(y / pitch), column]));
  }

  private port(node: Node, heading: Position, aside = 0): Port {
    const { top, left, height, width } = this.boxOf(node);
    const { leading } = this.spacing;
    // A corner's port is in the middle of the gaps, where it meets that of the box across from it.
    const [dy, dx] = isCorner(heading) ? [(leading + 1) >> 1, Math.max(2, (leading + 1) >> 1)] : [1, 1];
    const y = [top - dy, top + (height >> 1), top + height - 1 + dy][heading[0] + 1] as number;
    const x = [left - dx, left + (width >> 1) + aside, left + width - 1 + dx][heading[1] + 1] as number;
    return { at: [y, x], heading };
  }

  /** The port that an exit's direction calls for, or else every free one. */
  private portsOf(node: Node, heading: Position | null): Port[] {
    const own = heading && this.port(node, heading);
    if (own && this.isFree(own.at)) return [own];
    const spare =
      this.boxOf(node).width < 5
        ? []
        : SIDES.slice(2).flatMap((side) => [2, -2].map((by) => this.port(node, side, by)));
    return [...SIDES.map((side) => this.port(node, side)), ...spare].filter(({ at }) => this.isFree(at));
  }

  private pathOf(link: MapLink<Node>): Path | null {
    const { from, to, exit, back } = link;
    const heading = headingOf(exit.direction);
    const facing =
      to && heading && isTowards(from, heading, to) ? ([-heading[0], -heading[1]] as const) : null;
    const homeward = headingOf(back?.direction ?? null) ?? facing;
    const fits = (port: Port | null, way: MapExit | null): boolean =>
      !way || (port !== null && same(port.heading, headingOf(way.direction) ?? [0, 0]));
    if (to && heading && homeward && facing && same(homeward, facing)) {
      const [start, end] = [this.port(from, heading), this.port(to, facing)];
      const points = this.straight(start, end);
      if (points) return { start, end, points, needsName: !fits(end, back) };
    }
    const starts = this.portsOf(from, heading);
    const found = to && spanOf(link) <= FURTHEST && this.search(starts, this.portsOf(to, homeward));
    if (found) return { ...found, needsName: !fits(found.start, exit) || !fits(found.end, back) };
    const start = starts.find((port) => fits(port, exit));
    return start ? { start, end: null, points: [start.at], needsName: false } : null;
  }

  private canPass(point: Position, [down]: Position): boolean {
    const use = this.used.get(keyOf(point));
    return this.isOpen(point) && (!use || use === (down === 0 ? "down" : "across"));
  }

  private straight({ at, heading }: Port, end: Port): Position[] | null {
    // Two diagonals may cross at a corner.
    if (isCorner(heading)) return same(at, end.at) ? [at] : null;
    const points = [at];
    for (let point = at; this.canPass(point, heading); points.push(point)) {
      if (same(point, end.at)) return points;
      point = plus(point, heading);
    }
    return null;
  }

  /** A* over points and headings, so that turns can cost. */
  private search(
    starts: readonly Port[],
    ends: readonly Port[],
  ): (Omit<Path, "needsName"> & { end: Port }) | null {
    interface Step extends Port {
      readonly cost: number;
      readonly before: Step | null;
    }
    const byEstimate: Step[][] = [];
    const add = (step: Step): void => {
      const estimate = step.cost + Math.min(...ends.map(({ at }) => distance(at, step.at)));
      if (!byEstimate[estimate]?.push(step)) byEstimate[estimate] = [step];
    };
    if (ends.length > 0) for (const port of starts) add({ ...port, cost: 0, before: null });
    const tried = new Set<number>();
    for (let estimate = 0; estimate < byEstimate.length && tried.size < MOST_STEPS.each; ) {
      const step = byEstimate[estimate]?.pop();
      if (!step) estimate++;
      const key = step ? keyOf(step.at) * 9 + step.heading[0] * 3 + step.heading[1] : 0;
      if (!step || tried.has(key)) continue;
      if (--this.stepsLeft < 0) break;
      tried.add(key);
      const end = ends.find(({ at }) => same(at, step.at));
      if (end) {
        const trail = [step];
        for (let last = step.before; last; last = last.before) trail.unshift(last);
        return { start: trail[0] as Port, end, points: trail.map(({ at }) => at) };
      }
      const crossing = this.used.has(keyOf(step.at));
      for (const heading of crossing ? [step.heading] : SIDES) {
        const at = plus(step.at, heading);
        const turn = heading[0] * step.heading[0] + heading[1] * step.heading[1] > 0 ? 0 : COST.turn;
        if (!this.canPass(at, heading)) continue;
        // Where rows are one unit apart, a line between them can't help grazing.
        const sides = heading[0] === 0 && this.spacing.leading === 1 ? [] : [1, -1];
        const grazes = sides.some((by) => this.isInBox(plus(at, [heading[1] * by, heading[0] * by])));
        const cost = step.cost + 1 + turn + (crossing ? COST.crossing : 0) + (grazes ? COST.grazing : 0);
        add({ at, heading, cost, before: step });
      }
    }
    return null;
  }

  private keep(link: MapLink<Node>, path: Path): void {
    this.paths.set(link, path);
    for (const [at, point] of path.points.entries()) {
      const [before, after] = [path.points[at - 1], path.points[at + 1]];
      const run = before && after && (before[0] === after[0] ? "across" : before[1] === after[1] && "down");
      this.used.set(keyOf(point), run && !this.used.has(keyOf(point)) ? run : "closed");
    }
  }
}

/** In rows and columns. A stub comes after the links between neighbours. */
function spanOf({ from, to }: MapLink): number {
  return to ? distance([from.row, from.column], [to.row, to.column]) : 1.5;
}

function isTowards(from: MapNode, heading: Position, to: MapNode): boolean {
  return same([Math.sign(to.row - from.row), Math.sign(to.column - from.column)], heading);
}

/** "chute", or "in/out". */
export function nameOf({ exit, back }: MapLink): string {
  return back && back.name !== exit.name ? `${exit.name}/${back.name}` : exit.name;
}
