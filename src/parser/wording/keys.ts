import type { Game } from "../../engine/game.js";
import { atMarket } from "../../engine/handlers/market.js";

const table = (keys: Record<string, string>): ReadonlyMap<string, string> => new Map(Object.entries(keys));

const BATTLE = table({ a: "attack", r: "run", f: "fight", c: "cast" });
const MARKET = table({ b: "buy", s: "sell", q: "leave" });
const WASD = table({ w: "go north", a: "go west", s: "go south", d: "go east", i: "info", m: "market" });

/** What a single key stands for here, or the line as it came. */
export function spellOut(game: Game, line: string): string {
  const { state, world } = game;
  if (line.length > 1 && !state.battle && !state.shopping && world.keys !== "wasd") return line;
  if (line === "?") return "help";
  if (state.shopping && line.toLowerCase() === "exit") return "leave";
  const key = (
    world.keys === "wasd" && /^(go|move|walk) .$/i.test(line) ? line.slice(-1) : line
  ).toLowerCase();
  const inMode = (state.battle ? BATTLE : state.shopping ? MARKET : null)?.get(key.charAt(0));
  if (key.length !== 1) return inMode && key.charAt(1) === " " ? inMode + line.slice(1) : line;
  const anywhere = world.keys === "wasd" ? WASD.get(key) : undefined;
  return inMode ?? anywhere ?? (key === "k" ? "use" : key !== "m" ? line : atMarket(game) ? "market" : "map");
}
