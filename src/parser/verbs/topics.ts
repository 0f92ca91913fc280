import type { Topic } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { atMarket } from "../../engine/handlers/market.js";
import { reply } from "../../engine/replies.js";
import { ownersOf } from "../names/backdrop.js";
import { doing, observation, type Parsed } from "../parsed.js";

const WORDS_FOR: Readonly<Record<Topic, string>> = {
  inventory:
    "inventory inv pocket pockets bag pack backpack items belongings possessions spells potions weapons",
  info: "info stats status party team heroes health hp mana mp level xp experience gold money equipment gear",
  score: "score moves points time turns",
  goals: "goals goal quest quests tasks task objective objectives mission journal",
  exits: "exits directions ways",
  map: "map",
  menu: "menu options actions choices",
  help: "help commands verbs controls instructions about",
};

const TOPICS = new Map(
  Object.entries(WORDS_FOR).flatMap(([topic, words]) =>
    words.split(" ").map((word) => [word, topic as Topic] as const),
  ),
);
const WARES = /^(list|browse|wares|stock|goods|prices|market|shop|store|stall|merchant|shopkeeper|trade)$/;

/** What a word such as "health" or "wares" asks to be shown, alone or after "check", "show" or "open". */
export function topicNamed(game: Game, words: readonly string[]): Parsed | null {
  if (words.length > 2) return null;
  const word = words.at(-1) ?? "";
  if (words.length === 2 && !TOPICS.has(words[0] ?? "") && !/^(me|current|hero|full)$/.test(words[0] ?? ""))
    return null;
  if (atMarket(game) && (WARES.test(word) || (game.state.shopping && word === "items")))
    return doing({ verb: "market" });
  const isAnothers = /^pockets?$/.test(word) && ownersOf(game, [word]).length > 0;
  // The count of moves is the time only where they run out.
  if (word === "time" && game.world.format > 1 && game.world.moves === null)
    return observation(reply(game, "time"));
  const topic = isAnothers ? undefined : TOPICS.get(word);
  return topic ? doing({ verb: "show", topic }) : null;
}
