import type { Battle, EnemyState } from "../battle/battle-state.js";
import type { EnemyKind } from "../battle/enemy-kind.js";
import type { Dice } from "../dice.js";
import { type Blow, Entity } from "./entity.js";

export class Enemy extends Entity<EnemyState> {
  /** Rolls a name and HP. At a level other than its own, its figures are scaled by the ratio. */
  static roll(kind: EnemyKind, dice: Dice, level: number = kind.level): EnemyState {
    const scaled = (figure: number): number =>
      level === kind.level ? figure : Math.round((figure * level) / kind.level);
    const name = dice.pick(kind.names);
    const hp = Math.max(1, scaled(dice.roll(kind.hp, "enemy")));
    const damage = { min: scaled(kind.damage.min), max: scaled(kind.damage.max) };
    return {
      kind: kind.id,
      name,
      level,
      hp,
      maxHp: hp,
      damage,
      defence: scaled(kind.defence),
      dodge: kind.dodge,
    };
  }

  /** What its breed is known for. */
  get trait(): string | null {
    return null;
  }

  get record(): EnemyState {
    return this.battle.enemies[this.index] as EnemyState;
  }

  get kind(): EnemyKind {
    return this.game.world.enemies.get(this.record.kind) as EnemyKind;
  }

  update(change: Partial<EnemyState>): void {
    const { battle } = this;
    this.game.state.battle = {
      ...battle,
      enemies: battle.enemies.with(this.index, { ...this.record, ...change }),
    };
  }

  get defence(): number {
    return this.record.defence;
  }

  get dodgeChance(): number {
    const { monsterDodge, dodgeCap } = this.game.world.figures;
    return Math.min(dodgeCap, this.record.dodge * monsterDodge);
  }

  dodges(): boolean {
    return this.game.dice.chance(this.dodgeChance, "enemy");
  }

  attack(target: Entity): Blow {
    const { world, dice } = this.game;
    const damage = dice.roll(this.record.damage, "enemy");
    return this.strike(target, world.battle === "party" ? damage * world.figures.monsterAttack : damage);
  }

  private get battle(): Battle {
    return this.game.state.battle as Battle;
  }
}

export class Dragon extends Enemy {
  override get trait(): string {
    return "Dragon: hits hard";
  }
}

export class Exoskeleton extends Enemy {
  override get trait(): string {
    return "Exoskeleton: thick shell";
  }
}

export class Spirit extends Enemy {
  override get trait(): string {
    return "Spirit: hard to hit";
  }
}
