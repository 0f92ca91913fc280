import type { Range } from "../dice.js";
import type { Game } from "../game.js";
import type { Enemy } from "../model/enemy.js";
import type { Hero } from "../model/hero.js";
import { Spell } from "../model/item.js";
import { formulasOf } from "./formulas.js";

// What blows will do if they land, from the same methods that deal them. No dice are thrown.

export function mean({ min, max }: Range): number {
  return (min + max) / 2;
}

/** What a hero's attack or spell deals to an enemy as it stands, or `later`, once it has stopped reeling. */
export function heroDamage(
  game: Game,
  hero: Hero,
  enemy: Enemy,
  spell: Spell | null = null,
  later = false,
): Range {
  const force = spell && hero.spellForce(spell);
  const { min, max } = force === null ? formulasOf(game.world).attackForce(hero) : { min: force, max: force };
  const modifiers = enemy
    .modifiers(spell?.element ?? "weapons")
    .filter((each) => !later || each !== "reeling");
  return { min: enemy.damageFrom(min, modifiers), max: enemy.damageFrom(max, modifiers) };
}

/** About the most that the heroes can deal to an enemy before its intent comes, with the gear and mana that they have. */
export function mostInTime(game: Game, enemy: Enemy): number {
  const growth = formulasOf(game.world).recovers ? 1 + game.world.figures.regain : 1;
  const most = (hero: Hero, mp: number, [later, ...rest]: readonly boolean[]): number => {
    if (later === undefined) return 0;
    const spells = hero.inventory
      .filter((item) => item instanceof Spell)
      .filter(({ mana, level }) => mana <= mp && level <= hero.record.level);
    const total = (spell: Spell | null): number =>
      heroDamage(game, hero, enemy, spell, later).max + most(hero, (mp - (spell?.mana ?? 0)) * growth, rest);
    return Math.max(...[null, ...spells].map(total));
  };
  const next = enemy.record.intent?.stage === "wind-up" ? [true] : [];
  return game.heroes
    .filter(({ standing }) => standing)
    .map((hero) =>
      hero.index < game.hero.index
        ? most(hero, hero.record.mp, next)
        : most(hero, hero.record.mp, [false, ...next]),
    )
    .reduce((sum, damage) => sum + damage, 0);
}

/** What one blow of an enemy's, of this power, deals to a hero. */
export function enemyDamage(game: Game, enemy: Enemy, hero: Hero, power = 1, defending = false): Range {
  const { enemyForce } = formulasOf(game.world);
  const { min, max } = enemy.record.damage;
  const modifiers = defending ? (["defended"] as const) : [];
  const dealt = (damage: number): number =>
    Math.min(enemy.mostDealt(hero, modifiers), hero.damageFrom(enemyForce(damage) * power, modifiers));
  return { min: dealt(min), max: dealt(max) };
}

/** The blow that an enemy has in store: this round's, or the one that it is winding up. */
export interface Threat {
  /** Null when the dice will pick whom it hits. */
  readonly targets: readonly Hero[] | null;
  readonly power: number;
  /** How many times it strikes. */
  readonly blows: number;
}

export function threatOf(game: Game, enemy: Enemy): Threat | null {
  const { ability, blows } = enemy;
  const { intent } = enemy.record;
  if (!enemy.standing || intent?.stage === "interrupted" || ability?.power === 0) return null;
  const { heroes } = game;
  const standing = heroes.filter((hero) => hero.standing);
  const power = ability?.power ?? 1;
  if (ability?.everyone) return { targets: standing, power: (power * blows) / heroes.length, blows: 1 };
  const target = standing.length === 1 ? standing[0] : standing.find(({ index }) => index === intent?.target);
  return { targets: target ? [target] : null, power, blows };
}

/** What would land on heroes who ran now. An enemy that is winding up, or has no blow this round, lets them go. */
export function partingThreats(game: Game): (Threat & { readonly enemy: Enemy })[] {
  const { partingBlow } = game.world.figures;
  return game.enemies.flatMap((enemy) => {
    const threat = partingBlow > 0 && enemy.record.intent?.stage !== "wind-up" && threatOf(game, enemy);
    return threat ? { ...threat, enemy, power: threat.power * partingBlow } : [];
  });
}

/** The HP that running now may cost the hero whose turn it is. */
export function runningCost(game: Game): Range {
  const { hero } = game;
  const cost = { min: 0, max: 0 };
  for (const { enemy, targets, power, blows } of partingThreats(game)) {
    if (targets?.every(({ index }) => index !== hero.index)) continue;
    const { min, max } = enemyDamage(game, enemy, hero, power);
    cost.min += targets ? min * blows : 0;
    cost.max += max * blows;
  }
  return cost;
}

/** "2-5", or "3". */
export function spanOf({ min, max }: Range): string {
  return min === max ? `${max}` : `${min}-${max}`;
}
