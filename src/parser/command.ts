import { actionsOf } from "../engine/actions/actions.js";
import { keysOf } from "../engine/commands/commands.js";
import type { Game } from "../engine/game.js";
import { atMarket } from "../engine/handlers/market.js";
import { actionNamed, type Phrase, plainPhrase } from "../engine/phrase.js";
import { reply } from "../engine/replies.js";
import { ruleFor, rulesFor } from "../engine/rules/triggers.js";
import { inSight } from "../engine/things/sight.js";
import { headingOf, SPELLINGS } from "../engine/verbs.js";
import { parseBattleLine } from "./battle/lines.js";
import { menuStep } from "./menu/steps.js";
import { metaCommandOf } from "./meta.js";
import { Fit, match } from "./names/matching.js";
import { withoutPronouns } from "./names/pronouns.js";
import {
  doing,
  isLost,
  META_COMMANDS,
  type Meaning,
  type Parsed,
  puzzled,
  quoted,
  remark,
} from "./parsed.js";
import { withAnswer } from "./questions/answers.js";
import { workControl } from "./rules/controls.js";
import { foldOntoRule } from "./rules/folding.js";
import { Likeness } from "./rules/likeness.js";
import { byMeans, byUnnamedTool } from "./rules/means.js";
import { answers, dormantKey, ruleCommand, spentKey } from "./rules/rule-phrases.js";
import { byAnySearch } from "./rules/searching.js";
import { parseAlone } from "./verbs/bare-verbs.js";
import { step } from "./verbs/going.js";
import { hasWaysOut } from "./verbs/in-and-out.js";
import { addressing } from "./verbs/talking.js";
import { topicNamed } from "./verbs/topics.js";
import { parseWithObject } from "./verbs/verbs.js";
import { echoed } from "./wording/echo.js";
import {
  asNews,
  asQuestion,
  asRequest,
  asToolUse,
  idioms,
  isForSomeone,
  trimmed,
  withoutGerund,
} from "./wording/idioms.js";
import { spellOut } from "./wording/keys.js";
import { type Keyed, keyed } from "./wording/phrase-cache.js";
import { plainOf } from "./wording/plain-phrase.js";
import { unknownVerb } from "./wording/suggest.js";

/** Verbs whose nouns the engine itself checks against the rules, once they are resolved. */
const RESOLVED_FIRST = new Set(["take", "drop", "examine", "talk"]);
/** These are idioms even where a seat or a lid is in sight. */
const IDIOMATIC =
  /^take a (seat|look|nap|rest|drink|sip|bite)\b|^make a wish|\blid\b|\bprayer|^put .*\bback$|^put back|^confront|'s hand$|^try (to|and) |^give .* an? (\w+ )?\w+$|^set (off|out)$|^offer to |^pick (the )?lock|^try .*\b(door|handle)\b|^who('s| is) (\w+ing|(\w+ )?there)|^go (back )?(and |to )?(see|find|visit|meet) /i;
const MOST_REWORDINGS = 3;

/** Reads one command, with no question open. */
export function parseCommand(game: Game, typed: string): Meaning {
  const menu = menuStep(game, typed);
  if (menu) return { line: typed, parsed: menu };
  const spelled = spellOut(game, typed);
  if (spelled === "") return { line: spelled, parsed: remark(reply(game, "blank")) };
  const exact = byItsWords(game, spelled);
  if (exact) return { line: spelled, parsed: exact };
  // Steps and looks are most of any script, and mean the same in every game.
  const direction = keyed(spelled).step;
  if (direction) return { line: spelled, parsed: doing({ verb: "go", direction }) };
  if (spelled === "look") return { line: spelled, parsed: doing({ verb: "look" }) };
  const { line, unknown } = withoutPronouns(game, spelled);
  const parsed = line === spelled ? parseLine(game, line, 0) : reread(game, line, 0);
  if (parsed.kind === "meta" || (parsed.kind === "commands" && parsed.commands[0]?.verb !== "attempt"))
    return { line, parsed };
  // However odd an item's name, the line that offers it must work.
  const offered = actionsOf(game).find(
    (action) => action.line === spelled && action.command.verb !== "attempt",
  );
  if (offered) return { line: spelled, parsed: doing(offered.command) };
  if (unknown && isLost(parsed))
    return { line, parsed: puzzled(reply(game, "no-referent", { words: quoted(unknown) })) };
  return { line, parsed };
}

/** `quit`, or the rule or exit that has just these words. */
function byItsWords(game: Game, line: string): Parsed | null {
  const phrase = keyed(line);
  const { key } = phrase;
  if (key === "quit " && line.toLowerCase() === "quit") return doing({ verb: "quit" });
  if (game.world.keys === "wasd" && /^[neu]$/i.test(line)) return puzzled(reply(game, "wasd"));
  if (!answers(game, key)) return null;
  // If the rule's chance does not come up, the built-in verb must be there to take over.
  const builtIn = (ruleFor(game, key)?.chance ?? 1) < 1 ? parseBuiltIn(game, plainOf(game, line)) : null;
  const [command] = builtIn?.kind === "commands" ? builtIn.commands : [];
  return builtIn && command && keysOf(game, command).includes(key) ? builtIn : doing({ verb: "phrase", key });
}

function parseLine(game: Game, line: string, rewordings: number): Parsed {
  const phrase = keyed(line);
  const meant = parseBattleLine(game, phrase.words) ?? parsePhrase(game, phrase, line, rewordings);
  const parsed = rewordings === 0 ? echoed(game, line, meant) : meant;
  return parsed.kind === "commands" || parsed.kind === "meta" || isLost(parsed)
    ? parsed
    : attempted(game, phrase, parsed);
}

/** An understood line that no built-in verb acts on is still an action, which rules may be about. */
function attempted(game: Game, phrase: Phrase, parsed: Parsed & { kind: "query" | "remark" }): Parsed {
  if (!game.playing) return doing({ verb: "look" });
  if (game.world.actionRules.size === 0) return parsed;
  const words = parsed.kind === "query" ? parsed.query.prompt : parsed.text;
  const attempt = { verb: "attempt", action: actionNamed(phrase)[0] ?? "", reply: words } as const;
  // "Which key?" comes before the action, and a rule that has nothing to say leaves the reply as it is.
  const waits = parsed.kind === "query" && phrase.rest.length > 0 && plainPhrase(phrase).rest.length > 0;
  return !waits && rulesFor(game, attempt).length > 0 ? doing(attempt) : parsed;
}

function parseBuiltIn(game: Game, plain: Required<Phrase>): Parsed | null {
  if (plain.rest.length > 0) return parseWithObject(game, plain);
  // Where nothing has an inside, `exit` leaves the game.
  if (plain.said === "exit" && !hasWaysOut(game)) return doing({ verb: "quit" });
  return parseAlone(game, plain);
}

/** Whether a built-in verb has something to do, or to ask. */
function acts(game: Game, parsed: Parsed): boolean {
  if (parsed.kind !== "commands") return parsed.kind === "query" && parsed.query.options.length > 0;
  const [command] = parsed.commands;
  return command?.verb === "attack"
    ? game.state.battle !== null
    : command?.verb === "market"
      ? atMarket(game)
      : command?.verb !== "quit";
}

/** Rules by another name, then built-in verbs, then rules in other words, then the verb's reply. */
function parsePhrase(game: Game, phrase: Keyed, line: string, rewordings: number): Parsed {
  const { verb, rest } = phrase;
  if (META_COMMANDS.some((meta) => meta === line.toLowerCase())) return metaCommandOf(line) as Parsed;
  const plain = plainOf(game, line);
  const nounsFirst =
    rest.length === 0 ||
    (verb === "go" && rest.length === 1) ||
    (RESOLVED_FIRST.has(verb) && plain.said === phrase.said);
  const early =
    (plain.said === "tell" && game.world.format > 1 ? withAnswer(game, line, plain) : null) ??
    (nounsFirst ? null : ruleCommand(game, phrase)) ??
    bySynonym(game, verb, plain);
  if (early) return early;

  const builtIn = parseBuiltIn(game, plain);
  if (!builtIn || !acts(game, builtIn)) {
    const ruled =
      (nounsFirst && rest.length > 0 ? ruleCommand(game, phrase) : null) ??
      withAnswer(game, line, plain) ??
      foldOntoRule(game, plain, Likeness.halfSaid) ??
      workControl(game, plain) ??
      byMeans(game, plain) ??
      byUnnamedTool(game, plain) ??
      byAnySearch(game, plain);
    if (ruled) return ruled;
  } else if (builtIn.kind === "commands") return builtIn;
  const spent = spentKey(game, phrase);
  if (spent !== undefined) return doing({ verb: "phrase", key: spent });

  // "say hello" and "look for anything" are idioms, though their verbs have replies.
  const mayBeIdiom =
    (/^(say|find)$/.test(plain.verb) || IDIOMATIC.test(line)) && rewordings === 0 && idioms(line).length > 0;
  const quits = builtIn?.kind === "commands" && builtIn.commands[0]?.verb === "quit";
  if (builtIn && !quits && !isLost(builtIn)) {
    const idiom = mayBeIdiom && byIdiom(game, line, rewordings);
    return idiom && !isLost(idiom) ? idiom : builtIn;
  }
  // A rule's "load gun" or "exit" must not become a load or a quit where the rule can't fire.
  const key = dormantKey(game, phrase);
  if (key !== undefined)
    return builtIn?.kind === "remark" ? remark(builtIn.text) : doing({ verb: "phrase", key });
  if (quits) return builtIn;
  const makesSense = (guess: string): boolean => !isLost(reread(game, guess, MOST_REWORDINGS));
  const other =
    (plain.verb === "put" ? null : metaCommandOf(line)) ??
    (builtIn ? null : withoutVerb(game, phrase.words)) ??
    byIdiom(game, line, rewordings);
  if (other && !isLost(other)) return other;
  if (other?.kind === "remark" && other.recalled) return other;
  return builtIn ?? other ?? (rewordings > 0 ? puzzled("") : unknownVerb(game, line, phrase, makesSense));
}

/** A rule for the same verb in another wording goes ahead of the built-in verb, as its own wording does. */
function bySynonym(game: Game, verb: string, plain: Required<Phrase>): Parsed | null {
  if (verb === "use") return foldOntoRule(game, plain, Likeness.close);
  const isRewritten = SPELLINGS.has(plain.said) && !(verb === "look" && plain.verb !== "look");
  return isRewritten ? null : foldOntoRule(game, plain, Likeness.same);
}

/** "upstairs", "health" */
function withoutVerb(game: Game, words: readonly string[]): Parsed | null {
  const direction = headingOf(words);
  if (direction) return step(game, direction);
  return match(words, inSight(game)).fit >= Fit.noun ? null : topicNamed(game, words);
}

/** The first plainer wording of a line that does something, or else the first that gets a reply. */
function byIdiom(game: Game, line: string, rewordings: number): Parsed | null {
  if (rewordings >= MOST_REWORDINGS) return null;
  let understood: Parsed | null = null;
  let lost: Parsed | null = null;
  for (const wording of plainerWordings(game, line)) {
    const parsed = wording && reread(game, wording, rewordings + 1);
    if (!parsed) continue;
    if (isLost(parsed)) {
      // That a noun is not here says more than that the line was not understood.
      if (parsed.kind === "remark" && parsed.text !== "" && (!lost || parsed.recalled)) lost = parsed;
      continue;
    }
    if (parsed.kind !== "remark" || parsed.done) return parsed;
    understood ??= parsed;
  }
  return understood ?? lost;
}

function plainerWordings(game: Game, line: string): (string | null)[] {
  const addressed = addressing(game, line);
  if (addressed) return [addressed];
  return [
    /^(can|could|will|would) you /i.test(line) ? asQuestion(game, line) : null,
    asRequest(game, line),
    ...idioms(line).filter((wording) => !isForSomeone(game, line, wording)),
    asToolUse(game, line),
    withoutGerund(line),
    ...trimmed(line),
    asQuestion(game, line),
    asNews(game, line),
  ];
}

function reread(game: Game, line: string, rewordings: number): Parsed {
  return byItsWords(game, line) ?? parseLine(game, line, rewordings);
}
