import type { World } from "../engine/world.js";
import type { Overrides } from "./read-settings.js";
import type { Records } from "./records.js";
import type { Settings } from "./settings/schema.js";

/** What a world may leave to a default that its author might not have meant. */
export type Assumption = "start" | "goal";

/** The order of `rooms` and the targets in world.yaml are the author's own word, so they are no guess. */
export function assumptionsOf(
  world: World,
  { maps: [map], items, gameData }: Records,
  written: Settings,
  overrides: Overrides,
): Assumption[] {
  const hasIds = map?.kind === "numbered" || gameData !== null;
  const hasNoStart =
    map?.kind === "lettered"
      ? !map.rows.some((row) => row.includes("s"))
      : hasIds && (written.start ?? overrides.start) === undefined;
  const hasNoGoal =
    (written.goal ?? overrides.goal) === undefined &&
    (world.goal.length > 0
      ? items.some(({ target }) => target >= 0)
      : hasIds && !world.endings.some(({ result }) => result === "win"));
  return [...(hasNoStart ? (["start"] as const) : []), ...(hasNoGoal ? (["goal"] as const) : [])];
}
