import type { Game } from "../engine/game.js";
import { wordsOf } from "../engine/phrase.js";
import { reply } from "../engine/replies.js";
import { tellsOf } from "../parser/names/prose.js";
import { text } from "../view/blocks.js";
import type { Reply } from "./reply.js";

/** An answer that was written for the soup and is given for the ladle says so, or its "it" would mislead. */
export function withTopic(game: Game, typed: string, played: Reply): Reply {
  const [event] = played.events;
  const topic = event?.type === "fired" && event.rule.topic;
  if (!topic || /^(me|you|\w+self)$/i.test(topic) || wordsOf(topic).some((word) => tellsOf(typed, [word])))
    return played;
  return { ...played, blocks: [text("notice", reply(game, "on-topic", { words: topic })), ...played.blocks] };
}
