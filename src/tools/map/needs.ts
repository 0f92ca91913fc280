import type { Condition } from "../../engine/rules/rule.js";

/** A condition as a clause. `setters` tells, by flag, what sets it. */
export function inWords(condition: Condition, setters: ReadonlyMap<string, string>): string {
  switch (condition.kind) {
    case "has":
      return `${condition.items[0]?.name} is held`;
    case "here":
      return `${condition.items[0]?.name} lies here`;
    case "flag": {
      const setter = setters.get(condition.name);
      return `${condition.name} is set${setter ? ` (by ${setter})` : ""}`;
    }
    case "visited":
      return `#${condition.location.id} has been visited`;
    case "defeated":
      return `${condition.enemy.id} is beaten`;
    case "fighting":
      return `${condition.enemy.id} is being fought`;
    case "count":
      return `${condition.name} is ${condition.atLeast} or more`;
    case "gold":
      return `gold is ${condition.atLeast} or more`;
    case "not":
      return `not (${inWords(condition.condition, setters)})`;
    default: {
      const parts = condition.conditions.map((part) =>
        "conditions" in part ? `(${inWords(part, setters)})` : inWords(part, setters),
      );
      return condition.kind === "all" ? parts.join(" and ") || "always" : parts.join(" or ") || "never";
    }
  }
}
