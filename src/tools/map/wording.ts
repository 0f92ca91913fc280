import { type Condition, spelled, testsIn } from "../../engine/rules/condition.js";
import type { EffectSource } from "../../engine/rules/effect-sources.js";
import type { Trigger } from "../../engine/rules/rule.js";
import { harmless } from "../../engine/text.js";
import { broken, clipped } from "../../view/rich/layout.js";

/** What sets a list of effects off, in a few words. */
export function causeOf(source: EffectSource): string {
  if (source.kind === "enemy") return `beating ${source.enemy.id}`;
  return (source.kind === "wrong-answer" ? "a wrong answer after " : "") + triggerOf(source.rule.trigger);
}

function triggerOf(trigger: Trigger): string {
  if (trigger.kind === "command") return `"${trigger.cues[0]?.line}"`;
  if (trigger.kind === "reply") return `"${trigger.replies[0]}" after ${triggerOf(trigger.to.trigger)}`;
  if (trigger.kind === "action") return trigger.actions?.join(" or ") ?? "any action";
  if (trigger.kind === "timer") return `the timer ${trigger.timer}`;
  if (trigger.kind === "enter") return "entering";
  return trigger.moves === 1 ? "every move" : `every ${trigger.moves} moves`;
}

/** A condition as a clause, or else as world.yaml spells it. `setters` tells, by flag, what sets it. */
export function inWords(condition: Condition, setters: ReadonlyMap<string, string>): string {
  if (condition.kind === "not" && !condition.written) return `not (${inWords(condition.condition, setters)})`;
  if ("conditions" in condition && !condition.written) {
    const parts = condition.conditions.map((part) =>
      "conditions" in part && !part.written ? `(${inWords(part, setters)})` : inWords(part, setters),
    );
    return condition.kind === "all" ? parts.join(" and ") || "always" : parts.join(" or ") || "never";
  }
  const [[test, wanted] = []] = testsIn(condition);
  const fact = wanted ? test?.fact : undefined;
  if (fact?.kind === "held") return `${fact.subject.name} is held`;
  if (fact?.kind !== "flag") return `{${spelled(condition)}}`;
  return `${fact.subject} is set${setters.has(fact.subject) ? ` (by ${setters.get(fact.subject)})` : ""}`;
}

/** A world's text as lines no wider than `width`, whatever breaks and spaces it had. */
export function wrapped(text: string, width: number, hang = 0): string[] {
  return broken(harmless(text).replace(/\s+/g, " "), width, hang);
}

/** A name on two lines, the second cut short if it must be. */
export function nameLines(name: string, width: number): string[] {
  const [first = "", ...rest] = wrapped(name, width);
  return [first, rest.join(" ")].map((line) => clipped(line, width));
}
