import type { EnemyKind } from "../../../engine/battle/enemy-kind.js";
import type { Item } from "../../../engine/model/item.js";
import type { Floor } from "../../../engine/places/floor.js";
import { letteredFloors, TERRAIN_LETTERS } from "../../../engine/places/floor.js";
import type { FloorPlan } from "../../../engine/places/floor-plan.js";
import { squaresOf } from "../../../engine/places/floor-shape.js";
import { counted } from "../../../engine/text.js";
import type { Records } from "../../records.js";
import type { Path } from "../../settings/checked-yaml.js";
import type { Settings } from "../../settings/schema.js";
import { handleOf, type Names } from "../names.js";

type FloorSetting = NonNullable<Settings["floors"]>[number];

const SIDE = 5;
/** The keys that only say how a floor is drawn. */
const DRAWING = ["size", "walls", "potions", "markets"] as const;

/** The handles of the items that floors hold. Like the tables' wares, there can be any number of each. */
export function lootHandles({ floors = [] }: Settings): Set<string> {
  const lists = floors.flatMap(({ loot = [], stock = [], vaults = [] }) => [
    loot,
    stock,
    ...vaults.map((vault) => vault.loot),
  ]);
  return new Set(lists.flat(2).map(handleOf));
}

export function makeFloorPlans(
  { maps }: Records,
  { floors = [], rooms, map }: Settings,
  names: Names,
): FloorPlan[] {
  if (floors.length === 0) return [];
  if (rooms || maps[0]?.kind === "numbered") {
    names.fail(
      ["floors"],
      "Only a map of letters has floors.",
      'Take out "floors", or the numbered map and "rooms".',
    );
    return [];
  }
  if (map && maps.length === 0)
    names.fail(["map"], '"floors" already says how the map is drawn.', 'Take out "map" or "floors".');
  if (maps.length > 0 && floors.length > maps.length) {
    const fault = `There are ${floors.length} floors here, and ${counted(maps.length, "map file")}.`;
    names.fail(
      ["floors", maps.length],
      fault,
      "Add a map for each, or take out the maps to have them all drawn.",
    );
  }
  return floors.map((setting, index) => {
    const path = ["floors", index];
    const plan = planOf(setting, path, names);
    const given = maps[index];
    if (given?.kind === "lettered")
      checkFits(setting, plan, letteredFloors([given.rows])[0] as Floor, path, names);
    else checkRoom(plan, path, names);
    return plan;
  });
}

function planOf(setting: FloorSetting, path: Path, names: Names): FloorPlan {
  const { name = null, intro = null, size = SIDE, walls = 0, potions = 0, markets = 0 } = setting;
  const oneOf = <T>(
    list: string[],
    at: Path,
    find: (name: string, at: Path) => T | null | undefined,
  ): T[] => {
    if (list.length === 0)
      names.fail(at, "This list is empty, so there is nothing to pick.", "Name at least one.");
    return list.flatMap((each) => find(each, at) ?? []);
  };
  const enemies = (list: string[], at: Path): EnemyKind[] => oneOf(list, at, (id) => names.enemy(id, at));
  const loot = (lists: string[][] | undefined, at: Path): Item[][] =>
    (lists ?? []).map((list, index) =>
      oneOf(list, [...at, "loot", index], (item, where) => names.namesakes(item, where)[0]),
    );
  return {
    ...{ name, size, walls, potions, markets },
    intro: names.text(intro, [...path, "intro"]),
    monsters: (setting.monsters ?? []).map((list, index) => enemies(list, [...path, "monsters", index])),
    loot: loot(setting.loot, path),
    stock: setting.stock?.flatMap((name, index) => ware(name, [...path, "stock", index], names)) ?? null,
    vaults: (setting.vaults ?? []).map((vault, index) => ({
      guard: enemies(vault.guard, [...path, "vaults", index, "guard"]),
      loot: loot(vault.loot, [...path, "vaults", index]),
    })),
    rooms: (setting.rooms ?? []).map((text, index) => names.text(text, [...path, "rooms", index])),
  };
}

function ware(name: string, at: Path, names: Names): Item[] {
  const [item] = names.namesakes(name, at);
  if (item?.cost === null)
    names.fail(at, `${item.name} has no price, so it can't be sold.`, 'Give it a "cost".');
  return item ? [item] : [];
}

function checkRoom(
  { size, walls, potions, markets, monsters, loot, vaults }: FloorPlan,
  path: Path,
  names: Names,
): void {
  const needed = 2 + walls + potions + markets + monsters.length + loot.length + vaults.length;
  if (needed <= size * size) return;
  const fault = `With its start and stairs this floor needs ${needed} squares, and it has ${size * size}.`;
  names.fail(path, fault, 'Give it a larger "size", or put less on it.');
}

function checkFits(setting: FloorSetting, plan: FloorPlan, floor: Floor, path: Path, names: Names): void {
  for (const key of DRAWING.filter((each) => setting[each] !== undefined))
    names.fail(
      [...path, key],
      `This floor has a map file, so "${key}" has no effect.`,
      "Take it out, and change the map.",
    );
  const needs = [
    ["monsters", "monster", plan.monsters.length + plan.vaults.length],
    ["loot", "fountain", plan.loot.length],
  ] as const;
  for (const [key, terrain, needed] of needs) {
    const has = squaresOf(floor, terrain).length;
    const letter = TERRAIN_LETTERS[terrain];
    if (has < needed)
      names.fail(
        [...path, key],
        `This floor needs ${needed} of "${letter}", and its map has ${has}.`,
        `Add "${letter}" to the map, or list fewer.`,
      );
  }
}
