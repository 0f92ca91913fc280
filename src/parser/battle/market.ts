import type { Game } from "../../engine/game.js";
import { onSale, resalePrice, shelvesOf } from "../../engine/handlers/market.js";
import { reply } from "../../engine/replies.js";
import { Fit, match, partAt } from "../names/matching.js";
import { asking, doing, observation, type Parsed, remark } from "../parsed.js";
import { parseOutfitting } from "./outfitting.js";

const BROWSES =
  /^(list|browse|trade|what can (i|we) buy|whats for sale|what do you (have|sell)|(list |show |see |browse |look |look at |examine )?(wares|stock|goods|prices))$/;
const PRICES =
  /^(?:how much (?:is|are|for|does)|price(?: of)?|cost of|compare|appraise|what (?:is|does)) (.+?)(?: cost| do)?$/;
const HAGGLES = /^(haggle|bargain|ask for discount)\b/;
const LEAVES = /^(done|finished|thats all|bye|goodbye)$/;

/** Lines that a shopper types, besides the plain `buy` and `sell`. Gives other words to read in their place, or null. */
export function parseAtMarket(
  game: Game,
  verb: string,
  words: readonly string[],
): Parsed | readonly string[] | null {
  const said = words.join(" ");
  if (BROWSES.test(said)) return doing({ verb: "market" });
  if (game.state.shopping && LEAVES.test(said)) return doing({ verb: "leave" });
  const priced = PRICES.exec(said)?.[1]?.split(" ");
  const [own] =
    priced && match(priced, onSale(game)).fit === Fit.none ? match(priced, game.itemsHeld).things : [];
  if (priced && !own && match(priced, shelvesOf(game)).fit > Fit.none) return ["examine", ...priced];
  if (own)
    return observation(
      reply(game, own.cost ? "would-fetch" : "no-price", { thing: own, number: resalePrice(game, own) }),
    );
  if (HAGGLES.test(said)) return remark(reply(game, "no-haggling"));
  return verb === "buy" ? parseBasket(game, words.slice(1)) : null;
}

/** "buy bow and breastplate for Kalabar", and "buy bow for Kalabar and Parzival". */
function parseBasket(game: Game, rest: readonly string[]): Parsed | null {
  const wares = shelvesOf(game);
  const [what, whom] = partAt(rest, ["for"], wares);
  if (!rest.includes("and") || (match(what, wares).fit === Fit.whole && !whom.includes("and"))) return null;
  const each = (words: readonly string[]): string[][] =>
    words
      .join(" ")
      .split(" and ")
      .map((part) => part.split(" "));
  const orders = each(what).flatMap((item) =>
    (whom.length > 0 ? each(whom) : [null]).map((hero) =>
      parseOutfitting(game, "buy", hero ? [...item, "for", ...hero] : item),
    ),
  );
  const unclear = orders.find(({ kind }) => kind !== "commands");
  if (unclear?.kind === "query" && whom.length === 0 && game.heroes.length > 1)
    return asking(
      "For whom?",
      [...game.heroes.map(({ name }) => name), "everyone"].map((label) => ({
        label,
        line: `buy ${what.join(" ")} for ${label}`,
      })),
      `buy ${what.join(" ")} for`,
    );
  return unclear ?? doing(...orders.flatMap((order) => (order.kind === "commands" ? order.commands : [])));
}
