import defaults from "../../../data/defaults.json" with { type: "json" };
import type { Figures } from "../../engine/battle/figures.js";
import { CharacterCatalog } from "../../engine/model/character-catalog.js";
import type { Effect } from "../../engine/rules/rule.js";
import type { HeroState } from "../../engine/state.js";
import { capitalised } from "../../engine/text.js";
import type { EnemyKind, Party } from "../../engine/world.js";
import type { Records } from "../records.js";
import type { Settings } from "../settings/schema.js";
import { effectsOf } from "./logic.js";
import { entriesOf, handleOf, type Names } from "./names.js";

type HeroSetting = NonNullable<Settings["heroes"]>[string];

/** What an `m` holds when the world names no monsters, and the figures that an enemy leaves out. */
export const COMMON_MONSTER: EnemyKind = {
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

export function makeHero(name: string, setting: HeroSetting, figures: Figures): HeroState {
  const { skill } = defaults.hero;
  const { level = 1, mp = 0, strength = skill, dexterity = skill, agility = skill, gold = 0, hp } = setting;
  const row = { name, calling: setting.class ?? null, level, mp, strength, dexterity, agility, gold };
  return CharacterCatalog.recruit(row, figures, hp);
}

export function makeParty(
  records: Records,
  settings: Settings,
  figures: Figures,
  names: Names,
): Party | null {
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

export function makeEnemies(records: Records, settings: Settings, figures: Figures, names: Names): Foes {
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
    const { at: _at, monster: _monster, then: _then, names: given, ...figuresGiven } = setting;
    const levelHp = setting.level && Math.round(setting.level * figures.monsterHp);
    const then: Effect[] = [];
    const kind = {
      ...(base ?? COMMON_MONSTER),
      ...(levelHp ? { hp: { min: levelHp, max: levelHp } } : {}),
      ...figuresGiven,
      id,
      names: given?.length ? given : (base?.names ?? [capitalised(id.replace(/[-_]/g, " "))]),
      then,
    } as EnemyKind;
    return { kind, arm: () => then.push(...effectsOf(names, setting.then, [...path, "then"])) };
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
