import type { Game } from "../../engine/game.js";
import type { Item } from "../../engine/model/item.js";
import { keyFor } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { worded } from "../../engine/rules/wording.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { isBackdrop, ownersOf } from "../names/backdrop.js";
import { Fit, match, nameable, partAt } from "../names/matching.js";
import { isParsed, resolve } from "../names/nouns.js";
import { replyAbout } from "../names/targets.js";
import { asking, doing, type Parsed, remark, withEcho } from "../parsed.js";
import { changesNothing } from "../trial.js";
import { askAbout, topicsOffered } from "./answering.js";
import { isUpToDate, parseAsk } from "./asking.js";
import { delivery } from "./carrying.js";
import { listener } from "./talking.js";

/** Parts `X to Y`, `Y X` and `Y with X` into the thing and who gets it. */
export function giftOf(game: Game, rest: readonly string[]): [readonly string[], readonly string[]] {
  const held = game.itemsHeld;
  const [what, whom] = partAt(
    rest.filter((word, at) => !/^(over|back)$/.test(word) || rest[at + 1] !== "to"),
    ["to"],
    held,
  );
  if (whom.length > 0 || match(rest, [...held, ...peopleHere(game)]).fit >= Fit.part) return [what, whom];
  const takers = [
    ...inSight(game),
    ...game.world.people,
    ...game.heroes.map(nameable),
    ...game.enemies.map(nameable),
  ];
  for (let cut = Math.min(rest.length - 1, 8); cut > 0; cut--) {
    const [start, end] = [rest.slice(0, cut), rest.slice(rest[cut] === "with" ? cut + 1 : cut)];
    if (
      match(start, takers).fit >= Fit.part &&
      (match(end, held).fit >= Fit.part || match(start, held).fit < Fit.part)
    )
      return [end, start];
  }
  return [what, whom];
}

/** A `give` or a `show` that matched no rule as it stood. */
export function parseGive(game: Game, rest: readonly string[], verb: "give" | "show"): Parsed {
  const [what, whom] = giftOf(game, rest);
  // "the last page" of the book in hand
  const isPart = verb === "show" && game.world.format > 1 && match(what, inSight(game)).fit < Fit.part;
  const whole = isPart && ownersOf(game, what).find((thing) => thing.kind === "item" && game.holds(thing));
  const item =
    whole ||
    resolve(game, what, game.itemsHeld, {
      verb,
      tail: whom.length > 0 ? `to ${whom.join(" ")}` : "",
    });
  if (isParsed(item)) return item;
  if (item.kind === "person" && whom.length === 0)
    return remark(reply(game, "feed-thing", { thing: item, name: item.name }));
  // What can't be carried can still be pointed out.
  if (
    verb === "show" &&
    whom.length > 0 &&
    (item.kind !== "item" || !game.holds(item)) &&
    game.world.format > 1
  )
    return parseAsk(game, [...whom, "about", ...what], "tell");
  if (item.kind !== "item" || !game.holds(item))
    return withEcho(
      remark(reply(game, "not-holding", { thing: item })),
      isBackdrop(item) && { key: "try-line" },
    );
  const handed = verb === "give" && game.state.heroes.length > 1 && handOver(game, item, whom);
  if (handed) return handed;
  const target = listener(game, whom, (name) => `${verb} ${item.name} to ${name}`);
  if (isParsed(target)) return target;
  if (target.sort === "self") return remark(reply(game, "in-hand", { thing: item }));
  if (!("thing" in target)) return remark(replyAbout(game, "talk", target));
  const { thing, called } = target;
  const key = [verb, "give"]
    .map((each) => keyFor(each, item, "to", thing))
    .find((each) => responds(game, each));
  if (key !== undefined) return doing({ verb: "phrase", key });
  const delivered = verb === "give" && delivery(game, [item]);
  if (delivered) return delivered;
  // "return the magnet to the toolbox"
  if (verb === "give" && thing.kind === "item" && thing.traits.holds)
    return doing({ verb: "put", item, box: thing });
  if (thing.kind !== "person") return remark(reply(game, "no-taker", { thing: called, other: item }));
  if (verb === "give") return remark(reply(game, "not-wanted", { thing, other: item }));
  // To show someone a thing is to ask them about it.
  const answer = askAbout(game, thing, item.spellings[0] ?? []);
  const own = game.world.format === 1 && worded(game, thing.shrug);
  if (!answer && own) return remark(own);
  // What is said of an item that had to be won is mostly how to win it.
  const isStale = answer && changesNothing(game, answer) && !isUpToDate(game, answer, Boolean(item.start));
  return answer && !isStale
    ? answer
    : remark(reply(game, "not-interested", { thing, other: item }) + topicsOffered(game, thing));
}

/** To another of the party. */
function handOver(game: Game, item: Item, whom: readonly string[]): Parsed | null {
  const heroes = game.heroes.map(nameable);
  const [hero] = match(whom, heroes).things;
  if (hero) {
    const lacked = [item, ...game.itemsHeld].find(
      (each) => each.handle === item.handle && !hero.value.holds(each),
    );
    return doing({ verb: "hand", item: lacked ?? item, hero: hero.value.index });
  }
  if (whom.length > 0 || peopleHere(game).length > 0) return null;
  const stem = `give ${item.name} to`;
  return asking(
    "To whom?",
    heroes.map(({ name }) => ({ label: name, line: `${stem} ${name}` })),
    stem,
  );
}

/** `trade X to NAME`; and in format 2 `trade X for Y`, with whoever is here. */
export function parseBarter(game: Game, rest: readonly string[]): Parsed | null {
  if (giftOf(game, rest)[1].length > 0) return parseGive(game, rest, "give");
  const [mine] = partAt(rest, ["for", "with"], game.itemsHeld);
  const offers =
    game.world.format > 1 && peopleHere(game).length > 0 && match(mine, game.itemsHeld).fit >= Fit.part;
  return offers ? parseGive(game, mine, "give") : null;
}
