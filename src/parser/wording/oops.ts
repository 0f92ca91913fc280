import { actionsOf } from "../../engine/actions/actions.js";
import type { Game } from "../../engine/game.js";
import { nearest } from "../../engine/nearest.js";
import { wordsOf } from "../../engine/phrase.js";
import { worded } from "../../engine/rules/wording.js";
import { inSight } from "../../engine/things/sight.js";
import { parseCommand } from "../command.js";
import { mentionsIn, PREPOSITIONS } from "../names/matching.js";
import { tellsOf } from "../names/prose.js";
import { isLost } from "../parsed.js";
import { startsWithVerb } from "../questions/questions.js";
import { withoutSlips } from "./slips.js";

/** The last line, with these words in place of the one that was not understood. Null if there was none. */
export function corrected(game: Game, right: readonly string[]): string | null {
  const { again } = game.state.dialogue;
  if (again === null || right.length === 0 || parseCommand(game, again).parsed.kind !== "remark") return null;
  const words = wordsOf(again).slice(0, 20);
  const mentions = mentionsIn(words, inSight(game));
  const doubtful = words.filter(
    (word, at) =>
      !PREPOSITIONS.has(word) &&
      !(at === 0 && startsWithVerb(again)) &&
      !mentions.some(({ from, to }) => from <= at && at < to),
  );
  const closest = nearest(
    right.join(" "),
    words.filter((word) => !right.includes(word)),
  );
  const lines = [closest ?? [], doubtful]
    .flat()
    .map((wrong) => words.toSpliced(words.indexOf(wrong), 1, ...right).join(" "));
  return lines.find((line) => !isLost(parseCommand(game, line).parsed)) ?? lines[0] ?? null;
}

/** What a "yes" agrees to: the line that was suggested, or the one topic that was just raised or offered. */
export function agreedTo(game: Game, more: readonly string[]): string | null {
  const { again } = game.state.dialogue;
  if (again === null || more.length > 0) return null;
  const { parsed } = withoutSlips(game, parseCommand(game, again));
  if (parsed.kind === "remark") return parsed.guess ?? null;
  const [command] = parsed.kind === "commands" ? parsed.commands : [];
  if (command?.verb !== "talk") return null;
  const stem = `ask ${command.person.name} about `;
  const topics = actionsOf(game).filter(
    ({ line, standing }) => standing === "offered" && line.startsWith(stem),
  );
  const greeting = game.world.format > 1 ? (worded(game, command.person.greeting) ?? "") : "";
  const raised = topics.filter(({ line }) => tellsOf(greeting, wordsOf(line.slice(stem.length))));
  const [only, other] = raised.length > 0 ? raised : topics;
  return only && !other ? only.line : null;
}
