import type { Game } from "../engine/game.js";
import { choiceFor, isRight } from "../engine/handlers/rules.js";
import { entries } from "../engine/int-map.js";
import { plainCharacters, spellingsOf, wordsOf } from "../engine/phrase.js";
import { exitByKey } from "../engine/places/ways.js";
import type { Question } from "../engine/rules/rule.js";
import { isFree } from "../engine/rules/rule.js";
import { inSight } from "../engine/things/sight.js";
import { headingOf, SPELLINGS } from "../engine/verbs.js";
import { parseCommand } from "./command.js";
import { takesName } from "./meta.js";
import { backdropNamed } from "./names/backdrop.js";
import { Fit, match, matchPlural, mentionsIn, PREPOSITIONS } from "./names/matching.js";
import { numberOf } from "./names/numbers.js";
import { parse } from "./parse.js";
import { isLost } from "./parsed.js";
import { answerMeant } from "./questions/answers.js";
import { startsWithVerb } from "./questions/questions.js";
import { ruleCommand } from "./rules/rule-phrases.js";
import { changesNothing } from "./trial.js";
import { addressing } from "./verbs/talking.js";
import { keyed } from "./wording/phrase-cache.js";

/** A full stop between digits is a decimal point. */
const MARK = String.raw`(?:[;,!?]|(?<!\d)\.|\.(?!\d)|(?<=[\s,])and(?=[\s,]))`;
const THEN = String.raw`(?<=[\s.,;])then[\s,]+`;
/** What is in quotes is skipped. */
const SEPARATOR = new RegExp(String.raw`"[^"]*"|(\s?(?:(?:${MARK}\s*)+(?:${THEN})?|${THEN}))`, "gi");
const STOP = /[.;]|then/i;
const MAY_CHAIN = /[^a-z -]|\b(?:then|and|twice|times|steps)\b/i;
const ABBREVIATION = /(?:^|\s)(?:mr|mrs|ms|dr|st|prof|capt|sgt)$/i;
/** A rule's phrase is looked for across this many separators. */
const MOST_IN_A_PHRASE = 4;

interface Cut {
  readonly before: string;
  readonly separator: string;
  readonly after: string;
  /** `after`, up to the next separator. */
  readonly next: string;
}

function cutsIn(line: string): Cut[] {
  const found = [...line.matchAll(SEPARATOR)].filter(({ 1: separator, index }) => separator && index > 0);
  return found.slice(0, 200).map(({ 0: separator, index }, at) => ({
    before: line.slice(0, index).trimEnd(),
    separator,
    after: line.slice(index + separator.length),
    next: line.slice(index + separator.length, found[at + 1]?.index),
  }));
}

/** A line's first command, and the rest of the line. Ask again for each, since a name depends on what is in sight. */
export function firstCommand(game: Game, typed: string, live = false): readonly [string, string] {
  const whole = [typed, ""] as const;
  const question = game.riddle?.ask;
  if (!question && !MAY_CHAIN.test(typed)) return whole;
  if (typed.endsWith("...") || (game.state.partySetup && game.world.party)) return whole;
  const line = plainCharacters(typed);
  const cuts = cutsIn(line).filter(({ after }) => after !== "");
  if (question) {
    if (isRight(question, line) || choiceFor(game, question, line)) return whole;
    const cut = cuts.find(
      ({ before, separator, after }) =>
        answerMeant(game, question, before) !== undefined &&
        (startsCommand(game, after) || (question.choices.length > 0 && STOP.test(separator))),
    );
    if (cut) return [cut.before, cut.after];
    if (answerMeant(game, question, line) !== undefined) return whole;
    return walksAway(game, question, line, live) ? ["back", typed] : whole;
  }
  if (cuts.length === 0) return repeated(game, line) ?? whole;
  if (takesName(keyed(line).verb) && /^\w+\s+(?!then |and )/i.test(line)) return whole;

  const ends = [
    ...cuts.slice(0, MOST_IN_A_PHRASE).map(({ before }) => before),
    ...(cuts.length <= MOST_IN_A_PHRASE ? [line] : []),
  ];
  const phrase = Math.max(
    0,
    ends.findLastIndex((text, at) => at > 0 && isRulePhrase(game, text)),
  );
  const cut = cuts.slice(phrase).find((each) => separates(game, each));
  if (!cut) return whole;
  const [first, more] = repeated(game, cut.before) ?? [cut.before, ""];
  return [first, more === "" ? cut.after : `${more}. ${cut.after}`];
}

const MOST_REPEATS = 20;
const REPEATS = [
  /^(?<command>.+) (?:(?<count>\w+) (?:times|steps|squares)|twice)\.?$/i,
  /^(?<command>(?:go |walk |move )?(?:north|south|east|west|[nsew])|wait) (?:x ?)?(?<count>\d+)\.?$/i,
  /^(?:go |walk |move )?(?<count>\w+) (?:steps? |squares? )?(?<command>north|south|east|west)\.?$/i,
];

/** "north twice" and "3 east" as the command, and then the rest of its repeats. */
function repeated(game: Game, line: string): readonly [string, string] | null {
  const { command, count = "2" } = REPEATS.map((pattern) => pattern.exec(line)).find(Boolean)?.groups ?? {};
  const times = numberOf(count.toLowerCase());
  if (!command || !times || times > MOST_REPEATS || takesName(keyed(line).verb) || isRulePhrase(game, line))
    return null;
  if (!startsCommand(game, command) || match(keyed(line).rest, inSight(game)).fit >= Fit.part) return null;
  return [command, times === 1 ? "" : times === 2 ? command : `${command} ${times - 1} times`];
}

/** Whether the rest of a line begins with an answer to the question that its last command asked. */
export function isAnswerNext(game: Game, rest: string): boolean {
  const question = game.riddle?.ask;
  const next = cutsIn(rest)[0]?.before ?? rest;
  if (!question || answerMeant(game, question, next) !== undefined) return true;
  return (
    question.choices.length === 0 &&
    (/^(say|answer)$/.test(keyed(next).plain.verb) || !startsCommand(game, next))
  );
}

function isRulePhrase(game: Game, text: string): boolean {
  const phrase = keyed(text);
  return (
    game.world.rulesByKey.has(phrase.key) ||
    exitByKey(game, game.location, phrase.key) !== undefined ||
    ruleCommand(game, phrase) !== null
  );
}

function startsCommand(game: Game, text: string): boolean {
  const { key, words, plain } = keyed(text);
  if (/^(yes|no|thank|sorry|hello)$/.test(plain.verb) && plain.rest.length === 0) return false;
  // "I will" is no call for the inventory.
  if (/^i [a-z]/i.test(text) && !/^i (then|and) /i.test(text)) return false;
  return (
    startsWithVerb(text) ||
    headingOf(words) !== null ||
    game.world.rulesByKey.has(key) ||
    isRulePhrase(game, text)
  );
}

/** One word at a riddle is a guess, though it be a verb, unless it is one of these. */
const NO_GUESS = /^([a-z]|[ns][ew]|look|inv|inventory|exits|goals|menu|north|south|east|west|up|down)$/i;

/**
 * At a question, a whole command takes the player's leave and is then played. In format 1 a script may give one to a
 * riddle as a wrong answer, so there it must make no difference, unless a person is typing.
 */
function walksAway(game: Game, question: Question, line: string, live: boolean): boolean {
  if (game.state.riddles.length > 1 || answerMeant(game, question, "back") !== undefined) return false;
  const asAnswer = parse(game, line).parsed;
  if (asAnswer.kind !== "commands" || asAnswer.commands[0]?.verb !== "answer") return false;
  const free = game.fork();
  free.state.riddles = [];
  if (!isNoAnswer(free, question, line)) return false;
  if (live || question.choices.length > 0 || game.world.format > 1) return true;
  const { parsed } = parseCommand(free, line);
  return isFree(question) && (keyed(line).verb === "examine" || changesNothing(free, parsed));
}

/** Whether a line is plainly a command, and no try at a question's answer. */
export function isNoAnswer(game: Game, question: Question, line: string): boolean {
  const { plain, words } = keyed(line);
  if (question.choices.length > 0 && words.length > 2 && line.endsWith("?")) return true;
  const asks = words.length > 2 && /^(what|where)/.test(words[0] ?? "");
  if (!(asks || startsCommand(game, line)) || /^(say|answer|shout|think)$/.test(plain.verb)) return false;
  const isGuess =
    (words.length === 1 && !NO_GUESS.test(line)) ||
    question.answers.some(
      (answer) =>
        keyed(answer).plain.verb === plain.verb ||
        (answer.length === 1 && line.length === 1 && !/\d/.test(answer)),
    );
  if (question.choices.length === 0 && isGuess) return false;
  const { parsed } = parseCommand(game, line);
  const commands = parsed.kind === "commands" ? parsed.commands : [];
  const [command] = commands;
  if (asks) return command?.verb === "show" || command?.verb === "look";
  if (command && command.verb !== "attempt")
    return command.verb !== "quit" && !commands.some(({ verb }) => verb === "answer");
  const names = mentionsIn(plain.rest, inSight(game)).length > 0 || backdropNamed(game, plain.rest) !== null;
  const wantsNumber = question.answers.some((answer) => /^\d+$/.test(answer)) && !/\d/.test(line);
  return (names || wantsNumber) && !isLost(parsed);
}

function separates(game: Game, cut: Cut): boolean {
  const { before, separator, next } = cut;
  if (isWithinName(game, cut) || (separator.trim() === "." && ABBREVIATION.test(before))) return false;
  if (STOP.test(separator)) return true;
  // A comma or an "and" more often joins things, or parts a name from what is said.
  const { words, verb } = keyed(next);
  const seen = inSight(game);
  if (match(words, seen).fit >= Fit.part || matchPlural(words, seen).fit >= Fit.part) return false;
  // "put the swan and the dress in the van"
  const [named] = mentionsIn(words, seen);
  const isPlaced =
    named?.from === 0 && keyed(before).plain.verb === "put" && PREPOSITIONS.has(words[named.to] ?? "");
  if (
    /^(the|my|some) \S+ /i.test(next) ||
    (isPlaced && !keyed(before).rest.some((word) => PREPOSITIONS.has(word)))
  )
    return false;
  // "wash the pig with soap and water"
  if (words.length === 1 && / with (?:\S+ )?\S+$/.test(before) && !headingOf(words) && !SPELLINGS.has(verb))
    return false;
  if (!startsCommand(game, before) || addressing(game, `${before}, ${next}`) !== null) return false;
  const { plain } = keyed(before);
  if (plain.rest.length === 0 && /^(go|use)$/.test(plain.verb)) return false;
  return /^(ask|say|shout|answer)$/.test(plain.verb) && words.length === 1
    ? verb === "go"
    : startsCommand(game, next);
}

/** "Dr. Bones", "Now and Then". */
function isWithinName(game: Game, { before, separator, next }: Cut): boolean {
  const { world, state } = game;
  const joining = wordsOf(separator);
  const [last = "", first = ""] = [wordsOf(before).at(-1), wordsOf(next)[0]];
  const runs = joining.includes("then")
    ? [
        [last, ...joining],
        [last, joining[0], "then"],
        ["then", first],
      ]
    : [[last, ...joining, first]];
  const places =
    keyed(before).verb === "go"
      ? entries(state.visited).flatMap(([index]) => spellingsOf(world.locations[index]?.label ?? ""))
      : [];
  const fighters = [...game.heroes, ...game.enemies].map(({ name }) => wordsOf(name));
  const names = [...inSight(game).flatMap(({ spellings }) => spellings), ...places, ...fighters];
  return runs.some((run) => names.some((name) => ` ${name.join(" ")} `.includes(` ${run.join(" ")} `)));
}
