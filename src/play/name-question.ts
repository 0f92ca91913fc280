import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { SPELLINGS } from "../engine/verbs.js";
import { firstCommand } from "../parser/chain.js";
import { parse } from "../parser/parse.js";
import type { Meaning, Parsed } from "../parser/parsed.js";
import { answers } from "../parser/rules/rule-phrases.js";
import { keyed } from "../parser/wording/phrase-cache.js";
import type { Block } from "../view/blocks.js";
import { stage } from "../view/scene.js";
import { type ChainHost, playLine } from "./chaining.js";
import type { History } from "./history.js";
import { heroName } from "./party-setup.js";
import type { Reply } from "./reply.js";
import type { ShownMenu } from "./shown-menu.js";

/** What the name question needs of a session. */
export interface NameHost extends ChainHost {
  readonly history: History;
  readonly board: ShownMenu;
  read(line: string): Meaning;
  act(typed: string, meaning: Meaning): Reply;
  staged(events: readonly GameEvent[], outcome: Reply["outcome"], blocks: Block[]): Reply;
}

/** At the name question, a whole command takes the default name and is then played. */
export function answerName(session: NameHost, line: string): Reply {
  const { game } = session;
  const asked = game.snapshot();
  const early = parse(game, line).parsed;
  const quits = early.kind === "commands" && early.commands[0]?.verb === "quit";
  if (quits || (early.kind === "meta" && ["load", "resume", "saves"].includes(early.meta))) {
    return session.act(line, { line, parsed: early });
  }
  const { name } = game.world.hero;
  const begun = game.perform({ verb: "name", name }).events;
  const [command, rest] = firstCommand(game, line);
  const isName = line === "" || line === name || game.riddle || (rest !== "" && !/^[a-z]/.test(line));
  const meaning = isName ? null : session.read(command);
  // A name is no typo, however near to a command it is.
  if (meaning && !meaning.readAs && isWholeCommand(game, meaning.parsed, command)) {
    // Drawn on a copy, whose map will still show the first scene once the command has been played.
    const first: Block[] = [];
    stage(game.fork(), begun, first);
    const menu = session.board.post(game, true);
    if (menu) first.push(menu);
    if (meaning.parsed.kind === "meta") session.history.log.add(name);
    const played = playLine(session, line);
    return { ...played, blocks: [...first, ...played.blocks], events: [...begun, ...played.events] };
  }
  game.restore(asked);
  session.history.log.add(line || name);
  return session.staged(game.perform({ verb: "name", name: heroName(line) || name }).events, "done", []);
}

/** Whether a line at the name question is a command. Capitals decide the doubtful ones: "take pen", but "Kill Bill". */
function isWholeCommand(game: Game, parsed: Parsed, line: string): boolean {
  const { verb, rest, key, plain } = keyed(line);
  const twoWords = /\s/.test(line) && rest.length > 0;
  const lowerCase = /^[a-z]/.test(line);
  if (twoWords && SPELLINGS.has(verb) && lowerCase) return true;
  if (twoWords && ["attack", "fight", "info", "help", "run"].includes(verb)) return false;
  // Pat, Rob, Wait and Z are names, though the parser knows them as verbs.
  const sure =
    SPELLINGS.has(verb) ||
    /^[\d?]/.test(line) ||
    line.length === 1 ||
    game.world.rulesByKey.has(key) ||
    answers(game, key);
  if (
    (!sure || plain.verb === "wait") &&
    !answers(game, key) &&
    !(lowerCase && (twoWords || game.world.format > 1))
  )
    return false;
  if (parsed.kind === "remark") return parsed.understood;
  return parsed.kind !== "query" || /[\s\d]/.test(line);
}
