import type { Contents, GameEvent, ItemEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import type { ImplicitStep } from "../engine/handlers/implicit.js";
import type { Item } from "../engine/model/item.js";
import { type ReplyKey, reply } from "../engine/replies.js";
import { capitalised, listed } from "../engine/text.js";
import { is } from "../engine/things/item-states.js";
import { type Block, text } from "./blocks.js";
import { agree, an, points, powerOf, tally, the } from "./words.js";

/** What a list says of an item's state, such as "worn". */
function stateOf(game: Game, item: Item): string[] {
  const { wearable, switchable, light, openable } = item.traits;
  return [
    ...(wearable && is(game, item, "worn") ? ["worn"] : []),
    ...(switchable && is(game, item, "on") ? [light ? "lit" : "on"] : []),
    ...(openable ? [is(game, item, "open") ? "open" : "closed"] : []),
  ];
}

/** "Apron (worn), Coin x3". */
export function itemList(game: Game, items: readonly Item[]): string {
  return tally(items, (item) => {
    const states = stateOf(game, item);
    return states.length > 0 ? `${item.name} (${states.join(", ")})` : item.name;
  });
}

/** "a Lantern (lit) and Coin x3". */
function inProse(game: Game, items: readonly Item[]): string {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(item.name, [...(groups.get(item.name) ?? []), item]);
  return listed(
    [...groups.values()].map((group) => {
      const item = group[0] as Item;
      const states = stateOf(game, item);
      const name = group.length > 1 ? tally(group) : an(item);
      return states.length > 0 ? `${name} (${states.join(", ")})` : name;
    }),
  );
}

/** "On the Shelf is a Lantern.", a sentence for each holder. */
export function contentsText(game: Game, contents: readonly Contents[]): string {
  return contents
    .map(({ holder, items }) => {
      const verb = items.length > 1 ? "are" : agree(items[0] as Item, "is", "are");
      return `${capitalised(holder.traits.holds ?? "in")} ${the(holder)} ${verb} ${inProse(game, items)}.`;
    })
    .join(" ");
}

/** What lies here, and what can be seen in it or on it. */
export function lyingHere(game: Game, items: readonly Item[], contents: readonly Contents[] = []): Block[] {
  if (items.length === 0) return contents.length > 0 ? [text("things", contentsText(game, contents))] : [];
  return [text("things", `You see: ${itemList(game, items)}. ${contentsText(game, contents)}`.trimEnd())];
}

const FIRST_STEPS: Record<ImplicitStep["verb"], string> = {
  take: "taking",
  doff: "taking off",
  open: "opening",
  close: "closing",
  unlock: "unlocking",
};

export function firstStepBlocks(
  game: Game,
  { step, outcome }: Extract<GameEvent, { type: "implicit" }>,
): Block[] {
  const key = outcome?.type === "unlocked" ? ` with ${the(outcome.key)}` : "";
  const found = outcome?.type === "opened" ? contentsText(game, outcome.contents) : "";
  const told = text("notice", `(first ${FIRST_STEPS[step.verb]} ${the(step.item)}${key})`);
  return found === "" ? [told] : [told, text("prose", found)];
}

export function itemEventBlocks(game: Game, event: ItemEvent): Block[] {
  const { item } = event;
  const words = (key: ReplyKey, other?: Item): string =>
    reply(game, key, { thing: item, other, where: other?.traits.holds ?? "in" });
  const say = (sentence: string): Block[] => [text("prose", sentence.trimEnd())];
  switch (event.type) {
    case "took":
      return say(event.from ? words("took-from", event.from) : words("took"));
    case "dropped":
      return say(
        words(game.world.format > 1 && item.target === game.location ? "left-at-target" : "dropped"),
      );
    case "closed":
    case "wore":
    case "doffed":
    case "ate":
      return say(words(event.type));
    case "put":
      return say(words("put", event.box));
    case "opened":
      return say(`${words("opened")} ${insideText(game, item, event.contents)}`);
    case "looked-in":
      return say(insideText(game, item, event.contents));
    case "locked":
    case "unlocked":
      return say(words(event.type, event.key));
    case "switched-on":
      return say(words(item.traits.light ? "lit" : event.type));
    case "switched-off":
      return say(words(item.traits.light ? "put-out" : event.type));
    case "handed":
      return say(`${event.hero.name} takes ${the(item)}.`);
    case "given":
      return [text("good", words("given"))];
    case "too-heavy":
      return [text("things", words("given-too-heavy"))];
    case "placed":
      return lyingHere(game, [item]);
    case "delivered":
      return [text("good", `${words("delivered")}${item.points ? ` ${points(item.points)}` : ""}`)];
  }
}

function insideText(game: Game, item: Item, contents: readonly Contents[]): string {
  const { holds } = item.traits;
  return !holds || contents.length > 0
    ? contentsText(game, contents)
    : reply(game, "empty", { thing: item, where: holds });
}

export function examinedText(game: Game, event: Extract<GameEvent, { type: "examined" }>): string {
  const { thing, text: description, contents } = event;
  if (thing.kind !== "item") return description ?? reply(game, "examine-thing", { thing });
  const { fixed, openable, switchable, light, wearable } = thing.traits;
  const figures = [
    powerOf(thing),
    thing.level > 0 ? `level ${thing.level}` : "",
    game.world.carry === null || fixed ? "" : `weight ${thing.weight}`,
  ].filter((figure) => figure !== "");
  const states = [
    ...(openable ? [is(game, thing, "open") ? "open" : "closed"] : []),
    ...(switchable ? [is(game, thing, "on") ? (light ? "lit" : "on") : light ? "unlit" : "off"] : []),
    ...(wearable && is(game, thing, "worn") ? ["being worn"] : []),
  ];
  const subject = description ? agree(thing, "It", "They") : capitalised(the(thing));
  const more = [
    states.length > 0 ? `${subject} ${agree(thing, "is", "are")} ${listed(states)}.` : "",
    contentsText(game, contents),
  ].filter((sentence) => sentence !== "");
  const bare = thing.potent
    ? `${thing.name}.`
    : more.length > 0
      ? ""
      : reply(game, "examine-thing", { thing });
  const words = [description ?? bare, ...more].join(" ").trim();
  return figures.length > 0 ? `${words} (${figures.join(", ")})` : words;
}
