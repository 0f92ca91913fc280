import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { reply } from "../engine/replies.js";
import { capitalised, counted, listed } from "../engine/text.js";
import { battleEventBlocks, TERRAIN_TEXTS } from "./battle/events.js";
import { type Block, type Tone, text } from "./blocks.js";
import { closing } from "./closing.js";
import { comingOrGoingText, presenceText } from "./people.js";
import { refusalText } from "./refusals.js";
import { examinedText, firstStepBlocks, itemEventBlocks, lyingHere } from "./things.js";
import { topicBlocks } from "./topics.js";
import { points, signed } from "./words.js";

function say(tone: Tone, words: string): Block[] {
  return [text(tone, words)];
}

function placeBlocks(game: Game, place: Extract<GameEvent, { type: "place" }>): Block[] {
  const { location, dark } = place;
  const blocks = location.name ? say("heading", location.name) : [];
  if (dark) return [...blocks, text("prose", reply(game, "too-dark"))];
  if (place.text !== "" || !location.name) blocks.push(text("prose", place.text));
  for (const presence of place.people) blocks.push(text("things", presenceText(presence)));
  if (location.features.market) blocks.push(text("things", TERRAIN_TEXTS.market));
  for (const block of lyingHere(game, place.items, place.contents)) blocks.push(block);
  return blocks;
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
      return placeBlocks(game, event);
    case "darkened":
      return say("prose", reply(game, "darkened"));
    case "waited":
      return say("prose", reply(game, "waited"));
    case "implicit":
      return firstStepBlocks(game, event);
    case "arrived":
    case "left":
      return say("things", comingOrGoingText(event));
    case "took":
    case "dropped":
    case "put":
    case "opened":
    case "looked-in":
    case "closed":
    case "locked":
    case "unlocked":
    case "wore":
    case "doffed":
    case "switched-on":
    case "switched-off":
    case "ate":
    case "handed":
    case "given":
    case "too-heavy":
    case "placed":
    case "delivered":
      return itemEventBlocks(game, event);
    case "examined": {
      const words = examinedText(game, event);
      return say("prose", event.among ? `${capitalised(event.thing.name)}: ${words}` : words);
    }
    case "talked":
      return say("prose", event.text ?? reply(game, "talk-person", { thing: event.person }));
    case "topics":
      return say("things", reply(game, "topics", { lines: listed(event.topics, "or") }));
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
      return say("bad", `${event.text ?? reply(game, "hurry")} [${counted(event.left, "move")} left]`);
    case "wrong": {
      const tries = event.triesLeft === null ? "" : ` [${counted(event.triesLeft, "try", "tries")} left]`;
      const { trigger } = event.rule;
      // A plain "no" needs no second try, and the author may have said how to have one.
      const needless = event.rule.ask?.answers.includes("yes") || /\btype\b/i.test(event.text ?? "");
      const again =
        trigger.kind === "command" && event.triesLeft !== 0 && !needless
          ? say("notice", reply(game, "another-go"))
          : [];
      return [text("refusal", `${event.text ?? reply(game, "wrong-answer")}${tries}`), ...again];
    }
    case "dropped-question":
      return say("notice", reply(game, "left-question"));
    case "joined":
      return say("good", `${event.name} joins the party.`);
    case "show":
      return topicBlocks(game, event.topic);
    case "ended":
      return closing(game, event);
    case "began":
    case "moved":
    case "fired":
      return [];
    default:
      return battleEventBlocks(game, event);
  }
}
