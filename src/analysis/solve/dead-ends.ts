import type { World } from "../../engine/world.js";
import type { Budget } from "./budget.js";
import type { DeadEnd, Solution } from "./solution.js";

export function findDeadEnds(
  _world: World,
  _budget: Budget,
): { deadEnds: DeadEnd[]; searched: Solution["deadEndsSearched"] } {
  return { deadEnds: [], searched: "none" };
}
