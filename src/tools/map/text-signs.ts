import type { ChalkInstance } from "chalk";
import type { Border, Sign } from "./atlas.js";

type Colour = "green" | "greenBright" | "red" | "cyan" | "magenta" | "blue" | "yellow" | "gray" | "redBright";

/** In ASCII, and where the game's own map has a letter for it, that letter. */
const SIGNS: Readonly<Record<Sign, readonly [symbol: string, colour: Colour]>> = {
  start: ["s", "green"],
  goal: ["f", "greenBright"],
  stairs: ["d", "green"],
  enemy: ["m", "red"],
  item: ["i", "cyan"],
  potion: ["i", "cyan"],
  person: ["p", "magenta"],
  market: ["$", "blue"],
  lock: ["L", "redBright"],
  "one-way": ["^v<>", "magenta"],
  wall: ["|", "gray"],
  blocked: ["#", "gray"],
  link: ["", "gray"],
  route: ["*", "yellow"],
};

const ARROWS = { east: { forth: ">", back: "<" }, south: { forth: "v", back: "^" } } as const;

export class Pen {
  /** Chalk is slow beside a look-up, and a large map has a million signs. */
  private readonly inked = new Map<string, string>();

  constructor(readonly chalk: ChalkInstance) {}

  /** A sign's own symbol, or other text in its colour. */
  sign(sign: Sign, text = SIGNS[sign][0]): string {
    const key = sign + text;
    if (!this.inked.has(key)) this.inked.set(key, this.chalk[SIGNS[sign][1]](text));
    return this.inked.get(key) as string;
  }

  /** What there is to show on the way across a border, most important first. */
  crossing({ locked, oneWay, forth, back }: Border, side: "east" | "south"): string[] {
    return [
      ...(locked ? [this.sign("lock")] : []),
      ...(oneWay ? [this.sign("one-way", ARROWS[side][oneWay])] : []),
      ...(forth || back ? [this.sign("route")] : []),
    ];
  }
}
