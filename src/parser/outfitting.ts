import type { Command } from "../engine/commands/command.js";
import type { Game } from "../engine/game.js";
import { likeliest } from "../engine/handlers/items.js";
import { atMarket, onSale, shelvesOf, whyNotBuy } from "../engine/handlers/market.js";
import type { Hero } from "../engine/model/hero.js";
import { Armor, type Item, Spell, Weapon } from "../engine/model/item.js";
import { keyFor } from "../engine/phrase.js";
import { responds } from "../engine/rules/triggers.js";
import { listed } from "../engine/text.js";
import { parseCast } from "./fighting.js";
import { Fit, match, misspelled, nameable, partAt } from "./matching.js";
import { isParsed, resolve } from "./nouns.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "./parsed.js";
import { offeredAbout } from "./suggest.js";

export type HeroVerb = "use" | "drink" | "equip" | "swap" | "unequip" | "buy" | "sell";

const EVERYONE = ["all", "everyone", "everybody", "each", "both"];
const MOST_COPIES = 20;

function isNumber(words: readonly string[]): boolean {
  return words.length === 1 && /^\d+$/.test(words[0] as string);
}

function times(copies: number, command: Command): Command[] {
  return Array<Command>(copies).fill(command);
}

interface Order {
  readonly what: readonly string[];
  readonly whom: readonly string[];
  readonly copies: number;
}

/** Parts "bow for kalabar", and in a market also "kalabar bow" and "2 healing potions". */
function orderOf(game: Game, verb: HeroVerb, rest: readonly string[], suited: readonly Item[]): Order {
  const [what, whom] = partAt(rest, ["for", "on", "to", "from"], suited);
  const names = (words: readonly string[]): boolean => match(words, suited).fit > Fit.none;
  if ((verb !== "buy" && verb !== "sell") || names(what)) return { what, whom, copies: 1 };
  for (let at = 1; at < what.length; at++) {
    const [head, item] = [what.slice(0, at), what.slice(at)];
    if (!names(item)) continue;
    const copies = isNumber(head) ? Number(head[0]) : 0;
    if (copies >= 1 && copies <= MOST_COPIES) return { what: item, whom, copies };
    if (whom.length === 0 && !isNumber(head) && heroNamed(game, head))
      return { what: item, whom: head, copies: 1 };
  }
  return { what, whom, copies: 1 };
}

function heroNamed(game: Game, words: readonly string[]): Hero | undefined {
  const heroes = game.heroes.map(nameable);
  if (isNumber(words)) return heroes[Number(words[0]) - 1]?.value;
  if (["me", "myself"].includes(words.join(""))) return game.hero;
  const { things } = match(words, heroes);
  return things.length > 1 ? undefined : (things[0] ?? misspelled(words, heroes))?.value;
}

/** A verb that takes an item and, in a party, a hero: `buy bow for Kalabar`. */
export function parseOutfitting(game: Game, verb: HeroVerb, rest: readonly string[]): Parsed {
  if ((verb === "buy" || verb === "sell") && !atMarket(game)) return doing({ verb: "market" });
  const suited = verb === "buy" ? shelvesOf(game) : game.itemsHeld;
  const { what, whom, copies } = orderOf(game, verb, rest, suited);
  const tail =
    whom.length > 0 ? `${rest.at(-whom.length - 1) === "on" ? "on" : "for"} ${whom.join(" ")}` : "";
  const numbered = verb === "buy" && isNumber(what) && match(what, suited).fit < Fit.whole;
  const item = numbered ? suited[Number(what[0]) - 1] : resolve(game, what, suited, { verb, tail });
  if (!item) return remark(`The market's list has no number ${quoted(what.join(" "))}.`);
  if (isParsed(item)) return item;
  if (verb === "buy" && item.kind === "item" && suited.includes(item) && !onSale(game).includes(item))
    return remark(`${item.name}: sold out.`);
  if (item instanceof Spell && verb === "use") return parseCast(game, rest);

  const named = whom.length > 0 ? heroNamed(game, whom) : undefined;
  if ((verb === "use" || !game.world.party) && whom.length > 0 && !named) {
    const other = resolve(game, whom, [], { verb: "examine" });
    if (isParsed(other) && other.kind === "remark" && !other.understood) return other;
    if (item.kind === "item" && !game.holds(item)) return doing({ verb, item, hero: 0 });
    return remark(`Nothing comes of that.${offeredAbout(game, item)}`);
  }
  if (item.kind !== "item") {
    const key = keyFor(verb, item);
    return responds(game, key)
      ? doing({ verb: "phrase", key })
      : remark(`You can't ${verb} that.${offeredAbout(game, item)}`);
  }
  if (verb === "use" && !item.potent && game.holds(item)) {
    const offered = offeredAbout(game, item);
    if (offered && !responds(game, keyFor(verb, item))) return remark(`Not like that.${offered}`);
  }
  if (verb === "buy" && !named && EVERYONE.includes(whom.join(" ")))
    return doing(...game.heroes.flatMap(({ index }) => times(copies, { verb, item, hero: index })));
  if (whom.length > 0 && !named) {
    const party = listed(
      game.heroes.map(({ name }) => name),
      "or",
    );
    return puzzled(`${quoted(whom.join(" "))} is not one of the party. Name ${party}.`);
  }
  const wears =
    verb === "use" &&
    (item instanceof Weapon || item instanceof Armor) &&
    !responds(game, keyFor(verb, item));
  return forHero(game, wears ? "equip" : verb, item, named, copies);
}

/** Whether a hero can buy so many of an item, in a few words. */
function means(hero: Hero, item: Item, copies: number): string {
  const { gold } = hero.record;
  const code = whyNotBuy(hero, item)?.code;
  if (code === "too-green") return `needs level ${item.level}`;
  if (code === "known") return "knows it";
  if (code === "too-heavy") return "can't carry it";
  const short = (item.cost ?? 0) * copies - gold;
  return short > 0 ? `${short} gold short` : `has ${gold} gold`;
}

function forHero(game: Game, verb: HeroVerb, item: Item, named: Hero | undefined, copies: number): Parsed {
  // Each hero may hold a different item of this name.
  const owned = (hero: Hero | undefined): Item | undefined => {
    const namesakes = hero?.inventory.filter(({ handle }) => handle === item.handle) ?? [];
    return verb === "buy" || namesakes.length === 0 ? undefined : likeliest(game, verb, namesakes);
  };
  const able = named
    ? [named]
    : game.state.battle
      ? [game.hero]
      : game.heroes.filter((hero) => verb === "buy" || owned(hero));
  if (able.length < 2)
    return doing(...times(copies, { verb, item: owned(able[0]) ?? item, hero: able[0]?.index ?? 0 }));
  const stem = `${verb} ${copies > 1 ? `${copies} ` : ""}${item.name} for`;
  const options = able.map((hero) => ({
    label: verb === "buy" ? `${hero.name} (${means(hero, item, copies)})` : hero.name,
    line: `${stem} ${hero.name}`,
  }));
  return asking(verb === "buy" ? `${item.name}: for whom?` : `Whose ${item.name}?`, options, stem);
}
