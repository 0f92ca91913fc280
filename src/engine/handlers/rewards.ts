import type { EnemyState } from "../battle/battle-state.js";
import type { Game } from "../game.js";

/** What each hero gets for a battle won. A duel pays only what the enemies carry. */
export function reward(game: Game, beaten: readonly EnemyState[]): void {
  const { figures, battle, enemies } = game.world;
  const party = battle === "party";
  const carried = beaten.reduce((sum, { kind }) => sum + (enemies.get(kind)?.gold ?? 0), 0);
  const level = beaten.reduce((highest, enemy) => Math.max(highest, enemy.level), 0);
  const gold = carried + (party ? Math.round(figures.gold * level) : 0);
  const experience = party ? Math.round(figures.experience * beaten.length) : 0;
  game.tell({ type: "victory", gold, experience });
  if (!party && gold === 0) return;
  for (const hero of game.heroes) {
    hero.update({ gold: hero.record.gold + gold, experience: hero.record.experience + experience });
    if (!party) continue;
    hero.recover();
    while (hero.record.experience >= hero.nextLevelCost) {
      hero.levelUp();
      game.tell({ type: "level", name: hero.name, level: hero.record.level });
    }
  }
}
