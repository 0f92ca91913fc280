import type { Game } from "../../engine/game.js";
import { gainFrom } from "../../engine/handlers/gear.js";
import { onSale, resalePrice, whyNotBuy } from "../../engine/handlers/market.js";
import type { Hero } from "../../engine/model/hero.js";
import { Armor, type Item, Potion, Spell, Weapon } from "../../engine/model/item.js";

/** Since selling pays only part of the price, a smaller gain is not worth trading up for. */
const WORTHWHILE = 0.15;
/** The blows of a hard battle, over which a spell's few casts are spread. */
const LONG_BATTLE = 8;
const REMEDIES = 2;

export function isRemedy(item: Item): item is Potion {
  return item instanceof Potion && item.attributes.includes("health");
}

/** Each hero buys what adds most, sells what that replaces, and spends the change on healing. */
export function shop(game: Game, wanted: (item: Item) => boolean = () => true): void {
  const wares = onSale(game).filter(wanted);
  for (const hero of game.heroes) {
    const buy = (item: Item): boolean =>
      !game.perform({ verb: "buy", item, hero: hero.index }).refusal && hero.holds(item);
    for (let offers = wares; offers.length > 0; ) {
      const item = bestBuy(game, hero, offers);
      if (!item) break;
      const { gear } = hero;
      // A second one-handed weapon is the only thing worth buying twice.
      const again = buy(item) && item instanceof Weapon && hero.freeHands > 0;
      if (!again) offers = offers.filter((other) => other !== item);
      for (const old of gear) {
        if (hero.hasSpare(old)) game.perform({ verb: "sell", item: old, hero: hero.index });
      }
    }
    const remedies = wares.filter(isRemedy).sort((a, b) => b.amount - a.amount);
    for (const remedy of remedies) {
      for (let held = remediesHeld(hero, remedy); held < REMEDIES; held++) {
        if (whyNotBuy(hero, remedy) || !isSpare(hero, remedy) || !buy(remedy)) break;
      }
    }
  }
}

/** Those that are at least half as strong as this one. */
function remediesHeld(hero: Hero, remedy: Potion): number {
  return hero.inventory.filter((item) => isRemedy(item) && item.amount * 2 >= remedy.amount).length;
}

/** A hero who is saving up for gear buys only a remedy that is a small part of the purse, unless hurt. */
function isSpare(hero: Hero, remedy: Potion): boolean {
  return hero.hp < hero.maxHp || (remedy.cost ?? 0) * 2 <= hero.record.gold;
}

function bestBuy(game: Game, hero: Hero, wares: readonly Item[]): Item | undefined {
  let best: Item | undefined;
  let bestValue = 0;
  for (const item of wares) {
    if (whyNotBuy(hero, item)) continue;
    const gain = gainOf(game, hero, item);
    // The root weighs a bargain against the loss on replacing it soon.
    const value = gain / Math.sqrt(1 + (item.cost ?? 0) - resalePrice(game, item));
    if (gain >= WORTHWHILE && value > bestValue) [best, bestValue] = [item, value];
  }
  return best;
}

/** A rough guess at the share by which an item would make a hero stronger. */
function gainOf({ world }: Game, hero: Hero, item: Item): number {
  const duel = world.battle === "duel";
  const arm = (duel ? world.heroDamage.max : hero.record.strength) + hero.weaponDamage;
  if (item instanceof Weapon) return gainFrom(hero, item) / Math.max(1, arm);
  if (item instanceof Armor) return gainFrom(hero, item) / ((duel ? 1 : world.figures.soak) + hero.defence);
  // `fight` casts nothing in a duel.
  if (!(item instanceof Spell) || duel) return 0;
  const edge = (spell: Spell): number => {
    const casts = Math.min(LONG_BATTLE, Math.floor(hero.record.maxMp / Math.max(1, spell.mana)));
    return ((hero.spellForce(spell) / Math.max(1, hero.might) - 1) * casts) / LONG_BATTLE;
  };
  const known = hero.inventory.filter((held) => held instanceof Spell);
  return edge(item) - Math.max(0, ...known.map(edge));
}
