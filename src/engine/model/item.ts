import { spellingsOf, type Thing } from "../phrase.js";
import type { Wording } from "../rule.js";
import type { EnemyState } from "../state.js";
import type { Location } from "./location.js";

export interface ItemFacts {
  readonly id: number;
  readonly name: string;
  readonly aliases?: readonly string[] | undefined;
  readonly description?: Wording | undefined;
  readonly start?: Location | null;
  readonly target?: Location | null;
  readonly points?: number;
  readonly weight?: number | undefined;
  readonly cost?: number | undefined;
  readonly level?: number | undefined;
  readonly ware?: boolean;
}

export class Item implements Thing {
  readonly kind = "item";
  readonly id: number;
  readonly name: string;
  readonly spellings: readonly (readonly string[])[];
  /** The name as the parser compares it. Items that share one are namesakes. */
  readonly handle: string;
  readonly description: Wording;
  readonly start: Location | null;
  readonly target: Location | null;
  /** Scored when it is first delivered. */
  readonly points: number;
  readonly weight: number;
  /** Null when no market deals in it. */
  readonly cost: number | null;
  readonly level: number;
  /** A row of a table, of which there can be many copies. Any other item is in one place at a time. */
  readonly ware: boolean;

  constructor(facts: ItemFacts) {
    this.id = facts.id;
    this.name = facts.name;
    this.spellings = spellingsOf(facts.name, facts.aliases);
    this.handle = this.spellings[0]?.join("") || facts.name;
    this.description = facts.description ?? [];
    this.start = facts.start ?? null;
    this.target = facts.target ?? null;
    this.points = this.start === this.target ? 0 : (facts.points ?? 0);
    this.weight = facts.weight ?? 1;
    this.cost = facts.cost ?? null;
    this.level = facts.level ?? 0;
    this.ware = facts.ware ?? false;
  }

  /** Whether it is more than a thing to carry. */
  get potent(): boolean {
    return this.constructor !== Item;
  }
}

export class Weapon extends Item {
  constructor(
    facts: ItemFacts,
    readonly damage: number,
    readonly hands: 1 | 2,
  ) {
    super(facts);
  }
}

export class Armor extends Item {
  constructor(
    facts: ItemFacts,
    readonly armor: number,
  ) {
    super(facts);
  }
}

export type Attribute = "health" | "mana" | "strength" | "dexterity" | "agility" | "defence";

export class Potion extends Item {
  constructor(
    facts: ItemFacts,
    readonly amount: number,
    readonly attributes: readonly Attribute[],
  ) {
    super(facts);
  }
}

export abstract class Spell extends Item {
  abstract readonly element: "ice" | "fire" | "lightning";
  abstract readonly cuts: "damage" | "defence" | "dodge";

  constructor(
    facts: ItemFacts,
    readonly damage: number,
    readonly mana: number,
  ) {
    super(facts);
  }

  /** The enemy's figures once a hit has left `kept` of one of them. */
  abstract weaken(enemy: EnemyState, kept: number): Partial<EnemyState>;
}

export class IceSpell extends Spell {
  readonly element = "ice";
  readonly cuts = "damage";
  weaken({ damage }: EnemyState, kept: number): Partial<EnemyState> {
    return { damage: { min: Math.round(damage.min * kept), max: Math.round(damage.max * kept) } };
  }
}

export class FireSpell extends Spell {
  readonly element = "fire";
  readonly cuts = "defence";
  weaken({ defence }: EnemyState, kept: number): Partial<EnemyState> {
    return { defence: defence * kept };
  }
}

export class LightningSpell extends Spell {
  readonly element = "lightning";
  readonly cuts = "dodge";
  weaken({ dodge }: EnemyState, kept: number): Partial<EnemyState> {
    return { dodge: dodge * kept };
  }
}
