import type { ChalkInstance, ForegroundColorName } from "chalk";
import type { Sign } from "./world-map.js";

/** In ASCII, and where the game's own map has a letter for it, that letter. */
const SIGNS: Readonly<Record<Sign, readonly [symbol: string, colour: ForegroundColorName]>> = {
  start: ["s", "green"],
  goal: ["f", "greenBright"],
  stairs: ["d", "green"],
  up: ["^", "green"],
  down: ["v", "green"],
  away: ["~", "green"],
  enemy: ["m", "red"],
  item: ["i", "cyan"],
  potion: ["i", "cyan"],
  person: ["p", "magenta"],
  market: ["$", "blue"],
  lock: ["L", "redBright"],
  door: ["D", "yellow"],
  "one-way": ["^v<>", "magenta"],
  wall: ["|", "gray"],
  blocked: ["#", "gray"],
  link: ["...", "gray"],
  route: ["*", "yellow"],
};

export class Pen {
  /** Chalk is slow beside a look-up, and a large map has a million signs. */
  private readonly inked = new Map<string, string>();

  /** The signs drawn so far, for the legend. */
  readonly used = new Set<Sign>();

  constructor(readonly chalk: ChalkInstance) {}

  /** A sign's own symbol, or other text in its colour. */
  sign(sign: Sign, text = SIGNS[sign][0]): string {
    this.used.add(sign);
    const key = sign + text;
    if (!this.inked.has(key)) this.inked.set(key, this.chalk[SIGNS[sign][1]](text));
    return this.inked.get(key) as string;
  }
}
