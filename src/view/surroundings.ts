import type { Game } from "../engine/game.js";
import { FOG } from "../engine/model/game-map.js";
import { TERRAIN_LETTERS } from "../engine/places/floor.js";
import { capitalised } from "../engine/text.js";
import { type Block, text } from "./blocks.js";
import { openFirst } from "./legs.js";
import { legendOf } from "./map/legend.js";
import { showsRooms, type VisibleExit, visibleExits, visibleMap } from "./map/visible-map.js";
import { bearings } from "./status.js";

/** What is worth naming from afar. */
const LANDMARKS = [TERRAIN_LETTERS.finish, TERRAIN_LETTERS.market];
const RANGE = { rows: 15, columns: 15 };
const BARRIERS = { lock: "shut", door: "door closed" };

/** A reply for a screen reader: no drawing of the map, and the exits say what it would have shown. */
export function withoutMaps(game: Game, blocks: readonly Block[]): Block[] {
  const here = JSON.stringify(bearings(game));
  return blocks.flatMap((block) => {
    if (block.kind === "map") return [];
    if (block.kind !== "bearings" || JSON.stringify(block) !== here) return block;
    const exits = visibleExits(game, game.state.place).map((exit) => exitInWords(game, exit));
    const sentences = [block.position, `Exits: ${exits.join("; ") || "none"}.`, ...landmarks(game)];
    return text("prose", sentences.join(" ").trimStart());
  });
}

/** "east, unexplored" or "south to Quad, items". */
function exitInWords({ map, state, world }: Game, { name, label, barrier, to }: VisibleExit): string {
  const symbol = map.symbolOf(to);
  const adds = to !== state.place && (!label || (symbol !== TERRAIN_LETTERS.open && symbol !== FOG));
  const notes = [barrier && BARRIERS[barrier], adds && legendOf(world).get(symbol)].filter(Boolean);
  return [label ? `${name} to ${label}` : name, ...notes].join(", ");
}

/** The nearest of each kind that the grid shows, unless an exit has named it: "Market: 2 south, 1 east." */
function landmarks(game: Game): string[] {
  if (showsRooms(game)) return [];
  const { cells } = visibleMap(game, RANGE);
  const hero = cells.find((cell) => cell.hero);
  if (!hero) return [];
  return LANDMARKS.flatMap((symbol) => {
    const [nearest] = cells
      .filter((cell) => cell.symbol === symbol)
      .map(({ row, column }) => ({ south: row - hero.row, east: column - hero.column }))
      .map((offset) => ({ ...offset, steps: Math.abs(offset.south) + Math.abs(offset.east) }))
      .sort((a, b) => a.steps - b.steps);
    if (!nearest || nearest.steps < 2) return [];
    const legs = [leg(nearest.south, "south", "north"), leg(nearest.east, "east", "west")];
    return `${capitalised(legendOf(game.world).get(symbol) ?? "")}: ${openFirst(game, legs).join(", ")}.`;
  });
}

function leg(steps: number, forwards: string, backwards: string): string {
  return steps === 0 ? "" : `${Math.abs(steps)} ${steps > 0 ? forwards : backwards}`;
}
