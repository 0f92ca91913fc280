import type { Game } from "../engine/game.js";
import { gainFrom } from "../engine/handlers/gear.js";
import { onSale, stockAt, whyNotBuy } from "../engine/handlers/market.js";
import type { Hero } from "../engine/model/hero.js";
import { Armor, type Item, Spell, Weapon } from "../engine/model/item.js";
import { type Block, text } from "./blocks.js";
import { powerOf, signed } from "./words.js";

export function purses(game: Game): Block {
  return text(
    "things",
    `Gold: ${game.heroes.map(({ name, record }) => `${name} ${record.gold}`).join(", ")}.`,
  );
}

/** The stock, with a column for each hero: whether they can buy it, and what it would add. */
export function marketTable(game: Game): Block[] {
  const { heroes } = game;
  const stock = stockAt(game, game.site);
  const wares = onSale(game);
  if (wares.length === 0) return [text("heading", "Market"), text("prose", "The stalls are bare.")];
  const rows = wares.map((item, at) => {
    const copies = stock.filter((id) => id === item.id).length;
    const name = copies > 1 ? `${item.name} x${copies}` : item.name;
    const verdicts = heroes.map((hero) => verdict(game, hero, item));
    return [`${at + 1}`, name, `${item.cost}`, powerOf(item), ...verdicts];
  });
  const names = shortNames(heroes);
  const sample = `buy ${wares[0]?.name}${heroes.length > 1 ? ` for ${names[0]}` : ""}`;
  return [
    text("heading", "Market"),
    { kind: "table", head: ["#", "Item", "Cost", "Effect", ...names], rows },
    text(
      "notice",
      `Under each hero: the gain over their gear (a spell's is over their attack), "dear" if they lack the gold, or the level they need. b buys, s sells, q leaves; or type "${sample}".`,
    ),
  ];
}

/** For each hero, the first word of their name that no other hero's has. */
function shortNames(heroes: readonly Hero[]): string[] {
  const words = heroes.flatMap(({ name }) => name.split(" "));
  const isUnique = (word: string): boolean => words.indexOf(word) === words.lastIndexOf(word);
  return heroes.map(({ name }) => name.split(" ").find(isUnique) ?? name);
}

function verdict(game: Game, hero: Hero, item: Item): string {
  const gain = gainOf(game, hero, item);
  switch (whyNotBuy(hero, item)?.code) {
    case undefined:
      return gain ?? "ok";
    case "too-green":
      return `level ${item.level}`;
    case "too-poor":
      return gain ? `dear ${gain}` : "too dear";
    case "known":
      return "known";
    default:
      return "too heavy";
  }
}

function gainOf(game: Game, hero: Hero, item: Item): string | null {
  if (item instanceof Weapon || item instanceof Armor) return signed(gainFrom(hero, item));
  if (!(item instanceof Spell)) return null;
  if (item.mana > hero.record.maxMp) return "low MP";
  if (game.world.battle === "duel") return null;
  return `${signed(Math.round((hero.spellForce(item) / Math.max(1, hero.might) - 1) * 100))}%`;
}
