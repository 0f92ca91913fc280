import type { Command } from "../commands/command.js";
import type { Game } from "../game.js";
import type { Enemy } from "../model/enemy.js";
import { pointsOf } from "./ability.js";
import { Danger, sum } from "./danger.js";
import { enemyDamage, heroDamage, threatOf } from "./forecast.js";
import { worstHurt } from "./intents.js";
import { bestMove, canStop, isTactical, surelyFells } from "./tactics.js";

/** A reason for `fight` to hand a turn back. `who` is the index of a hero for `fall` and `blow`, or else of an enemy. */
export interface Concern {
  readonly kind: "fall" | "blow" | "interrupt" | "counter" | "healer";
  readonly who: number;
}

/** A blow this many times the usual is worth a thought. */
const HEAVY = 2;

/** What the hero whose turn it is could do something about, gravest first. A plain battle has none. */
export function concernsOf(game: Game): Concern[] {
  if (isPlain(game)) return [];
  const danger = new Danger(game);
  const { enemies, heroes } = danger;
  const { hero } = game;
  const move = bestMove(game);
  if (enemies.length === 1 && surelyFells(game, move)) return [];

  const about = (kind: Concern["kind"], all: readonly { index: number }[]): Concern[] =>
    all.map(({ index }) => ({ kind, who: index }));
  const stopped = enemies.find((enemy) => surelyStops(game, move, enemy)) ?? null;
  const live = enemies.filter((enemy) => enemy !== stopped);
  const isHeavy = (enemy: Enemy): boolean =>
    (enemy.stance?.power ?? 0) >= HEAVY &&
    !enemy.stance?.pierces &&
    danger.harm(enemy, hero, false).worst > 0;
  const patient = worstHurt(game);
  const healsAnother = (enemy: Enemy): boolean =>
    Boolean(enemy.stance?.heals && patient && patient.index !== enemy.index);
  const doomed = heroes.filter((each) => danger.incoming(each, each.defending, stopped).worst >= each.hp);
  return [
    ...about("fall", couldAllFall(game, stopped) ? heroes : doomed),
    ...about(
      "interrupt",
      live.filter((enemy) => canStop(game, enemy)),
    ),
    ...about("blow", live.some(isHeavy) ? [hero] : []),
    ...about("counter", move.verb === "defend" ? enemies : []),
    ...about("healer", live.filter(healsAnother)),
  ];
}

/** A battle in which some enemy has had an intent stays one to watch, even when only its escort is left. */
function isPlain(game: Game): boolean {
  return !isTactical(game) && game.enemies.every(({ record }) => record.next === undefined && !record.spent);
}

/** Whether this move, and the same attack again after a wind-up, stop an intent under any dice. */
function surelyStops(game: Game, move: Command, enemy: Enemy): boolean {
  if ((move.verb !== "attack" && move.verb !== "cast") || move.enemy !== enemy.index) return false;
  if (enemy.toInterrupt === null || enemy.dodgeChance > 0) return false;
  const now = heroDamage(game, game.hero, enemy, move.verb === "cast" ? move.spell : null).min;
  const later =
    enemy.record.intent?.stage === "wind-up" ? heroDamage(game, game.hero, enemy, null, true).min : 0;
  return now + later >= Math.min(enemy.toInterrupt, enemy.hp);
}

/** Whether this round's blows could fell the whole party, if those that the dice aim went the worst way. */
function couldAllFall(game: Game, stopped: Enemy | null): boolean {
  const heroes = game.heroes.filter(({ standing }) => standing);
  const left = heroes.map(({ hp, poison }) => hp - (poison?.damage ?? 0));
  const loose: number[] = [];
  for (const enemy of game.enemies) {
    const threat = enemy !== stopped && enemy.record.intent?.stage !== "wind-up" && threatOf(game, enemy);
    if (!threat) continue;
    const { ability } = enemy;
    const harms = heroes.map((hero) => {
      const defended = hero.defending && !ability?.pierces;
      const dose = ability?.poison && !defended ? pointsOf(ability.poison, hero) : 0;
      return enemyDamage(game, enemy, hero, threat.power, defended).max + dose;
    });
    if (!threat.targets) loose.push(...Array<number>(threat.blows).fill(Math.max(...harms)));
    for (const [at, { index }] of heroes.entries())
      if (threat.targets?.some((target) => target.index === index))
        left[at] = (left[at] ?? 0) - (harms[at] ?? 0) * threat.blows;
  }
  const alive = left.filter((hp) => hp > 0);
  return alive.length <= loose.length && sum(alive) <= sum(loose);
}

/** The one concern that stops `fight` before it has done anything: this round could be the party's last. */
export function lastChance(game: Game): Concern | undefined {
  const own = concernsOf(game).find(({ kind, who }) => kind === "fall" && who === game.hero.index);
  return own && couldAllFall(game, null) ? own : undefined;
}

/** The first concern that is not among those already seen. A hero's own danger is always news on their turn. */
export function newConcern(game: Game, seen: readonly Concern[]): Concern | undefined {
  const isOwn = ({ kind, who }: Concern): boolean => kind === "fall" && who === game.hero.index;
  return concernsOf(game).find(
    (concern) =>
      isOwn(concern) || !seen.some(({ kind, who }) => kind === concern.kind && who === concern.who),
  );
}
