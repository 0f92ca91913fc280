import { spelled } from "../../engine/rules/explain.js";
import type { Item } from "../../engine/model/item.js";
import type { Condition } from "../../engine/rules/rule.js";
import { shortened } from "../../loader/problem-log.js";
import type { Inquiry } from "./inquiry.js";

export function theItem({ name }: Item): string {
  return /^(the|an?) /i.test(name) ? shortened(name) : `the ${shortened(name)}`;
}

/** The smallest part of a hopeless condition that makes it so. */
export function obstacleIn(inquiry: Inquiry, condition: Condition): Condition {
  if (condition.kind !== "all") return condition;
  const part = condition.conditions.find((each) => !inquiry.outlook.canHold(each));
  return part ? obstacleIn(inquiry, part) : condition;
}

/** Why an item can never be in the hero's hands. */
export function whyNotHad({ outlook, world, named }: Inquiry, item: Item): string {
  if (outlook.found(item).possible) return `it weighs ${item.weight}, and "carry" is ${world.carry}`;
  if (item.start) return `it lies in location ${item.start.id}, which can't be reached`;
  if (named.has(item)) return "nothing that brings it in can ever happen";
  return item.ware ? "no market that sells it can be reached" : "it starts nowhere, and nothing brings it in";
}

/** What a hopeless condition needs and why that fails, to follow the word "needs". */
export function needOf(inquiry: Inquiry, condition: Condition): string {
  const obstacle = obstacleIn(inquiry, condition);
  switch (obstacle.kind) {
    case "has":
    case "here": {
      const item = obstacle.items[0] as Item;
      return `${theItem(item)}, which can never be had: ${whyNotHad(inquiry, item)}`;
    }
    case "flag":
      return `the flag "${shortened(obstacle.name)}", which can never be set`;
    case "visited":
      return `a visit to location ${obstacle.location.id}, which can't be reached`;
    case "defeated":
    case "fighting":
      return `a fight with "${shortened(obstacle.enemy.id)}", who is never met`;
    case "count":
      return `"${shortened(obstacle.name)}" to reach ${obstacle.atLeast}, and it never passes ${inquiry.outlook.ceilingOf(obstacle.name)}`;
    default:
      return `{${shortened(spelled(obstacle))}}, which never holds`;
  }
}
