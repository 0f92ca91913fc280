import type { EnemyState } from "../battle/battle-state.js";
import { type Article, spellingsOf, type Thing } from "../phrase.js";
import type { Wording } from "../rules/wording.js";
import type { Location } from "./location.js";

/** What can change about an item, besides where it is. */
export const ITEM_STATES = ["open", "locked", "on", "worn"] as const;
export type ItemState = (typeof ITEM_STATES)[number];

/** What can be done with an item, besides carrying it. */
export interface ItemTraits {
  readonly fixed: boolean;
  readonly door: boolean;
  /** Things go `in` a container, and `on` a supporter. */
  readonly holds: "in" | "on" | null;
  /** The weight that fits in or on it; null for any. */
  readonly capacity: number | null;
  readonly openable: boolean;
  readonly lockable: boolean;
  readonly wearable: boolean;
  readonly switchable: boolean;
  /** It gives light, while it is on if it can be switched. */
  readonly light: boolean;
  readonly edible: boolean;
  /** The states that it starts in. What has no lid starts `open`, and what has no switch `on`. */
  readonly starts: readonly ItemState[];
}

export const PLAIN_TRAITS: ItemTraits = {
  fixed: false,
  door: false,
  holds: null,
  capacity: null,
  openable: false,
  lockable: false,
  wearable: false,
  switchable: false,
  light: false,
  edible: false,
  starts: ["open", "on"],
};

const NONE: readonly never[] = [];

export interface ItemFacts {
  readonly id: number;
  readonly name: string;
  readonly aliases?: readonly string[] | undefined;
  readonly description?: Wording | undefined;
  readonly presence?: Wording | undefined;
  readonly start?: Location | null;
  readonly target?: Location | null;
  readonly points?: number;
  readonly weight?: number | undefined;
  readonly cost?: number | undefined;
  readonly level?: number | undefined;
  readonly ware?: boolean;
  readonly traits?: ItemTraits;
  readonly article?: Article | undefined;
  readonly plural?: boolean | undefined;
  readonly line?: number | null;
}

export class Item implements Thing {
  readonly kind = "item";
  readonly id: number;
  readonly name: string;
  readonly spellings: readonly (readonly string[])[];
  /** The name as the parser compares it. Items that share one are namesakes. */
  readonly handle: string;
  readonly description: Wording;
  /** Told in place of its name while it lies where it started. */
  readonly presence: Wording;
  /** The location that it starts in, at any depth. Null if it starts with the hero, or nowhere. */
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
  readonly traits: ItemTraits;
  readonly article: Article | undefined;
  readonly plural: boolean | undefined;
  /** Of its entry in world.yaml. */
  readonly line: number | null;
  /** The loader fills these three, once all the items exist. Any of the keys will do; they share a name. */
  keys: readonly Item[] = NONE;
  startingItems: readonly number[] = NONE;
  startsIn: Location | Item | "hero" | null = null;

  constructor(facts: ItemFacts) {
    this.id = facts.id;
    this.name = facts.name;
    this.spellings = spellingsOf(facts.name, facts.aliases);
    this.handle = this.spellings[0]?.join("") || facts.name;
    this.description = facts.description ?? [];
    this.presence = facts.presence ?? NONE;
    this.start = facts.start ?? null;
    this.target = facts.target ?? null;
    this.points = this.start === this.target ? 0 : (facts.points ?? 0);
    this.weight = facts.weight ?? 1;
    this.cost = facts.cost ?? null;
    this.level = facts.level ?? 0;
    this.ware = facts.ware ?? false;
    this.traits = facts.traits ?? PLAIN_TRAITS;
    this.article = facts.article;
    this.plural = facts.plural;
    this.line = facts.line ?? null;
  }

  /** Whether it is a weapon, armour, a potion or a spell. */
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
