import { onlyLooks } from "../commands/commands.js";
import type { Game } from "../game.js";
import { takeable } from "../handlers/items.js";
import { isRight } from "../handlers/rules.js";
import { DIRECTIONS, isDirection } from "../places/directions.js";
import { STEP_KEYS } from "../places/ways.js";
import { remembered } from "../remembered.js";
import { holds } from "../rules/condition.js";
import type { Question, Rule } from "../rules/rule.js";
import { canFire, openChoices, responds, rulesThatMayFire } from "../rules/triggers.js";
import { peopleHere } from "../things/sight.js";
import { EVERYDAY_VERBS } from "../verbs.js";
import { type Action, offer, secret } from "./action.js";

/** A conversation's choices, or a right and a wrong answer to a riddle. */
export function answersTo(game: Game, question: Question): Action[] {
  const back = offer({ verb: "back" }, "back");
  if (question.choices.length > 0) {
    const replies = openChoices(game, question).flatMap(({ trigger }) =>
      trigger.kind === "reply" ? trigger.replies[0] : [],
    );
    const choices = replies.map((text) => offer({ verb: "answer", text }, text));
    return replies.some((text) => text.toLowerCase() === "back") ? choices : [...choices, back];
  }
  let wrong = "no idea";
  while (isRight(question, wrong)) wrong += " at all";
  const guesses = [question.answers[0] as string, wrong].map((text) =>
    secret({ verb: "answer", text }, text),
  );
  return isRight(question, "back") ? guesses : [...guesses, back];
}

/** A way to set off each rule that can fire. One that stands in for an offered action is reached through that action. */
export function addRules(game: Game, actions: Action[], isWanted: (rule: Rule) => boolean): void {
  const { world, location } = game;
  if (world.rules.length === 0) return;
  const rules: Rule[] = [];
  for (const some of [
    location.features.commandRules,
    ...peopleHere(game).map((one) => one.rules),
    world.roamingRules,
  ])
    for (const rule of some) if (isWanted(rule) && canFire(game, rule)) rules.push(rule);
  if (rules.length === 0) return;
  const covered = new Set<Rule>();
  const chancy = rules.some(({ chance }) => chance < 1);
  for (const { command, standing } of actions) {
    // If a rule's chance does not come up, the built-in verb takes over, so its words mean that action.
    if (standing !== "offered" && !(chancy && standing === "secret")) continue;
    for (const rule of rulesThatMayFire(game, command))
      if (standing === "offered" || rule.chance < 1) covered.add(rule);
  }
  const hasFreeWays = world.clock === "actions";
  for (const rule of rules) {
    if (covered.has(rule) && !hasFreeWays) continue;
    const ways = waysToSetOff(game, rule);
    const works = ({ command }: Action): boolean => rulesThatMayFire(game, command).includes(rule);
    const way = covered.has(rule) ? undefined : ways.find(works);
    if (way) actions.push(holds(game, rule.menu) ? offer(way.command, way.line) : way);
    // A way that only looks costs no move, where the others cost one.
    if (hasFreeWays) actions.push(...ways.filter((each) => onlyLooks(game, each.command) && works(each)));
  }
}

function waysToSetOff(game: Game, rule: Rule): readonly Action[] {
  const ways = waysOf(rule);
  if (rule.trigger.kind !== "action") return ways;
  // A command rule for the bare word would get the line first, and a bare `take` may find something to take.
  const things = takeable(game);
  return ways.flatMap((way) => {
    if (way.command.verb !== "attempt") return way;
    if (way.command.action === "take" && things.length > 0)
      return things.map((item) => secret({ verb: "take", item }, `take ${item.name}`));
    return responds(game, `${way.command.action} `) ? [] : way;
  });
}

const waysOf = remembered(({ trigger }: Rule): readonly Action[] => {
  if (trigger.kind === "command") {
    // A bare number comes last, since the menu may get it first.
    const cues = trigger.cues.toSorted((a, b) => Number(/^\d+$/.test(a.line)) - Number(/^\d+$/.test(b.line)));
    return cues.map(({ line, keys }) => secret({ verb: "phrase", key: keys[0] }, line));
  }
  if (trigger.kind !== "action") return [];
  const words = trigger.actions ?? [...EVERYDAY_VERBS, "go", "look"];
  return words
    .flatMap((word) => (word === "go" ? DIRECTIONS : word))
    .map((word) => {
      if (isDirection(word)) return secret({ verb: "go", direction: word }, STEP_KEYS[word]);
      const verb = WHOLE_COMMANDS.find((each) => each === word);
      return secret(verb ? { verb } : { verb: "attempt", action: word, reply: "Nothing happens." }, word);
    });
});

/** The verbs that need no object. Any other, typed alone, is an attempt. */
const WHOLE_COMMANDS = ["look", "wait", "fight", "run", "market", "leave"] as const;
