import type { Item } from "../../engine/model/item.js";
import { ItemCatalog, type Power } from "../../engine/model/item-catalog.js";
import type { Location } from "../../engine/model/location.js";
import type { Wording } from "../../engine/rules/rule.js";
import type { Records } from "../records.js";
import type { Settings } from "../settings/schema.js";
import type { Path } from "../settings/sheet.js";
import { wordingOf } from "./logic.js";
import { entriesOf, handleOf, type Names } from "./names.js";

type ItemSetting = NonNullable<Settings["items"]>[string];

/** Heals any hero in full. */
const FULL = Number.MAX_SAFE_INTEGER;

export interface Goods {
  readonly items: readonly Item[];
  /** Descriptions can speak of any item or enemy, so they are filled in once those all exist. */
  describe(): void;
}

export function makeItems(records: Records, settings: Settings, names: Names): Goods {
  const extras = new Map(
    entriesOf(settings.items, ["items"]).map(([name, setting, path]) => {
      const description: Wording[number][] = [];
      return [handleOf(name), { name, setting, path, description, power: powerOf(setting, path, names) }];
    }),
  );
  const catalog = new ItemCatalog();
  const add = (facts: Parameters<ItemCatalog["add"]>[0], power: Power | null): Item => {
    const extra = extras.size > 0 ? extras.get(handleOf(facts.name)) : undefined;
    const { aliases, weight = facts.weight, cost = facts.cost, level = facts.level } = extra?.setting ?? {};
    const description = extra?.setting.description === undefined ? facts.description : extra.description;
    const item = catalog.add({ ...facts, aliases, weight, cost, level, description }, extra?.power ?? power);
    const namesakes = names.items.get(item.handle);
    if (namesakes) namesakes.push(item);
    else names.items.set(item.handle, [item]);
    return item;
  };

  const lying = new Map<Location, number[]>();
  for (const { name, points, weight, ...record } of records.items) {
    const start = names.locations.get(record.start) ?? null;
    const target = names.locations.get(record.target);
    const description = wordingOf(names, record.description, []);
    const { id } = add(
      { name, points, weight, description, start, target: target?.onMap ? target : null },
      null,
    );
    if (start && !lying.get(start)?.push(id)) lying.set(start, [id]);
  }
  for (const [location, ids] of lying) location.startingItems = ids;
  for (const ware of records.wares)
    add({ name: ware.name, cost: ware.cost, level: ware.level, ware: true }, ware);

  const describe = (): void => {
    for (const { name, setting, path, description } of extras.values()) {
      names.namesakes(name, path);
      description.push(...wordingOf(names, setting.description, [...path, "description"]));
    }
  };
  return { items: catalog.items, describe };
}

function powerOf(setting: ItemSetting, path: Path, names: Names): Power | null {
  const { heals, raises, damage, hands, armor, spell, mana = 0 } = setting;
  const powers: Power[] = [];
  if (heals !== undefined)
    powers.push({ kind: "potion", amount: heals === "full" ? FULL : heals, attributes: ["health"] });
  if (raises) powers.push({ kind: "potion", amount: raises.by, attributes: raises.attributes });
  if (armor !== undefined) powers.push({ kind: "armor", armor });
  if (spell) powers.push({ kind: spell, damage: damage ?? 0, mana });
  else if (damage !== undefined) powers.push({ kind: "weapon", damage, hands: hands === 2 ? 2 : 1 });
  if (powers.length < 2) return powers[0] ?? null;
  return names.fail(
    path,
    "An item can be only one of a potion, a weapon, armour and a spell.",
    "Keep one of heals, raises, damage, armor and spell.",
  );
}
