import { basename } from "node:path";
import type { World as WholeWorld } from "../engine/world.js";
import { locate } from "../files/bundled.js";
import { readWorld } from "../files/read-world.js";
import type { Problem } from "../loader/problem.js";
import { fatalText } from "../loader/problem-text.js";
import { type Solution, type SolveOptions, solve as search } from "../tools/solve/solve.js";

export interface World extends Pick<WholeWorld, "title" | "kind" | "locations" | "items"> {
  /** What the readers guessed or skipped. */
  readonly problems: readonly Pick<Problem, "severity" | "file" | "line" | "message">[];
}

/** A world that can't be built. */
export class WorldError extends Error {
  override readonly name = "WorldError";

  constructor(
    message: string,
    readonly problems: World["problems"],
  ) {
    super(message);
  }
}

/** Kept apart from the public face, so that programs can't come to depend on the engine's own shapes. */
const insides = new WeakMap<World, { readonly whole: WholeWorld; readonly name: string }>();

/** Reads a bundled world by its name, or a folder. Throws a WorldError. */
export function loadWorld(nameOrFolder: string): World {
  if (typeof nameOrFolder !== "string") throw new TypeError("loadWorld takes a bundled name or a folder.");
  const { folder } = locate(nameOrFolder);
  const { world: whole, problems } = readWorld(folder);
  const told = problems.map(({ severity, file, line, message }) => ({ severity, file, line, message }));
  if (!whole) throw new WorldError(fatalText(nameOrFolder, problems), told);
  const { title, kind, locations, items } = whole;
  const world = { title, kind, locations, items, problems: told };
  insides.set(world, { whole, name: basename(folder) });
  return world;
}

export function insideOf(world: World): { readonly whole: WholeWorld; readonly name: string } {
  const inside = insides.get(world);
  if (!inside) throw new TypeError("This is not a world: get one from loadWorld.");
  return inside;
}

/** What `adventure solve --json` prints. */
export function solve(world: World, options?: SolveOptions): Solution {
  return search(insideOf(world).whole, options);
}
