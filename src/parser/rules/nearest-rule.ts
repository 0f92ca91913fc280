import type { Game } from "../../engine/game.js";
import { get } from "../../engine/int-map.js";
import type { Phrase } from "../../engine/phrase.js";
import { type ReplyKey, reply } from "../../engine/replies.js";
import { holds, testsIn } from "../../engine/rules/condition.js";
import { canFire, excuseAmong, isHere, isHidden, responds, ruleFor } from "../../engine/rules/triggers.js";
import { isDark } from "../../engine/things/sight.js";
import { fighterNamed } from "../names/targets.js";
import type { Parsed } from "../parsed.js";
import { doing, isLost, type Meaning, remark } from "../parsed.js";
import { answerMeant } from "../questions/answers.js";
import { plainOf } from "../wording/plain-phrase.js";
import { readAs } from "../wording/reading.js";
import type { PlainCue } from "./cues.js";
import { type Gist, nounCount } from "./gist.js";
import { advances, taskSaid } from "./goal-words.js";
import { type NearRule, nearRules } from "./near-rules.js";
import { isVerbOf } from "./verb-groups.js";

const MOST_WORDS = 14;

/**
 * The last reading of a line that came to nothing: the rule whose things, verbs and own text it shares most with.
 * A near enough one is played, and the reply says how the line was read. A script for a format-1 world is left alone.
 */
export function byNearestRule(game: Game, meaning: Meaning, live: boolean): Meaning {
  const { line, parsed } = meaning;
  const mayGuess = game.playing && !game.state.battle && (game.world.format > 1 || live);
  if (!mayGuess || !cameToNothing(game, meaning) || line.endsWith("?")) return meaning;
  const phrase = plainOf(game, line);
  const isCode = phrase.verb === "enter" && /\d/.test(line);
  // To warm oneself is not to warm the kettle.
  const isOnSelf = phrase.verb !== "tie" && fighterNamed(game, phrase.rest.slice(0, 1))?.sort === "self";
  if (phrase.rest.length > MOST_WORDS || isOnSelf || (isVerbOf("noDeed", phrase.verb) && !isCode))
    return meaning;

  const near = nearRules(game, phrase);
  const here = near.filter(({ gist }) => cueOf(game, gist, gist.cues));
  const task = taskSaid(game, phrase);
  // A line that was not understood at all loses nothing by being taken for a rule on the menu that it touches on.
  const isTry = isLost(parsed) && isVerbOf("applying", phrase.verb);
  const [best, next] = here.filter(
    ({ isMeant, subjects, gist }) =>
      isMeant ||
      (isOffered(game, gist) && ((isTry && subjects.size > 0) || (task && advances(gist.rule, task)))),
  );
  const isTied = best && next && best.rank === next.rank && canFire(game, next.gist.rule);
  if (best && !isTied) return played(game, meaning, best, live);
  if (parsed.kind !== "remark" || parsed.guess) return meaning;
  const why = whyNotYet(game, phrase, near) ?? (task && "is-task");
  return { line, parsed: why ? remark(reply(game, why)) : withPointer(game, parsed, phrase, here) };
}

/** It got a stock reply or an open question, or it tried a thing in a lock that it does not fit. */
function cameToNothing(game: Game, { line, parsed }: Meaning): boolean {
  if (parsed.kind === "query") return parsed.query.options.length === 0 || /^add /i.test(line);
  if (parsed.kind !== "commands") return parsed.kind === "remark";
  const [command] = parsed.commands;
  return (
    command?.verb === "unlock" && command.key !== undefined && game.fork().perform(command).refusal !== null
  );
}

function played(game: Game, meaning: Meaning, { gist, sameVerb, guess }: NearRule, live: boolean): Meaning {
  const cue = cueOf(game, gist, [...sameVerb, ...gist.cues]) as PlainCue;
  const read = readAs(game, meaning, cue.line, { live, mayWin: true });
  const { ask } = gist.rule;
  // A format-1 transcript is replayed as the rule's command alone, so there the question is left to be asked.
  if (!ask || guess === undefined || read.parsed.kind !== "commands" || game.world.format === 1) return read;
  const text = answerMeant(game, ask, guess) ?? guess;
  return { line: meaning.line, parsed: doing(...read.parsed.commands, { verb: "answer", text }) };
}

/** The first of these wordings that would fire the rule, or get its `else`. */
function cueOf(game: Game, { rule }: Gist, cues: readonly PlainCue[]): PlainCue | undefined {
  return cues.find(({ key }) =>
    canFire(game, rule)
      ? ruleFor(game, key) === rule
      : excuseAmong(game, [rule]) && responds(game, key) && !ruleFor(game, key),
  );
}

/** Whether the menu shows the rule's command whole. One that pairs two things is shown in steps, so as not to give it away. */
function isOffered(game: Game, { rule, cues: [cue] }: Gist): boolean {
  return cue !== undefined && nounCount(cue) < 2 && canFire(game, rule) && holds(game, rule.menu);
}

/** Why a rule that the line has the words of, and that is still to be played, has nothing to say here and now. */
function whyNotYet(game: Game, { said }: Phrase, near: readonly NearRule[]): ReplyKey | null {
  // To call for help on the radio is not to shout for it.
  const isSame = ({ plain }: PlainCue): boolean => plain.said === said || plain.verb !== "shout";
  const gist = near.find(
    ({ isMeant, subjects, sameVerb }) => isMeant && subjects.size > 0 && sameVerb.some(isSame),
  )?.gist;
  if (!gist || gist.rule.person || isDark(game) || isHidden(game, gist.cues[0]?.key ?? "")) return null;
  const { rule } = gist;
  const changes = rule.then.flatMap((effect) => effect.changes);
  const unmet = testsIn(rule.when).filter(([test, wanted]) => holds(game, test) !== wanted);
  const isOver =
    get(game.state.fired, rule.index) ||
    unmet.some(([{ fact }, wanted]) => !wanted || fact.kind === "fighting" || fact.kind === "locked") ||
    changes.some(
      ({ fact, direction }) =>
        direction === "raises" && /^(flag|held)$/.test(fact.kind) && fact.value(game) > 0,
    );
  if (isOver || changes.length === 0) return null;
  if (!isHere(game, rule)) return "wrong-place";
  if (unmet.length === 0) return null;
  return unmet.some(([{ fact }]) => fact.kind === "held") ? "lacks-something" : "too-soon";
}

/** The reply, with the command of a rule on the menu that the line touches on. */
function withPointer(
  game: Game,
  parsed: Parsed & { kind: "remark" },
  { verb }: Phrase,
  here: readonly NearRule[],
): Parsed {
  const [cue] =
    here.find(({ subjects, gist }) => subjects.size > 0 && isOffered(game, gist))?.gist.cues ?? [];
  // A reply that quotes a command already says what to type.
  if (!cue || isVerbOf("idle", verb) || parsed.text.includes('"')) return parsed;
  return { ...parsed, text: `${parsed.text} ${reply(game, "could-try", { lines: `"${cue.line}"` })}` };
}
