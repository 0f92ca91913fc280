import defaults from "../../../../data/defaults.json" with { type: "json" };
import { placedByPlan } from "../../../engine/battle/enemy-kind.js";
import type { Item } from "../../../engine/model/item.js";
import type { Power } from "../../../engine/model/item-catalog.js";
import type { Location } from "../../../engine/model/location.js";
import type { World } from "../../../engine/world.js";
import type { Records } from "../../records.js";
import type { Path } from "../../settings/checked-yaml.js";
import type { Settings } from "../../settings/schema.js";
import type { ItemSetting } from "../../settings/thing-schema.js";
import { change } from "../features.js";
import type { Names } from "../names.js";
import { COMMON_MONSTER, type Foes, figuresOf, placeEnemies } from "./enemies.js";
import { makeFloorPlans } from "./floors.js";
import { makeHero, makeParty } from "./heroes.js";

export { makeEnemies } from "./enemies.js";

/** Heals any hero in full. */
const FULL = Number.MAX_SAFE_INTEGER;

export function powerOf(setting: ItemSetting, path: Path, names: Names): Power | null {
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

function addMarkets(settings: Settings, names: Names, hasWares: boolean): void {
  for (const [index, { at, stock }] of (settings.markets ?? []).entries()) {
    const location = names.location(at, ["markets", index, "at"]);
    if (!stock && !hasWares) {
      names.fail(
        ["markets", index],
        "This market has nothing to sell.",
        'Give it a "stock", or add the item tables.',
      );
    }
    const ids = stock?.flatMap((name, entry) => {
      const path = ["markets", index, "stock", entry];
      const namesakes = names.namesakes(name, path);
      const item = namesakes.find(({ startsIn }) => !startsIn) ?? namesakes[0];
      if (item?.cost === null)
        names.fail(path, `"${item.name}" has no price.`, 'Give it a "cost" under "items".');
      return item?.id ?? [];
    });
    if (location) change(location, { market: ids?.sort((a, b) => a - b) ?? "wares" });
  }
}

type BattleParts = Pick<
  World,
  | "kind"
  | "battle"
  | "figures"
  | "wilds"
  | "floorPlans"
  | "sounds"
  | "wares"
  | "trade"
  | "markets"
  | "hero"
  | "heroDamage"
  | "askName"
  | "party"
  | "enemies"
  | "lurkers"
  | "bestiary"
  | "boss"
>;

/** Heroes, enemies and markets. The rules come first, since an enemy that they bring in lurks nowhere. */
export function makeBattle(
  records: Records,
  settings: Settings,
  names: Names,
  { enemies, items, start }: { enemies: Foes; items: readonly Item[]; start: Location | null },
): BattleParts {
  const figures = figuresOf(settings);
  const { bestiary, written, arm } = enemies;
  const wares = items.filter(({ ware }) => ware);
  arm();
  placeEnemies(settings, names);
  addMarkets(settings, names, wares.length > 0);
  const party = makeParty(records, settings, figures, names);
  const kind = start ? "quest" : party ? "party" : "dungeon";
  const boss = settings.boss === undefined ? null : names.enemy(settings.boss, ["boss"]);
  if (boss && start)
    names.fail(
      ["boss"],
      "A numbered map has no finish for a boss to guard.",
      'Give the enemy an "at" instead.',
    );
  const floorPlans = makeFloorPlans(records, settings, names);
  const placed = new Set([boss, ...names.summoned, ...placedByPlan({ enemies: names.enemies, floorPlans })]);
  const lurkers = start ? [] : written.filter((enemy) => !placed.has(enemy));
  // Every m of a drawn floor has its enemy.
  const drawn = floorPlans.length > 0 && records.maps.length === 0;
  if (!start && !drawn && lurkers.length + bestiary.length === 0) {
    const common = {
      ...COMMON_MONSTER,
      id: names.enemies.has(COMMON_MONSTER.id) ? "common monster" : COMMON_MONSTER.id,
    };
    lurkers.push(common);
    names.enemies.set(common.id, common);
  }

  const hero = settings.hero ?? {};
  return {
    kind,
    battle: settings.battle ?? (party ? "party" : "duel"),
    figures,
    wilds: { ...defaults.wilds, ...settings.map } as World["wilds"],
    floorPlans,
    sounds: settings.sounds ?? {},
    wares,
    trade: items.some(({ cost }) => cost !== null),
    markets: [...new Set((settings.markets ?? []).flatMap(({ at }) => names.locationsCalled(at)))],
    hero: makeHero(
      hero.name ?? defaults.hero.name,
      hero.level ? hero : { hp: defaults.hero.hp, ...hero },
      figures,
    ),
    heroDamage: hero.damage ?? defaults.hero.damage,
    askName: hero["ask-name"] ?? kind === "dungeon",
    party,
    enemies: names.enemies,
    lurkers,
    bestiary: bestiary.filter((monster) => monster !== boss),
    boss,
  };
}
