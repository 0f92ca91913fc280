import type { Command } from "../commands/command.js";
import type { Game } from "../game.js";
import { whyNotCast } from "../handlers/combat.js";
import { whyNotDrink } from "../handlers/gear.js";
import type { Enemy } from "../model/enemy.js";
import { scaled } from "../model/entity.js";
import type { Hero } from "../model/hero.js";
import { Potion, Spell } from "../model/item.js";
import { heroDamage, mostInTime } from "./forecast.js";
import { formulasOf } from "./formulas.js";

/** A hero thinks of a potion when this many of the hardest blows would fell them. */
const DANGER = 2;

/** After this many rounds no bot defends, so that every battle ends. */
export const PATIENCE = 100;

/** What `fight` does with a turn. It aims well and waits out a counter, but never defends against a blow. */
export function bestMove(game: Game): Command {
  const move = offence(game);
  const countered = move.verb === "attack" && game.enemies[move.enemy]?.stance?.counter;
  const waits = countered && !surelyFells(game, move) && (game.state.battle?.round ?? 0) <= PATIENCE;
  return waits ? { verb: "defend" } : move;
}

/** Whether a move fells its target under any dice. */
export function surelyFells(game: Game, move: Command): boolean {
  if (move.verb !== "attack" && move.verb !== "cast") return false;
  const enemy = game.enemies[move.enemy] as Enemy;
  const spell = move.verb === "cast" ? move.spell : null;
  return enemy.dodgeChance === 0 && heroDamage(game, game.hero, enemy, spell).min >= enemy.hp;
}

/** In a duel it is always an attack, so that one script serves under any dice. */
function offence(game: Game): Command {
  const { world } = game;
  const standing = game.enemies.filter((enemy) => enemy.standing);
  const harmless = standing.filter(({ stance }) => !stance?.counter);
  const linchpins = harmless.filter(({ kind }) => kind.linchpin);
  const stoppable = harmless.filter((enemy) => canStop(game, enemy));
  const targets = [stoppable, linchpins, harmless].find(({ length }) => length > 0) ?? standing;
  if (!formulasOf(world).recovers) return { verb: "attack", enemy: (targets[0] as Enemy).index };

  const { hero } = game;
  const { soak } = world.figures;
  /** The force that fells it. */
  const toughness = (enemy: Enemy): number => (enemy.hp * (soak + enemy.defence)) / soak;
  // The enemy whose fall saves the most harm for the least work.
  const urgency = (enemy: Enemy): number =>
    (enemy.record.damage.max * (1 - enemy.dodgeChance)) / toughness(enemy);
  const target = targets.reduce((best, enemy) => (urgency(enemy) > urgency(best) ? enemy : best));

  const { inventory } = hero;
  const might = hero.might * effectOn(game, target, null);
  let force = might;
  let spell: Spell | undefined;
  // Mana is kept when an attack is enough.
  for (const item of might < toughness(target) ? inventory : []) {
    if (!(item instanceof Spell) || whyNotCast(game, item)) continue;
    const felt = hero.spellForce(item) * effectOn(game, target, item);
    if (felt > force) [spell, force] = [item, felt];
  }

  const ends = standing.length === 1 && force >= toughness(target);
  const potion = ends ? undefined : remedy(game, hero, standing);
  if (potion) return { verb: "drink", item: potion, hero: hero.index };
  return spell ? { verb: "cast", spell, enemy: target.index } : { verb: "attack", enemy: target.index };
}

/** What weakness, resistance, a guard or an opening makes of a blow. It is 1 in a plain battle. */
function effectOn({ world }: Game, enemy: Enemy, spell: Spell | null): number {
  return scaled(world, 1, enemy.modifiers(spell?.element ?? "weapons"));
}

/** Whether the heroes' best blows could stop its intent in time. */
export function canStop(game: Game, enemy: Enemy): boolean {
  return enemy.toInterrupt !== null && mostInTime(game, enemy) >= Math.min(enemy.toInterrupt, enemy.hp);
}

/** For a hero in danger, a potion that heals more than the turn spent on it would let in. */
function remedy(game: Game, hero: Hero, enemies: readonly Enemy[]): Potion | undefined {
  const wound = hero.maxHp - hero.hp;
  if (wound === 0) return undefined;
  const { soak, monsterAttack } = game.world.figures;
  const hardest = Math.max(...enemies.map(({ record }) => record.damage.max));
  const blow = (hardest * monsterAttack * soak) / (soak + hero.defence);
  if (hero.hp > blow * DANGER) return undefined;
  const healed = (potion: Potion): number => Math.min(wound, potion.amount);
  return hero.inventory
    .filter((item): item is Potion => item instanceof Potion && item.attributes.includes("health"))
    .filter((potion) => healed(potion) > blow && !whyNotDrink(game, hero, potion))
    .sort((a, b) => healed(b) - healed(a) || a.amount - b.amount)[0];
}

/** Whether any enemy here has more to it than trading blows. */
export function isTactical({ enemies }: Game): boolean {
  return enemies.some(({ standing, ability, kind }) => standing && (ability || kind.weak || kind.resists));
}
