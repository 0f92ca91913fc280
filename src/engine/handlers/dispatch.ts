import type { Command } from "../command.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { Potion } from "../model/item.js";
import { keyFor } from "../phrase.js";
import { exitByKey, STEP_KEYS, wayThrough } from "../ways.js";
import { attack, cast, fight, run, spendTurn } from "./combat.js";
import { drink, equip, unequip } from "./gear.js";
import { drop, give, hand, take } from "./items.js";
import { describe, examine, talk } from "./looking.js";
import { buy, enterMarket, leaveMarket, sell } from "./market.js";
import { follow, step, teleport } from "./movement.js";
import { partySetup } from "./party-setup.js";
import { answer, isSpent, respond, responds } from "./rules.js";
import { goBack, travel } from "./travel.js";
import { finish } from "./turn.js";

/** Sends a command to its handler. A rule for the command goes ahead of the built-in verb. */
export function dispatch(game: Game, command: Command): Refusal | null {
  if (command.verb === "show") {
    game.tell({ type: "show", topic: command.topic });
    return null;
  }
  if (!game.playing) return { code: "game-over" };
  if (command.verb === "quit") {
    finish(game, "quit");
    return null;
  }
  if (game.state.partySetup) return partySetup(game, command);
  if (game.riddle) {
    if (command.verb === "answer") return answer(game, command.text);
    return command.verb === "back" ? answer(game, null) : { code: "answer-first" };
  }
  const key = interceptor(game, command);
  if (key !== null) return respond(game, key);
  const refusal = builtIn(game, command);
  const idle = refusal !== null && (command.verb === "phrase" || command.verb === "use");
  return idle && keysOf(command).some((each) => isSpent(game, each)) ? { code: "out-of-tries" } : refusal;
}

/** The key of the rules that would answer this command now, if any would. */
export function interceptor(game: Game, command: Command): string | null {
  if (game.world.rulesByKey.size === 0) return null;
  return keysOf(command).find((key) => responds(game, key)) ?? null;
}

/** The keys under which rules can stand in for a command. */
export function keysOf(command: Command): string[] {
  switch (command.verb) {
    case "phrase":
      return [command.key];
    case "go":
      return [STEP_KEYS[command.direction]];
    case "use":
    case "drink":
      return [
        ...new Set(command.item instanceof Potion ? [command.verb, "use", "drink"] : [command.verb]),
      ].map((verb) => keyFor(verb, command.item));
    case "take":
    case "drop":
    case "equip":
    case "unequip":
    case "buy":
    case "sell":
      return [keyFor(command.verb, command.item)];
    case "examine":
      return [keyFor("examine", command.thing)];
    case "talk":
      return [keyFor("talk", command.person)];
    case "look":
    case "back":
    case "attack":
    case "fight":
    case "run":
    case "market":
    case "leave":
      return [`${command.verb} `];
    default:
      return [];
  }
}

function builtIn(game: Game, command: Exclude<Command, { verb: "show" }>): Refusal | null {
  switch (command.verb) {
    case "go":
      return step(game, command.direction);
    case "travel":
      return travel(game, command.to);
    case "back":
      return game.state.shopping ? leaveMarket(game) : goBack(game);
    case "phrase": {
      const exit = exitByKey(game, game.location, command.key);
      if (exit) return follow(game, wayThrough(game, game.location, exit));
      return { code: "nothing-happens" };
    }
    case "look":
      describe(game, true);
      return null;
    case "examine":
      return examine(game, command.thing, command.among);
    case "talk":
      return talk(game, command.person);
    case "take":
      return take(game, command.item);
    case "drop":
      return drop(game, command.item);
    case "hand":
      return hand(game, command.hero, command.item);
    case "use":
    case "drink":
      return drink(game, command.hero, command.item) ?? spendTurn(game);
    case "equip":
    case "swap":
      return equip(game, command.hero, command.item, command.verb === "swap") ?? spendTurn(game);
    case "unequip":
      return unequip(game, command.hero, command.item) ?? spendTurn(game);
    case "attack":
      return attack(game, command.enemy);
    case "cast":
      return cast(game, command.spell, command.enemy);
    case "fight":
      return fight(game);
    case "run":
      return run(game);
    case "market":
      return enterMarket(game);
    case "leave":
      return leaveMarket(game);
    case "buy":
      return buy(game, command.hero, command.item);
    case "sell":
      return sell(game, command.hero, command.item);
    case "goto":
      teleport(game, command.location);
      return null;
    case "conjure":
      give(game, [command.item]);
      return null;
    default:
      return { code: "no-question" };
  }
}
