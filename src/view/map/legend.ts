import type { World } from "../../engine/world.js";

type Legend = ReadonlyMap<string, string>;

const legend = (symbols: Record<string, string>): Legend => new Map(Object.entries(symbols));
const COMMON = { x: "unexplored", s: "start", m: "monster", $: "market", "#": "blocked" };
const LEGENDS: Record<World["kind"], Legend> = {
  quest: legend({ "*": "you", ...COMMON, i: "items", f: "goal", n: "visited" }),
  dungeon: legend({ "*": "you", ...COMMON, i: "potion", f: "finish", n: "empty" }),
  party: legend({ P: "party", ...COMMON, i: "potion", f: "lair", n: "open country" }),
};

/** What the symbol of each cell means. */
export function legendOf({ kind }: World): Legend {
  return LEGENDS[kind];
}

/** The signs of a map of rooms in plain text. */
export const ROOMS_LEGEND = legend({
  "*": "you",
  "?": "unexplored",
  i: "items",
  m: "monster",
  $: "market",
  f: "goal",
  "^": "way up",
  v: "way down",
  D: "closed door",
  L: "shut",
  ">": "one way",
});
