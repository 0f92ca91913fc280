import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { likeliest } from "../../engine/handlers/items.js";
import { atMarket, onSale, shelvesOf, whyNotBuy } from "../../engine/handlers/market.js";
import type { Hero } from "../../engine/model/hero.js";
import { Armor, type Item, Potion, Spell, Weapon } from "../../engine/model/item.js";
import { keyFor } from "../../engine/phrase.js";
import { responds } from "../../engine/rules/triggers.js";
import { listed } from "../../engine/text.js";
import { inSight } from "../../engine/things/sight.js";
import { Fit, match, partAt } from "../names/matching.js";
import { isParsed, resolve } from "../names/nouns.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "../parsed.js";
import { offeredAbout } from "../wording/suggest.js";
import { parseCast } from "./fighting.js";
import { heroCalled, isNumber, itemsOfSort } from "./targets.js";

export const HERO_VERBS = ["use", "drink", "equip", "swap", "unequip", "buy", "sell"] as const;
export type HeroVerb = (typeof HERO_VERBS)[number];

const EVERYONE = [
  "all",
  "everyone",
  "everybody",
  "each",
  "both",
  "party",
  "us",
  "all three",
  "each hero",
  "all heroes",
];
const MOST_COPIES = 20;
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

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
  const names = (words: readonly string[]): boolean =>
    match(words, suited).fit > Fit.none || itemsOfSort(words, suited) !== null;
  if ((verb !== "buy" && verb !== "sell") || names(what)) return { what, whom, copies: 1 };
  for (let at = 1; at < what.length; at++) {
    const [head, item] = [what.slice(0, at), what.slice(at)];
    if (names(head) && /^x\d+$/.test(item.join(" "))) return { what: head, whom, copies: countOf(item) };
    if (!names(item)) continue;
    const copies = countOf(head);
    if (copies >= 1) return { what: item, whom, copies };
    if (whom.length === 0 && !isNumber(head) && heroCalled(game, head))
      return { what: item, whom: head, copies: 1 };
  }
  return { what, whom, copies: 1 };
}

function countOf(words: readonly string[]): number {
  const said = words.join(" ").replace(/^x(?=\d)|(?<=\d)x$/, "");
  return /^\d+$/.test(said) ? Number(said) : COUNTS.indexOf(said) + 1;
}

/** An item by its name or its sort, such as "armour". */
function itemCalled(
  game: Game,
  verb: HeroVerb,
  { what }: Order,
  suited: readonly Item[],
  tail: string,
): ReturnType<typeof resolve> {
  const own = game.state.battle && verb !== "buy" ? game.hero.inventory : suited;
  // Which is best depends on who it is for, so the player is asked.
  const plain = what.filter((word) => !/^(best|better|good|strongest|cheapest|cheap|new|some)$/.test(word));
  const all = verb === "sell" && /^(all|everything)$/.test(what.join()) ? [...new Set(own)] : null;
  // "Healing potions" is a sort too, but the item of that very name comes first.
  const singular = what.join(" ").replace(/s$/, "").split(" ");
  const named = match(what, own).fit > Fit.start || match(singular, own).fit === Fit.whole;
  const sort = named ? null : (itemsOfSort(plain, own) ?? all);
  const [only, other] = sort ?? [];
  if (only && !other) return only;
  if (only && sort) {
    const options = sort.map(({ name }) => ({ label: name, line: `${verb} ${name} ${tail}`.trim() }));
    return asking(`Which do you want to ${verb}?`, options, verb);
  }
  if (sort && match(what, [...suited, ...inSight(game)]).fit === Fit.none)
    return remark(
      verb === "buy"
        ? "This market has none of those."
        : `${game.state.battle && game.world.party ? `${game.hero.name} has` : "You have"} nothing of that sort.`,
    );
  return resolve(game, what, suited, { verb, tail });
}

/** A verb that takes an item and, in a party, a hero: `buy bow for Kalabar`. */
export function parseOutfitting(game: Game, verb: HeroVerb, rest: readonly string[]): Parsed {
  if ((verb === "buy" || verb === "sell") && !atMarket(game)) return doing({ verb: "market" });
  const suited = verb === "buy" ? shelvesOf(game) : game.itemsHeld;
  const order = orderOf(game, verb, rest, suited);
  const { what, whom, copies } = order;
  if (copies < 1 || copies > MOST_COPIES)
    return remark(`You can ${verb} from 1 to ${MOST_COPIES} at a time.`);
  // What must outlast a question about which item is meant.
  const tail = [
    ...(copies > 1 ? [`x${copies}`] : []),
    ...(whom.length > 0 ? [rest.at(-whom.length - 1) === "on" ? "on" : "for", ...whom] : []),
  ].join(" ");
  const numbered = verb === "buy" && isNumber(what) && match(what, suited).fit < Fit.whole;
  const item = numbered ? suited[Number(what[0]) - 1] : itemCalled(game, verb, order, suited, tail);
  if (!item) return remark(`The market's list has no number ${quoted(what.join(" "))}.`);
  if (isParsed(item)) return item;
  if (verb === "buy" && item.kind === "item" && suited.includes(item) && !onSale(game).includes(item))
    return remark(`${item.name}: sold out.`);
  if (item instanceof Spell && verb === "use") return parseCast(game, rest);

  const named = whom.length > 0 ? heroCalled(game, whom) : undefined;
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
  // Nobody has a use for two, so "buy 3 bows" for three heroes is one each.
  const single = !(item instanceof Potion) && !(item instanceof Weapon && item.hands === 1) && item.potent;
  if (verb === "buy" && whom.length === 0 && single && copies > 1 && copies === game.heroes.length)
    return doing(...game.heroes.map(({ index }) => ({ verb, item, hero: index })));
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
  if (code === "level-too-low") return `needs level ${item.level}`;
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
  if (named && item instanceof Potion && (verb === "drink" || verb === "use")) {
    // In a battle the potion is that of the hero whose turn it is; outside one, of whoever has it.
    const owner = game.state.battle ? game.hero : [named, ...game.heroes].find(owned);
    const potion = owned(owner);
    if (owner && potion && owner.index !== named.index)
      return doing({ verb: "drink", item: potion, hero: owner.index, ally: named.index });
  }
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
  if (verb === "buy") options.push({ label: "everyone", line: `${stem} everyone` });
  return asking(verb === "buy" ? `${item.name}: for whom?` : `Whose ${item.name}?`, options, stem);
}
