import type { Game } from "../engine/game.js";
import { gainFrom } from "../engine/handlers/gear.js";
import { shelvesOf, whyNotBuy } from "../engine/handlers/market.js";
import type { Hero } from "../engine/model/hero.js";
import { Armor, type Item, Potion, Spell, Weapon } from "../engine/model/item.js";
import { stockAt } from "../engine/things/stock.js";
import { type Block, text } from "./blocks.js";
import { shortNames } from "./party.js";
import { powerOf, signed } from "./words.js";

export function purses({ heroes, world }: Game): Block {
  const names = shortNames(heroes);
  const sums = heroes.map(({ record }, at) => `${world.party ? `${names[at]} ` : ""}${record.gold}`);
  return text("things", `Gold: ${sums.join(", ")}.`);
}

/** The stock, with a column for each hero of a party: whether they can buy it, and what it would add. */
export function marketTable(game: Game): Block[] {
  const stock = stockAt(game, game.location);
  const wares = shelvesOf(game);
  if (wares.length === 0) return [text("prose", "The market's stalls are bare.")];
  const heroes = game.heroes.length > 1 || game.world.kind === "party" ? game.heroes : [];
  const rows = wares.map((item, at) => {
    const copies = stock.filter((id) => id === item.id).length;
    const name = copies > 1 ? `${item.name} x${copies}` : item.name;
    const verdicts = heroes.map((hero) => (copies > 0 ? verdict(game, hero, item) : ""));
    return [`${at + 1}`, name, `${item.cost}`, copies > 0 ? effectOf(game, item) : "sold out", ...verdicts];
  });
  const names = shortNames(heroes);
  const head = ["#", "Market", "Cost", rows.some((row) => row[3]) ? "Effect" : "", ...names];
  const legend = heroes.length > 0 ? "+N: gain over a hero's gear. (+N): too little gold. " : "";
  return [{ kind: "table", head, rows }, text("notice", `${legend}b buys, s sells, q leaves.`)];
}

function effectOf({ world, heroes }: Game, item: Item): string {
  const power = item instanceof Potion ? powerOf(item).replace(" and ", "/") : powerOf(item);
  // With no column of their own, a lone hero learns here what is out of reach.
  const green = world.kind !== "party" && heroes.length === 1 && item.level > (heroes[0]?.record.level ?? 0);
  return green ? `${power}${power && ", "}needs level ${item.level}` : power;
}

function verdict(game: Game, hero: Hero, item: Item): string {
  const gain = gainOf(game, hero, item);
  switch (whyNotBuy(hero, item)?.code) {
    case undefined:
      return gain ?? "ok";
    case "too-green":
      return `level ${item.level}`;
    case "too-poor":
      return gain && gain !== "low MP" ? `(${gain})` : "low gold";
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
