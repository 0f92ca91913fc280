import type { Position } from "../../../engine/places/floor.js";
import type { MapLink } from "../../../view/map/diagram.js";
import { nameOf, type Path, type Port, type Router } from "../../../view/map/routing.js";
import type { VisibleCell, VisibleMap } from "../../../view/map/visible-map.js";
import { element, playsLine, svgElement, withAttributes } from "../dom.js";
import { icon } from "../icons.js";
import { placed } from "./tiles.js";

type Link = MapLink<VisibleCell>;

/** A point under the room that a port belongs to, so that the line meets the room's edge. */
function under({ at, heading }: Port): Position {
  return [at[0] - 3 * heading[0], at[1] - 3 * heading[1]];
}

function drawLine({ exit, back }: Link, { start, end, points }: Path): SVGElement {
  const all = [under(start), ...points, ...(end ? [under(end)] : [])];
  return svgElement("polyline", {
    points: all.map(([y, x]) => `${x + 0.5},${y + 0.5}`).join(" "),
    class: exit.barrier || back?.barrier ? "barred" : "",
  });
}

/** Half way along a link: what bars it, or that it is one way, and its name if its shape does not tell. */
function drawMark(link: Link, { start, points, needsName }: Path): HTMLElement[] {
  const middle = points.length >> 1;
  const [top, left] = points[middle] ?? start.at;
  const [fromTop, fromLeft] = points[middle - 1] ?? under(start);
  const turn = Math.atan2(left - fromLeft, fromTop - top) / (2 * Math.PI);
  const barrier = link.exit.barrier ?? link.back?.barrier;
  const sign = barrier
    ? icon(barrier)
    : link.exit.oneWay && withAttributes(icon("arrow"), { "--turn": turn });
  if (!sign && !needsName) return [];
  // "in/out" takes two lines, to fit between two rooms.
  const names = needsName ? nameOf(link).split("/") : [];
  const [first, ...rest] = names.map((name) => element("span", "", name));
  const mark = element("span", "mark", first, sign, ...rest);
  return [placed(mark, { top, left, height: 1, width: 1 })];
}

/** The lines between rooms, which go under the rooms, and the marks on them. */
export function drawLinks({ paths, width, height }: Router<VisibleCell>): Element[] {
  const lines = svgElement(
    "svg",
    { class: "links", viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...Array.from(paths, ([link, path]) => drawLine(link, path)),
  );
  return [lines, ...[...paths].flatMap(([link, path]) => drawMark(link, path))];
}

/** A badge on a room for each kind of exit that no line shows, such as stairs to another level. */
export function drawBadges({ cells }: VisibleMap, router: Router<VisibleCell>): HTMLElement[] {
  const drawn = new Set([...router.paths.keys()].flatMap(({ exit, back }) => [exit, back]));
  return cells.flatMap((cell) => {
    const exits = cell.exits.filter((exit) => !drawn.has(exit));
    const badges = (["up", "down", "elsewhere"] as const).flatMap((kind) => {
      const these = exits.filter(
        ({ direction }) => kind === (direction === "up" || direction === "down" ? direction : "elsewhere"),
      );
      if (these.length === 0) return [];
      const badge = element("span", `badge ${kind}`, icon(kind));
      badge.title = these.map(({ name, label }) => (label ? `${name}: ${label}` : name)).join(", ");
      return playsLine(badge, these.length === 1 ? these[0]?.command : null);
    });
    return badges.length > 0 ? placed(element("span", "badges", ...badges), router.boxOf(cell)) : [];
  });
}
