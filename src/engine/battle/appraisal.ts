import type { Range } from "../dice.js";
import type { Game } from "../game.js";
import { roamersAt } from "../handlers/encounters.js";
import { gainFrom } from "../handlers/gear.js";
import type { Hero } from "../model/hero.js";
import { Armor, type Item, Spell, Weapon } from "../model/item.js";
import type { EnemyKind } from "./enemy-kind.js";
import { formulasOf } from "./formulas.js";

/** One blow between a hero and a typical enemy, without an item and with it. */
export interface Appraisal {
  readonly blow: "dealt" | "taken";
  readonly now: Range;
  readonly then: Range;
}

/** The mean figures of the monsters that roam at the party's level, or else of all the enemies but the boss. */
function typicalEnemy({ world, state }: Game): { damage: Range; defence: number } {
  const level = Math.max(...state.heroes.map((hero) => hero.level));
  const roamers = roamersAt(world, level);
  const kinds =
    roamers.length > 0 ? roamers : [...world.enemies.values()].filter((kind) => kind !== world.boss);
  const mean = (figure: (kind: EnemyKind) => number): number =>
    kinds.reduce((sum, kind) => sum + figure(kind) * (roamers.length > 0 ? level / kind.level : 1), 0) /
    Math.max(1, kinds.length);
  return {
    damage: { min: mean(({ damage }) => damage.min), max: mean(({ damage }) => damage.max) },
    defence: mean(({ defence }) => defence),
  };
}

/** Null for an item that changes no blow. A spell is set beside the hero's attack. */
export function appraise(game: Game, hero: Hero, item: Item): Appraisal | null {
  const formulas = formulasOf(game.world);
  const enemy = typicalEnemy(game);
  const landed = ({ min, max }: Range, defence: number): Range => ({
    min: formulas.damage(min, defence),
    max: formulas.damage(max, defence),
  });
  if (item instanceof Armor) {
    const force = { min: formulas.enemyForce(enemy.damage.min), max: formulas.enemyForce(enemy.damage.max) };
    return {
      blow: "taken",
      now: landed(force, hero.defence),
      then: landed(force, hero.defence + gainFrom(hero, item)),
    };
  }
  const now = landed(formulas.attackForce(hero), enemy.defence);
  if (item instanceof Spell) {
    const force = hero.spellForce(item);
    return { blow: "dealt", now, then: landed({ min: force, max: force }, enemy.defence) };
  }
  if (!(item instanceof Weapon)) return null;
  const armed = { record: hero.record, weaponDamage: hero.weaponDamage + gainFrom(hero, item) };
  return { blow: "dealt", now, then: landed(formulas.attackForce(armed), enemy.defence) };
}
