import type { Game } from "../game.js";
import { Enemy } from "../model/enemy.js";
import type { EnemyState } from "../state.js";
import type { EnemyKind } from "../world.js";

/** Starts a battle with whatever lives where the hero has come. Roaming monsters meet only those who walk. */
export function ambush(game: Game, walked: boolean): void {
  const { world, state, dice, location } = game;
  const letter = location ? null : game.map.letterOf(state.cell);
  const residents = location ? game.enemiesIn(location) : [];
  if (residents.length > 0) {
    const unmet = residents.filter(({ id }) => !state.battle?.enemies.some(({ kind }) => kind === id));
    engage(
      game,
      unmet.map((kind) => Enemy.roll(kind, dice)),
    );
  } else if (letter === "f" && world.boss) {
    engage(game, [rollBoss(game, world.boss)]);
  } else if (letter === "m") {
    engage(game, world.lurkers.length > 0 ? [Enemy.roll(dice.pick(world.lurkers), dice)] : rollPack(game));
  } else if (
    walked &&
    !state.battle &&
    world.bestiary.length > 0 &&
    (location?.features.wild ?? letter === "n")
  ) {
    if (dice.chance(world.figures.encounter, "enemy")) engage(game, rollPack(game));
  }
}

export function rollBoss(game: Game, boss: EnemyKind): EnemyState {
  const rolled = Enemy.roll(boss, game.dice);
  const hp = rolled.hp * game.state.heroes.length;
  return { ...rolled, hp, maxHp: hp };
}

/** A monster for each hero, at the highest hero's level, from those of the tables that are nearest to it. */
export function rollPack({ world, state, dice }: Game): EnemyState[] {
  const level = Math.max(...state.heroes.map((hero) => hero.level));
  const gap = (kind: EnemyKind): number => Math.abs(kind.level - level);
  const least = world.bestiary.reduce((so, kind) => Math.min(so, gap(kind)), Number.POSITIVE_INFINITY);
  const nearest = world.bestiary.filter((kind) => gap(kind) === least);
  let unmet = nearest;
  return state.heroes.map(() => {
    const kind = dice.pick(unmet);
    unmet = unmet.length > 1 ? unmet.filter((other) => other !== kind) : nearest;
    return Enemy.roll(kind, dice, level);
  });
}

/** Begins a battle, or adds to the one in hand. */
export function engage(game: Game, enemies: readonly EnemyState[]): void {
  const { state, world } = game;
  if (enemies.length === 0) return;
  const battle = state.battle ?? { enemies: [], round: 1, turn: state.heroes.findIndex(({ hp }) => hp > 0) };
  state.battle = { ...battle, enemies: [...battle.enemies, ...enemies] };
  state.shopping = false;
  for (const enemy of enemies) {
    game.tell({
      type: "appeared",
      enemy,
      level: enemy.level,
      text: world.enemies.get(enemy.kind)?.intro ?? null,
    });
  }
}
