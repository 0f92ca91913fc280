import { svgElement } from "./dom.js";

/** Strokes on a 24 by 24 square. */
const PATHS = {
  arrow: "M12 19V5m-6 6 6-6 6 6",
  enter: "M5 12h14m-6-6 6 6-6 6",
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  map: "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5m6-11V20",
  saves: "M6 4h12v17l-6-4.5L6 21z",
  close: "m6 6 12 12M18 6 6 18",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  hero: "M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM5 20c0-4 3-6 7-6s7 2 7 6z",
  start: "M4 11.5 12 4l8 7.5M6.5 10v10h11V10",
  monster: "M12 3a8 8 0 0 0-4.5 14.6V21h9v-3.4A8 8 0 0 0 12 3zM9 11v1.5m6-1.5v1.5M12 18v3",
  item: "M7.5 5h9L21 10l-9 10-9-10zM3 10h18",
  potion: "M9 3h6m-5 0v6l-5 9a2 2 0 0 0 2 3h10a2 2 0 0 0 2-3l-5-9V3M7 15h10",
  market: "M3 10l2-6h14l2 6zM5 10v10h14V10M10 20v-5h4v5",
  goal: "M6 21V4h12l-3 4.5 3 4.5H6",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  elsewhere: "m9 5 7 7-7 7",
  door: "M6 21V3h12v18zm8.5-9v.5",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  bag: "M5 8h14l1 12H4zM9 8V7a3 3 0 0 1 6 0v1",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration: whatever holds an icon needs words of its own. */
export function icon(name: IconName): SVGElement {
  const path = svgElement("path", { d: PATHS[name] });
  return svgElement("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}
