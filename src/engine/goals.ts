import type { Game } from "./game.js";
import { isDelivered } from "./handlers/turn.js";
import type { Item } from "./model/item.js";
import { holds } from "./rules/condition.js";
import { filled } from "./rules/wording.js";

export interface Progress {
  readonly deliveries: readonly { readonly item: Item; readonly stage: "delivered" | "held" | "missing" }[];
  readonly tasks: readonly { readonly text: string; readonly done: boolean }[];
}

/** How far the player has come with the goal items, and with the tasks that they have heard of. */
export function progressOf(game: Game): Progress {
  const { goal, tasks } = game.world;
  return {
    deliveries: goal.map((item) => ({
      item,
      stage: isDelivered(game, item) ? "delivered" : game.holds(item) ? "held" : "missing",
    })),
    tasks: tasks
      .filter(({ when }) => holds(game, when))
      .map(({ text, done }) => ({ text: filled(game, text), done: holds(game, done) })),
  };
}
