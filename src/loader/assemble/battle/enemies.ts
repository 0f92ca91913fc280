import defaults from "../../../../data/defaults.json" with { type: "json" };
import type { EnemyKind } from "../../../engine/battle/enemy-kind.js";
import type { Figures } from "../../../engine/battle/figures.js";
import { FIGURES } from "../../../engine/battle/figures.js";
import { CharacterCatalog } from "../../../engine/model/character-catalog.js";
import type { Effect } from "../../../engine/rules/effect.js";
import { capitalised } from "../../../engine/text.js";
import type { Records } from "../../records.js";
import type { Settings } from "../../settings/schema.js";
import { effectsOf } from "../conditions-and-effects.js";
import { append, change } from "../features.js";
import { entriesOf, type Names } from "../names.js";
import { tacticsOf } from "./tactics.js";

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
      ambush: _ambush,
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

export function figuresOf(settings: Settings): Figures {
  const given = Object.entries(settings.figures ?? {}).map(([key, value]) => [
    key.replace(/-./g, (joint) => joint.charAt(1).toUpperCase()),
    value,
  ]);
  return { ...FIGURES, ...Object.fromEntries(given) };
}

export function placeEnemies(settings: Settings, names: Names): void {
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
