import { enemyDamage, heroDamage, spanOf } from "../engine/battle/forecast.js";
import type { Game } from "../engine/game.js";
import type { Hero } from "../engine/model/hero.js";
import { type Item, Spell } from "../engine/model/item.js";
import { capitalised, listed } from "../engine/text.js";
import type { Party } from "../engine/world.js";
import { percent } from "./battle/words.js";
import { type Block, text } from "./blocks.js";
import { powerOf, tally } from "./words.js";

/** Three names of this length leave a table room for its other columns. */
const SHORT_NAME = 9;

/** For each name, a word that no other has: the first that is short, if any is. */
export function shortNames(named: readonly { readonly name: string }[]): string[] {
  const words = named.flatMap(({ name }) => name.split(" "));
  const isUnique = (word: string): boolean => words.indexOf(word) === words.lastIndexOf(word);
  return named.map(({ name }) => {
    const own = name.split(" ").filter(isUnique);
    return own.find(({ length }) => length <= SHORT_NAME) ?? own[0] ?? name;
  });
}

/** The heroes' names by class, short enough to share a screen with the story. */
export function rosterNames({ roster }: Party): Block[] {
  return [...new Set(roster.map(({ calling }) => calling))].map((calling) => {
    const names = roster.filter((hero) => hero.calling === calling).map(({ name }) => name);
    return text("things", `${calling ? `${capitalised(calling)}s` : "Heroes"}: ${names.join(", ")}`);
  });
}

/** The heroes' figures, and what they mean. */
export function rosterBlocks(party: Party): Block[] {
  return [
    text("notice", "Warriors grow most in Str and Agi, Paladins Str and Dex, Sorcerers Dex and Agi."),
    rosterTable(party),
    text("notice", "Str adds to attacks, Dex to spells, Agi to dodging. Any class can use any item."),
  ];
}

function rosterTable({ roster }: Party): Block {
  return {
    kind: "table",
    head: ["#", "Hero", "Class", "Level", "HP", "MP", "Str", "Dex", "Agi", "Gold"],
    rows: roster.map(({ name, calling, level, maxHp, mp, strength, dexterity, agility, gold }, at) =>
      [
        at + 1,
        name,
        capitalised(calling ?? "hero"),
        level,
        maxHp,
        mp,
        strength,
        dexterity,
        agility,
        gold,
      ].map(String),
    ),
  };
}

export function partyTable(game: Game, heroes = game.heroes): Block {
  return {
    kind: "table",
    head: ["Hero", "Level", "Exp", "HP", "MP", "Str", "Dex", "Agi", "Gold"],
    rows: heroes.map(({ record, nextLevelCost }) => {
      const { name, level, experience, hp, maxHp, mp, maxMp, strength, dexterity, agility, gold } = record;
      const gauges = [`${experience}/${nextLevelCost}`, `${hp}/${maxHp}`, `${mp}/${maxMp}`];
      return [name, level, ...gauges, strength, dexterity, agility, gold].map(String);
    }),
  };
}

/** Each different item once, with its count and what it does. */
function described(items: readonly Item[]): string {
  const entries = [...new Set(items)].map((item) => {
    const name = tally(items.filter((other) => other === item));
    return item.potent ? `${name} (${powerOf(item)})` : name;
  });
  return entries.join(", ");
}

/** What each hero of a party uses and carries. */
export function packs(game: Game): Block[] {
  return game.heroes.map(packOf);
}

export function packOf(hero: Hero): Block {
  const spare = hero.inventory;
  for (const item of hero.gear) spare.splice(spare.indexOf(item), 1);
  const spells = spare.filter((item) => item instanceof Spell);
  const carried = spare.filter((item) => !(item instanceof Spell));
  const { calling, defence } = hero.record;
  const facts = [
    `uses ${described(hero.gear) || "no gear"}`,
    ...(defence > 0 ? [`has ${defence} defence from potions`] : []),
    ...(spells.length > 0 ? [`knows ${described(spells)}`] : []),
    ...(carried.length > 0 ? [`carries ${described(carried)}`] : []),
  ];
  return text("things", `${hero.name}${calling ? ` the ${capitalised(calling)}` : ""} ${facts.join("; ")}.`);
}

/** Monsters come at the level of the highest hero, which is hard on one who is this far below it. */
const LEVEL_GAP = 3;

/** For a party that the player has just picked. */
export function levelWarning({ world, state }: Game): Block[] {
  if (!world.party || world.party.members || world.bestiary.length === 0) return [];
  const top = Math.max(...state.heroes.map(({ level }) => level));
  const low = state.heroes.filter(({ level }) => top - level >= LEVEL_GAP);
  if (low.length === 0) return [];
  const names = listed(low.map(({ name, level }) => `${name} (level ${level})`));
  return [
    text(
      "bad",
      `Monsters come at your highest level, ${top}, so ${names} will fall easily. Buy armour first.`,
    ),
  ];
}

/** The enemies as the hero whose turn it is would find them. */
export function enemyTable(game: Game): Block {
  const { hero } = game;
  return {
    kind: "table",
    head: ["#", "Enemy", "Level", "HP", "Its blow", "Your blow", "Dodge", "Breed"],
    rows: game.enemies.map((enemy) => {
      const { name, level, hp, maxHp } = enemy.record;
      const blows = [enemyDamage(game, enemy, hero), heroDamage(game, hero, enemy)].map(spanOf);
      return [
        enemy.index + 1,
        name,
        level,
        `${hp}/${maxHp}`,
        ...blows,
        percent(enemy.dodgeChance),
        enemy.trait ?? "-",
      ].map(String);
    }),
  };
}
