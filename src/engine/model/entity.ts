import type { Game } from "../game.js";

export interface Vitals {
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
}

/** What came of one attack. */
export interface Blow {
  readonly attacker: string;
  readonly target: string;
  readonly dodged: boolean;
  readonly damage: number;
  readonly fell: boolean;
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
  /** Throws for a dodge. */
  abstract dodges(): boolean;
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

  /** Lands a blow of this force unless it is dodged. A duel subtracts defence; a party battle soaks by it. */
  protected strike(target: Entity, force: number): Blow {
    const { battle, figures } = this.game.world;
    const dodged = battle === "party" && target.dodges();
    const landed =
      battle === "party"
        ? Math.max(1, Math.round((force * figures.soak) / (figures.soak + target.defence)))
        : Math.max(Math.min(1, force), Math.round(force - target.defence));
    const damage = dodged ? 0 : landed;
    target.takeDamage(damage);
    return { attacker: this.name, target: target.name, dodged, damage, fell: !target.standing };
  }
}
