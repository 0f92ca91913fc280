import type { Item, ItemFacts } from "../../engine/model/item.js";
import { ItemCatalog, type Power } from "../../engine/model/item-catalog.js";
import type { Location } from "../../engine/model/location.js";
import { ALWAYS } from "../../engine/rules/condition.js";
import type { Wording } from "../../engine/rules/wording.js";
import type { Records } from "../records.js";
import type { Path } from "../settings/checked-yaml.js";
import type { Settings } from "../settings/schema.js";
import type { ItemSetting } from "../settings/thing-schema.js";
import { powerOf } from "./battle/battle.js";
import { lootHandles } from "./battle/floors.js";
import { placeItems, startOf } from "./item-starts.js";
import { traitsOf } from "./item-traits.js";
import { addTo, entriesOf, handleAmong, handleOf, type Names } from "./names.js";
import { wordingOf } from "./wording.js";

/** An entry of `items`. */
export interface ItemEntry {
  readonly name: string;
  readonly setting: ItemSetting;
  readonly path: Path;
  /** These two are filled by `describeItems`. */
  readonly description: Wording[number][];
  readonly presence: Wording[number][];
}

/** An item that is yet to be made. */
export interface ItemDraft {
  readonly facts: Omit<ItemFacts, "id">;
  readonly power: Power | null;
  readonly entry: ItemEntry | undefined;
}

export interface Items {
  readonly items: readonly Item[];
  readonly startingPack: readonly Item[];
  /** Descriptions can speak of anything, so they are filled in once all else exists. */
  describeItems(): void;
}

/** Those of items.txt, then the wares, then those that world.yaml makes. */
export function makeItems(
  records: Records,
  settings: Settings,
  doors: ReadonlySet<string>,
  names: Names,
): Items {
  const listed = new Set(
    settings.items ? [...records.items, ...records.wares].map(({ name }) => handleOf(name)) : [],
  );
  const entries = new Map<string, ItemEntry>(
    entriesOf(settings.items, ["items"]).map(([name, setting, path]) => [
      handleAmong(listed, name),
      { name, setting, path, description: [], presence: [] },
    ]),
  );
  const drafts = draftsOf(records, entries, names);
  const inFiles = new Set(drafts.map(({ entry }) => entry));
  const loot = lootHandles(settings);
  for (const [handle, entry] of entries) {
    const isNew = settings.rooms || entry.setting.at !== undefined || doors.has(handle) || loot.has(handle);
    if (isNew && !inFiles.has(entry))
      drafts.push({ facts: { name: entry.name, ware: loot.has(handle) }, power: null, entry });
  }

  const starts = startOf(drafts, names);
  const catalog = new ItemCatalog();
  for (const draft of drafts) {
    const power = draft.entry && powerOf(draft.entry.setting, draft.entry.path, names);
    const door = doors.size > 0 && doors.has(handleOf(draft.facts.name));
    const item = catalog.add(factsOf(draft, starts.locationOf(draft), door, names), power ?? draft.power);
    addTo(names.items, item.handle, item);
  }
  const { items } = catalog;
  const startingPack = placeItems(drafts, items, starts);

  const describeItems = (): void => {
    for (const { name, setting, path, description, presence } of entries.values()) {
      const keys = setting.key === undefined ? [] : names.namesakes(setting.key, [...path, "key"]);
      for (const item of names.namesakes(name, path)) item.keys = keys;
      description.push(...wordingOf(names, setting.description, [...path, "description"]));
      presence.push(...wordingOf(names, setting.presence, [...path, "presence"]));
    }
  };
  return { items, startingPack, describeItems };
}

function draftsOf(
  { items, wares }: Records,
  entries: ReadonlyMap<string, ItemEntry>,
  names: Names,
): ItemDraft[] {
  const entryOf = (name: string): ItemEntry | undefined =>
    entries.size > 0 ? entries.get(handleOf(name)) : undefined;
  const listed = items.map(({ name, points, weight, description: text, file, line, ...record }) => {
    const start = names.locations.get(record.start) ?? null;
    const target = names.locations.get(record.target);
    const description = text === undefined ? [] : [{ when: ALWAYS, text: names.text(text, { file, line }) }];
    const facts = {
      name,
      points,
      weight,
      description,
      start,
      target: target && isOnMap(target) ? target : null,
    };
    return { facts, power: null, entry: entryOf(name) };
  });
  const sold = wares.map((ware) => {
    const { name, cost, level } = ware;
    return { facts: { name, cost, level, ware: true }, power: ware, entry: entryOf(name) };
  });
  return [...listed, ...sold];
}

export function isOnMap({ onGrid, room }: Location): boolean {
  return onGrid || room !== null;
}

/** What world.yaml says wins over the text files. */
function factsOf(
  { facts, entry }: ItemDraft,
  start: Location | null,
  door: boolean,
  names: Names,
): ItemDraft["facts"] {
  if (!entry && !door) return facts;
  const { setting = {}, path = ["items"] } = entry ?? {};
  const { aliases, article, plural, weight = facts.weight, cost = facts.cost, level = facts.level } = setting;
  const target = names.optionalLocation(setting.target, [...path, "target"]) ?? facts.target ?? null;
  return {
    name: facts.name,
    ware: facts.ware ?? false,
    aliases,
    article,
    plural,
    weight,
    cost,
    level,
    start,
    target,
    points: setting.points ?? facts.points ?? 0,
    description: setting.description === undefined ? facts.description : entry?.description,
    presence: entry?.presence,
    traits: traitsOf(facts.name, setting, { door, ware: facts.ware ?? false }, path, names),
    line: entry ? names.line(path) : null,
  };
}
