import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const DEFAULT_WORLD = "campus";

/** The package's own folder, whether this runs from the source or from a bundle. */
export function packageRoot(): string {
  let folder = import.meta.dirname;
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

export function bundledWorlds(): string[] {
  const data = join(packageRoot(), "data");
  return readdirSync(data)
    .filter((name) => existsSync(join(data, name, "world.yaml")))
    .sort();
}

export interface Whereabouts {
  readonly folder: string;
  readonly bundled: boolean;
}

/** A bare bundled name is that world; anything else, `./campus` included, is a folder. */
export function locate(world: string): Whereabouts {
  const bundled = bundledWorlds().includes(world);
  return { bundled, folder: bundled ? join(packageRoot(), "data", world) : resolve(world) };
}
