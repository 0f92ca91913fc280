import type { Game } from "../../engine/game.js";
import { choiceFor, isRight } from "../../engine/handlers/rules.js";
import type { Thing } from "../../engine/phrase.js";
import { keyOf, type Phrase, phraseOf, plainPhrase, wordsOf } from "../../engine/phrase.js";
import { remembered } from "../../engine/remembered.js";
import { holds } from "../../engine/rules/condition.js";
import type { Question, Rule } from "../../engine/rules/rule.js";
import { isFree } from "../../engine/rules/rule.js";
import { canFire, openChoices, ruleFor } from "../../engine/rules/triggers.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { PLAIN_VERBS } from "../../engine/verbs.js";
import { backdropNamed } from "../names/backdrop.js";
import { namesAnItem } from "../names/candidates.js";
import { Fit, match, nameable } from "../names/matching.js";
import { numberOf } from "../names/numbers.js";
import { doing, type Parsed } from "../parsed.js";
import { cuesOf } from "../rules/cues.js";
import { foldOntoRule } from "../rules/folding.js";
import { Likeness } from "../rules/likeness.js";
import { ruleCommand } from "../rules/rule-phrases.js";
import { keyed } from "../wording/phrase-cache.js";
import { startsWithVerb } from "./questions.js";

/** What a player may put before an answer. */
const LEAD_IN =
  /^(?:(?:say|answer|reply|respond|type|enter|dial|guess|try|shout|whisper|call(?: out)?|speak|yell|write|name|choose|pick)(?: with| is)?|i (?:think|say|guess|believe)|(?:it|that|there|(?:his|her|its)? ?name)(?:s| is| was| are| were| has| had)|you(?:re| are)|i(?:m| am)|they(?:re| are)|(?:it )?(?:must|could|might) be|is it|are you|perhaps|maybe|um|well|with|to|please) /;

/** The text, then what is left of it as each wrapping comes off: "say five to the quiz", "five to quiz", "five". */
function unwrappings(game: Game, text: string): string[] {
  const forms = [wordsOf(text).join(" ")];
  const add = (form: string): void => void (form === forms.at(-1) || forms.push(form));
  for (let depth = 0; depth < 4; depth++) add((forms.at(-1) as string).replace(LEAD_IN, ""));
  add((forms.at(-1) as string).replace(/ (please|i think)$/, ""));
  const words = (forms.at(-1) as string).split(" ");
  const listeners = [...inSight(game), ...game.enemies.map(nameable)];
  const isListener = (name: string[]): boolean => match(name, listeners).fit >= Fit.noun;
  const to = words.findLastIndex((word) => /^(to|on|in|into|onto|at)$/.test(word));
  if (to > 0 && (isListener(words.slice(to + 1)) || backdropNamed(game, words.slice(to + 1))))
    add(words.slice(0, to).join(" "));
  const from = words[0] === "tell" ? 1 : 0;
  for (let cut = from + 1; cut < Math.min(words.length, 5); cut++)
    if (isListener(words.slice(from, cut))) add(words.slice(cut).join(" "));
  // "the bearing is 205" and "aim it at 205", but no list of guesses.
  const [, before = "", last = ""] =
    /^(.+) (?:is|was|are|were|at|to|with|as|called|named|be|says?) (.+)$/.exec(forms[0] as string) ?? [];
  if (last !== "" && !/\d|\b(or|not|and|dont|never)\b/.test(before)) add(last);
  // "tap out QR"
  const { plain } = keyed(text);
  if (plain.rest.length > 0 && startsWithVerb(text))
    add(plain.rest.join(" ").replace(/^(out|in|up|down) /, ""));
  return forms.filter((form) => form !== "");
}

const CONTRACTION =
  /\b(?:(i|you|we|they)ll|(i)m|(you|they)re|(i|you|we|they)ve|(do|does|did|is|are|would|could|have)nt|(it|that|there)s|(wont)|(can(?:no)?t))\b/g;
const ENDINGS = [" will", " am", " are", " have", " not", " is"];

function inFull(words: string): string {
  return words.replace(CONTRACTION, (_, ...stems: (string | undefined)[]) => {
    const at = stems.findIndex((stem) => stem !== undefined);
    return at < ENDINGS.length ? `${stems[at]}${ENDINGS[at]}` : stems[at] === "wont" ? "will not" : "can not";
  });
}

/** The same for "5" and "five", for "yes" and "yeah", and for "I'll" and "I will". */
function gistOf(words: string): string {
  const plain = PLAIN_VERBS.get(words);
  return plain === "yes" || plain === "no"
    ? plain
    : words === "n"
      ? "no"
      : /^0\d/.test(words)
        ? words
        : `${numberOf(words) ?? inFull(words)}`;
}

/** The right answer, or the reply of a choice, that a line comes to. */
export function answerMeant(game: Game, question: Question, line: string): string | undefined {
  if (isRight(question, line) || choiceFor(game, question, line)) return line;
  const choices = openChoices(game, question).flatMap(({ trigger }) =>
    trigger.kind === "reply" ? [trigger.replies] : [],
  );
  const accepted = [...question.answers, ...choices.flat()];
  const forms = unwrappings(game, line);
  for (const form of forms) {
    const meant = accepted.find((answer) => gistOf(wordsOf(answer).join(" ")) === gistOf(form));
    if (meant !== undefined) return meant;
  }
  // A choice is no secret, so a part of it will do.
  const named = choices.map(([name, ...others]) => ({ name, spellings: [name, ...others].map(wordsOf) }));
  for (const form of forms) {
    const { fit, things } = match(form.split(" "), named);
    if (fit >= Fit.part && things.length === 1) return things[0]?.name;
    const numbered = named[(numberOf(form) ?? 0) - 1];
    if (numbered) return numbered.name;
  }
  const said = ` ${forms[0]} `;
  const within = / (not|dont|wont|never) /.test(said)
    ? []
    : named.filter(({ spellings }) =>
        spellings.some((words) => words.length > 0 && said.includes(` ${words.join(" ")} `)),
      );
  if (within.length === 1) return within[0]?.name;
  const nearest = nearestReply(named, forms[0] ?? "");
  if (nearest !== undefined) return nearest;
  // "Tabitha, your mistress is dead"
  const [clause = ""] = line.split(/[,!:]/, 1);
  if (clause !== line && !/\bor\b|,\s*\d/i.test(line) && question.answers.length > 0)
    return answerMeant(game, question, clause);
  const [opening = ""] = wordsOf(line);
  return question.choices.length > 0
    ? accepted.find(
        (reply) => /^(yes|no)$/.test(gistOf(opening)) && gistOf(wordsOf(reply)[0] ?? "") === gistOf(opening),
      )
    : undefined;
}

/** The one reply that shares most of its words with a line, and agrees with it on yes or no: "I promise I won't tell". */
function nearestReply(replies: readonly Thing[], line: string): string | undefined {
  const denies = (words: readonly string[]): boolean => words.some((word) => /^(not|no|never)$/.test(word));
  const said = inFull(line).split(" ");
  const [best, next] = replies
    .map(({ name, spellings }) => {
      const shares = spellings.map((spelling) => {
        const words = inFull(spelling.join(" ")).split(" ");
        const telling = words.filter((word) => word.length > 3);
        const shared = telling.filter((word) => said.includes(word)).length;
        return denies(words) === denies(said) && shared * 2 > telling.length ? shared : 0;
      });
      return { name, shared: Math.max(...shares) };
    })
    .sort((a, b) => b.shared - a.shared);
  return best && best.shared > Math.max(next?.shared ?? 0, 1) ? best.name : undefined;
}

function asked(game: Game, key: string, question: Question, text: string): Parsed | null {
  const meant = answerMeant(game, question, text);
  if (meant === undefined && question.choices.length > 0) return null;
  return doing({ verb: "phrase", key }, { verb: "answer", text: meant ?? text });
}

/** A command that asks a question, with the answer after it: "open safe with 1234". */
export function withAnswer(game: Game, line: string, phrase: Required<Phrase>): Parsed | null {
  const { location, world } = game;
  const rules = [
    ...location.features.commandRules,
    ...peopleHere(game).flatMap((person) => person.rules),
    ...askingRules(world.roamingRules),
  ].filter((rule) => rule.ask && rule.trigger.kind === "command" && canFire(game, rule));
  if (rules.length === 0) return null;
  const words = line.split(/[\s,:]+/).slice(0, 24);
  const speaks = /^(say|answer|shout)$/.test(phrase.verb) || /^(enter|guess|tell)$/.test(phrase.said);
  for (let cut = words.length - 1; cut > 0; cut--) {
    const start = phraseOf(words.slice(0, cut).join(" "));
    const parsed = ruleFor(game, keyOf(start))
      ? doing({ verb: "phrase", key: keyOf(start) })
      : (ruleCommand(game, start) ??
        foldOntoRule(game, { ...plainPhrase(start), verb: phrase.verb }, Likeness.same));
    const [command] = parsed?.kind === "commands" ? parsed.commands : [];
    const question = command?.verb === "phrase" && ruleFor(game, command.key)?.ask;
    if (!question) continue;
    const text = words.slice(cut).join(" ");
    // What only names the one who asks, or goes on with the command, is no guess and costs no try.
    const isGuess =
      answerMeant(game, question, text) !== undefined ||
      (!/^that /i.test(text) &&
        (speaks || /[,:"\d]| with /.test(line)) &&
        match(
          wordsOf(text).filter((word) => word !== "with" && word !== "to"),
          [...inSight(game), ...game.enemies.map(nameable)],
        ).fit < Fit.part);
    return isGuess ? asked(game, command.key, question, text) : null;
  }
  const unasked =
    speaks && phrase.rest.length > 0 && answerUnasked(game, rules, line, phrase.verb === "answer");
  return unasked || answerFirst(game, rules, phrase);
}

/** The answer before the thing that asks, or in its place: "type 1234 on the keypad", "play FACE". */
function answerFirst(game: Game, rules: readonly Rule[], { verb, rest }: Phrase): Parsed | null {
  if (game.world.format === 1) return null;
  const link = rest.findLastIndex((word) => /^(on|in|into|onto)$/.test(word));
  const [asker] = link > 0 ? match(rest.slice(link + 1), inSight(game)).things : [];
  const guess = rest.slice(0, asker ? link : undefined);
  if (guess.length === 0 || match(guess, inSight(game)).fit >= Fit.part || namesAnItem(game, guess))
    return null;
  for (const rule of rules) {
    const cue = cuesOf(rule).find(({ plain, key }) => {
      const names = asker && match(plain.rest, [asker]).fit >= Fit.part;
      const fits = asker
        ? names && (plain.verb === verb || /^(answer|enter|write)$/.test(verb))
        : plain.verb === verb;
      return fits && ruleFor(game, key) === rule;
    });
    const { ask } = rule;
    if (!cue || !ask || ask.choices.length > 0) continue;
    // With no thing named, only the right answer shows that it was a guess, and that must be no free try.
    if (asker || (isFree(ask) && answerMeant(game, ask, guess.join(" ")) !== undefined))
      return asked(game, cue.key, ask, guess.join(" "));
  }
  return null;
}

const askingRules = remembered((rules: readonly Rule[]) => rules.filter(({ ask }) => ask));

/** "say five", where a riddle is waiting to be asked or has just been closed. */
function answerUnasked(game: Game, rules: readonly Rule[], line: string, insists: boolean): Parsed | null {
  const { again } = game.state.dialogue;
  const last = again === null ? null : phraseOf(again);
  for (const rule of rules) {
    const { ask, trigger } = rule;
    if (!ask || trigger.kind !== "command") continue;
    const cue = trigger.cues.find(({ keys }) => ruleFor(game, keys[0]) === rule);
    const invites = trigger.cues.some(
      ({ line: words, keys }) =>
        /^(say|answer)$/.test(plainPhrase(phraseOf(words)).verb) || (last && keys.includes(keyOf(last))),
    );
    const free = isFree(ask);
    const open = invites || (holds(game, rule.menu) && (insists || free));
    if (!cue || !open) continue;
    if (answerMeant(game, ask, line) !== undefined || insists || (invites && !free))
      return asked(game, cue.keys[0], ask, line);
  }
  return null;
}
