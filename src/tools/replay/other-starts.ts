import type { Reading } from "../../loader/build.js";
import type { Setup } from "../../play/services.js";
import { Session } from "../../play/session.js";

/** What became of a script when it was played from the other locations. */
export interface OtherStarts {
  /** The ids of the first few from which it wins. */
  readonly winsFrom: readonly number[];
  /** False if the world was too large to try them all. */
  readonly complete: boolean;
}

const MOST_FOUND = 3;
/** In lines played and things built, and not in seconds, so that a test always says the same. */
const EFFORT = 60_000;

/** A start that only the author's own program knows is a common reason for a good walkthrough to fail. */
export function tryOtherStarts(reading: Reading, setup: Setup, lines: readonly string[]): OtherStarts | null {
  const { world, assumed } = reading;
  if (!world?.start || !assumed.includes("start")) return null;
  const others = world.locations.flatMap((location) => (location === world.start ? [] : location.id));
  const cost = lines.length + world.locations.length + world.items.length + world.rules.length;
  const tried = others.sort((a, b) => a - b).slice(0, EFFORT / cost);
  const winsFrom: number[] = [];
  for (const id of tried) {
    if (winsFrom.length === MOST_FOUND) break;
    const moved = reading.withOverrides({ start: String(id) }).world;
    const session = moved && new Session(moved, setup, {});
    for (const line of lines) if (session?.game.playing) session.play(line);
    if (session?.game.state.status === "won") winsFrom.push(id);
  }
  return { winsFrom, complete: tried.length === others.length };
}
