import type { Command } from "./command.js";
import { holds } from "./conditions.js";
import type { Game } from "./game.js";
import { keysOf } from "./handlers/dispatch.js";
import { triesLeft } from "./handlers/rules.js";
import { get } from "./int-map.js";
import type { Condition, Rule } from "./rule.js";
import { exitByKey, wayThrough, wayTo } from "./ways.js";

/** A condition as world.yaml would spell it. */
export function spelled(condition: Condition): string {
  switch (condition.kind) {
    case "has":
    case "here":
      return `${condition.kind}: ${condition.items[0]?.name}`;
    case "flag":
      return `flag: ${condition.name}`;
    case "visited":
      return `visited: ${condition.location.id}`;
    case "defeated":
    case "fighting":
      return `${condition.kind}: ${condition.enemy.id}`;
    case "count":
      return `count: {name: ${condition.name}, at-least: ${condition.atLeast}}`;
    case "gold":
      return `gold: ${condition.atLeast}`;
    case "not":
      return `not: {${spelled(condition.condition)}}`;
    default:
      return `${condition.kind}: [${condition.conditions.map((part) => `{${spelled(part)}}`).join(", ")}]`;
  }
}

/** The smallest part of a false condition that makes it so. */
function culprit(game: Game, condition: Condition): Condition {
  const part = condition.kind === "all" && condition.conditions.find((each) => !holds(game, each));
  return part ? culprit(game, part) : condition;
}

function verdict(game: Game, rule: Rule): string {
  if (rule.at && rule.at !== game.location) return `works only at location ${rule.at.id}`;
  if (rule.once && get(game.state.fired, rule.index)) return "is marked `once` and has fired";
  if (triesLeft(game, rule) === 0) return "has no tries left";
  return holds(game, rule.when) ? "could fire" : `needs \`${spelled(culprit(game, rule.when))}\``;
}

function verdictOn(game: Game, rule: Rule): string {
  return `The rule at world.yaml:${rule.line} ${verdict(game, rule)}.`;
}

/** For an author: how each rule, exit and lock that bears on a command stands in this state. */
export function explain(game: Game, command: Command): string[] {
  const { world, location } = game;
  const keys = keysOf(command);
  const rules = new Set(keys.flatMap((key) => world.rulesByKey.get(key) ?? []));
  const lines = [...rules].map((rule) => verdictOn(game, rule));
  for (const { name, cues, when } of location?.features.exits ?? []) {
    if (holds(game, when) || !cues.some((cue) => cue.keys.some((key) => keys.includes(key)))) continue;
    lines.push(`The exit "${name}" needs \`${spelled(culprit(game, when))}\`.`);
  }
  const exit = command.verb === "phrase" ? exitByKey(game, location, command.key) : undefined;
  const way =
    command.verb === "go"
      ? wayTo(game, game.state.spot, command.direction)
      : exit && wayThrough(game, location, exit);
  if (way?.lock) {
    const { line, until } = way.lock;
    const cause = until ? `needs \`${spelled(culprit(game, until))}\`` : "has no `until`, so it never opens";
    lines.push(`The lock at world.yaml:${line} ${cause}.`);
  }
  return lines;
}

/** The same for the rules about entering the location that the hero is in. */
export function explainArrival(game: Game): string[] {
  return (game.location?.features.enterRules ?? []).map((rule) => verdictOn(game, rule));
}
