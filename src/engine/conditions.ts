import type { Game } from "./game.js";
import { get } from "./int-map.js";
import type { Condition, Wording } from "./rule.js";
import { goldOf } from "./state.js";

export function holds(game: Game, condition: Condition): boolean {
  const { state } = game;
  switch (condition.kind) {
    case "has":
      return condition.items.some((item) => game.holds(item));
    case "here":
      return condition.items.some((item) => game.lyingAt(game.site).includes(item.id));
    case "flag":
      return state.flags.has(condition.name);
    case "visited":
      return get(state.visited, condition.location.index) === true;
    case "defeated":
      return state.defeated.has(condition.enemy.id);
    case "fighting":
      return state.battle?.enemies.some(({ kind, hp }) => kind === condition.enemy.id && hp > 0) ?? false;
    case "count":
      return countOf(game, condition.name) >= condition.atLeast;
    case "gold":
      return goldOf(state) >= condition.atLeast;
    case "not":
      return !holds(game, condition.condition);
    case "all":
      for (const part of condition.conditions) if (!holds(game, part)) return false;
      return true;
    case "any":
      for (const part of condition.conditions) if (holds(game, part)) return true;
      return false;
  }
}

export function countOf({ state, world }: Game, name: string): number {
  return state.counts.get(name) ?? world.meters.get(name)?.start ?? 0;
}

export function worded(game: Game, wording: Wording): string | null {
  for (const { when, text } of wording) if (holds(game, when)) return text;
  return null;
}

export function say(game: Game, wording: Wording): void {
  const text = worded(game, wording);
  if (text) game.tell({ type: "said", text });
}
