import type { EnemyState } from "../battle/battle-state.js";
import { type EnemyKind, leadsBand } from "../battle/enemy-kind.js";
import { chooseIntent } from "../battle/intents.js";
import type { Game } from "../game.js";
import { Enemy } from "../model/enemy.js";
import { furnishingOf } from "../places/floor-plan.js";
import { RuleLoop } from "../rules/apply.js";
import { holds } from "../rules/condition.js";
import { filled } from "../rules/wording.js";
import type { World } from "../world.js";

/** Starts a battle with whatever lives where the hero has come. Roaming monsters meet only those who walk. */
export function ambush(game: Game, walked: boolean): void {
  const { world, state, dice, location, terrain } = game;
  const residents = game.enemiesIn(location);
  if (residents.length > 0) {
    const unmet = residents.filter(({ id }) => !state.battle?.enemies.some(({ kind }) => kind === id));
    engage(
      game,
      unmet.flatMap((kind) => rollGroup(game, kind)),
    );
  } else if (terrain === "finish" && world.boss) {
    engage(game, rollGroup(game, world.boss));
  } else if (terrain === "monster") {
    const kind =
      furnishingOf(game, state.place).enemy ?? (world.lurkers.length > 0 && dice.pick(world.lurkers));
    engage(game, kind ? rollGroup(game, kind) : rollPack(game));
  } else if (
    walked &&
    !state.battle &&
    world.bestiary.length > 0 &&
    (location.features.wild || terrain === "open")
  ) {
    if (dice.chance(world.figures.encounter, "enemy")) engage(game, rollRoamers(game));
  }
}

/** A band that lies in wait, while any is left, and otherwise the tables' monsters. */
function rollRoamers(game: Game): EnemyState[] {
  const waiting = [...game.world.enemies.values()].filter(
    (kind) => kind.ambush && !game.state.defeated.has(kind.id) && holds(game, kind.ambush.when),
  );
  return waiting.length > 0 ? rollGroup(game, game.dice.pick(waiting)) : rollPack(game);
}

/** An enemy and its escort. */
export function rollGroup(game: Game, leader: EnemyKind): EnemyState[] {
  return [leader, ...(leader.escort ?? [])].map((kind) => {
    if (leadsBand(leader)) return rollForBand(game, kind);
    const rolled = Enemy.roll(kind, game.dice);
    return kind === game.world.boss ? forEachHero(game, rolled) : rolled;
  });
}

function forEachHero({ state }: Game, enemy: EnemyState): EnemyState {
  const hp = enemy.hp * state.heroes.length;
  return { ...enemy, hp, maxHp: hp };
}

/** A band's figures are for one hero of the enemy's level, so that any party can take it. */
function rollForBand(game: Game, kind: EnemyKind): EnemyState {
  const levels = game.state.heroes.map(({ level }) => level);
  const scale = levels.reduce((sum, level) => sum + level, 0) / kind.level;
  const damage = { min: Math.round(kind.damage.min * scale), max: Math.round(kind.damage.max * scale) };
  return { ...forEachHero(game, Enemy.roll(kind, game.dice)), level: Math.max(...levels), damage };
}

/** The tables' monsters of a level, or else those nearest to it. */
export function roamersAt({ bestiary }: World, level: number): EnemyKind[] {
  const gap = (kind: EnemyKind): number => Math.abs(kind.level - level);
  const least = bestiary.reduce((so, kind) => Math.min(so, gap(kind)), Number.POSITIVE_INFINITY);
  return bestiary.filter((kind) => gap(kind) === least);
}

/** A monster for each hero, at the highest hero's level. */
export function rollPack({ world, state, dice }: Game): EnemyState[] {
  const level = Math.max(...state.heroes.map((hero) => hero.level));
  const nearest = roamersAt(world, level);
  let unmet = nearest;
  return state.heroes.map(() => {
    const kind = dice.pick(unmet);
    unmet = unmet.length > 1 ? unmet.filter((other) => other !== kind) : nearest;
    return Enemy.roll(kind, dice, level);
  });
}

/** The most enemies that effects can bring one battle to, the fallen included. */
const LARGEST_BATTLE = 200;

/** What the `fight` effect does. */
export function summon(game: Game, kind: EnemyKind): void {
  if ((game.state.battle?.enemies.length ?? 0) >= LARGEST_BATTLE) throw new RuleLoop(game);
  if (game.enemies.some((enemy) => leadsBand(enemy.kind))) engage(game, [rollForBand(game, kind)]);
  else
    engage(game, [
      Enemy.roll(kind, game.dice),
      ...(kind.escort ?? []).map((each) => Enemy.roll(each, game.dice)),
    ]);
}

/** Begins a battle, or adds to the one in hand. */
export function engage(game: Game, enemies: readonly EnemyState[]): void {
  const { state } = game;
  if (enemies.length === 0) return;
  const battle = state.battle ?? { enemies: [], round: 1, turn: state.heroes.findIndex(({ hp }) => hp > 0) };
  state.battle = { ...battle, enemies: [...battle.enemies, ...enemies] };
  state.shopping = false;
  for (const enemy of game.enemies.slice(battle.enemies.length)) {
    const { kind, record, trait } = enemy;
    const text = kind.intro ? filled(game, kind.intro) : null;
    game.tell({ type: "appeared", enemy: record, level: record.level, trait, text });
    chooseIntent(game, enemy);
  }
}
