import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Hero } from "../model/hero.js";
import { Armor, type Item, Potion, Weapon } from "../model/item.js";
import { withItem, withoutItem } from "../state.js";
import { notInHand } from "./items.js";

/** What stops a hero from doing anything at all with an item. */
function whyNotHandle(game: Game, hero: Hero, item: Item): Refusal | null {
  if (!hero.holds(item)) return notInHand(game, hero, item);
  const { battle } = game.state;
  if (battle && !hero.standing) return { code: "fallen", name: hero.name };
  if (battle && battle.turn !== hero.index) return { code: "not-their-turn", hero: hero.index };
  return hero.record.level < item.level ? { code: "level-too-low", item, hero: hero.index } : null;
}

/** The potion is `hero`'s, and in a battle so is the turn. */
export function whyNotDrink(game: Game, hero: Hero, item: Item, drinker: Hero = hero): Refusal | null {
  const refusal = whyNotHandle(game, hero, item);
  if (refusal) return refusal;
  if (!(item instanceof Potion)) return { code: "no-use", item };
  if (game.state.battle && !drinker.standing) return { code: "fallen", name: drinker.name };
  if (drinker.record.level < item.level) return { code: "level-too-low", item, hero: drinker.index };
  const well = drinker.hp === drinker.maxHp && !drinker.poison;
  const wasted = well && item.attributes.every((attribute) => attribute === "health");
  return wasted ? { code: "unhurt", hero: drinker.index } : null;
}

export function drink(game: Game, index: number, item: Item, ally = index): Refusal | null {
  const [hero, drinker] = [game.heroes[index], game.heroes[ally]] as [Hero, Hero];
  const refusal = whyNotDrink(game, hero, item, drinker);
  if (refusal) return refusal;
  const { hp, poison } = drinker;
  drinker.drink(item as Potion, hero);
  game.tell({
    type: "drank",
    hero: drinker.record,
    potion: item as Potion,
    healed: drinker.hp - hp,
    from: ally === index ? null : hero.record,
    cured: poison !== drinker.poison,
  });
  return null;
}

export function whyNotEquip(game: Game, hero: Hero, item: Item, swap: boolean): Refusal | null {
  const refusal = whyNotHandle(game, hero, item);
  if (refusal) return refusal;
  if (!(item instanceof Weapon || item instanceof Armor)) return { code: "not-gear", item };
  if (!hero.hasSpare(item) || hero.armor === item) return { code: "in-use", item, hero: hero.index };
  const crowded = item instanceof Weapon && item.hands > hero.freeHands;
  return crowded && !swap ? { code: "hands-full", item, hero: hero.index } : null;
}

/** What a hero must put away to use the item: the old armour, or the weakest weapons. */
function displacedBy(hero: Hero, item: Item): Item[] {
  if (!(item instanceof Weapon)) return item instanceof Armor && hero.armor ? [hero.armor] : [];
  const weakestFirst = hero.weapons.sort((a, b) => a.damage - b.damage);
  let free = hero.freeHands;
  return weakestFirst.filter((weapon) => {
    if (free >= item.hands) return false;
    free += weapon.hands;
    return true;
  });
}

/** The damage or armour that using an item would add, less that of what it displaces. */
export function gainFrom(hero: Hero, item: Item): number {
  const worth = (gear: Item): number =>
    gear instanceof Weapon ? gear.damage : gear instanceof Armor ? gear.armor : 0;
  return displacedBy(hero, item).reduce((gain, old) => gain - worth(old), worth(item));
}

/** New armour always replaces the old. Weapons make way only in a `swap`. */
export function equip(game: Game, index: number, item: Item, swap: boolean): Refusal | null {
  const hero = game.heroes[index] as Hero;
  const refusal = whyNotEquip(game, hero, item, swap);
  if (refusal) return refusal;
  for (const old of displacedBy(hero, item)) putAway(game, hero, old);
  hero.update({ gear: withItem(hero.record.gear, item.id) });
  game.tell({ type: "equipped", hero: hero.record, item });
  return null;
}

export function whyNotUnequip(game: Game, hero: Hero, item: Item): Refusal | null {
  const idle: Refusal = { code: "not-in-use", item, hero: hero.index };
  return whyNotHandle(game, hero, item) ?? (hero.record.gear.includes(item.id) ? null : idle);
}

export function unequip(game: Game, index: number, item: Item): Refusal | null {
  const hero = game.heroes[index] as Hero;
  const refusal = whyNotUnequip(game, hero, item);
  if (!refusal) putAway(game, hero, item);
  return refusal;
}

function putAway(game: Game, hero: Hero, item: Item): void {
  hero.update({ gear: withoutItem(hero.record.gear, item.id) });
  game.tell({ type: "unequipped", hero: hero.record, item });
}
