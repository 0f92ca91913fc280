import type { Command } from "../commands/command.js";
import { keysOf, performBuiltIn } from "../commands/commands.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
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
  // Those that could fire have had their chance.
  const tried = rules.length > 0 ? rules.filter((rule) => canFire(game, rule)) : rules;
  game.turn.askRulesAgain = () =>
    respond(
      game,
      rulesFor(game, command).filter((rule) => !tried.includes(rule)),
    );
  const refusal = performBuiltIn(game, command);
  const idle = refusal !== null && (command.verb === "phrase" || command.verb === "use");
  return idle && keysOf(game, command).some((key) => isSpent(game, key)) ? { code: "out-of-tries" } : refusal;
}
