import type { Command } from "../commands/command.js";
import { keysOf } from "../commands/commands.js";
import type { Game } from "../game.js";
import { get } from "../int-map.js";
import { closedDoorOn, exitByKey, wayThrough, wayTo } from "../places/ways.js";
import type { Snapshot } from "../state.js";
import { is } from "../things/item-states.js";
import type { Condition } from "./condition.js";
import { holds, spelled } from "./condition.js";
import type { Rule } from "./rule.js";
import { actionRulesFor, canFire, isHere, isHidden, triesLeft } from "./triggers.js";

/** The smallest part of a false condition that makes it so. */
function culprit(game: Game, condition: Condition): Condition {
  const part = condition.kind === "all" && condition.conditions.find((each) => !holds(game, each));
  return part ? culprit(game, part) : condition;
}

function verdict(game: Game, rule: Rule): string {
  if (!isHere(game, rule))
    return rule.at
      ? `works only at location ${rule.at.reference}`
      : `works only where ${rule.person?.name} is`;
  if (rule.once && get(game.state.fired, rule.index)) return "is marked `once` and has fired";
  if (triesLeft(game, rule) === 0) return "has no tries left";
  if (!holds(game, rule.when)) return `needs \`${spelled(culprit(game, rule.when))}\``;
  if (rule.chance < 1) return `could fire, with a chance of ${rule.chance}`;
  return canFire(game, rule) ? "could fire" : "has no choice whose `if` holds";
}

function standingOf(game: Game, rule: Rule): string {
  return `The rule at world.yaml:${rule.line} ${verdict(game, rule)}.`;
}

/** For an author: how each rule, exit and lock that bears on a command stands in this state. */
export function explain(game: Game, command: Command): string[] {
  const { world, location } = game;
  const keys = keysOf(game, command);
  const rulesOf = (key: string): readonly Rule[] => world.rulesByKey.get(key) ?? [];
  const hidden = new Set(keys.filter((key) => isHidden(game, key)).flatMap(rulesOf));
  const choices = command.verb === "answer" ? (game.riddle?.ask?.choices ?? []) : [];
  const rules = new Set([...keys.flatMap(rulesOf), ...actionRulesFor(game, command), ...choices]);
  const lines = [...rules].map((rule) =>
    hidden.has(rule)
      ? `The rule at world.yaml:${rule.line} names something that is hidden by darkness or a lid.`
      : standingOf(game, rule),
  );
  for (const { name, cues, when } of location.features.exits ?? []) {
    if (holds(game, when) || !cues.some((cue) => cue.keys.some((key) => keys.includes(key)))) continue;
    lines.push(`The exit "${name}" needs \`${spelled(culprit(game, when))}\`.`);
  }
  const exit = command.verb === "phrase" ? exitByKey(game, location, command.key) : undefined;
  const way =
    command.verb === "go"
      ? wayTo(game, game.state.place, command.direction)
      : exit && wayThrough(game, location, exit);
  if (way?.lock) {
    const { line, until } = way.lock;
    const cause = until ? `needs \`${spelled(culprit(game, until))}\`` : "has no `until`, so it never opens";
    lines.push(`The lock at world.yaml:${line} ${cause}.`);
  }
  const door = way && closedDoorOn(game, way);
  if (door && is(game, door, "locked")) {
    const key = door.keys[0]
      ? `its key is "${door.keys[0].name}"`
      : "it has no `key`, so only an effect unlocks it";
    lines.push(`The door "${door.name}" is locked; ${key}.`);
  }
  return lines;
}

/** The same for the rules about entering the location that the hero is in. */
export function explainArrival(game: Game): string[] {
  return (game.location.features.enterRules ?? []).map((rule) => standingOf(game, rule));
}

/** The same for the rules of the timers that have just run out. */
export function explainTimers(game: Game, before: Snapshot): string[] {
  const spent = [...before.timers.keys()].filter((name) => !game.state.timers.has(name));
  return spent.flatMap((name) => game.world.timerRules.get(name) ?? []).map((rule) => standingOf(game, rule));
}
