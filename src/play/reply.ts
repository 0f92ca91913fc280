import type { GameEvent } from "../engine/events.js";
import type { Block } from "../view/blocks.js";

export interface Reply {
  readonly blocks: readonly Block[];
  /** `refused` was understood but changed nothing; `unknown` was not understood. */
  readonly outcome: "done" | "refused" | "unknown";
  readonly events: readonly GameEvent[];
}

/** These show the game as it is now, so only the last of each is true. */
const LIVE: readonly Block["kind"][] = ["map", "status", "menu"];

/** One reply for several commands. The last one decides the outcome. */
export function joined(replies: readonly Reply[]): Reply {
  const all = replies.flatMap(({ blocks }) => blocks);
  const last = new Map(all.map((block, at) => [block.kind, at]));
  const blocks = all.filter(({ kind }, at) => !LIVE.includes(kind) || last.get(kind) === at);
  return {
    blocks: blocks.sort((a, b) => Number(a.kind === "menu") - Number(b.kind === "menu")),
    outcome: replies.at(-1)?.outcome ?? "done",
    events: replies.flatMap(({ events }) => events),
  };
}

/** The reply with a further line, ahead of any question or menu that it ends with. */
export function withNotice(reply: Reply, notice: Block): Reply {
  const { blocks } = reply;
  const asks = (block: Block): boolean =>
    block.kind === "menu" || (block.kind === "text" && block.tone === "question");
  return { ...reply, blocks: blocks.toSpliced(blocks.findLastIndex((block) => !asks(block)) + 1, 0, notice) };
}
