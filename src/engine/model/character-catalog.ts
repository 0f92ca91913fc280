import type { HeroState } from "../battle/battle-state.js";
import type { Breed, EnemyKind } from "../battle/enemy-kind.js";
import type { Figures } from "../battle/figures.js";
import type { Game } from "../game.js";
import { Dragon, Enemy, Exoskeleton, Spirit } from "./enemy.js";
import { Hero, Paladin, Sorcerer, Warrior } from "./hero.js";

const CALLINGS = { warrior: Warrior, paladin: Paladin, sorcerer: Sorcerer };
const BREEDS = { dragon: Dragon, exoskeleton: Exoskeleton, spirit: Spirit };

type HeroRow = Pick<
  HeroState,
  "name" | "calling" | "level" | "mp" | "strength" | "dexterity" | "agility" | "gold"
>;
type MonsterRow = {
  name: string;
  breed: Breed;
  level: number;
  damage: number;
  defence: number;
  dodge: number;
};

/** Turns the tables' rows into records, and records into heroes and enemies of the right class. */
export const CharacterCatalog = {
  recruit(
    row: HeroRow,
    figures: Figures,
    hp = Math.max(1, Math.round(row.level * figures.heroHp)),
  ): HeroState {
    const { name, calling, level, mp, strength, dexterity, agility, gold } = row;
    const skills = { strength, dexterity, agility, defence: 0 };
    return {
      name,
      calling,
      level,
      experience: 0,
      hp,
      maxHp: hp,
      mp,
      maxMp: mp,
      ...skills,
      gold,
      pack: [],
      gear: [],
    };
  },

  monster({ name, breed, level, damage, defence, dodge }: MonsterRow, figures: Figures): EnemyKind {
    const hp = Math.max(1, Math.round(level * figures.monsterHp));
    const ranges = { hp: { min: hp, max: hp }, damage: { min: damage, max: damage } };
    const texts = { description: null, intro: null, say: null };
    return { id: name, names: [name], breed, level, ...ranges, defence, dodge, gold: 0, ...texts, then: [] };
  },

  hero(game: Game, index: number): Hero {
    const calling = game.state.heroes[index]?.calling;
    return new (calling ? CALLINGS[calling] : Hero)(game, index);
  },

  enemies(game: Game): Enemy[] {
    return (game.state.battle?.enemies ?? []).map(({ kind }, index) => enemyOf(game, kind, index));
  },
};

/** An enemy of its breed's class. */
function enemyOf(game: Game, kind: string, index: number): Enemy {
  const breed = game.world.enemies.get(kind)?.breed;
  return new (breed ? BREEDS[breed] : Enemy)(game, index);
}
