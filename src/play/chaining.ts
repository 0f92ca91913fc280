import type { Game } from "../engine/game.js";
import { reply } from "../engine/replies.js";
import { firstCommand, isAnswerNext } from "../parser/chain.js";
import { quoted } from "../parser/parsed.js";
import { text } from "../view/blocks.js";
import { joined, type Reply, withNotice } from "./reply.js";
import type { Services } from "./services.js";

/** What a line of several commands needs of a session. A command may replace its `game`. */
export interface ChainHost {
  readonly game: Game;
  readonly closed: boolean;
  readonly services: Services;
  playCommand(typed: string): Reply;
}

/** Plays each command of a line, until one fails, asks a question or starts a fight. */
export function playLine(session: ChainHost, line: string): Reply {
  let [command, rest] = firstCommand(session.game, line, session.services.interactive);
  if (rest === "") return session.playCommand(command);
  const replies: Reply[] = [];
  for (;;) {
    const { battle } = session.game.state;
    const played = session.playCommand(command);
    replies.push(played);
    const { game } = session;
    if (rest === "" || session.closed || !game.playing) return joined(replies);
    const failed =
      played.outcome !== "done" || played.events.some(({ type }) => type === "refused" || type === "wrong");
    const asks = game.riddle ? !isAnswerNext(game, rest) : game.mode === "question";
    if (failed || asks || (game.state.battle && !battle)) break;
    [command, rest] = firstCommand(game, rest);
  }
  const skipped = text("notice", reply(session.game, "skipped", { words: quoted(rest) }));
  return joined(replies.with(-1, withNotice(replies.at(-1) as Reply, skipped)));
}
