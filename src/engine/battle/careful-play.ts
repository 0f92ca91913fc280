import type { Command } from "../commands/command.js";
import type { Range } from "../dice.js";
import type { Game } from "../game.js";
import { canDefend, whyNotCast } from "../handlers/combat.js";
import { whyNotDrink } from "../handlers/gear.js";
import type { Enemy } from "../model/enemy.js";
import type { Hero } from "../model/hero.js";
import { Potion, Spell } from "../model/item.js";
import { chanceToFall, Danger, sum } from "./danger.js";
import { enemyDamage, heroDamage, mean } from "./forecast.js";
import { formulasOf } from "./formulas.js";
import { bestMove, isTactical, PATIENCE } from "./tactics.js";

export type Reason =
  "plain" | "finish" | "interrupt" | "opening" | "weakness" | "parry" | "wait" | "heal" | "mana";

export interface Move {
  readonly command: Command;
  readonly reason: Reason;
  /** The enemy that the reason is about. */
  readonly enemy: Enemy | null;
  /** Roughly, the chance that the hero falls this round all the same. */
  readonly risk: number;
}

interface Weighed extends Move {
  /** In the party's HP. */
  readonly worth: number;
}

/** The turn of a player who reads the intents. It weighs only what the screen shows, and throws no dice. */
export function carefulMove(game: Game): Move {
  if (!isTactical(game) && formulasOf(game.world).recovers) {
    const command = bestMove(game);
    const enemy = "enemy" in command ? (game.enemies[command.enemy] ?? null) : null;
    return { command, reason: enemy ? "plain" : "heal", enemy, risk: 0 };
  }
  return new Weighing(game).moves().reduce((best, move) => (move.worth > best.worth ? move : best));
}

function chanceOfAtLeast({ min, max }: Range, needed: number): number {
  return Math.max(0, Math.min(1, (max - needed + 1) / (max - min + 1)));
}

class Weighing {
  private readonly danger: Danger;
  private readonly hero: Hero;
  /** Whether HP and mana come back after the battle. */
  private readonly recovers: boolean;

  constructor(private readonly game: Game) {
    this.danger = new Danger(game);
    this.hero = game.hero;
    this.recovers = formulasOf(game.world).recovers;
  }

  moves(): Weighed[] {
    const { game, hero, danger } = this;
    const items = [...new Set(hero.inventory)];
    const spells = items.filter((item): item is Spell => item instanceof Spell && !whyNotCast(game, item));
    const potions = items.filter((item) => item instanceof Potion);
    return [
      ...danger.enemies.flatMap((enemy) => [null, ...spells].map((spell) => this.strike(enemy, spell))),
      ...(canDefend(game) && (game.state.battle?.round ?? 0) <= PATIENCE ? [this.defend()] : []),
      ...potions.flatMap((potion) => danger.heroes.flatMap((drinker) => this.drink(potion, drinker))),
    ];
  }

  /** What it costs that a hero falls. The last one's fall is the end. */
  private fall({ maxHp }: Hero): number {
    return maxHp * (this.danger.heroes.length > 1 ? 1.5 : 5);
  }

  private risk(hero: Hero, hp = hero.hp, defending = hero.defending, stopped: Enemy | null = null): number {
    return hp <= 0 ? 1 : chanceToFall(this.danger.incoming(hero, defending, stopped), hp);
  }

  private strike(enemy: Enemy, spell: Spell | null): Weighed {
    const { game, hero, danger } = this;
    const damage = heroDamage(game, hero, enemy, spell);
    const hits = 1 - enemy.dodgeChance;
    const needed = Math.min(enemy.hp, enemy.toInterrupt ?? enemy.hp);
    const stops = hits * chanceOfAtLeast(damage, needed);
    const kills = hits * chanceOfAtLeast(damage, enemy.hp);
    // A blow that the rest of the party can follow up earns its share of what is at stake.
    const shared = mean(damage) + danger.support(hero, enemy) >= needed;
    const credit = Math.max(stops, shared ? hits * Math.min(0.8, mean(damage) / needed) : 0);
    const counter = spell ? 0 : (enemy.stance?.counter ?? 0);
    const answer = counter > 0 ? mean(enemyDamage(game, enemy, hero, counter)) * (1 - kills) : 0;
    const risk =
      stops * this.risk(hero, hero.hp, false, enemy) + (1 - stops) * this.risk(hero, hero.hp - answer);
    const gain = hits * danger.progress(enemy, mean(damage)) + credit * danger.stake(enemy);
    const modifiers = enemy.modifiers(spell?.element ?? "weapons");
    const reasons: [Reason, boolean][] = [
      ["finish", kills >= 0.5],
      ["interrupt", credit > 0 && needed < enemy.hp],
      ["opening", modifiers.includes("reeling")],
      ["weakness", modifiers.includes("weak")],
    ];
    return {
      command: spell ? { verb: "cast", spell, enemy: enemy.index } : { verb: "attack", enemy: enemy.index },
      reason: reasons.find(([, applies]) => applies)?.[0] ?? "plain",
      enemy,
      risk,
      worth: gain - answer - risk * this.fall(hero) - (spell ? this.manaCost(spell) : 0),
    };
  }

  /** Mana that never comes back is kept for where it does most good, until the boss. */
  private manaCost({ mana }: Spell): number {
    const { game, hero, danger } = this;
    const boss = danger.enemies.find(({ kind }) => kind === game.world.boss);
    const reserve = boss?.kind.abilities?.some(({ interrupt }) => interrupt) ? 2 * mana : 0;
    const free = this.recovers || (boss && hero.record.mp - mana >= reserve);
    const share = mana / Math.max(1, hero.record.maxMp);
    return share * (free ? danger.perRound / danger.heroes.length : hero.maxHp / 2);
  }

  private defend(): Weighed {
    const { hero, danger } = this;
    const open = danger.incoming(hero, false).likely;
    const parried = danger.enemies.find(
      (enemy) =>
        typeof enemy.stance?.windUp === "string" &&
        !enemy.stance.pierces &&
        danger.harm(enemy, hero, false).worst > 0,
    );
    const sharers = parried && !parried.stance?.everyone && parried.blows === 1 ? 1 : danger.heroes.length;
    const opening = parried ? danger.progress(parried, danger.pace(parried)) / sharers : 0;
    // Defending against an ordinary round only puts off a fall, unless others fight on meanwhile.
    const helps = open > danger.perRound * 1.2 || danger.heroes.some((ally) => ally.hp > hero.hp);
    const risk = this.risk(hero, hero.hp, helps);
    const heaviest = danger.enemies.find(
      (enemy) => enemy.stance && danger.harm(enemy, hero, false).worst > 0,
    );
    const guard = danger.enemies.find(({ stance }) => stance?.guard || stance?.counter);
    const saved = open - danger.incoming(hero, true).likely;
    return {
      command: { verb: "defend" },
      reason: saved > 0 ? "parry" : "wait",
      enemy: (saved > 0 ? (parried ?? heaviest) : guard) ?? null,
      risk,
      worth: saved * (helps ? 1 : 0.5) + opening - risk * this.fall(hero),
    };
  }

  private drink(potion: Potion, drinker: Hero): Weighed[] {
    const { game, hero, danger } = this;
    if (whyNotDrink(game, hero, potion, drinker)) return [];
    const own = drinker.index === hero.index;
    const { maxHp, hp, mp, maxMp } = drinker.record;
    const heals = potion.attributes.includes("health");
    const healed = heals ? Math.min(potion.amount, maxHp - hp) : 0;
    const cured = heals && drinker.poison ? drinker.poison.damage * drinker.poison.rounds : 0;
    const cheapest = Math.min(
      ...drinker.inventory.map((item) => (item instanceof Spell ? item.mana : maxMp + 1)),
    );
    const boss = danger.enemies.some(({ kind }) => kind === game.world.boss);
    const refills = boss && potion.attributes.includes("mana") && mp < cheapest && cheapest <= maxMp;
    if (healed + cured === 0 && !refills) return [];
    const after = this.risk(drinker, hp + healed);
    const risk = own ? after : this.risk(hero);
    const rescue = own ? 0 : (this.risk(drinker) - after) * this.fall(drinker);
    // It could be drunk later, so it is worth a turn only as far as the HP may be needed in this battle.
    const roundsLeft = sum(danger.enemies.map((enemy) => enemy.hp / danger.pace(enemy)));
    const needed = (roundsLeft * danger.perRound) / danger.heroes.length > hp;
    const gain = cured + (needed ? Math.min(healed / 2, (danger.perRound / danger.heroes.length) * 0.7) : 0);
    const waste = heals ? Math.min(potion.amount, maxHp) - healed : 0;
    return [
      {
        command: { verb: "drink", item: potion, hero: hero.index, ...(own ? {} : { ally: drinker.index }) },
        reason: heals ? "heal" : "mana",
        enemy: null,
        risk,
        worth: gain + (refills ? danger.perRound * 0.9 : 0) + rescue - waste - 0.01 - risk * this.fall(hero),
      },
    ];
  }
}
