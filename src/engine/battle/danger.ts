import type { Game } from "../game.js";
import type { Enemy } from "../model/enemy.js";
import type { Vitals } from "../model/entity.js";
import type { Hero } from "../model/hero.js";
import { pointsOf } from "./ability.js";
import { calledBy } from "./enemy-kind.js";
import { enemyDamage, heroDamage, mean, threatOf } from "./forecast.js";

/** Support, such as a heal or a call for help, counts as a blow of this power. */
const SUPPORT = 1.5;

/** What a hero stands to lose in a round, in HP. */
export interface Harm {
  readonly likely: number;
  readonly worst: number;
}

const NO_HARM: Harm = { likely: 0, worst: 0 };

/** A battle as a careful player sizes it up, in the party's HP, from what the screen shows. */
export class Danger {
  readonly heroes: readonly Hero[];
  readonly enemies: readonly Enemy[];
  /** What an ordinary round costs the party, and so what ending the battle a round sooner is worth. */
  readonly perRound: number;
  private readonly paces = new Map<Enemy, number>();
  private readonly harms = new Map<number, Harm>();
  private readonly urgencies: readonly number[];

  constructor(private readonly game: Game) {
    this.heroes = game.heroes.filter(({ standing }) => standing);
    this.enemies = game.enemies.filter(({ standing }) => standing);
    const rates = this.enemies.map((enemy) => this.rateOf(enemy));
    this.perRound = Math.max(1, sum(rates));
    this.urgencies = this.enemies.map(
      (enemy, at) =>
        (((enemy.kind.linchpin ? sum(rates) : (rates[at] ?? 0)) + 0.01) * this.pace(enemy)) / enemy.hp,
    );
  }

  /** The damage that the party's plain attacks do to it in an ordinary round. */
  pace(enemy: Enemy): number {
    const known = this.paces.get(enemy);
    if (known) return known;
    const lasting = enemy.modifiers("weapons").filter((each) => each === "weak" || each === "resisted");
    const dealt = sum(this.heroes.map(({ might }) => enemy.damageFrom(might, lasting)));
    const pace = Math.max(1, dealt * (1 - enemy.dodgeChance));
    this.paces.set(enemy, pace);
    return pace;
  }

  /** What it is worth to take so much from an enemy: most from the one whose fall saves most harm for least work. */
  progress(enemy: Enemy, damage: number): number {
    const priority = (this.urgencies[this.enemies.indexOf(enemy)] ?? 0) / Math.max(...this.urgencies);
    return (Math.min(damage, enemy.hp) / this.pace(enemy)) * this.perRound * (0.5 + priority / 2);
  }

  /** What heroes who have yet to act can add against it, this round and during a wind-up. */
  support(hero: Hero, enemy: Enemy): number {
    const later = this.heroes.filter(({ index }) => index > hero.index);
    const dealt =
      sum(later.map((each) => mean(heroDamage(this.game, each, enemy)))) * (1 - enemy.dodgeChance);
    return dealt + (enemy.record.intent?.stage === "wind-up" ? this.pace(enemy) : 0);
  }

  /** From the blow that an enemy has in store, whether that comes this round or next. */
  harm(enemy: Enemy, hero: Hero, defending: boolean): Harm {
    const key = (enemy.index * this.game.state.heroes.length + hero.index) * 2 + Number(defending);
    const harm = this.harms.get(key) ?? this.reckon(enemy, hero, defending);
    this.harms.set(key, harm);
    return harm;
  }

  private reckon(enemy: Enemy, hero: Hero, defending: boolean): Harm {
    const threat = threatOf(this.game, enemy);
    if (!threat || threat.targets?.every(({ index }) => index !== hero.index)) return NO_HARM;
    const { ability } = enemy;
    const defended = defending && !ability?.pierces;
    const damage = enemyDamage(this.game, enemy, hero, threat.power, defended);
    const dose = ability?.poison && !defended ? pointsOf(ability.poison, hero) : 0;
    const rounds = this.game.world.figures.poisonRounds - (hero.poison?.rounds ?? 0);
    const drained = ability?.drains ? this.progress(enemy, mean(damage)) : 0;
    const blows = threat.blows / (threat.targets ? 1 : this.heroes.length);
    return {
      likely: (mean(damage) * blows + dose * rounds + drained) * (1 - hero.dodgeChance),
      worst: damage.max * blows + dose,
    };
  }

  /** From all the enemies this round, but for one that is about to be stopped. */
  incoming(hero: Hero, defending: boolean, stopped: Enemy | null = null): Harm {
    const harms = this.enemies
      .filter((enemy) => enemy !== stopped && enemy.record.intent?.stage !== "wind-up")
      .map((enemy) => this.harm(enemy, hero, defending));
    const poison = hero.poison?.damage ?? 0;
    return {
      likely: poison + sum(harms.map(({ likely }) => likely)),
      worst: poison + sum(harms.map(({ worst }) => worst)),
    };
  }

  /** What is saved if its intent never comes off. */
  stake(enemy: Enemy): number {
    const { ability } = enemy;
    if (enemy.record.intent?.stage === "interrupted") return 0;
    const blow = sum(this.heroes.map((hero) => this.harm(enemy, hero, hero.defending).likely));
    const healed = ability?.heals ? (pointsOf(ability.heals, enemy) / this.pace(enemy)) * this.perRound : 0;
    const help = sum(calledBy(ability?.then ?? []).map(({ hp }) => mean(hp) * this.heroes.length));
    return blow + healed + (help / this.pace(enemy)) * this.perRound * SUPPORT;
  }

  /** The harm that it does for each round in which it can be hurt. */
  private rateOf(enemy: Enemy): number {
    const blow =
      sum(this.heroes.map((hero) => mean(enemyDamage(this.game, enemy, hero)))) / this.heroes.length;
    const abilities = enemy.kind.abilities ?? [];
    const powers = abilities.map(({ power, heals, then }) => (heals || then.length > 0 ? SUPPORT : power));
    const rounds = sum(abilities.map(({ guard, windUp }) => (guard ? 0 : 1) + (windUp === null ? 0 : 1)));
    return blow * enemy.blows * Math.max(1, Math.min(SUPPORT, sum(powers) / Math.max(1, rounds)));
  }
}

export function sum(figures: readonly number[]): number {
  return figures.reduce((so, figure) => so + figure, 0);
}

/** The share of its full HP that a side has left. */
export function shareLeft(side: readonly Vitals[]): number {
  return sum(side.map(({ hp }) => hp)) / sum(side.map(({ maxHp }) => maxHp));
}

/** Roughly, the chance that this harm fells a hero with so many HP. */
export function chanceToFall({ likely, worst }: Harm, hp: number): number {
  if (worst < hp) return 0;
  return likely >= hp ? 1 : (worst - hp + 1) / (worst - likely + 1) / 2;
}
