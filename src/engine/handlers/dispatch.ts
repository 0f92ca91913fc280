import type { Command } from "../commands/command.js";
import { keysOf, performBuiltIn } from "../commands/commands.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Rule } from "../rules/rule.js";
import { canFire, isSpent, rulesFor } from "../rules/triggers.js";
import { setUpParty } from "./party-setup.js";
import { answer, respond } from "./rules.js";

/** Sends a command to its handler. A rule for the command goes ahead of the built-in verb. */
export function dispatch(game: Game, command: Command): Refusal | null {
  if (command.verb === "show") return performBuiltIn(game, command);
  if (!game.playing) return { code: "game-over" };
  if (command.verb === "quit") return performBuiltIn(game, command);
  if (game.state.partySetup) return setUpParty(game, command);
  if (game.riddle) {
    if (command.verb === "answer") return answer(game, command.text);
    return command.verb === "back" ? answer(game, null) : { code: "answer-first" };
  }
  game.turn.askRulesAgain = null;
  const rules = rulesFor(game, command);
  const response = rules.length > 0 ? respond(game, rules) : undefined;
  if (response !== undefined) return response;
  game.turn.askRulesAgain = secondLook(game, command, rules);
  const refusal = performBuiltIn(game, command);
  return refusal && isOutOfTries(game, command) ? { code: "out-of-tries" } : refusal;
}

/** Those of the rules that could fire have had their chance. */
function secondLook(game: Game, command: Command, rules: readonly Rule[]): () => Refusal | null | undefined {
  const tried = rules.length > 0 ? rules.filter((rule) => canFire(game, rule)) : rules;
  return () =>
    respond(
      game,
      rulesFor(game, command).filter((rule) => !tried.includes(rule)),
    );
}

function isOutOfTries(game: Game, command: Command): boolean {
  if (command.verb !== "phrase" && command.verb !== "use") return false;
  return keysOf(game, command).some((key) => isSpent(game, key));
}
