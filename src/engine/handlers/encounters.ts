import type { EnemyState } from "../battle/battle-state.js";
import type { EnemyKind } from "../battle/enemy-kind.js";
import { shake } from "../dice.js";
import type { Game } from "../game.js";
import { Enemy } from "../model/enemy.js";
import { RuleLoop } from "../rules/apply.js";
import { filled } from "../rules/wording.js";
import type { World } from "../world.js";

/** The trial battles behind a party's odds against the boss, and the wins that make it ready. */
export const ODDS_OUT_OF = 20;
export const READY = 18;
/** One sparring game a world, since a new one would draw its map again. */
const twins = new WeakMap<World, Game>();

/** Starts a battle with whatever lives where the hero has come. Roaming monsters meet only those who walk. */
export function ambush(game: Game, walked: boolean): void {
  const { world, state, dice, location, terrain } = game;
  const residents = game.enemiesIn(location);
  if (residents.length > 0) {
    const unmet = residents.filter(({ id }) => !state.battle?.enemies.some(({ kind }) => kind === id));
    engage(
      game,
      unmet.map((kind) => Enemy.roll(kind, dice)),
    );
  } else if (terrain === "finish" && world.boss) {
    engage(game, [rollBoss(game, world.boss)]);
  } else if (terrain === "monster") {
    engage(game, world.lurkers.length > 0 ? [Enemy.roll(dice.pick(world.lurkers), dice)] : rollPack(game));
  } else if (
    walked &&
    !state.battle &&
    world.bestiary.length > 0 &&
    (location.features.wild || terrain === "open")
  ) {
    if (dice.chance(world.figures.encounter, "enemy")) engage(game, rollPack(game));
  }
}

export function rollBoss(game: Game, boss: EnemyKind): EnemyState {
  const rolled = Enemy.roll(boss, game.dice);
  const hp = rolled.hp * game.state.heroes.length;
  return { ...rolled, hp, maxHp: hp };
}

/**
 * How many trial battles with the boss the party wins as it stands, in a copy of the game with other dice.
 * It stops early once the wins can't come to `needed`.
 */
export function bossOdds(game: Game, boss: EnemyKind, needed = 0): number {
  const twin = twins.get(game.world) ?? game.fork();
  twins.set(game.world, twin);
  const before = { ...game.state, battle: null, riddles: [], dice: shake(0) };
  let wins = 0;
  for (let trial = 0; trial < ODDS_OUT_OF && trial - wins <= ODDS_OUT_OF - needed; trial++) {
    twin.restore(before);
    engage(twin, [rollBoss(twin, boss)]);
    const { events } = twin.perform({ verb: "fight" });
    if (events.some(({ type }) => type === "victory")) wins++;
    // It is thousands of blows long, and the rest would go the same way.
    else if (events.at(-1)?.type === "stalemate") break;
    before.dice = twin.state.dice;
  }
  return wins;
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
  engage(game, [Enemy.roll(kind, game.dice)]);
}

/** Begins a battle, or adds to the one in hand. */
export function engage(game: Game, enemies: readonly EnemyState[]): void {
  const { state, world } = game;
  if (enemies.length === 0) return;
  const battle = state.battle ?? { enemies: [], round: 1, turn: state.heroes.findIndex(({ hp }) => hp > 0) };
  state.battle = { ...battle, enemies: [...battle.enemies, ...enemies] };
  state.shopping = false;
  for (const enemy of enemies) {
    const intro = world.enemies.get(enemy.kind)?.intro;
    game.tell({
      type: "appeared",
      enemy,
      level: enemy.level,
      text: intro ? filled(game, intro) : null,
    });
  }
}
