import { remembered } from "../../engine/remembered.js";
import type { World } from "../../engine/world.js";
import { ruleNamesOf } from "./rule-names.js";

/** A hash (FNV-1a) of what a world holds. It leaves out the title, which may be its folder's name. */
export const fingerprintOf: (world: World) => string = remembered(hashOf, ({ items }) => items);

function hashOf({ geography, locations, items, enemies, rules, party }: World): string {
  const parts = [
    ...(geography?.floors ?? []).map(({ width, letters }) => `${width} ${letters}`),
    ...locations.map(({ reference, brief }) => `${reference} ${brief}`),
    ...items.map(({ name }) => name),
    ...ruleNamesOf(rules),
    ...(party?.roster ?? []).map(({ name }) => name),
    ...enemies.keys(),
  ].join("\n");
  let hash = 0x811c9dc5;
  for (let at = 0; at < parts.length; at++) hash = Math.imul(hash ^ parts.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}
