import { appraise } from "../engine/battle/appraisal.js";
import { spanOf } from "../engine/battle/forecast.js";
import type { Game } from "../engine/game.js";
import { shelvesOf, whyNotBuy } from "../engine/handlers/market.js";
import type { Hero } from "../engine/model/hero.js";
import { type Item, Potion, Spell, Weapon } from "../engine/model/item.js";
import { worded } from "../engine/rules/wording.js";
import { listed } from "../engine/text.js";
import { stockAt } from "../engine/things/stock.js";
import { type Block, text } from "./blocks.js";
import { shortNames } from "./party.js";
import { powerOf } from "./words.js";

export function purses({ heroes, world }: Game): Block {
  const names = shortNames(heroes);
  const sums = heroes.map(({ record }, at) => `${world.party ? `${names[at]} ` : ""}${record.gold}`);
  return text("things", `Gold: ${sums.join(", ")}.`);
}

/** Those who get a column of their own. A quest's lone hero may never meet an enemy. */
function shoppers({ heroes, world }: Game): Hero[] {
  return heroes.length > 1 || world.kind !== "quest" ? heroes : [];
}

function copiesOf(game: Game, item: Item): number {
  return stockAt(game, game.location).filter((id) => id === item.id).length;
}

/** The stock, with a column for each hero: whether they can buy it, and what it would do for them. */
export function marketTable(game: Game): Block[] {
  const wares = shelvesOf(game);
  if (wares.length === 0) return [text("prose", "The market's stalls are bare.")];
  const heroes = shoppers(game);
  const rows = wares.map((item, at) => {
    const copies = copiesOf(game, item);
    // A party's columns leave no room for the count, which `examine` gives.
    const name = copies > 1 && heroes.length < 2 ? `${item.name} x${copies}` : item.name;
    const verdicts = heroes.map((hero) => (copies > 0 ? verdict(game, hero, item) : ""));
    return [`${at + 1}`, name, `${item.cost}`, copies > 0 ? effectOf(game, item) : "sold out", ...verdicts];
  });
  const head = ["#", "Market", "Cost", rows.some((row) => row[3]) ? "Effect" : "", ...shortNames(heroes)];
  const legend =
    heroes.length > 0
      ? "now→with it: a typical blow dealt, or for armour taken. * too little gold."
      : "b buys, s sells, q leaves.";
  return [{ kind: "table", head, rows }, text("notice", legend)];
}

function effectOf(game: Game, item: Item): string {
  const power = item instanceof Potion ? powerOf(item).replace(" and ", "/") : powerOf(item);
  // With no column of their own, a lone hero learns here what is out of reach.
  const green = shoppers(game).length === 0 && item.level > game.hero.record.level;
  return green ? `${power}${power && ", "}needs level ${item.level}` : power;
}

function verdict(game: Game, hero: Hero, item: Item): string {
  if (item instanceof Spell && item.mana > hero.record.maxMp && !whyNotBuy(hero, item)) return "low MP";
  const appraisal = appraise(game, hero, item);
  const change = appraisal && `${spanOf(appraisal.now)}→${spanOf(appraisal.then)}`;
  switch (whyNotBuy(hero, item)?.code) {
    case undefined:
      return change ?? "ok";
    case "level-too-low":
      return `level ${item.level}`;
    case "too-poor":
      return `${change ?? "ok"}*`;
    case "known":
      return "known";
    case "too-heavy":
      return "too heavy";
  }
}

/** What `examine` tells of something for sale. */
export function wareFacts(game: Game, item: Item): Block[] {
  const description = worded(game, item.description);
  const copies = copiesOf(game, item);
  const facts = [
    powerOf(item),
    item instanceof Spell ? `cuts the target's ${item.cuts}` : "",
    item.level > 1 ? `needs level ${item.level}` : "",
    game.world.carry === null ? "" : `weight ${item.weight}`,
    `${item.cost} gold`,
    copies > 0 ? `${copies} in stock` : "sold out",
  ];
  const uses = shoppers(game).flatMap((hero) => {
    const appraisal = appraise(game, hero, item);
    if (!appraisal) return [];
    const { blow, now, then } = appraisal;
    const deed = blow === "dealt" ? `deal ${spanOf(then)} to` : `take ${spanOf(then)} from`;
    return text("prose", `With it ${hero.name} would ${deed} a typical enemy, against ${spanOf(now)} now.`);
  });
  return [
    ...(description ? [text("prose", description)] : []),
    text("things", `${item.name}: ${facts.filter(Boolean).join(", ")}.`),
    ...uses,
  ];
}

/** For a party that has yet to win a battle, and could have bought arms. */
export function unarmedWarning({ world, heroes, state }: Game): Block[] {
  if (!world.party || world.bestiary.length === 0 || state.defeated.size > 0) return [];
  const arms = (item: Item): boolean => item instanceof Weapon || item instanceof Spell;
  const bare = heroes.filter(({ inventory }) => !inventory.some(arms)).map(({ name }) => name);
  if (bare.length === 0 || !world.wares.some(arms)) return [];
  const have = bare.length > 1 ? "have" : "has";
  return [
    text(
      "bad",
      `${listed(bare)} ${have} no weapon, and monsters roam the open country. A market sells arms.`,
    ),
  ];
}
