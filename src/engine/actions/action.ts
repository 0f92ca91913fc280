import type { Command } from "../commands/command.js";
import type { Game } from "../game.js";
import { likeliest } from "../handlers/items.js";
import type { Item } from "../model/item.js";

/** Something that can be done now. Menus, completion, JSON choices, hints and the solver all draw on these. */
export interface Action {
  readonly command: Command;
  /** The whole line that a player would type. */
  readonly line: string;
  /** `secret` is for the solver alone. `blocked` would be refused, with a reason that is worth hearing. */
  readonly standing: "offered" | "secret" | "blocked";
}

export function offer(command: Command, line: string, possible = true): Action {
  return { command, line, standing: possible ? "offered" : "blocked" };
}

export function secret(command: Command, line: string): Action {
  return { command, line, standing: "secret" };
}

/** A typed name can only mean one of the items that bear it. */
export function oneOfEachName(game: Game, verb: string, items: readonly Item[]): readonly Item[] {
  if (items.length < 2) return items;
  const namesakes = new Map<string, Item[]>();
  for (const item of items) {
    const others = namesakes.get(item.handle);
    if (others) others.push(item);
    else namesakes.set(item.handle, [item]);
  }
  return namesakes.size === items.length
    ? items
    : [...namesakes.values()].map((all) => likeliest(game, verb, all));
}
