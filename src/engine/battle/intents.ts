import type { Game } from "../game.js";
import type { Enemy } from "../model/enemy.js";
import { holds } from "../rules/condition.js";
import type { Ability } from "./ability.js";
import { calledBy } from "./enemy-kind.js";

/** Nobody calls for help while this many enemies stand. */
const CROWD = 5;

/** The enemy that a heal would go to, if any is hurt. */
export function worstHurt({ enemies }: Game): Enemy | undefined {
  const wound = ({ hp, maxHp }: Enemy): number => maxHp - hp;
  return enemies.filter((enemy) => enemy.standing && wound(enemy) > 0).sort((a, b) => wound(b) - wound(a))[0];
}

function isUsable(game: Game, enemy: Enemy, ability: Ability): boolean {
  if (enemy.hp > ability.below * enemy.maxHp || !holds(game, ability.when)) return false;
  if (ability.heals && ability.power === 0 && !worstHurt(game)) return false;
  const crowded = game.enemies.filter(({ standing }) => standing).length >= CROWD;
  if (crowded && calledBy(ability.then).length > 0) return false;
  return ability.chance >= 1 || game.dice.luck(ability.chance);
}

/** Settles what an enemy will do this round. With no ability to use it has no intent, and simply attacks. */
export function chooseIntent(game: Game, enemy: Enemy): void {
  const { abilities } = enemy.kind;
  if (!abilities || !enemy.standing || enemy.record.intent) return;
  const { next = 0, spent = [] } = enemy.record;
  const all = [...abilities.entries()];
  const chosen = [
    ...all.filter(([at, { once }]) => once && !spent.includes(at)),
    ...[...all.slice(next), ...all.slice(0, next)].filter(([, { once }]) => !once),
  ].find(([, ability]) => isUsable(game, enemy, ability));
  if (!chosen) return;
  const [at, { once, windUp, power, everyone }] = chosen;
  const aimed = power > 0 && !everyone && enemy.blows === 1;
  const target = aimed ? game.dice.pick(game.heroes.filter(({ standing }) => standing)).index : null;
  enemy.update({
    intent: { ability: at, stage: windUp === null ? "ready" : "wind-up", target, taken: 0 },
    ...(once ? { spent: [...spent, at] } : { next: (at + 1) % abilities.length }),
  });
}
