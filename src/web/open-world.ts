import type { World } from "../engine/world.js";
import { buildStored } from "../loader/stored.js";
import type { PageData } from "../tools/export/page-data.js";

export function worldOf({ stored, name }: PageData): World {
  const { world } = buildStored(stored, name);
  if (!world) throw new Error("its world can't be built");
  return world;
}
