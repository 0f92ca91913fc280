import { Armor, type Item, Potion, Spell, Weapon } from "../engine/model/item.js";
import { listed } from "../engine/text.js";

export { agree, an, the } from "../engine/grammar.js";

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

export function points(amount: number): string {
  return `[${signed(amount)} ${Math.abs(amount) === 1 ? "point" : "points"}]`;
}

export function rounded(amount: number): number {
  return Math.round(amount * 100) / 100;
}

/** What an item does, in a few words; nothing for a plain one. */
export function powerOf(item: Item): string {
  if (item instanceof Weapon) return `damage ${item.damage}, ${item.hands === 1 ? "1 hand" : "2 hands"}`;
  if (item instanceof Armor) return `armour ${item.armor}`;
  if (item instanceof Spell) return `${item.element} ${item.damage}, ${item.mana} MP`;
  if (!(item instanceof Potion)) return "";
  if (item.amount === Number.MAX_SAFE_INTEGER) return "full health";
  const names =
    item.attributes.length > 2
      ? item.attributes.map((name) => name.slice(0, 3)).join("/")
      : listed(item.attributes);
  return `${names} +${item.amount}`;
}

/** "Coin x3, Map": each name once, with its count. */
export function tally(items: readonly Item[], nameOf = ({ name }: Item): string => name): string {
  if (items.length === 1) return nameOf(items[0] as Item);
  const counts = new Map<string, number>();
  for (const name of items.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} x${count}` : name)).join(", ");
}
