import { type Ability, pointsOf } from "../battle/ability.js";
import type { Battle } from "../battle/battle-state.js";
import { partingThreats, threatOf } from "../battle/forecast.js";
import { formulasOf } from "../battle/formulas.js";
import { chooseIntent, worstHurt } from "../battle/intents.js";
import type { Game } from "../game.js";
import type { Enemy } from "../model/enemy.js";
import type { Hero } from "../model/hero.js";
import { apply } from "../rules/apply.js";
import { filled } from "../rules/wording.js";
import { finish } from "./turn.js";

/** The enemies act, poison works, and the next round is made ready. */
export function endRound(game: Game): void {
  const { state, heroes } = game;
  const used = game.enemies.flatMap((enemy) => {
    const ability = enemy.standing && heroes.some(({ standing }) => standing) ? act(game, enemy) : null;
    return ability ? [{ ability, kind: enemy.kind }] : [];
  });
  sufferPoison(game);
  const { defending: _, warned: __, ...battle } = state.battle as Battle;
  const turn = heroes.findIndex((hero) => hero.standing);
  if (turn < 0) {
    finish(game, "death");
    return;
  }
  state.battle = { ...battle, round: battle.round + 1, turn };
  // Effects may hurt heroes or end the battle, so they wait until the turn is a hero's again.
  for (const { ability, kind } of used) if (state.battle) apply(game, ability.then, kind);
  if (!state.battle) return;
  for (const enemy of game.enemies) chooseIntent(game, enemy);
  if (!formulasOf(game.world).recovers) return;
  for (const hero of heroes) if (hero.standing) hero.regain();
  game.tell({ type: "round", round: battle.round, heroes: state.heroes, enemies: state.battle.enemies });
}

/** The blows that are due land as the heroes turn to run. False if that fells them all. */
export function strikeAtRunners(game: Game): boolean {
  const standing = (): Hero[] => game.heroes.filter((hero) => hero.standing);
  const threats = partingThreats(game);
  if (threats.length > 0) game.tell({ type: "turned-to-run" });
  for (const { enemy, targets, power, blows } of threats) {
    for (let struck = 0; struck < blows && standing().length > 0; struck++) {
      for (const hero of (targets ?? [game.dice.pick(standing())]).filter((each) => each.standing)) {
        const blow = enemy.attack(hero, power);
        game.tell({ type: "blow", by: "enemy", blow, enemy: enemy.record, spell: null, ability: null });
      }
    }
  }
  return standing().length > 0;
}

/** Gives the ability that it used, if it used one. */
function act(game: Game, enemy: Enemy): Ability | null {
  const { ability, record } = enemy;
  if (record.reeling) enemy.update({ reeling: undefined });
  if (ability && record.intent?.stage === "wind-up") {
    enemy.update({ intent: { ...record.intent, stage: "ready" } });
    game.tell({ type: "ability", enemy: record, text: filled(game, ability.windUp ?? "") });
    return null;
  }
  const used = record.intent?.stage === "ready" ? ability : null;
  if (used?.say) game.tell({ type: "ability", enemy: record, text: filled(game, used.say) });
  strike(game, enemy);
  const patient = used?.heals && worstHurt(game);
  if (patient) mend(game, enemy, patient, pointsOf(used.heals, patient));
  if (record.intent) enemy.update({ intent: undefined });
  return used;
}

function strike(game: Game, enemy: Enemy): void {
  const { ability } = enemy;
  const threat = threatOf(game, enemy);
  const parried: boolean[] = [];
  for (let struck = 0; threat && struck < threat.blows; struck++) {
    const standing = game.heroes.filter((hero) => hero.standing);
    if (standing.length === 0) break;
    for (const hero of threat.targets ?? [game.dice.pick(standing)]) {
      const defended = hero.defending && !ability?.pierces;
      const blow = enemy.attack(hero, threat.power, ability?.pierces);
      game.tell({ type: "blow", by: "enemy", blow, enemy: enemy.record, spell: null, ability });
      parried.push(defended);
      if (ability?.drains) mend(game, enemy, enemy, blow.damage);
      if (ability?.poison && !blow.dodged && !blow.fell && !defended)
        poison(game, hero, pointsOf(ability.poison, hero));
    }
  }
  if (typeof ability?.windUp !== "string" || parried.length === 0 || parried.includes(false)) return;
  enemy.update({ reeling: true });
  game.tell({ type: "reeling", enemy: enemy.record });
}

function mend(game: Game, healer: Enemy, patient: Enemy, amount: number): void {
  const before = patient.hp;
  patient.heal(amount);
  const healed = patient.hp - before;
  if (healed > 0)
    game.tell({
      type: "mended",
      enemy: healer.record,
      other: healer.index === patient.index ? null : patient.record,
      healed,
    });
}

function poison(game: Game, hero: Hero, damage: number): void {
  const rounds = Math.round(game.world.figures.poisonRounds);
  hero.setPoison({ damage: Math.max(damage, hero.poison?.damage ?? 0), rounds });
  game.tell({ type: "poisoned", hero: hero.record });
}

function sufferPoison(game: Game): void {
  for (const hero of game.state.battle?.poisoned ? game.heroes : []) {
    const { poison: dose, hp } = hero;
    if (!dose) continue;
    hero.takeDamage(dose.damage);
    hero.setPoison(dose.rounds > 1 && hero.standing ? { ...dose, rounds: dose.rounds - 1 } : null);
    if (hp > 0) game.tell({ type: "poison", hero: hero.record, damage: dose.damage });
  }
}
