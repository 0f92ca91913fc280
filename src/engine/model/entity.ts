import type { Element } from "../battle/enemy-kind.js";
import type { Figures } from "../battle/figures.js";
import { formulasOf } from "../battle/formulas.js";
import type { Game } from "../game.js";
import type { World } from "../world.js";

export interface Vitals {
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
}

/** What makes a blow count for more or less. */
export type Modifier = "weak" | "resisted" | "guarded" | "reeling" | "defended";

const FIGURE_OF: { readonly [M in Modifier]: keyof Figures } = {
  weak: "weakness",
  resisted: "resistance",
  guarded: "guard",
  reeling: "reeling",
  defended: "defend",
};

export function scaled({ figures }: World, amount: number, modifiers: readonly Modifier[]): number {
  return modifiers.reduce((so, each) => so * figures[FIGURE_OF[each]], amount);
}

/** What came of one attack. */
export interface Blow {
  readonly attacker: string;
  readonly target: string;
  readonly dodged: boolean;
  readonly damage: number;
  readonly fell: boolean;
  /** Left out when there were none. */
  readonly modifiers?: readonly Modifier[];
}

/** A program may pass any value, and a save holds only whole HP. */
function wholeHp(amount: number): number {
  const whole = Math.max(0, Math.round(amount));
  if (Number.isNaN(whole)) throw new RangeError(`An amount of HP must be a number, not ${String(amount)}.`);
  return whole;
}

/** A hero or an enemy: behaviour over a record in the game's state, with no copy of its own. */
export abstract class Entity<Record extends Vitals = Vitals> {
  constructor(
    protected readonly game: Game,
    /** Its place in the party, or among the battle's enemies. */
    readonly index: number,
  ) {}

  abstract get record(): Record;
  abstract update(change: Partial<Record> | Partial<Vitals>): void;
  /** Armour or hide. */
  abstract get defence(): number;
  abstract get dodgeChance(): number;
  /** Throws for a dodge. */
  abstract dodges(): boolean;
  /** What applies just now to a blow that it takes. */
  abstract modifiers(element: Element): readonly Modifier[];
  abstract attack(target: Entity): Blow;

  get name(): string {
    return this.record.name;
  }

  get hp(): number {
    return this.record.hp;
  }

  get maxHp(): number {
    return this.record.maxHp;
  }

  get standing(): boolean {
    return this.hp > 0;
  }

  takeDamage(damage: number): void {
    this.update({ hp: Math.max(0, this.hp - wholeHp(damage)) });
  }

  /** Restores `amount` HP, or all of them. */
  heal(amount: number = this.maxHp): void {
    const hp = Math.min(this.maxHp, this.hp + wholeHp(amount));
    if (hp !== this.hp) this.update({ hp });
  }

  toString(): string {
    return `${this.name}\nHP: ${this.hp}/${this.maxHp}`;
  }

  /** What a blow of this force takes from it. Only defending can bring that to nothing. */
  damageFrom(force: number, modifiers: readonly Modifier[]): number {
    const { world } = this.game;
    const plain = formulasOf(world).damage(force, this.defence);
    if (modifiers.length === 0) return plain;
    const damage = Math.floor(scaled(world, plain, modifiers));
    return modifiers.includes("defended") ? damage : Math.max(Math.min(1, plain), damage);
  }

  /** Lands a blow of this force unless it is dodged. It takes no more than `most`. */
  protected strike(target: Entity, force: number, modifiers: readonly Modifier[], most = Infinity): Blow {
    const dodged = target.dodgeChance > 0 && target.dodges();
    const damage = dodged ? 0 : Math.min(most, target.damageFrom(force, modifiers));
    target.takeDamage(damage);
    const blow = { attacker: this.name, target: target.name, dodged, damage, fell: !target.standing };
    return modifiers.length > 0 ? { ...blow, modifiers } : blow;
  }
}
