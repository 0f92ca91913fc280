import type { Command } from "../commands/command.js";
import { actionOf, keysOf } from "../commands/commands.js";
import type { Game } from "../game.js";
import { get } from "../int-map.js";
import { locationOf } from "../things/people.js";
import { namesHiddenThing } from "../things/sight.js";
import { holds } from "./condition.js";
import type { Question, Rule } from "./rule.js";
import { worded } from "./wording.js";

const NO_RULES: readonly Rule[] = [];

export function triesLeft({ state }: Game, rule: Rule): number | null {
  const tries = rule.ask?.tries ?? null;
  return tries === null ? null : Math.max(0, tries - (get(state.misses, rule.index) ?? 0));
}

/** Whether the hero is where the rule works. */
export function isHere(game: Game, { at, person }: Rule): boolean {
  return person ? locationOf(game, person) === game.location : at === null || at === game.location;
}

/** The choices that are open at a question. */
export function openChoices(game: Game, { choices }: Question): Rule[] {
  return choices.filter((choice) => canFire(game, choice));
}

/** Whether it would fire if it were set off now, and its chance came up. */
export function canFire(game: Game, rule: Rule): boolean {
  if (!isHere(game, rule) || rule.chance === 0 || (rule.once && get(game.state.fired, rule.index)))
    return false;
  if (triesLeft(game, rule) === 0 || !holds(game, rule.when)) return false;
  // A conversation does not begin with nothing to say.
  return !rule.ask?.choices.length || rule.trigger.kind === "reply" || openChoices(game, rule.ask).length > 0;
}

function rulesUnder({ world }: Game, key: string): readonly Rule[] {
  return world.rulesByKey.get(key) ?? NO_RULES;
}

/** No rule answers to a key while it names something hidden. That is costly to find out, so it is asked last. */
export function isHidden(game: Game, key: string): boolean {
  const meaning = game.world.phrases.get(key);
  return meaning !== undefined && namesHiddenThing(game, meaning.nouns);
}

function hasExcuse(game: Game, rule: Rule): boolean {
  return rule.otherwise.length > 0 && isHere(game, rule) && !!worded(game, rule.otherwise);
}

/** The first of these rules whose `else` has something to say. */
export function excuseAmong(game: Game, rules: readonly Rule[]): Rule | undefined {
  return rules.find((rule) => hasExcuse(game, rule));
}

/** The command rule that a key would fire now. */
export function ruleFor(game: Game, key: string): Rule | undefined {
  const rule = rulesUnder(game, key).find((each) => canFire(game, each));
  return rule && !isHidden(game, key) ? rule : undefined;
}

function anyResponds(game: Game, rules: readonly Rule[]): boolean {
  for (const rule of rules) if (canFire(game, rule) || hasExcuse(game, rule)) return true;
  return false;
}

/** Whether a key would fire a command rule, or at least get its `else`. */
export function responds(game: Game, key: string): boolean {
  return anyResponds(game, rulesUnder(game, key)) && !isHidden(game, key);
}

/** Whether a question here under this key has no tries left. */
export function isSpent(game: Game, key: string): boolean {
  const spent = rulesUnder(game, key).some((rule) => isHere(game, rule) && triesLeft(game, rule) === 0);
  return spent && !isHidden(game, key);
}

/** The action rules, here or anywhere, that are about this command. */
export function actionRulesFor(game: Game, command: Command): readonly Rule[] {
  const { actionRules } = game.world;
  if (actionRules.size === 0) return NO_RULES;
  const anywhere = actionRules.get(null) ?? NO_RULES;
  const here = actionRules.get(game.location);
  const rules = here ? [...anywhere, ...here] : anywhere;
  const words = rules.length > 0 && actionOf(game, command);
  if (!words) return NO_RULES;
  const among = (listed: readonly string[]): boolean => words.some((word) => listed.includes(word));
  return rules.filter(
    ({ trigger }) =>
      trigger.kind === "action" && (!trigger.actions || among(trigger.actions)) && !among(trigger.except),
  );
}

/** The rules under the first of a command's keys that gets a response. */
function commandRulesFor(game: Game, command: Command): readonly Rule[] {
  if (game.world.rulesByKey.size === 0) return NO_RULES;
  for (const key of keysOf(game, command)) if (responds(game, key)) return rulesUnder(game, key);
  return NO_RULES;
}

/** The rules to try for a command, in order, ahead of the built-in verb. None unless one of them would respond. */
export function rulesFor(game: Game, command: Command): readonly Rule[] {
  const keyed = commandRulesFor(game, command);
  const general = actionRulesFor(game, command);
  return anyResponds(game, general) ? [...keyed, ...general].sort((a, b) => a.index - b.index) : keyed;
}

/** The rule that a command would fire now, after any that its chance might. */
export function rulesThatMayFire(game: Game, command: Command): readonly Rule[] {
  const rules = rulesFor(game, command);
  if (rules.length === 0) return rules;
  const able = rules.filter((rule) => canFire(game, rule));
  const certain = able.findIndex(({ chance }) => chance >= 1);
  return certain < 0 ? able : able.slice(0, certain + 1);
}
