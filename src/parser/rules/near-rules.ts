import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import { holds } from "../../engine/rules/condition.js";
import type { Question, Rule } from "../../engine/rules/rule.js";
import { isFree } from "../../engine/rules/rule.js";
import { canFire } from "../../engine/rules/triggers.js";
import { PLAIN_VERBS, SPELLINGS, UNSORTED_VERBS } from "../../engine/verbs.js";
import { PREPOSITIONS } from "../names/matching.js";
import { hasRead } from "../names/recollection.js";
import { targetOf } from "../names/targets.js";
import { answerMeant } from "../questions/answers.js";
import type { PlainCue } from "./cues.js";
import { formsOf } from "./cues.js";
import { type Evidence, evidenceFor, type Term, termsOf } from "./evidence.js";
import { type Gist, gistsAbout, nounCount } from "./gist.js";
import { areEquivalent, isVerbOf } from "./verb-groups.js";

/** A rule that a line may be about. */
export interface NearRule extends Evidence {
  readonly gist: Gist;
  /** Its wordings that have the line's verb. */
  readonly sameVerb: readonly PlainCue[];
  /** The line is near enough to be played as the rule. */
  readonly isMeant: boolean;
  /** Higher is likelier. */
  readonly rank: number;
  /** The answer that the line gives to the rule's question. */
  readonly guess: string | undefined;
}

/** The rules that nothing in the line speaks against, the likeliest first. */
export function nearRules(game: Game, phrase: Required<Phrase>): NearRule[] {
  const terms = termsOf(game, phrase);
  const keys = terms.flatMap(({ words, things, owners, absent }) => [
    ...formsOf(words.join("")),
    ...[...things, ...owners].map(({ name }) => name),
    ...absent,
  ]);
  return gistsAbout(game.world, game.location.index, keys)
    .flatMap((gist) => nearnessOf(game, gist, phrase, terms) ?? [])
    .sort((a, b) => b.rank - a.rank);
}

function nearnessOf(
  game: Game,
  gist: Gist,
  phrase: Required<Phrase>,
  terms: readonly Term[],
): NearRule | null {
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
  if (evidence.strays || (movesFixture && !guess && terms.length > 1)) return null;
  const sameVerb = gist.cues.filter(({ plain }) => hasVerbOf(phrase, plain, terms.length > 0));
  const isMeant = guess
    ? (evidence.subjects.size > 0 ||
        isStillAsked(game, gist.rule.ask) ||
        (/^\d/.test(guess) && /^(use|enter)$/.test(verb) && holds(game, gist.rule.menu))) &&
      !isVerbOf("idle", verb)
    : saysTheSame(game, gist, terms.length > 0 ? phrase : { ...phrase, rest: [] }, sameVerb, evidence) ||
      bringsTogether(gist, phrase, evidence);
  const fit = 2 * evidence.subjects.size + evidence.echoes + (sameVerb.length > 0 ? 2 : 0);
  // Of two that fit alike, one that can fire comes first, and then one that does something.
  const rank = fit + (canFire(game, gist.rule) ? 1.5 : 0) + (gist.rule.then.length > 0 ? 0.25 : 0);
  return { ...evidence, gist, sameVerb, guess, isMeant, rank };
}

/** A related verb, as "seal" is to "fix", counts only where the line also names something. */
function hasVerbOf({ verb, said }: Required<Phrase>, cue: Phrase, namesSomething: boolean): boolean {
  if (verb === "use") return cue.said === said;
  const isRelated = said !== verb || UNSORTED_VERBS.has(verb);
  return (
    cue.verb === verb ||
    cue.verb === said ||
    (namesSomething && isRelated && [cue.verb, cue.said ?? ""].some((each) => areEquivalent(said, each)))
  );
}

/** A question that has been heard may be answered later, if a stray word would cost nothing. */
function isStillAsked(game: Game, question: Question | null): boolean {
  return question !== null && isFree(question) && hasRead(game, question.question);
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
  const [guess, other] = words.filter(
    (word) =>
      /^\d/.test(word) ||
      (verb === "turn" && rest.at(-2) === "to" && rest.at(-1) === word) ||
      (isFree(ask) && answerMeant(game, ask, word)),
  );
  return other ? undefined : guess;
}

/** It has the rule's verb, or the one by which the rule tells of it, and enough of its things. */
function saysTheSame(
  game: Game,
  gist: Gist,
  { verb, said, rest }: Required<Phrase>,
  sameVerb: readonly PlainCue[],
  { subjects, echoes }: Evidence,
): boolean {
  // "take" and "push" go with anything, so they say little.
  const isWordForWord = sameVerb.some(({ plain }) => plain.rest.join() === rest.join());
  const isOnMenu =
    /^(turn|push|pull|open|close)$/.test(verb) && canFire(game, gist.rule) && holds(game, gist.rule.menu);
  if (isVerbOf("common", said) && verb !== "search")
    return (
      sameVerb.length > 0 && subjects.size > 0 && (isWordForWord || isOnMenu || subjects.size + echoes > 1)
    );
  if (sameVerb.length === 0) return gist.deeds.has(said) && subjects.size > 0 && verb !== "use";
  // To wave at the boat is not to wave the torch.
  if (isVerbOf("idle", verb) && verb !== "search" && rest.length > 0)
    return sameVerb.some(({ plain }) =>
      rest.some((word) => !PREPOSITIONS.has(word) && plain.rest.includes(word)),
    );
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
