import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { takeable } from "../../engine/handlers/items.js";
import { atMarket, onSale } from "../../engine/handlers/market.js";
import { get } from "../../engine/int-map.js";
import type { Item } from "../../engine/model/item.js";
import { keyFor } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { is } from "../../engine/things/item-states.js";
import { followers } from "../../engine/things/people.js";
import { inSight, isDark, peopleHere, type Sight, sceneryHere } from "../../engine/things/sight.js";
import { contentsOf, withContents } from "../../engine/things/whereabouts.js";
import { headingOf } from "../../engine/verbs.js";
import { isBackdrop } from "../names/backdrop.js";
import { candidates } from "../names/candidates.js";
import { type Group, resolveGroup } from "../names/groups.js";
import { isKind } from "../names/kinds.js";
import { type Clause, clausesOf, Fit, match, nameable, partAt } from "../names/matching.js";
import { isParsed, resolve } from "../names/nouns.js";
import { fighterNamed, replyAbout, resolveTarget, targetOf } from "../names/targets.js";
import { asking, doing, isLost, type Parsed, remark, withEcho } from "../parsed.js";
import { isPartOfPuzzle } from "../rules/gist.js";
import { offeredAbout } from "../wording/suggest.js";
import { parseGive } from "./giving.js";
import { parseGo, stepIfAny } from "./going.js";
import { parseOperating } from "./operating.js";
import { wayAlong } from "./passages.js";

const SOURCES = ["from", "out", "off", "in", "inside", "on"];

/** "the floor", or the room by its name. */
function isGround(game: Game, words: readonly string[]): boolean {
  const isRoom = match(words, [nameable({ name: game.location.name ?? "" })]).fit === Fit.whole;
  return (
    (isRoom || /^(floor|ground|room)$/.test(words.join())) && match(words, game.itemsHere).fit < Fit.noun
  );
}

/** What `drop all` and `put all` mean: a bag goes with what is in it. */
function carried(game: Game): Group {
  const all = game.world.nesting ? game.heroes.flatMap((hero) => contentsOf(game, hero)) : game.itemsHeld;
  return { suited: game.itemsHeld, all, none: reply(game, "nothing-carried") };
}

/** Those of the items that are not inside another of them. */
function outermost(game: Game, items: readonly Item[]): readonly Item[] {
  if (!game.world.nesting) return items;
  const inner = new Set(items.flatMap((item) => withContents(game, contentsOf(game, item), true)));
  return items.filter((item) => !inner.has(item));
}

export function parseTake(game: Game, rest: readonly string[]): Parsed {
  const suited = takeable(game);
  const named = match(rest, suited).fit >= Fit.part;
  const [what, source] = named ? [] : clausesOf(rest, inSight(game));
  if (what?.words.length && source && SOURCES.includes(source.links[0] ?? ""))
    return takeFrom(game, what.words, source);
  const errand =
    what && source?.links.at(-1) === "to" && game.world.format > 1 && carryTo(game, what.words, source.words);
  if (errand) return errand;
  const isWithTool = source?.links[0] === "with" && game.world.format > 1 && what?.words.join() !== "lock";
  if (what && isWithTool && candidates(game, what.words, suited).fit >= Fit.part)
    return withEcho(parseTake(game, what.words), { key: "try-line" });
  const refusal = named ? null : untakeable(game, rest);
  if (refusal) return refusal;
  // "take some feed", from the Feed Bin
  const {
    fit,
    things: [bin, rival],
  } = match(rest, inSight(game));
  const isBin =
    bin?.kind === "item" &&
    !rival &&
    fit === Fit.part &&
    bin.traits.holds &&
    (bin.traits.fixed || is(game, bin, "open"));
  if (isBin && (contentsOf(game, bin).length === 1 || !is(game, bin, "open")))
    return parseTake(game, ["all", "from", ...rest]);
  // "an apple" is not the Apple Hook in hand.
  if (bin?.kind === "item" && !rival && fit === Fit.part && game.holds(bin) && isKind(rest, "food"))
    return remark(reply(game, "none-to-take", { words: rest.join(" ") }));
  const lying = game.world.nesting ? suited.filter((item) => !game.holds(item)) : suited;
  const none = reply(game, isDark(game) ? "too-dark" : "nothing-to-take");
  return each(
    game,
    "take",
    rest,
    resolveGroup(game, rest, { suited, all: outermost(game, lying), none }, { verb: "take" }),
  );
}

/** "take the cocoa to Munro" is a gift where she is here, and otherwise a walk. */
export function carryTo(game: Game, what: readonly string[], where: readonly string[]): Parsed | null {
  if (match(what, [...game.itemsHeld, ...followers(game)]).fit < Fit.part) return null;
  const walk = match(where, peopleHere(game)).fit < Fit.part && parseGo(game, ["to", ...where]);
  const isGift = !walk || (isLost(walk) && match(where, game.world.people).fit >= Fit.part);
  return isGift ? parseGive(game, [...what, "to", ...where], "give") : walk;
}

/** Stairs, enemies, wares and a dungeon's potions, which are there but are not lying about. */
function untakeable(game: Game, words: readonly string[]): Parsed | null {
  const way = /^(ladder|door|gate)/.test(words.at(-1) ?? "") ? null : wayAlong(game, words);
  // "take the lift up"
  const heading =
    words.length > 1 &&
    match(words.slice(0, -1), takeable(game)).fit === Fit.none &&
    headingOf(words.slice(-1));
  const ride = way ?? (heading && stepIfAny(game, heading));
  if (ride) return ride;
  const fighter = fighterNamed(game, words);
  if (fighter) return remark(replyAbout(game, "take", fighter));
  if (
    game.world.kind === "dungeon" &&
    game.world.wares.length === 0 &&
    words.join() === "potion" &&
    match(words, inSight(game)).fit === Fit.none
  )
    return remark(reply(game, "take-fountain"));
  const { fit, things } = match(words, atMarket(game) ? onSale(game) : []);
  const [thing] = things;
  return thing && fit > match(words, inSight(game)).fit
    ? remark(reply(game, "take-ware", { thing, name: thing.name }))
    : null;
}

function takeFrom(game: Game, what: readonly string[], { words }: Clause): Parsed {
  if (words.length === 0 || isGround(game, words)) return parseTake(game, what);
  const box = resolve(game, words, inSight(game), { verb: `take ${what.join(" ")} from` });
  if (isParsed(box)) return box.kind === "query" ? box : parseTake(game, what);
  if (box.kind !== "item" || !box.traits.holds) {
    // "a book from the shelves" is not the one on the floor, if the scenery has books too.
    const fixtures = [what, what.with(-1, `${what.at(-1)}s`), [`${what.at(-1)}s`]].map((name) =>
      match(name, sceneryHere(game)),
    );
    const [fixture] = fixtures.find(({ fit }) => fit >= Fit.noun)?.things ?? [];
    return fixture && match(what, takeable(game)).fit < Fit.whole
      ? each(game, "take", what, [fixture])
      : parseTake(game, what);
  }
  if (!is(game, box, "open")) return remark(reply(game, "closed-first", { thing: box }));
  const all = contentsOf(game, box);
  const none = reply(game, "nothing-inside", { thing: box, where: box.traits.holds });
  const group = {
    suited: withContents(game, all, false),
    all: all.filter(({ traits }) => !traits.fixed),
    none,
  };
  const things = resolveGroup(game, what, group, { verb: "take", tail: `from ${box.name}` });
  const stray = isParsed(things) ? undefined : things.find((thing) => !group.suited.includes(thing as Item));
  if (stray) return remark(reply(game, "not-inside", { thing: stray, where: box.traits.holds, other: box }));
  return each(game, "take", what, things);
}

export function parseDrop(game: Game, rest: readonly string[]): Parsed {
  const named = match(rest, game.itemsHeld).fit >= Fit.part;
  if (!named && clausesOf(rest, inSight(game)).length > 1) return parsePut(game, rest, "drop");
  const words = !named && (rest[0] === "of" || rest[0] === "off") ? rest.slice(1) : rest;
  return each(game, "drop", words, resolveGroup(game, words, carried(game), { verb: "drop" }));
}

function each(game: Game, verb: "take" | "drop", words: readonly string[], things: Sight[] | Parsed): Parsed {
  if (isParsed(things)) return things;
  const commands: Command[] = [];
  for (const thing of things) {
    const key = keyFor(verb, thing);
    if (thing.kind === "item") commands.push({ verb, item: thing });
    else if (responds(game, key)) commands.push({ verb: "phrase", key });
    else if (verb === "drop") return remark(reply(game, "not-holding", { thing }));
    else if (isBackdrop(thing) && words.at(-1) === "thing")
      return remark(reply(game, "not-to-be-had", { thing }));
    else return remark(replyAbout(game, verb, targetOf(thing, words)) + offeredAbout(game, thing));
  }
  return { kind: "commands", commands };
}

/** `put X in Y` and `put X on Y`. On the ground, or with "down", it is a drop. */
export function parsePut(game: Game, rest: readonly string[], verb: string): Parsed {
  const [what, place] = clausesOf(rest, inSight(game));
  if (!what || what.words.length === 0) return remark(reply(game, "on-what", { verb, name: "..." }));
  const isLid =
    what.words.join() === "lid" &&
    !match(["lid"], inSight(game)).things.some(({ name }) => /\blid$/i.test(name));
  if (isLid) return parseOperating(game, "close", place?.words.length ? place.words : what.words);
  const [link = "on"] = place?.links.filter((word) => word !== "down") ?? [];
  const down = verb === "drop" || what.links.includes("down") || place?.links.includes("down");
  const nowhere = !place || place.words.length === 0;
  if ((nowhere && down) || (place && isGround(game, place.words))) return parseDrop(game, what.words);
  const tail = nowhere ? "" : `${link} ${place.words.join(" ")}`;
  const things = resolveGroup(game, what.words, carried(game), { verb, tail });
  if (isParsed(things)) return things;
  const [thing] = things as [Sight];
  const loose = things.filter((each): each is Item => each.kind === "item");
  if (loose.length < things.length)
    return withEcho(remark(replyAbout(game, "take", targetOf(thing, what.words))), { key: "try-line" });
  if (nowhere) return putWhere(game, loose, verb);
  if (
    /^(pockets?|bag|pack|backpack|inventory)$/.test(place.words.join()) &&
    match(place.words, inSight(game)).fit < Fit.part
  )
    return parseTake(game, what.words);

  const target = resolveTarget(game, place.words, { verb: `${verb} ${what.words.join(" ")} ${link}` });
  if (isParsed(target)) return target;
  if (target.sort === "self" && loose[0]?.traits.wearable) return doing({ verb: "wear", item: loose[0] });
  const box = "thing" in target && target.thing.kind === "item" ? target.thing : null;
  if (box?.traits.holds) {
    const items = loose.length > 1 ? loose.filter((item) => item !== box) : loose;
    return { kind: "commands", commands: items.map((item) => ({ verb: "put", item, box })) };
  }
  if (box?.traits.lockable && loose[0] && link.startsWith("in"))
    return doing({ verb: is(game, box, "locked") ? "unlock" : "lock", item: box, key: loose[0] });
  // With nothing to put it in, "drop the book by the shelf" still says to drop it.
  if (
    verb === "drop" &&
    "thing" in target &&
    (isBackdrop(target.thing) || !["in", "into", "inside"].includes(link))
  )
    return parseDrop(game, what.words);
  const isSurface = link.startsWith("on") && isKind(place.words, "furniture");
  return (
    delivery(game, loose) ??
    remark(
      reply(game, isSurface ? "set-down" : "no-room-for", {
        thing,
        where: link.replace(/(?<=..)to$/, ""),
        other: target.called,
      }) + offeredAbout(game, thing),
    )
  );
}

/** Where items belong, to put them anywhere or give them to anyone is to leave them. Format 1 keeps its released moves. */
export function delivery(game: Game, items: readonly Item[]): Parsed | null {
  if (!items.every((item) => item.target === game.location && game.holds(item))) return null;
  if (game.world.format > 1) return doing(...items.map((item) => ({ verb: "drop", item }) as const));
  return items.every(({ id }) => get(game.state.scored, id))
    ? remark(reply(game, "delivered", { thing: items[0] }))
    : null;
}

/** `hang cloak` needs no more words where there is one thing to hang it on. */
function putWhere(game: Game, items: readonly Item[], verb: string): Parsed {
  const where = verb === "hang" ? "on" : verb === "insert" ? "in" : null;
  const boxes = [...game.itemsHere, ...game.itemsHeld].filter(
    (box) => box.traits.holds && (where ?? box.traits.holds) === box.traits.holds && !items.includes(box),
  );
  const [box] = boxes;
  const name = items.map((item) => item.name).join(" and ");
  if (!box) return remark(reply(game, "on-what", { verb, name }));
  // A pocket is no place for what a puzzle here is waiting for.
  if (game.holds(box) && items.some((item) => isPartOfPuzzle(game, item)))
    return remark(reply(game, "on-what", { verb, name }));
  if (where && boxes.length === 1)
    return doing(...items.map((item) => ({ verb: "put", item, box }) as const));
  const options = boxes.map(({ name: label, traits }) => ({
    label,
    line: `put ${name} ${traits.holds} ${label}`,
  }));
  return asking("Where?", options, `put ${name}`);
}

/** `swap X for Y`, where X is in hand and Y lies here. */
export function parseExchange(game: Game, rest: readonly string[]): Parsed | null {
  const [mine, theirs] = partAt(rest, ["for", "with"], inSight(game));
  const [given, taken] = [match(mine, game.itemsHeld), match(theirs, takeable(game))].map(
    ({ fit, things }) => (fit >= Fit.part && things.length === 1 ? things[0] : undefined),
  );
  return given && taken ? doing({ verb: "drop", item: given }, { verb: "take", item: taken }) : null;
}
