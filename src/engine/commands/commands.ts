import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { exitByKey } from "../places/ways.js";
import { BATTLE_COMMANDS } from "./battle-commands.js";
import type { Command, CommandKind, CommandKinds } from "./command.js";
import { ITEM_COMMANDS } from "./item-commands.js";
import { MOVEMENT_COMMANDS } from "./movement-commands.js";
import { TALK_COMMANDS } from "./talk-commands.js";

/** Every built-in command. Import this, and not its parts, which the handlers lead back to. */
export const COMMAND_KINDS: CommandKinds<Command> = {
  ...MOVEMENT_COMMANDS,
  ...ITEM_COMMANDS,
  ...TALK_COMMANDS,
  ...BATTLE_COMMANDS,
};

function kindOf({ verb }: Command): CommandKind<Command> {
  return COMMAND_KINDS[verb];
}

export function performBuiltIn(game: Game, command: Command): Refusal | null {
  return kindOf(command).perform(game, command);
}

/** The keys under which rules can stand in for a command. */
export function keysOf(game: Game, command: Command): readonly string[] {
  return kindOf(command).keys?.(command, game) ?? [];
}

/** Looking is free under any clock. To look in something may open it, and so does not count. */
export function onlyLooks(game: Game, command: Command): boolean {
  return command.verb !== "lookIn" && keysOf(game, command).some((key) => /^(look|examine) /.test(key));
}

/** What action rules may call a command: its verb, and for a step, its direction. Null if it sets none off. */
export function actionOf(game: Game, command: Command): readonly string[] | null {
  if (command.verb === "go") return ["go", command.direction];
  if (command.verb === "attempt") return [command.action];
  if (command.verb === "phrase") {
    const exit = exitByKey(game, game.location, command.key);
    return exit ? ["go", exit.direction ?? exit.name] : (game.world.phrases.get(command.key)?.action ?? []);
  }
  const { action } = kindOf(command);
  return action === null ? null : [action];
}
