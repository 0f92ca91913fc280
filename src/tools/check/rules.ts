import type { Location } from "../../engine/model/location.js";
import { nearest } from "../../engine/nearest.js";
import { type Condition, verdictOn } from "../../engine/rules/condition.js";
import { locationOfRule } from "../../engine/rules/effect-sources.js";
import { fact } from "../../engine/rules/facts.js";
import type { Mention } from "../../loader/assemble/names.js";
import { quoted } from "../../loader/problem-log.js";
import type { CheckContext } from "./context.js";
import { MEET_IT, needOf, obstacleIn, theLocation } from "./reasons.js";

/** A search for a near miss reads every name, so only the first few mistakes get one. */
const MOST_SUGGESTIONS = 20;
const PUT_IT_FIRST = 'Put this one first, or give that one an "if" or "once: true".';
const USE_ONCE = 'For the first time only, write "once: true".';

const WORDS: Record<Mention["kind"], { noun: string; fault: string; effect: string; test: string }> = {
  flag: { noun: "flag", fault: "tested but never set", effect: "set", test: "flag" },
  count: { noun: "counter", fault: "tested but never set", effect: "add", test: "count" },
  timer: { noun: "timer", fault: "never started", effect: "start", test: "running" },
};

/** Names that are tested and never set, then rules, locks and exits that are of no use for any other reason. */
export function checkRules(context: CheckContext): void {
  const { world, reach, hidden } = context;
  const unset = checkNames(context);
  const check = (subject: string, condition: Condition, written: { line: number | null }): void => {
    if (reach.canHold(condition)) return;
    const obstacle = obstacleIn(context, condition);
    if (obstacle.kind === "test" && unset.has(obstacle.fact.id)) return;
    context.warn(context.at(written), `${subject}. It needs ${needOf(context, condition)}.`, MEET_IT);
  };
  // Whatever stands in or leads to a place that can't be reached is covered by the report of that place.
  const inPlay = (location: Location | null): boolean => !location || reach.reaches(location);

  for (const rule of world.rules) {
    const [location, rival] = [locationOfRule(rule), hidden.get(rule)];
    const warn = (why: string, fix: string): void =>
      context.warn(context.at(rule), `This rule can never fire. ${why}`, fix);
    if (!inPlay(rule.at) || !inPlay(location)) continue;
    if (rival) warn(`The rule at line ${rival.line} always answers first.`, PUT_IT_FIRST);
    else check("This rule can never fire", rule.when, rule);
    const visited = location && fact("visited", location).id;
    if (location && verdictOn(rule.when, (test) => test.fact.id === visited || null) === false)
      warn(`The hero has visited ${theLocation(location)} as soon as they are there.`, USE_ONCE);
  }
  for (const { features } of world.locations.filter(inPlay)) {
    for (const lock of features.locks)
      if (lock.until && inPlay(lock.from)) check("This lock can never open", lock.until, lock);
    for (const exit of features.exits) if (inPlay(exit.to)) check("This exit never appears", exit.when, exit);
  }
}

/** Returns the ids of the facts that it reported. */
function checkNames(context: CheckContext): ReadonlySet<string> {
  const { mentions } = context.reading;
  const set = { flag: new Set<string>(), count: new Set<string>(), timer: new Set<string>() };
  for (const { kind, name, use } of mentions) if (use === "set") set[kind].add(name);
  const unset = new Set<string>();
  for (const mention of mentions.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))) {
    const { kind, name } = mention;
    const tested = fact(kind === "timer" ? "running" : kind, name);
    if (set[kind].has(name) || unset.has(tested.id) || context.played.valuesOf(tested).some(Boolean))
      continue;
    unset.add(tested.id);
    const { noun, fault, effect } = WORDS[kind];
    const other = (Object.keys(set) as Mention["kind"][]).find((each) => set[each].has(name));
    const meant = unset.size <= MOST_SUGGESTIONS && nearest(name, set[kind]);
    const advice = meant ? `Did you mean ${quoted(meant)}?` : `Use "${effect}" on it in some rule.`;
    const fix = other ? `It is a ${WORDS[other].noun}: test it with "${WORDS[other].test}".` : advice;
    context.warn(context.at(mention), `The ${noun} ${quoted(name)} is ${fault}.`, fix);
  }
  return unset;
}
