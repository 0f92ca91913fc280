import type { Game } from "../engine/game.js";
import { displacedBy } from "../engine/handlers/gear.js";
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
  const rows = onSale(game).map((item, at) => {
    const copies = stock.filter((id) => id === item.id).length;
    const name = copies > 1 ? `${item.name} x${copies}` : item.name;
    return [
      `${at + 1}`,
      name,
      `${item.cost}`,
      powerOf(item),
      ...heroes.map((hero) => verdict(game, hero, item)),
    ];
  });
  if (rows.length === 0) return [text("heading", "Market"), text("prose", "The stalls are bare.")];
  const head = ["#", "Item", "Cost", "Effect", ...heroes.map(({ name }) => name.split(" ")[0] ?? name)];
  const sample = `buy ${onSale(game)[0]?.name}${heroes.length > 1 ? ` for ${heroes[0]?.name}` : ""}`;
  return [
    text("heading", "Market"),
    { kind: "table", head, rows },
    text(
      "notice",
      `Under each hero: the gain over their gear, or what stops them. b buys, s sells, q leaves; or type "${sample}".`,
    ),
  ];
}

function verdict(game: Game, hero: Hero, item: Item): string {
  const refusal = whyNotBuy(hero, item);
  if (refusal?.code === "too-green") return `level ${item.level}`;
  if (refusal)
    return refusal.code === "too-poor" ? "too dear" : refusal.code === "known" ? "known" : "too heavy";
  if (item instanceof Spell) {
    if (item.mana > hero.record.maxMp) return "low MP";
    if (game.world.battle === "duel") return "ok";
    return `${signed(Math.round((hero.spellForce(item) / Math.max(1, hero.might) - 1) * 100))}% hit`;
  }
  const worth = (gear: Item): number =>
    gear instanceof Weapon ? gear.damage : gear instanceof Armor ? gear.armor : 0;
  if (!(item instanceof Weapon || item instanceof Armor)) return "ok";
  return signed(displacedBy(hero, item).reduce((gain, old) => gain - worth(old), worth(item)));
}
