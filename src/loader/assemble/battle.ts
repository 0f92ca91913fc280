import defaults from "../../../data/defaults.json" with { type: "json" };
import type { HeroState } from "../../engine/battle/battle-state.js";
import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import { placedByPlan } from "../../engine/battle/enemy-kind.js";
import type { Figures } from "../../engine/battle/figures.js";
import { FIGURES } from "../../engine/battle/figures.js";
import { CharacterCatalog } from "../../engine/model/character-catalog.js";
import type { Item } from "../../engine/model/item.js";
import type { Power } from "../../engine/model/item-catalog.js";
import type { Location } from "../../engine/model/location.js";
import type { Effect } from "../../engine/rules/effect.js";
import { capitalised } from "../../engine/text.js";
import type { Party, World } from "../../engine/world.js";
import type { Records } from "../records.js";
import type { Settings } from "../settings/schema.js";
import type { Path } from "../settings/sheet.js";
import type { ItemSetting } from "../settings/thing-schema.js";
import { makeFloorPlans } from "./battle-floors.js";
import { tacticsOf } from "./battle-tactics.js";
import { effectsOf } from "./conditions-and-effects.js";
import { append, change } from "./features.js";
import { entriesOf, handleOf, type Names } from "./names.js";

type HeroSetting = NonNullable<Settings["heroes"]>[string];

/** What an `m` holds when the world names no monsters, and the figures that an enemy leaves out. */
const COMMON_MONSTER: EnemyKind = {
  id: "monster",
  ...defaults.monster,
  breed: null,
  level: 1,
  defence: 0,
  dodge: 0,
  gold: 0,
  description: null,
  intro: null,
  say: null,
  then: [],
};

function makeHero(name: string, setting: HeroSetting, figures: Figures): HeroState {
  const { skill } = defaults.hero;
  const { level = 1, mp = 0, strength = skill, dexterity = skill, agility = skill, gold = 0, hp } = setting;
  const row = { name, calling: setting.class ?? null, level, mp, strength, dexterity, agility, gold };
  return CharacterCatalog.recruit(row, figures, hp);
}

function makeParty(records: Records, settings: Settings, figures: Figures, names: Names): Party | null {
  const everyone = [
    ...records.heroes.map((row) => CharacterCatalog.recruit(row, figures)),
    ...entriesOf(settings.heroes, []).map(([name, setting]) => makeHero(name, setting, figures)),
  ];
  const byName = new Map(everyone.map((hero) => [handleOf(hero.name), hero]));
  const roster = [...byName.values()];
  if (roster.length === 0) {
    if (!settings.party) return null;
    return names.fail(
      ["party"],
      "There are no heroes to make a party of.",
      'Add some under "heroes", or add the hero tables.',
    );
  }
  const known = roster.map(({ name }) => name);
  const members = settings.party?.members?.flatMap(
    (name, at) =>
      byName.get(handleOf(name)) ??
      names.unknown(["party", "members", at], "hero", name, known, 'A new one goes under "heroes".') ??
      [],
  );
  const most = Math.min(roster.length, settings.party?.size ?? defaults.partySize);
  return { roster, most, members: members?.length ? [...new Set(members)] : null };
}

export interface Foes {
  /** The tables' monsters, less those that an entry of world.yaml is made from. */
  readonly bestiary: readonly EnemyKind[];
  /** The entries of world.yaml. */
  readonly written: readonly EnemyKind[];
  /** Effects can name any enemy or ending, so they are filled in once those all exist. */
  arm(): void;
}

export function makeEnemies(records: Records, settings: Settings, names: Names): Foes {
  const figures = figuresOf(settings);
  const bestiary = new Set<EnemyKind>();
  for (const row of records.monsters) {
    const kind = CharacterCatalog.monster(row, figures);
    const id = names.enemies.has(kind.id)
      ? `${kind.id} (${row.breed}, level ${row.level}, line ${row.line})`
      : kind.id;
    const unique = { ...kind, id };
    names.enemies.set(id, unique);
    bestiary.add(unique);
  }

  const entries = entriesOf(settings.enemies, ["enemies"]).map(([id, setting, path]) => {
    const base =
      setting.monster === undefined
        ? names.enemies.get(id)
        : names.enemy(setting.monster, [...path, "monster"]);
    if (base) bestiary.delete(base);
    const {
      at: _at,
      monster: _monster,
      then: _then,
      abilities: _abilities,
      escort: _escort,
      hunt: _hunt,
      names: listed,
      ...figuresGiven
    } = setting;
    const looks =
      listed && !Array.isArray(listed)
        ? new Map(
            entriesOf(listed, [...path, "names"]).map(([name, look, at]) => [name, names.text(look, at)]),
          )
        : undefined;
    const given = Array.isArray(listed) ? listed : [...(looks?.keys() ?? [])];
    for (const key of ["description", "intro", "say", "sound"] as const)
      names.text(setting[key], [...path, key]);
    const levelHp = setting.level && Math.round(setting.level * figures.monsterHp);
    const then: Effect[] = [];
    const kind = {
      ...(base ?? COMMON_MONSTER),
      ...(levelHp ? { hp: { min: levelHp, max: levelHp } } : {}),
      ...figuresGiven,
      id,
      looks,
      names: given?.length ? given : (base?.names ?? [capitalised(id.replace(/[-_]/g, " "))]),
      then,
    } as EnemyKind;
    const arm = (): void => {
      then.push(...effectsOf(names, setting.then, [...path, "then"]));
      Object.assign(kind, tacticsOf(setting, path, names));
    };
    return { kind, arm };
  });
  for (const { kind } of entries) {
    const replaced = names.enemies.get(kind.id);
    if (replaced) bestiary.delete(replaced);
    names.enemies.set(kind.id, kind);
  }

  const arm = (): void => {
    for (const entry of entries) entry.arm();
  };
  return { bestiary: [...bestiary], written: entries.map(({ kind }) => kind), arm };
}

function figuresOf(settings: Settings): Figures {
  const given = Object.entries(settings.figures ?? {}).map(([key, value]) => [
    key.replace(/-./g, (joint) => joint.charAt(1).toUpperCase()),
    value,
  ]);
  return { ...FIGURES, ...Object.fromEntries(given) };
}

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

function placeEnemies(settings: Settings, names: Names): void {
  for (const [id, { at = [] }, path] of entriesOf(settings.enemies, ["enemies"])) {
    const kind = names.enemies.get(id);
    for (const location of new Set(at.map((place) => names.location(place, [...path, "at"]))))
      if (location && kind) append(location, "enemies", kind);
  }
  for (const [index, id] of (settings.wild ?? []).entries()) {
    const location = names.location(id, ["wild", index]);
    if (location) change(location, { wild: true });
  }
}
