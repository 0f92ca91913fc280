import { appraise } from "../../engine/battle/appraisal.js";
import { mean } from "../../engine/battle/forecast.js";
import { formulasOf } from "../../engine/battle/formulas.js";
import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { gainFrom } from "../../engine/handlers/gear.js";
import { atMarket, onSale, resalePrice, whyNotBuy } from "../../engine/handlers/market.js";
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

/** Makes every purchase that is advised here. */
export function shop(
  game: Game,
  wanted?: (item: Item) => boolean,
  act: (command: Command) => void = (command) => game.perform(command),
): void {
  for (let command = nextPurchase(game, wanted); command; command = nextPurchase(game, wanted)) {
    const { heroes } = game.state;
    act(command);
    // A rule of the world's may stand in for the trade.
    if (game.state.heroes === heroes) return;
  }
}

/** Each hero sells spare gear, buys what adds most, and spends the change on healing. Null once that is done. */
export function nextPurchase(game: Game, wanted: (item: Item) => boolean = () => true): Command | null {
  if (!atMarket(game)) return null;
  const wares = onSale(game).filter(wanted);
  const remedies = wares.filter(isRemedy).sort((a, b) => b.amount - a.amount);
  for (const hero of game.heroes) {
    const spare = hero.inventory.find((item) => item.cost && isUseless(hero, item));
    if (spare) return { verb: "sell", item: spare, hero: hero.index };
    const item =
      bestBuy(game, hero, wares) ??
      remedies.find(
        (each) => remediesHeld(hero, each) < REMEDIES && !whyNotBuy(hero, each) && isSpare(game, hero, each),
      );
    if (item) return { verb: "buy", item, hero: hero.index };
  }
  return null;
}

/** Gear that has been bettered, or loot that is good for nothing but its price. */
function isUseless(hero: Hero, item: Item): boolean {
  if (item instanceof Weapon || item instanceof Armor)
    return hero.hasSpare(item) && gainFrom(hero, item) <= 0;
  return item.ware && !item.potent && !item.target;
}

/** Those that are at least half as strong as this one. */
function remediesHeld(hero: Hero, remedy: Potion): number {
  return hero.inventory.filter((item) => isRemedy(item) && item.amount * 2 >= remedy.amount).length;
}

/** A hero who is saving up for gear buys only a remedy that is a small part of the purse, unless HP is hard to come by. */
function isSpare({ world }: Game, hero: Hero, remedy: Potion): boolean {
  return !formulasOf(world).recovers || hero.hp < hero.maxHp || (remedy.cost ?? 0) * 2 <= hero.record.gold;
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
function gainOf(game: Game, hero: Hero, item: Item): number {
  const edge = (each: Item): number => {
    const appraisal = appraise(game, hero, each);
    if (!appraisal) return 0;
    const [now, then] = [Math.max(1, mean(appraisal.now)), Math.max(1, mean(appraisal.then))];
    if (!(each instanceof Spell)) return (appraisal.blow === "dealt" ? then / now : now / then) - 1;
    const casts = Math.min(LONG_BATTLE, Math.floor(hero.record.maxMp / Math.max(1, each.mana)));
    return ((then / now - 1) * casts) / LONG_BATTLE;
  };
  const known = item instanceof Spell ? hero.inventory.filter((held) => held instanceof Spell) : [];
  return edge(item) - Math.max(0, ...known.map(edge));
}
