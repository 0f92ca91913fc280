import { actionsOf } from "../../engine/actions/actions.js";
import type { Game } from "../../engine/game.js";
import { capitalised } from "../../engine/text.js";
import type { Sight } from "../../engine/things/sight.js";
import { asking, type Parsed } from "../parsed.js";
import { bySort } from "./entry.js";
import { chores, FOLDINGS } from "./folding.js";
import type { Option } from "./options.js";
import { PAIR_VERBS, type PairVerb, secondStep, USE } from "./pairs.js";

export const MORE = "more...";

/** The question that one of the menu's own lines asks, such as `use...` or `use Bun on...`. Null for any other line. */
export function menuStep(game: Game, line: string): Parsed | null {
  // Every line comes through here, and one character is quicker to test than three.
  if (line.at(-1) !== "." || !line.endsWith("...") || game.mode === "battle") return null;
  const is = (step: string): boolean => step.toLowerCase() === line.toLowerCase();
  for (const pair of PAIR_VERBS) {
    if (is(`${pair.verb}...`)) return askFirst(game, pair);
    const first = pair.firsts(game).find((thing) => is(secondStep(pair, thing)));
    if (first) return askSecond(game, pair, first);
  }
  const sorts = bySort(actionsOf(game));
  if (is(MORE)) return ask("What else?", chores(game, sorts), "");
  const [sort = ""] = [...FOLDINGS].find(([, folding]) => is(folding.line)) ?? [];
  const verb = line.slice(0, -3).toLowerCase();
  const options = (sorts.get(sort) ?? []).map(({ line }) => ({ label: line.slice(verb.length + 1), line }));
  return ask(`${capitalised(verb)} ${sort === "talk" ? "whom" : "what"}?`, options, verb);
}

function ask(prompt: string, options: readonly Option[], stem: string): Parsed | null {
  const distinct = new Map(options.map(({ label, line }) => [line, { label, line }]));
  return distinct.size > 0 ? asking(prompt, [...distinct.values()], stem) : null;
}

function askFirst(game: Game, pair: PairVerb): Parsed | null {
  const firsts = pair.firsts(game);
  const [only] = firsts;
  if (only && firsts.every((thing) => thing === only)) return askSecond(game, pair, only);
  const options = firsts.map((thing) => {
    // What can't be picked up can't be used on anything else.
    const alone = pair === USE && (thing.kind !== "item" || thing.traits.fixed);
    return { label: thing.name, line: alone ? `use ${thing.name}` : secondStep(pair, thing) };
  });
  return ask(pair.question, options, pair.verb);
}

function askSecond(game: Game, pair: PairVerb, first: Sight): Parsed | null {
  return ask(pair.secondQuestion(first), pair.seconds(game, first), secondStep(pair, first).slice(0, -3));
}
