import type { Problem } from "../problem.js";
import type { Settings } from "./schema.js";

export type Path = readonly (string | number)[];

/** world.yaml, read and checked for shape. It is plain JSON, so the build can store it for the bundled worlds. */
export interface CheckedYaml {
  /** Null when its shape is too wrong to go on with. */
  readonly settings: Settings | null;
  /** The line of each key and list entry, by `pathKey`. */
  readonly lines: Readonly<Record<string, number>>;
  readonly problems: readonly Problem[];
}

export function pathKey(path: Path): string {
  return `/${path.join("/")}`;
}

/** The line of a setting, or of the nearest thing that holds it. */
export function lineOf(lines: CheckedYaml["lines"], path: Path): number | null {
  let key = pathKey(path);
  for (let depth = path.length; depth > 0; depth--) {
    const line = lines[key];
    if (line !== undefined) return line;
    key = key.slice(0, -1 - `${path[depth - 1]}`.length);
  }
  return null;
}
