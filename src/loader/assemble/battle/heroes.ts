import defaults from "../../../../data/defaults.json" with { type: "json" };
import type { HeroState } from "../../../engine/battle/battle-state.js";
import type { Figures } from "../../../engine/battle/figures.js";
import { CharacterCatalog } from "../../../engine/model/character-catalog.js";
import type { Party } from "../../../engine/world.js";
import type { Records } from "../../records.js";
import type { Settings } from "../../settings/schema.js";
import { entriesOf, handleOf, type Names } from "../names.js";

type HeroSetting = NonNullable<Settings["heroes"]>[string];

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
