import type { Command } from "../engine/commands/command.js";
import type { Game } from "../engine/game.js";
import { phraseOf } from "../engine/phrase.js";
import { inSight } from "../engine/things/sight.js";
import { SPELLINGS } from "../engine/verbs.js";
import type { Parsed } from "../parser/parsed.js";
import { nounsIn } from "../parser/rule-phrases.js";

/** What `it` will stand for after these commands. Ask before they are played, while the thing is still in sight. */
export function subjectOf(game: Game, line: string, commands: readonly Command[]): string | undefined {
  const last = commands.at(-1) as Command;
  if ("item" in last) return last.item.name;
  if ("thing" in last) return last.thing.name;
  return last.verb === "phrase" ? nounsIn(phraseOf(line), inSight(game))[0]?.things[0]?.name : undefined;
}

/** Whether a line at the name question is a command. Capitals decide the doubtful ones: "take pen", but "Kill Bill". */
export function isWholeCommand(parsed: Parsed, line: string): boolean {
  const { verb, rest } = phraseOf(line);
  const twoWords = /\s/.test(line) && rest.length > 0;
  // These were names before they were commands.
  if (parsed.kind === "commands" && parsed.commands[0]?.verb === "wait") return false;
  if (twoWords && SPELLINGS.has(verb) && /^[a-z]/.test(line)) return true;
  if (twoWords && ["attack", "fight", "info"].includes(verb)) return false;
  if (parsed.kind === "remark") return parsed.understood;
  return parsed.kind !== "query" || /[\s\d]/.test(line);
}
