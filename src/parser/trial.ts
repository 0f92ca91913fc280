import type { Command } from "../engine/commands/command.js";
import type { Game } from "../engine/game.js";
import { differs } from "../engine/state.js";
import type { Parsed } from "./parsed.js";

/** A copy of the game in which these commands have been played. */
export function after(game: Game, commands: readonly Command[]): Game {
  const trial = game.fork();
  for (const command of commands) trial.perform(command);
  return trial;
}

export function changesNothing(game: Game, parsed: Parsed): boolean {
  if (parsed.kind !== "commands") return parsed.kind === "remark";
  return !differs(after(game, parsed.commands).state, game.state);
}
