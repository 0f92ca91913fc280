import { actionsOf } from "../engine/actions/actions.js";
import type { Query } from "../engine/dialogue.js";
import type { Game } from "../engine/game.js";
import { actionNamed, keyOf, type Phrase, phraseOf, wordsOf } from "../engine/phrase.js";
import { rulesFor } from "../engine/rules/triggers.js";
import { inSight } from "../engine/things/sight.js";
import { EVERYDAY_VERBS } from "../engine/verbs.js";
import { idiom } from "./idioms.js";
import { spellOut } from "./keys.js";
import { Fit, match } from "./matching.js";
import { menuOf } from "./menu.js";
import { doing, META_COMMANDS, type Parsed, puzzled, remark } from "./parsed.js";
import { chosenOption, parsePartySetup, parseRiddle } from "./questions.js";
import { answers, dormantKey, ruleCommand, spentKey } from "./rule-phrases.js";
import { unknownVerb } from "./suggest.js";
import { parseAlone, parseWithObject } from "./verbs.js";

/** A line's meaning, and the line as it would be typed in full, which is what `again` repeats. */
export interface Meaning {
  readonly parsed: Parsed;
  readonly line: string;
}

interface Keyed extends Phrase {
  readonly key: string;
}

/** Scripts say the same few things over and over. */
const phrases = new Map<string, Keyed>();
const MOST_REMEMBERED = 2000;
/** Verbs whose nouns the engine itself checks against the rules, once they are resolved. */
const RESOLVED_FIRST = new Set(["take", "drop", "examine", "talk"]);

const NEVER_MIND: Meaning = { line: "back", parsed: remark("Never mind.") };

function keyed(line: string): Keyed {
  let known = phrases.get(line);
  if (!known) {
    const phrase = phraseOf(line);
    known = { verb: phrase.verb, rest: phrase.rest, key: keyOf(phrase) };
    if (phrases.size >= MOST_REMEMBERED) phrases.clear();
    phrases.set(line, known);
  }
  return known;
}

/** Reads a trimmed line in the light of the game's state. It changes nothing. */
export function parse(game: Game, line: string): Meaning {
  const { state, world } = game;
  const riddle = game.riddle?.ask;
  if (riddle)
    return { line, parsed: parseRiddle(game, riddle, line, /^(q|exit)$/i.test(line) ? null : aside(line)) };
  if (state.partySetup && world.party)
    return { line, parsed: aside(line) ?? parsePartySetup(game, world.party, line) };
  const { query } = state.dialogue;
  if (isNumber(line) && (query || /^[1-5]$/.test(line) || !answers(game, keyed(line).key)))
    return choose(game, line);
  return (query && answerTo(game, query, line)) ?? command(game, line);
}

function isNumber(line: string): boolean {
  return line.charCodeAt(0) <= 57 && /^-?\d+$/.test(line);
}

function command(game: Game, typed: string): Meaning {
  const line = spellOut(game, typed);
  return { line, parsed: attempted(game, line, parseLine(game, line)) };
}

/** An understood line that no built-in verb acts on goes to the action rules, if any is about it. */
function attempted(game: Game, line: string, parsed: Parsed): Parsed {
  if (game.world.actionRules.size === 0 || line === "") return parsed;
  if (parsed.kind === "commands" || parsed.kind === "meta") return parsed;
  const phrase = keyed(line);
  const reply = parsed.kind === "query" ? parsed.query.prompt : parsed.text;
  const understood = parsed.kind === "query" || parsed.understood || EVERYDAY_VERBS.has(phrase.verb);
  const attempt = { verb: "attempt", action: actionNamed(phrase)[0] ?? "", reply } as const;
  return understood && rulesFor(game, attempt).length > 0 ? doing(attempt) : parsed;
}

function choose(game: Game, number: string): Meaning {
  const menu = menuOf(game);
  const chosen = menu[Number(number) - 1];
  const { query } = game.state.dialogue;
  if (query && chosen?.line === "back") return NEVER_MIND;
  if (chosen) return command(game, chosen.line);
  if (query && query.options.length === 0) return command(game, `${query.stem} ${number}`);
  const text = `There is no choice ${number.slice(0, 12)}. Pick a number from 1 to ${menu.length}, or type a command.`;
  return { line: number, parsed: { kind: "remark", text, understood: false, stillAsking: true } };
}

/** Null when the line is a new command, which escapes the question. */
function answerTo(game: Game, query: Query, line: string): Meaning | null {
  const chosen = chosenOption(query, line);
  if (chosen !== undefined) return command(game, chosen);
  if (line === "" || keyed(line).key === "back ") return NEVER_MIND;
  const { parsed } = command(game, line);
  if (parsed.kind !== "remark" || parsed.understood) return null;
  const completed = command(game, `${query.stem} ${line}`);
  const lost = completed.parsed.kind === "remark" && !completed.parsed.understood;
  return lost && parsed.text.includes("Did you mean") ? null : completed;
}

/** The commands that work at any prompt. */
function aside(line: string): Parsed | null {
  const { verb, rest, key } = keyed(line);
  if (key === "quit ") return doing({ verb: "quit" });
  if (key === "help ") return doing({ verb: "show", topic: "help" });
  const meta = META_COMMANDS.find((each) => each === verb);
  if (!meta || meta === "again" || (rest.length > 0 && /\s.*\s/.test(line))) return null;
  return metaCommandOf(line);
}

function metaCommandOf(line: string): Parsed | null {
  const { verb } = keyed(line);
  const meta = META_COMMANDS.find((each) => each === verb);
  const argument = line.replace(/^\S+\s*/, "");
  const takesName = meta === "save" || meta === "load" || meta === "transcript";
  return meta && (takesName || argument === "") ? { kind: "meta", meta, argument } : null;
}

function parseLine(game: Game, line: string): Parsed {
  if (line === "") return remark('Type a command or a menu number. "help" lists the commands.');
  let phrase = keyed(line);
  if (phrase.key === "quit " && line.toLowerCase() === "quit") return doing({ verb: "quit" });
  if (game.world.keys === "wasd" && /^[neu]$/i.test(line))
    return puzzled("Here the keys are w (north), a (west), s (south) and d (east).");
  if (answers(game, phrase.key)) return doing({ verb: "phrase", key: phrase.key });

  const { it } = game.state.dialogue;
  const pronoun = phrase.rest.findIndex((word) => word === "it" || word === "them");
  if (pronoun >= 0 && it !== null && match(phrase.rest, inSight(game)).fit < Fit.whole) {
    const rest = phrase.rest.toSpliced(pronoun, 1, ...wordsOf(it));
    phrase = { verb: phrase.verb, rest, key: keyOf({ verb: phrase.verb, rest }) };
  }
  const parsed = parsePhrase(game, phrase, line);
  if (parsed.kind === "commands" || parsed.kind === "meta") return parsed;
  // However odd an item's name, the line that offers it must work.
  const offered = actionsOf(game).find((action) => action.line === line);
  if (offered) return doing(offered.command);
  const lost = parsed.kind === "remark" && !parsed.understood;
  return lost && pronoun >= 0 && it === null
    ? puzzled('I don\'t know what "it" means yet. Name the thing.')
    : parsed;
}

function parsePhrase(game: Game, phrase: Keyed, line: string): Parsed {
  const { verb, rest } = phrase;
  let builtIn: Parsed | null;
  if (rest.length === 0) builtIn = parseAlone(game, verb);
  else if (RESOLVED_FIRST.has(verb) || (verb === "go" && rest.length === 1)) {
    builtIn = parseWithObject(game, phrase, line);
    if (builtIn?.kind === "remark") builtIn = ruleCommand(game, phrase) ?? builtIn;
  } else builtIn = ruleCommand(game, phrase) ?? parseWithObject(game, phrase, line);
  // Like any rule that can't fire, a spent question gives way to a built-in verb that has something to do.
  const spent = builtIn?.kind === "commands" ? undefined : spentKey(game, phrase);
  if (spent !== undefined) return doing({ verb: "phrase", key: spent });
  if (builtIn && verb !== "quit" && (builtIn.kind !== "remark" || builtIn.understood)) return builtIn;

  // A rule's "load gun" or "exit" must not become a load or a quit where the rule can't fire.
  const key = META_COMMANDS.some((meta) => meta === line.toLowerCase())
    ? undefined
    : dormantKey(game, phrase);
  if (key !== undefined) return doing({ verb: "phrase", key });
  builtIn ??= metaCommandOf(line);
  if (builtIn && builtIn.kind !== "remark") return builtIn;
  const plain = idiom(game, phrase);
  if (plain !== null) return parseLine(game, plain);
  return builtIn ?? unknownVerb(game, line, phrase);
}
