import type { Query } from "../engine/dialogue.js";
import type { Game } from "../engine/game.js";
import { plainCharacters } from "../engine/phrase.js";
import { reply } from "../engine/replies.js";
import type { Question } from "../engine/rules/rule.js";
import { parseCommand } from "./command.js";
import { menuOf } from "./menu/menu.js";
import { aside } from "./meta.js";
import { doing, isLost, type Meaning, type Parsed, puzzled, remark } from "./parsed.js";
import { answerMeant } from "./questions/answers.js";
import { chosenOption, parsePartySetup, startsWithVerb } from "./questions/questions.js";
import { withStatedAnswer } from "./questions/stated-answer.js";
import { byNearestRule } from "./rules/nearest-rule.js";
import { answers } from "./rules/rule-phrases.js";
import { takingFirst } from "./rules/taking-first.js";
import { agreedTo, corrected } from "./wording/oops.js";
import { keyed } from "./wording/phrase-cache.js";
import { withoutSlips } from "./wording/slips.js";

/** Reads a trimmed line in the light of the game's state. It changes nothing. `live` is for a person, not a script. */
export function parse(game: Game, typed: string, live = false): Meaning {
  const line = plainCharacters(typed);
  const meaning = read(game, line, live);
  // The name of a file or a save stays as it was typed.
  if (line === typed || meaning.parsed.kind !== "meta") return meaning;
  return { line: typed, parsed: { ...meaning.parsed, argument: typed.replace(/^\S+\s*/, "") } };
}

function read(game: Game, line: string, live: boolean): Meaning {
  const { state, world } = game;
  const riddle = game.riddle?.ask;
  if (riddle) return { line, parsed: parseAnswer(game, riddle, line) };
  if (state.partySetup && world.party)
    return { line, parsed: aside(line) ?? parsePartySetup(game, world.party, line) };
  const { query } = state.dialogue;
  if (isNumber(line) && (query || /^[1-5]$/.test(line) || !answers(game, keyed(line).key)))
    return choose(game, line);
  const { verb, rest, key } = keyed(line);
  if (verb === "oops" && !answers(game, key)) {
    const mended = corrected(game, rest);
    return mended === null
      ? { line, parsed: puzzled(reply(game, "nothing-to-correct")) }
      : parseCommand(game, mended);
  }
  const agreed =
    keyed(line).plain.verb === "yes" && !query && !answers(game, key) ? agreedTo(game, rest) : null;
  if (agreed !== null) return parseCommand(game, agreed);
  const answered = query && answerTo(game, query, line);
  if (answered) return answered;
  const meaning = takingFirst(game, withoutSlips(game, parseCommand(game, line), live));
  return withStatedAnswer(game, line, byNearestRule(game, meaning, live));
}

function isNumber(line: string): boolean {
  return line.charCodeAt(0) <= 57 && /^-?\d+$/.test(line);
}

function neverMind(game: Game): Meaning {
  return { line: "back", parsed: remark(reply(game, "never-mind")) };
}

function choose(game: Game, number: string): Meaning {
  const menu = menuOf(game);
  const { query } = game.state.dialogue;
  // Past the end of the options, a number may be part of a name: Room 102 Key.
  const named = query && Number(number) > query.options.length ? chosenOption(query, number) : undefined;
  const chosen = named ?? menu[Number(number) - 1]?.line;
  if (query && chosen === "back") return neverMind(game);
  if (chosen !== undefined) return parseCommand(game, chosen);
  if (query && query.options.length === 0) return parseCommand(game, `${query.stem} ${number}`);
  const text = reply(game, "no-such-number", { number: number.slice(0, 12), most: menu.length });
  return { line: number, parsed: { kind: "remark", text, understood: false, stillAsking: true } };
}

/** Null when the line is a new command, which escapes the question. */
function answerTo(game: Game, query: Query, line: string): Meaning | null {
  if (line.endsWith("...")) return null;
  const chosen = line.length > 1 ? chosenOption(query, line) : undefined;
  if (chosen !== undefined) return parseCommand(game, chosen);
  if (line === "" || /^(back|neither|none|nothing|no) $/.test(keyed(line).key)) return neverMind(game);
  const { parsed } = parseCommand(game, line);
  const asks = parsed.kind === "query" && parsed.query.options.length === 0;
  if (!isLost(parsed) && !asks) return null;
  const completed = parseCommand(game, `${query.stem} ${line}`.trim());
  // A stray reply to "Which key?" must not be spent on a riddle.
  const guesses =
    completed.parsed.kind === "commands" && completed.parsed.commands.some(({ verb }) => verb === "answer");
  if (guesses && query.prompt.startsWith("Which"))
    return {
      line,
      parsed: { kind: "remark", text: reply(game, "answer-first"), understood: false, stillAsking: true },
    };
  const isCommand = asks || startsWithVerb(line) || (parsed.kind === "remark" && parsed.guess !== undefined);
  return isLost(completed.parsed) && isCommand ? null : completed;
}

/** At a riddle any line is an answer, but for the few that leave the question open or close it for free. */
function parseAnswer(game: Game, question: Question, line: string): Parsed {
  const meant = line.toLowerCase() === "quit" ? undefined : answerMeant(game, question, line);
  if (meant !== undefined) return doing({ verb: "answer", text: meant });
  const { key } = keyed(line);
  const talking = question.choices.length > 0;
  const leaves =
    /^(back|goodbye|leave|exit)$/.test(keyed(line).plain.verb) ||
    (isNumber(line) && menuOf(game)[Number(line) - 1]?.line === "back");
  if (line === "" || key === "back " || (talking && leaves)) return doing({ verb: "back" });
  const { plain } = keyed(line);
  const topic =
    talking &&
    plain.rest.length === 0 &&
    (["inventory", "score", "goals", "map"] as const).find((each) => each === plain.verb);
  if (topic) return doing({ verb: "show", topic });
  return (/^(q|exit)$/i.test(line) ? null : aside(line)) ?? doing({ verb: "answer", text: line });
}
