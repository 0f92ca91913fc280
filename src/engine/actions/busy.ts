import type { Game } from "../game.js";
import { reply } from "../replies.js";
import { listed } from "../text.js";
import { actionsOf } from "./actions.js";

/** The reply to what can't be done in a battle, which names what can. */
export function busyReply(game: Game): string {
  const rules = actionsOf(game).filter(
    ({ command, standing }) => command.verb === "phrase" && standing === "offered",
  );
  const lines = ["attack", "fight", "run", ...rules.map(({ line }) => line)].map((line) => `"${line}"`);
  return reply(game, "in-battle", { lines: listed(lines, "or") });
}
