import type { Game } from "../game.js";
import type { Enemy } from "../model/enemy.js";
import { Danger } from "./danger.js";
import { mostInTime } from "./forecast.js";
import { worstHurt } from "./intents.js";
import { bestMove, isTactical, surelyFells } from "./tactics.js";

/** A reason for `fight` to hand a turn back. `who` is the index of a hero for `fall` and `blow`, or else of an enemy. */
export interface Concern {
  readonly kind: "fall" | "blow" | "interrupt" | "counter" | "healer";
  readonly who: number;
}

/** A blow this many times the usual is worth a thought. */
const HEAVY = 2;

/** What the hero whose turn it is could do something about, gravest first. A plain battle has none. */
export function concernsOf(game: Game): Concern[] {
  if (!isTactical(game)) return [];
  const danger = new Danger(game);
  const { enemies, heroes } = danger;
  const { hero } = game;
  const move = bestMove(game);
  if (enemies.length === 1 && surelyFells(game, move)) return [];

  const about = (kind: Concern["kind"], all: readonly { index: number }[]): Concern[] =>
    all.map(({ index }) => ({ kind, who: index }));
  const isHeavy = (enemy: Enemy): boolean =>
    (enemy.stance?.power ?? 0) >= HEAVY &&
    !enemy.stance?.pierces &&
    danger.harm(enemy, hero, false).worst > 0;
  const canStop = (enemy: Enemy): boolean =>
    enemy.toInterrupt !== null && mostInTime(game, enemy) >= Math.min(enemy.toInterrupt, enemy.hp);
  const patient = worstHurt(game);
  const healsAnother = (enemy: Enemy): boolean =>
    Boolean(enemy.stance?.heals && patient && patient.index !== enemy.index);
  const doomed = heroes.filter((each) => danger.incoming(each, each.defending).worst >= each.hp);
  return [
    ...about("fall", doomed),
    ...about("interrupt", enemies.filter(canStop)),
    ...about("blow", enemies.some(isHeavy) ? [hero] : []),
    ...about("counter", move.verb === "defend" ? enemies : []),
    ...about("healer", enemies.filter(healsAnother)),
  ];
}

/** The first concern that is not among those already seen. A hero's own danger is always news on their turn. */
export function newConcern(game: Game, seen: readonly Concern[]): Concern | undefined {
  const isOwn = ({ kind, who }: Concern): boolean => kind === "fall" && who === game.hero.index;
  return concernsOf(game).find(
    (concern) =>
      isOwn(concern) || !seen.some(({ kind, who }) => kind === concern.kind && who === concern.who),
  );
}
