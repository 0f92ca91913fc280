import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import { holds, testsIn } from "../../engine/rules/condition.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { Task } from "../../engine/world.js";
import { PREPOSITIONS } from "../names/matching.js";
import { tellsOf } from "../names/prose.js";

/** The open task whose own words a line repeats: "warn the tender". */
export function taskSaid(game: Game, { said, rest }: Required<Phrase>): Task | undefined {
  const nouns = rest.filter((word) => !PREPOSITIONS.has(word));
  return game.world.tasks.find(
    ({ text, when, done }) =>
      nouns.length > 0 &&
      tellsOf(text, [...said.split(" "), ...nouns]) &&
      holds(game, when) &&
      !holds(game, done),
  );
}

/** Whether a rule changes something that a task waits for. */
export function advances({ then }: Rule, { done }: Task): boolean {
  const awaited = testsIn(done).map(([{ fact }]) => fact.id);
  return then.some(({ changes }) => changes.some(({ fact }) => awaited.includes(fact.id)));
}
