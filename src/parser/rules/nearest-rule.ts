import type { Game } from "../../engine/game.js";
import { get } from "../../engine/int-map.js";
import type { Phrase } from "../../engine/phrase.js";
import { type ReplyKey, reply } from "../../engine/replies.js";
import { holds, testsIn } from "../../engine/rules/condition.js";
import type { Question, Rule } from "../../engine/rules/rule.js";
import { canFire, excuseAmong, isHere, isHidden, responds, ruleFor } from "../../engine/rules/triggers.js";
import { isDark } from "../../engine/things/sight.js";
import { PLAIN_VERBS, SPELLINGS, UNSORTED_VERBS } from "../../engine/verbs.js";
import { PREPOSITIONS } from "../names/matching.js";
import { hasRead } from "../names/recollection.js";
import { targetOf } from "../names/targets.js";
import { doing, isLost, type Meaning, remark } from "../parsed.js";
import { answerMeant } from "../questions/answers.js";
import { plainOf } from "../wording/plain-phrase.js";
import { readAs } from "../wording/reading.js";
import type { PlainCue } from "./cues.js";
import { type Evidence, evidenceFor, type Term, termsOf } from "./evidence.js";
import { formsOf, type Gist, gistsAbout, nounCount } from "./gist.js";
import { advances, taskSaid } from "./goal-words.js";
import { isVerbOf } from "./verb-groups.js";

const MOST_WORDS = 14;

interface Candidate extends Evidence {
  readonly gist: Gist;
  /** Its wordings that have the line's verb. */
  readonly sameVerb: readonly PlainCue[];
  /** The line is near enough to be played as the rule. */
  readonly isMeant: boolean;
  /** The answer that the line gives to the rule's question. */
  readonly guess: string | undefined;
}

/**
 * The last reading of a line that came to nothing: the rule whose things, verbs and own text it shares most with.
 * A near enough one is played, and the reply says how the line was read. A script for a format-1 world is left alone.
 */
export function byNearestRule(game: Game, meaning: Meaning, live: boolean): Meaning {
  const { line, parsed } = meaning;
  if (
    !game.playing ||
    game.state.battle ||
    (game.world.format === 1 && !live) ||
    !cameToNothing(game, meaning)
  )
    return meaning;
  const phrase = plainOf(game, line);
  if (phrase.rest.length > MOST_WORDS || isVerbOf("noDeed", phrase.verb) || line.endsWith("?"))
    return meaning;

  const found = candidatesFor(game, phrase);
  const here = found.filter(({ gist }) => cueOf(game, gist, gist.cues));
  // A line that was not understood at all loses nothing by being taken for the one rule on offer that it touches on.
  const isTry = isLost(parsed) && isVerbOf("applying", phrase.verb);
  const [best, next] = here.filter((each) => each.isMeant || (isTry && isOffered(game, each)));
  if (best && !(next && rank(game, best) === rank(game, next) && canFire(game, next.gist.rule))) {
    const cue = cueOf(game, best.gist, [...best.sameVerb, ...best.gist.cues]) as PlainCue;
    const read = readAs(game, meaning, cue.line, { live, mayWin: true });
    const asks = read.parsed.kind === "commands" && best.guess !== undefined && read.parsed.commands;
    if (!asks || game.world.format === 1) return read;
    const text =
      answerMeant(game, best.gist.rule.ask as Question, best.guess as string) ?? (best.guess as string);
    return { line, parsed: doing(...asks, { verb: "answer", text }) };
  }
  if (parsed.kind !== "remark" || parsed.guess) return meaning;
  const early = found.find(
    ({ isMeant, sameVerb, subjects }) =>
      isMeant &&
      subjects.size > 0 &&
      sameVerb.some(({ plain }) => plain.said === phrase.said || plain.verb !== "shout"),
  );
  const why = early && !isDark(game) && whyNotYet(game, early.gist.rule);
  if (why) return { line, parsed: remark(reply(game, why)) };
  const task = taskSaid(game, phrase);
  if (task) {
    const [cue] =
      here.find((each) => isOffered(game, each, 0) && advances(each.gist.rule, task))?.gist.cues ?? [];
    return cue
      ? readAs(game, meaning, cue.line, { live, mayWin: true })
      : { line, parsed: remark(reply(game, "is-task")) };
  }
  const pointer = !isVerbOf("idle", phrase.verb) && pointerAmong(game, here);
  if (!pointer || parsed.text.includes('"')) return meaning;
  return {
    line,
    parsed: { ...parsed, text: `${parsed.text} ${reply(game, "could-try", { lines: `"${pointer}"` })}` },
  };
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

/** The rules that nothing in the line speaks against, the likeliest first. */
function candidatesFor(game: Game, phrase: Required<Phrase>): Candidate[] {
  const terms = termsOf(game, phrase);
  const keys = terms.flatMap(({ words, things, owners, absent }) => [
    ...formsOf(words.join("")),
    ...[...things, ...owners].map(({ name }) => name),
    ...absent,
  ]);
  return gistsAbout(game.world, game.location.index, keys)
    .flatMap((gist) => candidateOf(game, gist, phrase, terms) ?? [])
    .sort((a, b) => rank(game, b) - rank(game, a));
}

function rank(game: Game, { gist, subjects, echoes, sameVerb }: Candidate): number {
  const fit = 2 * subjects.size + echoes + (sameVerb.length > 0 ? 2 : 0);
  return fit + (canFire(game, gist.rule) ? 1.5 : 0);
}

function candidateOf(
  game: Game,
  gist: Gist,
  phrase: Required<Phrase>,
  terms: readonly Term[],
): Candidate | null {
  const { verb, said } = phrase;
  const guess = guessIn(
    game,
    gist.rule,
    terms.length > 0 ? terms : termsOf(game, { verb, rest: [said] }),
    phrase,
  );
  const evidence = evidenceFor(
    game,
    gist,
    terms.filter(({ words }) => words.join(" ") !== guess),
  );
  const movesFixture = verb === "put" && terms[0]?.things.some((thing) => targetOf(thing).sort !== "thing");
  if (evidence.strays || (movesFixture && !guess)) return null;
  const sameVerb = gist.cues.filter(
    ({ plain }) => plain.verb === verb && (verb !== "use" || plain.said === said),
  );
  const isMeant = guess
    ? (evidence.subjects.size > 0 || hasRead(game, gist.rule.ask?.question ?? "")) && !isVerbOf("idle", verb)
    : saysTheSame(gist, terms.length > 0 ? phrase : { ...phrase, rest: [] }, sameVerb, evidence) ||
      bringsTogether(gist, phrase, evidence);
  return { ...evidence, gist, sameVerb, guess, isMeant };
}

/** A number in the line, what a dial is turned to, or the right answer where a wrong one costs nothing. */
function guessIn(
  game: Game,
  { ask }: Rule,
  terms: readonly Term[],
  { verb, rest }: Phrase,
): string | undefined {
  if (!ask || ask.answers.length === 0) return undefined;
  const words = terms.flatMap((term) => (term.things.length > 0 ? [] : term.words));
  const isFree = ask.tries === null && ask.penalty.length === 0;
  const [guess, other] = words.filter(
    (word) =>
      /^\d/.test(word) ||
      (verb === "turn" && rest.at(-2) === "to" && rest.at(-1) === word) ||
      (isFree && answerMeant(game, ask, word)),
  );
  return other ? undefined : guess;
}

/** It has the rule's verb, or the one by which the rule tells of it, and enough of its things. */
function saysTheSame(
  gist: Gist,
  { verb, said, rest }: Required<Phrase>,
  sameVerb: readonly PlainCue[],
  { subjects, echoes }: Evidence,
): boolean {
  // "take" and "push" go with anything, so they say little.
  const isWordForWord = sameVerb.some(({ plain }) => plain.rest.join() === rest.join());
  if (isVerbOf("common", said) && verb !== "search")
    return sameVerb.length > 0 && subjects.size > 0 && (isWordForWord || subjects.size + echoes > 1);
  if (sameVerb.length === 0) return gist.deeds.has(said) && subjects.size > 0 && verb !== "use";
  const hasObject = rest.length > 0 && !PREPOSITIONS.has(rest[0] ?? "");
  const fewest = Math.min(...sameVerb.map(nounCount));
  return subjects.size >= (hasObject ? Math.max(fewest, 1) : fewest - 1);
}

/** Whatever its verb, it does something with two of the rule's things, or adds an ingredient. */
function bringsTogether(
  gist: Gist,
  { verb, said, rest }: Required<Phrase>,
  { subjects, echoes }: Evidence,
): boolean {
  const isVague = UNSORTED_VERBS.has(verb) || !(PLAIN_VERBS.has(verb) || SPELLINGS.has(verb));
  if (!(isVague || isVerbOf("applying", verb))) return false;
  // "pin the medal on the sergeant" is a gift, but nobody is given a thing by what may be a blow.
  if (gist.rule.person)
    return subjects.size > 1 && rest.some((word) => /^(on|onto|to|a?round|over)$/.test(word));
  if (!isVague && gist.cues.every(({ plain }) => isVerbOf("harming", plain.verb))) return false;
  const isIngredient = [...subjects].some((name) => gist.needed.has(name) && !gist.named.has(name));
  if (isIngredient && gist.rule.at && (said === "add" || verb === "mix")) return true;
  return (
    subjects.size > 1 ||
    ((isVague || verb === "leave") && subjects.size > 0 && (echoes > 0 || gist.prose.has(said)))
  );
}

/** The first of these wordings that would fire the rule, or get its `else`. */
function cueOf(game: Game, { rule }: Gist, cues: readonly PlainCue[]): PlainCue | undefined {
  return cues.find(({ key }) =>
    canFire(game, rule)
      ? ruleFor(game, key) === rule
      : excuseAmong(game, [rule]) && responds(game, key) && !ruleFor(game, key),
  );
}

/** Why a rule that is still to be played has nothing to say here and now. */
function whyNotYet(game: Game, rule: Rule): ReplyKey | null {
  const changes = rule.then.flatMap((effect) => effect.changes);
  const unmet = testsIn(rule.when).filter(([test, wanted]) => holds(game, test) !== wanted);
  const isOver =
    get(game.state.fired, rule.index) ||
    unmet.some(([{ fact }, wanted]) => !wanted || fact.kind === "fighting" || fact.kind === "locked") ||
    changes.some(
      ({ fact, direction }) =>
        direction === "raises" && /^(flag|held)$/.test(fact.kind) && fact.value(game) > 0,
    );
  const hides = rule.trigger.kind === "command" && isHidden(game, rule.trigger.cues[0]?.keys[0] ?? "");
  if (isOver || hides || changes.length === 0 || rule.person) return null;
  if (!isHere(game, rule)) return "wrong-place";
  if (unmet.length === 0) return null;
  return unmet.some(([{ fact }]) => fact.kind === "held") ? "lacks-something" : "too-soon";
}

function isOffered(game: Game, { subjects, gist: { rule, cues } }: Candidate, fewest = 1): boolean {
  return (
    subjects.size >= fewest &&
    canFire(game, rule) &&
    holds(game, rule.menu) &&
    nounCount(cues[0] as PlainCue) < 2
  );
}

/** The command of a rule that the menu offers and that the line touches on. To name a second thing would give it away. */
function pointerAmong(game: Game, here: readonly Candidate[]): string | undefined {
  const [cue] = here.find((each) => isOffered(game, each))?.gist.cues ?? [];
  return cue?.line;
}
