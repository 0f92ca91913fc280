import type { Game } from "../../engine/game.js";
import { reply } from "../../engine/replies.js";
import { parseCommand } from "../command.js";
import { isLost, type Meaning, type Parsed, puzzled, quoted } from "../parsed.js";
import { after, changesNothing } from "../trial.js";

interface Licence {
  /** A person is typing, and no script. */
  readonly live: boolean;
  readonly mayWin?: boolean;
}

/** In format 1 a line that is not understood is free, and scripts count on that. Elsewhere a guess only must not end the game or start a fight. */
function isSafe(game: Game, parsed: Parsed, { live, mayWin }: Licence): boolean {
  if (parsed.kind === "meta") return parsed.meta === "hint";
  if (changesNothing(game, parsed)) return true;
  if ((game.world.format === 1 && !live) || game.state.battle) return false;
  const then = after(game, parsed.kind === "commands" ? parsed.commands : []);
  return then.playing ? !then.state.battle : mayWin === true && then.state.status === "won";
}

/** A line that came to nothing, as the parser's guess at what it meant. That is played if it is safe, and otherwise suggested. */
export function readAs(game: Game, meaning: Meaning, guess: string, licence: Licence): Meaning {
  const { line, parsed } = meaning;
  const meant = guess === line ? null : parseCommand(game, guess);
  if (!meant || isLost(meant.parsed)) return meaning;
  if (isSafe(game, meant.parsed, licence)) return { ...meant, readAs: guess };
  const text = reply(game, "did-you-mean", { words: quoted(line), guess: quoted(guess) });
  return parsed.kind === "remark" && parsed.guess ? meaning : { line, parsed: puzzled(text, guess) };
}
