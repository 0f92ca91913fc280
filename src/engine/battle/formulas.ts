import type { Range } from "../dice.js";
import type { Hero } from "../model/hero.js";
import type { Spell } from "../model/item.js";
import { remembered } from "../remembered.js";
import type { World } from "../world.js";
import type { EnemyState } from "./battle-state.js";

export interface Reward {
  readonly gold: number;
  readonly experience: number;
}

/** All that differs between a duel and a party battle. A force is damage before defence. */
export interface Formulas {
  /** Heroes regain a little after each round, and everything after a win. */
  readonly recovers: boolean;
  readonly runChance: number;
  attackForce(hero: Pick<Hero, "record" | "weaponDamage">): Range;
  spellForce(hero: Hero, spell: Spell): number;
  enemyForce(damage: number): number;
  damage(force: number, defence: number): number;
  heroDodge(agility: number): number;
  enemyDodge(dodge: number): number;
  /** For each hero, besides what the enemies carry. */
  reward(beaten: readonly Pick<EnemyState, "level">[]): Reward;
}

function duel({ heroDamage, figures }: World): Formulas {
  return {
    recovers: false,
    runChance: 1,
    attackForce({ weaponDamage, record }) {
      const bonus = weaponDamage + Math.floor((record.level - 1) * figures.levelDamage);
      return { min: heroDamage.min + bonus, max: heroDamage.max + bonus };
    },
    spellForce: (_, spell) => spell.damage,
    enemyForce: (damage) => damage,
    damage: (force, defence) => Math.max(Math.min(1, Math.ceil(force)), Math.round(force - defence)),
    heroDodge: () => 0,
    enemyDodge: () => 0,
    reward: () => ({ gold: 0, experience: 0 }),
  };
}

function party({ figures }: World): Formulas {
  return {
    recovers: true,
    runChance: figures.run,
    attackForce({ weaponDamage, record }) {
      const force = (record.strength + weaponDamage) * figures.attack;
      return { min: force, max: force };
    },
    spellForce: ({ record }, spell) =>
      spell.damage * (1 + record.dexterity / figures.spellDexterity) * figures.spell,
    enemyForce: (damage) => damage * figures.monsterAttack,
    damage: (force, defence) => Math.max(1, Math.round((force * figures.soak) / (figures.soak + defence))),
    heroDodge: (agility) => Math.min(figures.dodgeCap, agility * figures.heroDodge),
    enemyDodge: (dodge) => Math.min(figures.dodgeCap, dodge * figures.monsterDodge),
    reward: (beaten) => ({
      gold: Math.round(figures.gold * beaten.reduce((highest, { level }) => Math.max(highest, level), 0)),
      experience: Math.round(figures.experience * beaten.length),
    }),
  };
}

export const formulasOf: (world: World) => Formulas = remembered((world) =>
  ({ duel, party })[world.battle](world),
);
