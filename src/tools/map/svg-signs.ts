import { type Attributes, type Content, type Markup, tag } from "./markup.js";
import type { Sign } from "./world-map.js";

export const INK = {
  paper: "#f7f3e8",
  text: "#2d2a26",
  faint: "#7b7466",
  tile: "#ffffff",
  edge: "#b8ae98",
  corridor: "#ddd3bc",
  rock: "#ebe5d4",
  route: "#c2500a",
  trodden: "#fff0d9",
  link: "#6b5bb5",
} as const;

const shape = (d: string, fill: string): Markup => tag("path", { d, fill });
const ROUND = { "stroke-linecap": "round", "stroke-linejoin": "round" };
const line = (d: string, stroke: string, width: number): Markup =>
  tag("path", { d, fill: "none", stroke, "stroke-width": width, ...ROUND });
const disc = (fill: string, r = 7): Markup => tag("circle", { r, fill });

/** Where no corridor is drawn there is a wall, so that needs no picture. */
export type Picture = Exclude<Sign, "wall">;

/** Each is about 16 across, around the origin. Arrows point east. Shape tells them apart without colour. */
const PICTURES: Readonly<Record<Picture, Markup[]>> = {
  start: [disc("#2e8b57"), shape("M-2.5-4l7 4-7 4z", "#fff")],
  goal: [shape("M0-8l2.4 5 5.5.7-4 3.8 1 5.5L0 4.4-4.9 7l1-5.5-4-3.8 5.5-.7z", "#d99a00")],
  stairs: [shape("M-7-6h5v4h4v4h5v5H-7z", "#2e8b57")],
  up: [shape("M0-6l7 11H-7z", "#2e8b57")],
  down: [shape("M0 6l7-11H-7z", "#2e8b57")],
  away: [line("M-6 5L5-5M-2-5h7v7", "#2e8b57", 2)],
  enemy: [shape("M-7-7l4 3h6l4-3v8a7 6 0 0 1-14 0z", "#b3261e"), line("M-4-.5l2 1.5M4-.5L2 1", "#fff", 1.6)],
  item: [shape("M0-7l6 7-6 7-6-7z", "#1f77b4")],
  potion: [shape("M-3-7h6v2H2v3l4.5 7a1.5 1.5 0 0 1-1 2h-11a1.5 1.5 0 0 1-1-2L-2-2v-3h-1z", "#1594a5")],
  person: [tag("circle", { cy: -3.5, r: 3.5, fill: "#8e44ad" }), shape("M-6 7a6 6 0 0 1 12 0z", "#8e44ad")],
  market: [disc("#8a6d1d"), line("M2.5-2.5c-6-2-6 2-2.5 2.5s3.5 4.5-2.5 2.5M0-5V5", "#fff", 1.2)],
  lock: [
    line("M-3.5 0v-3a3.5 3.5 0 0 1 7 0v3", INK.text, 2),
    shape("M-6-1H6v9H-6z", INK.text),
    tag("circle", { cy: 3.5, r: 1.5, fill: "#f3c64b" }),
  ],
  door: [shape("M-5-8H5V8H-5z", "#8a5a2b"), tag("circle", { cx: 2, r: 1.3, fill: "#f3c64b" })],
  "one-way": [line("M-5-4l4 4-4 4M1-4l4 4-4 4", INK.text, 2)],
  blocked: [tag("rect", { x: -7, y: -7, width: 14, height: 14, rx: 3, fill: INK.corridor })],
  link: [line("M-8 0h3M-1.5 0h3M5 0h3", INK.link, 2)],
  route: [line("M-8 0H3", INK.route, 2.5), shape("M1-4.5L9 0 1 4.5z", INK.route)],
};

export function definitions(signs: readonly Picture[]): Markup {
  return tag("defs", {}, ...signs.map((id) => tag("g", { id }, PICTURES[id])));
}

export function sign(id: Picture, x: number, y: number, { turn = 0, scale = 1 } = {}): Markup {
  const transform = `translate(${x} ${y})${turn ? ` rotate(${turn})` : ""}${scale === 1 ? "" : ` scale(${scale})`}`;
  return tag("use", { href: `#${id}`, transform });
}

export function label(text: string, x: number, y: number, size: number, more: Attributes = {}): Content {
  return text === "" ? null : tag("text", { x, y, "font-size": size, ...more }, text);
}

/** The characters of this size that fit. No font is at hand to measure, so it allows for a wide one. */
export function fits(width: number, size: number): number {
  return Math.floor(width / (size * 0.58));
}
