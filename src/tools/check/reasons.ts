import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import { type Condition, spelled, testsIn } from "../../engine/rules/condition.js";
import { quoted, shortened } from "../../loader/problem-log.js";
import type { CheckContext } from "./context.js";

export const MEET_IT = "Make that possible beforehand, or change the condition.";
export const UNLOCK_IT = 'Put its key where it can be had first, or "unlock" it in a rule.';

export function theItem({ name }: Item): string {
  return /^(the|an?) /i.test(name) ? shortened(name) : `the ${shortened(name)}`;
}

export function theLocation({ room, id }: Location): string {
  return room ? `the room ${quoted(room)}` : `location ${id}`;
}

/** Those that an item starts in or on, the nearest first. */
export function boxesAround({ startsIn }: Item): Item[] {
  return startsIn !== "hero" && startsIn?.kind === "item" ? [startsIn, ...boxesAround(startsIn)] : [];
}

/** The smallest part of a condition that keeps it from ever holding. */
export function obstacleIn(context: CheckContext, condition: Condition): Condition {
  const part = condition.kind === "all" && condition.conditions.find((each) => !context.reach.canHold(each));
  return part ? obstacleIn(context, part) : condition;
}

/** Why an item can never be in the hero's hands. */
export function whyNotHad({ reach, world, named }: CheckContext, item: Item): string {
  if (reach.reaches(item) && item.traits.fixed) return 'it is "fixed"';
  if (reach.reaches(item)) return `it weighs ${item.weight}, and "carry" is ${world.carry}`;
  const box = boxesAround(item).find((each) => reach.reaches(each));
  if (box) return `it is in ${theItem(box)}, which can never be opened`;
  const { start } = item;
  if (start)
    return `it lies in ${theLocation(start)}, which ${reach.reaches(start) ? "is always dark" : "can't be reached"}`;
  if (named.has(item)) return "nothing that brings it in can ever happen";
  return item.ware ? "no market that sells it can be reached" : "it starts nowhere, and nothing brings it in";
}

/** Why a locked thing stays so. */
export function whyLocked(context: CheckContext, item: Item): string {
  const [key] = item.keys;
  if (!key) return 'it has no "key", and nothing that can happen unlocks it';
  if (boxesAround(key).includes(item)) return `its key, ${theItem(key)}, is locked inside it`;
  return `its key, ${theItem(key)}, can never be had: ${whyNotHad(context, key)}`;
}

/** What a condition that never holds needs and why that fails, to follow the word "needs". */
export function needOf(context: CheckContext, condition: Condition): string {
  const obstacle = obstacleIn(context, condition);
  const [[test, wanted] = []] = obstacle.kind === "test" || obstacle.written ? testsIn(obstacle) : [];
  const fact = wanted ? test?.fact : undefined;
  if (fact?.kind === "held" || fact?.kind === "here" || fact?.kind === "worn")
    return `${theItem(fact.subject)}, which can never be had: ${whyNotHad(context, fact.subject)}`;
  if (fact?.kind === "at" || fact?.kind === "visited")
    return `a visit to ${theLocation(fact.subject)}, which can't be reached`;
  if (fact?.kind === "flag") return `the flag ${quoted(fact.subject)}, which can never be set`;
  if (fact?.kind === "defeated" || fact?.kind === "fighting")
    return `a fight with ${quoted(fact.subject.id)}, who is never met`;
  const [, most = 0] = fact ? context.reach.rangeOf(fact) : [];
  if (test && fact?.kind === "count" && most < test.min)
    return `${quoted(fact.subject)} to reach ${test.min}, and it never passes ${most}`;
  return `{${shortened(spelled(obstacle))}}, which never holds`;
}
