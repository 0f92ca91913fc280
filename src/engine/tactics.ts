import type { Command } from "./command.js";
import type { Game } from "./game.js";
import { whyNotCast } from "./handlers/combat.js";
import { whyNotDrink } from "./handlers/gear.js";
import type { Enemy } from "./model/enemy.js";
import { Potion, Spell } from "./model/item.js";

/** The share of full HP below which a hero thinks of a potion. */
const DANGER = 0.35;

/** What `fight` does with a turn. In a duel that is always to attack, so that one script serves under any dice. */
export function bestMove(game: Game): Command {
  const { hero, world } = game;
  const standing = game.enemies.filter((enemy) => enemy.standing);
  if (world.battle === "duel") return { verb: "attack", enemy: (standing[0] as Enemy).index };

  const { soak, monsterAttack } = world.figures;
  const toughness = (enemy: Enemy): number => (enemy.hp * (soak + enemy.defence)) / soak;
  // The enemy whose fall saves the most harm for the least work.
  const urgency = (enemy: Enemy): number =>
    (enemy.record.damage.max * (1 - enemy.dodgeChance)) / toughness(enemy);
  const target = standing.reduce((best, enemy) => (urgency(enemy) > urgency(best) ? enemy : best));

  const [spell] = hero.inventory
    .filter((item): item is Spell => item instanceof Spell && !whyNotCast(game, item))
    .filter((item) => hero.spellForce(item) > hero.might && hero.might < toughness(target))
    .sort((a, b) => b.damage - a.damage);
  const force = spell ? hero.spellForce(spell) : hero.might;

  if (hero.hp < hero.maxHp * DANGER && (standing.length > 1 || force < toughness(target))) {
    const blow = (target.record.damage.max * monsterAttack * soak) / (soak + hero.defence);
    const [potion] = hero.inventory
      .filter((item): item is Potion => item instanceof Potion && !whyNotDrink(game, hero, item))
      .filter((item) => item.attributes.includes("health") && item.amount > blow)
      .sort((a, b) => b.amount - a.amount);
    if (potion) return { verb: "drink", item: potion, hero: hero.index };
  }
  return spell ? { verb: "cast", spell, enemy: target.index } : { verb: "attack", enemy: target.index };
}
