import defaults from "../../../data/defaults.json" with { type: "json" };
import { FIGURES, type Figures } from "../../engine/battle/figures.js";
import { Lexicon } from "../../engine/phrase.js";
import type { World } from "../../engine/world.js";
import type { Records } from "../records.js";
import type { Settings } from "../settings/schema.js";
import { COMMON_MONSTER, makeEnemies, makeHero, makeParty } from "./cast.js";
import { furnish, settlePeople } from "./furnish.js";
import { layGround } from "./ground.js";
import { makeItems } from "./items.js";
import type { Names } from "./names.js";
import { type CueKeys, Rulebook } from "./rules.js";
import { tellStory } from "./story.js";

/** Joins what the files say into a world. Mistakes are left in `names.problems`. */
export function assemble(
  records: Records,
  settings: Settings,
  names: Names,
  untitled: string,
  cues: Map<string, CueKeys>,
): World {
  const figures = figuresOf(settings);
  const { floors, locations, start } = layGround(records, settings, names);
  const { items, describe } = makeItems(records, settings, names);
  const { bestiary, written, arm } = makeEnemies(records, settings, figures, names);
  const story = tellStory(settings, names);
  describe();
  arm();

  const wares = items.filter(({ ware }) => ware);
  const scenery = furnish(settings, names, wares.length > 0);
  const residents = settlePeople(settings, names);
  const hasPhrases = settings.rules || settings.people || settings.exits;
  const lexicon = new Lexicon(
    hasPhrases ? [...items, ...residents.map(({ person }) => person), ...scenery] : [],
  );
  const rulebook = new Rulebook(names, lexicon, cues);
  rulebook.addRules(settings);
  for (const resident of residents) rulebook.addTalk(resident);
  rulebook.addExits(settings);

  const party = makeParty(records, settings, figures, names);
  const kind = start ? "quest" : party ? "party" : "dungeon";
  const boss = settings.boss === undefined ? null : names.enemy(settings.boss, ["boss"]);
  if (boss && start)
    names.fail(
      ["boss"],
      "A numbered map has no finish for a boss to guard.",
      'Give the enemy an "at" instead.',
    );
  const lurkers = start ? [] : written.filter((enemy) => enemy !== boss && !names.summoned.has(enemy));
  if (!start && lurkers.length + bestiary.length === 0) {
    const common = {
      ...COMMON_MONSTER,
      id: names.enemies.has(COMMON_MONSTER.id) ? "common monster" : COMMON_MONSTER.id,
    };
    lurkers.push(common);
    names.enemies.set(common.id, common);
  }

  const goal = settings.goal
    ? [...new Set(settings.goal.flatMap((name, index) => names.namesakes(name, ["goal", index])))]
    : items.filter((item) => item.start?.onMap && item.target && item.start !== item.target);
  const hero = settings.hero ?? {};
  const { rules, rulesByKey, roamingRules, timers } = rulebook;

  return {
    kind,
    title: settings.title ?? (kind === "party" ? defaults.partyTitle : untitled),
    intro: settings.intro ?? null,
    outro: settings.outro ?? null,
    keys: settings.keys ?? (kind === "party" ? "wasd" : "compass"),
    battle: settings.battle ?? (party ? "party" : "duel"),
    figures,
    floors,
    wilds: { ...defaults.wilds, ...settings.map } as World["wilds"],
    fog: settings.fog ?? kind !== "party",
    locations,
    locationsById: names.locations,
    start,
    blockedText: records.blockedText,
    items,
    wares,
    trade: items.some(({ cost }) => cost !== null),
    goal,
    goalSites: new Set(goal.flatMap(({ target }) => target ?? [])),
    moves: settings.moves ?? null,
    carry: settings.carry ?? null,
    par: settings.par ?? null,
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
    rules,
    rulesByKey,
    roamingRules,
    timers,
    lexicon,
    ...story,
  };
}

function figuresOf(settings: Settings): Figures {
  const given = Object.entries(settings.figures ?? {}).map(([key, value]) => [
    key.replace(/-./g, (joint) => joint.charAt(1).toUpperCase()),
    value,
  ]);
  return { ...FIGURES, ...Object.fromEntries(given) };
}
