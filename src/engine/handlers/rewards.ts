import type { EnemyState } from "../battle/battle-state.js";
import { formulasOf, type Reward } from "../battle/formulas.js";
import type { Game } from "../game.js";
import type { World } from "../world.js";

/** What each hero gets for beating these: the battle's usual reward, and what the enemies carry. */
export function rewardFor(world: World, beaten: readonly Pick<EnemyState, "kind" | "level">[]): Reward {
  let { gold, experience } = formulasOf(world).reward(beaten);
  for (const { kind } of beaten) {
    gold += world.enemies.get(kind)?.gold ?? 0;
    experience += world.enemies.get(kind)?.experience ?? 0;
  }
  return { gold, experience };
}

export function reward(game: Game, beaten: readonly EnemyState[]): void {
  const { gold, experience } = rewardFor(game.world, beaten);
  const { recovers } = formulasOf(game.world);
  game.tell({ type: "victory", gold, experience });
  if (!recovers && gold + experience === 0) return;
  for (const hero of game.heroes) {
    hero.update({ gold: hero.record.gold + gold, experience: hero.record.experience + experience });
    if (recovers) hero.recover();
    while (hero.record.experience >= hero.nextLevelCost) {
      const before = hero.record;
      hero.levelUp();
      game.tell({ type: "level", name: hero.name, level: hero.record.level, before, after: hero.record });
    }
  }
}
