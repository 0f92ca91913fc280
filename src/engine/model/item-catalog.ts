import {
  Armor,
  type Attribute,
  FireSpell,
  IceSpell,
  Item,
  type ItemFacts,
  LightningSpell,
  Potion,
  Weapon,
} from "./item.js";

/** What makes an item more than a thing to carry. */
export type Power =
  | { readonly kind: "weapon"; readonly damage: number; readonly hands: 1 | 2 }
  | { readonly kind: "armor"; readonly armor: number }
  | { readonly kind: "potion"; readonly amount: number; readonly attributes: readonly Attribute[] }
  | { readonly kind: "ice" | "fire" | "lightning"; readonly damage: number; readonly mana: number };

const SPELLS = { ice: IceSpell, fire: FireSpell, lightning: LightningSpell };

/** Builds a world's items, each of the class that its power calls for, and numbers them. */
export class ItemCatalog {
  readonly items: Item[] = [];

  add(facts: Omit<ItemFacts, "id">, power: Power | null): Item {
    const item = build({ ...facts, id: this.items.length }, power);
    this.items.push(item);
    return item;
  }
}

function build(facts: ItemFacts, power: Power | null): Item {
  if (!power) return new Item(facts);
  switch (power.kind) {
    case "weapon":
      return new Weapon(facts, power.damage, power.hands);
    case "armor":
      return new Armor(facts, power.armor);
    case "potion":
      return new Potion(facts, power.amount, power.attributes);
    default:
      return new SPELLS[power.kind](facts, power.damage, power.mana);
  }
}
