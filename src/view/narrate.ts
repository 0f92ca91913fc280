import type { Sight } from "../engine/commands/command.js";
import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import type { Item } from "../engine/model/item.js";
import { capitalised, counted, listed } from "../engine/text.js";
import { battleLines } from "./battle.js";
import { type Block, type Tone, text } from "./blocks.js";
import { closing } from "./closing.js";
import { marketTable } from "./market.js";
import { refusalText } from "./refusals.js";
import { topicBlocks } from "./topics.js";
import { powerOf, signed, tally, the } from "./words.js";

const ROOMS = new Map([
  ["s", "You are back at the start."],
  ["n", "The room is empty."],
  ["m", "Something lurks here, but it has not seen you."],
  ["i", "There is a potion here. Step back in when you need it."],
  ["f", "The finish is here. Step back in to face it."],
  ["$", 'There is a market here. Type "market", or "m", to trade.'],
]);

function say(tone: Tone, words: string): Block[] {
  return [text(tone, words)];
}

function points(amount: number): string {
  return `[${signed(amount)} ${Math.abs(amount) === 1 ? "point" : "points"}]`;
}

function lying(items: readonly Item[]): Block[] {
  return items.length > 0 ? say("things", `You see: ${tally(items)}.`) : [];
}

function placeBlocks(place: Extract<GameEvent, { type: "place" }>): Block[] {
  const { location } = place;
  const blocks = location.name ? say("heading", location.name) : [];
  blocks.push(text("prose", place.text));
  for (const person of place.people) blocks.push(text("things", person));
  if (location.features.market) blocks.push(text("things", ROOMS.get("$") ?? ""));
  return place.items.length > 0 ? blocks.concat(lying(place.items)) : blocks;
}

/** Puts an event into words. */
export function narrate(game: Game, event: GameEvent): Block[] {
  const you = (name: string, first: string, third: string): string =>
    game.world.party ? `${name} ${third}` : `You ${first}`;
  switch (event.type) {
    case "said":
      return say("prose", event.text);
    case "refused":
      return say("refusal", refusalText(game, event.why));
    case "place":
      return placeBlocks(event);
    case "room": {
      if (game.state.battle && event.letter !== "n") return say("prose", "The battle goes on.");
      const open = event.letter === "n" && game.world.kind === "party";
      return [
        text("prose", open ? "You are in open country." : (ROOMS.get(event.letter) ?? "")),
        ...lying(event.items),
      ];
    }
    case "floor":
      return say("good", `You find the stairs, and reach floor ${event.number} of ${event.of}.`);
    case "fountain":
      return event.drunk
        ? say("good", "You find a potion and drink it. Your health is fully restored.")
        : say("prose", "You find a potion, but you are at full health, so you leave it for later.");
    case "took":
      return say("prose", `You take ${the(event.item)}.`);
    case "dropped":
      return say("prose", `You drop ${the(event.item)}.`);
    case "given":
      return say("good", `You now have ${the(event.item)}.`);
    case "too-heavy":
      return say("things", `You can't carry ${the(event.item)} as well, so it lies here.`);
    case "placed":
      return lying([event.item]);
    case "delivered":
      return say(
        "good",
        `You have brought ${the(event.item)} to the right place.${event.item.points === 0 ? "" : ` ${points(event.item.points)}`}`,
      );
    case "examined": {
      const words = examined(game, event.thing, event.text);
      return say("prose", event.among ? `${capitalised(event.thing.name)}: ${words}` : words);
    }
    case "talked":
      return say("prose", event.text ?? `${event.person.name} nods.`);
    case "topics":
      return say("things", `You could ask about ${listed(event.topics, "or")}.`);
    case "scored":
      return say(event.amount > 0 ? "good" : "bad", points(event.amount));
    case "time":
      return say(
        event.amount > 0 ? "good" : "bad",
        `[You ${event.amount > 0 ? "gain" : "lose"} ${counted(Math.abs(event.amount), "move")}]`,
      );
    case "gold":
      return say("notice", `[${signed(event.amount)} gold]`);
    case "meter":
      return say("notice", `[${capitalised(event.name)} ${signed(event.amount)}]`);
    case "health": {
      const change =
        event.amount > 0 ? you(event.hero.name, "regain", "regains") : you(event.hero.name, "lose", "loses");
      return say(
        event.amount > 0 ? "good" : "bad",
        `${change} ${Math.abs(event.amount)} HP (${event.hero.hp}/${event.hero.maxHp}).`,
      );
    }
    case "hurry":
      return say("bad", `${event.text ?? "Time is running out."} [${counted(event.left, "move")} left]`);
    case "wrong": {
      const tries = event.triesLeft === null ? "" : ` [${counted(event.triesLeft, "try", "tries")} left]`;
      const { trigger } = event.rule;
      const again =
        trigger.kind === "command" && event.triesLeft !== 0
          ? say("notice", 'Type "again" for another go.')
          : [];
      return [text("refusal", `${event.text ?? "That is not the right answer."}${tries}`), ...again];
    }
    case "dropped-question":
      return say("notice", "You leave the question for now.");
    case "joined":
      return say("good", `${event.name} joins the party.`);
    case "drank": {
      const { hero, potion, healed } = event;
      const onlyHeals = potion.attributes.every((attribute) => attribute === "health");
      const gain = onlyHeals ? `+${healed} HP (${hero.hp}/${hero.maxHp})` : powerOf(potion);
      return say(
        "good",
        `${potion.ware ? you(hero.name, "drink", "drinks") : you(hero.name, "finish", "finishes")} ${the(potion)}: ${gain}.`,
      );
    }
    case "equipped":
      return say("prose", `${you(event.hero.name, "equip", "equips")} ${the(event.item)}.`);
    case "unequipped":
      return say("prose", `${you(event.hero.name, "put", "puts")} away ${the(event.item)}.`);
    case "handed":
      return say("prose", `${event.hero.name} takes ${the(event.item)}.`);
    case "bought":
      return say(
        "good",
        `${you(event.hero.name, "buy", "buys")} ${the(event.item)} for ${event.price} gold.`,
      );
    case "sold":
      return say(
        "good",
        `${you(event.hero.name, "sell", "sells")} ${the(event.item)} for ${event.price} gold.`,
      );
    case "left-market":
      return say("prose", "You leave the market.");
    case "entered-market":
      return marketTable(game);
    case "show":
      return topicBlocks(game, event.topic);
    case "ended":
      return closing(game, event);
    case "began":
    case "moved":
    case "fired":
      return [];
    default:
      return battleLines(game, event);
  }
}

function examined(game: Game, thing: Sight, description: string | null): string {
  if (thing.kind !== "item") return description ?? "You see nothing special.";
  const facts = [
    powerOf(thing),
    thing.level > 0 ? `level ${thing.level}` : "",
    game.world.carry === null ? "" : `weight ${thing.weight}`,
  ];
  const figures = facts.filter((fact) => fact !== "").join(", ");
  const words =
    description ?? (thing.potent ? `${thing.name}.` : `You see nothing special about ${the(thing)}.`);
  return figures ? `${words} (${figures})` : words;
}
