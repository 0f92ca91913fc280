import type { World } from "../../engine/world.js";
import { firstRoute } from "./solve.js";

export function losingScript(world: World): string[] | null {
  return firstRoute(world, "lost", 20_000)?.[0] ?? null;
}
