import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { namesIn } from "./disk.js";

export const DEFAULT_WORLD = "campus";

let root: string | undefined;

/** The package's own folder, whether this runs from the source or from a bundle. */
function packageRoot(): string {
  if (root === undefined) {
    root = import.meta.dirname;
    while (!existsSync(join(root, "package.json")) && dirname(root) !== root) root = dirname(root);
  }
  return root;
}

/** The text of one of the package's own files. */
export function readPackageFile(...path: string[]): string {
  return readFileSync(join(packageRoot(), ...path), "utf8");
}

export function bundledWorlds(): string[] {
  const data = join(packageRoot(), "data");
  return namesIn(data).filter((name) => isWorld(data, name));
}

function isWorld(data: string, name: string): boolean {
  return existsSync(join(data, name, "world.yaml"));
}

/** The kinds of world that `new` can write. */
export function templateKinds(): string[] {
  return namesIn(join(packageRoot(), "data", "templates"));
}

/** A template's files, by name. */
export function readTemplate(kind: string): Record<string, string> {
  const names = namesIn(join(packageRoot(), "data", "templates", kind));
  return Object.fromEntries(names.map((name) => [name, readPackageFile("data", "templates", kind, name)]));
}

export interface WorldFolder {
  readonly folder: string;
  readonly bundled: boolean;
}

/** A bare bundled name is that world; anything else, `./campus` included, is a folder. */
export function locate(world: string): WorldFolder {
  const data = join(packageRoot(), "data");
  const bundled = namesIn(data).includes(world) && isWorld(data, world);
  return { bundled, folder: bundled ? join(data, world) : resolve(world) };
}
