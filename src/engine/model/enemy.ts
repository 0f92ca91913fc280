import type { Ability } from "../battle/ability.js";
import { pointsOf } from "../battle/ability.js";
import type { Battle, EnemyState } from "../battle/battle-state.js";
import type { Element, EnemyKind } from "../battle/enemy-kind.js";
import { formulasOf } from "../battle/formulas.js";
import type { Dice } from "../dice.js";
import type { Modifier } from "./entity.js";
import { type Blow, Entity } from "./entity.js";
import type { Spell } from "./item.js";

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

  /** The ability that its intent is about. */
  get ability(): Ability | null {
    const { intent } = this.record;
    return (intent && this.kind.abilities?.[intent.ability]) ?? null;
  }

  /** The same, once it is in force: not during a wind-up, nor after an interruption. */
  get stance(): Ability | null {
    return this.record.intent?.stage === "ready" ? this.ability : null;
  }

  /** The damage that would still stop its intent. Null if none would. */
  get toInterrupt(): number | null {
    const { intent } = this.record;
    const amount = this.ability?.interrupt;
    return intent && amount && intent.stage !== "interrupted" ? pointsOf(amount, this) - intent.taken : null;
  }

  /** How many times a round it strikes. */
  get blows(): number {
    return this.kind === this.game.world.boss ? this.game.state.heroes.length : 1;
  }

  get dodgeChance(): number {
    return this.record.reeling ? 0 : formulasOf(this.game.world).enemyDodge(this.record.dodge);
  }

  dodges(): boolean {
    return this.game.dice.chance(this.dodgeChance, "enemy");
  }

  modifiers(element: Element): Modifier[] {
    const { weak, resists } = this.kind;
    const modifiers: Modifier[] = [];
    if (weak?.includes(element)) modifiers.push("weak");
    if (resists?.includes(element)) modifiers.push("resisted");
    if (element === "weapons" && this.stance?.guard) modifiers.push("guarded");
    if (this.record.reeling) modifiers.push("reeling");
    return modifiers;
  }

  /** Cuts the figure that a spell cuts, and marks it unless it was too small to change. */
  weakenBy(spell: Spell): void {
    const { record } = this;
    const change = spell.weaken(record, 1 - this.game.world.figures.spellCut);
    if (JSON.stringify(change[spell.cuts]) === JSON.stringify(record[spell.cuts])) return;
    this.update({ ...change, cuts: [...(record.cuts ?? []), spell.cuts].sort() });
  }

  attack(target: Entity, power = 1, pierces = false): Blow {
    const { world, dice } = this.game;
    const force = formulasOf(world).enemyForce(dice.roll(this.record.damage, "enemy")) * power;
    const modifiers = pierces ? [] : target.modifiers("weapons");
    return this.strike(target, force, modifiers, this.mostDealt(target, modifiers));
  }

  /** Defending is the answer to a heavy blow, so it saves a healthy hero however heavy the blow is. */
  mostDealt({ maxHp }: Entity, modifiers: readonly Modifier[]): number {
    const capped = modifiers.includes("defended") && (this.ability?.power ?? 1) > 1;
    return capped ? Math.floor(maxHp * this.game.world.figures.defendCap) : Infinity;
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
