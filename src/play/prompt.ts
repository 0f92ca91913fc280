import { actionsOf } from "../engine/actions/actions.js";
import { type MenuEntry, menuOf } from "../parser/menu.js";
import { META_COMMANDS } from "../parser/parsed.js";
import type { Standing } from "../view/blocks.js";
import { standingOf } from "../view/status.js";
import type { Session } from "./session.js";

/** What a terminal needs in order to ask for the next line. None of it gives away a secret. */
export interface Prompt {
  /** Entry N is chosen by the line "N", or by its own line. */
  readonly menu: readonly MenuEntry[];
  /** Whole lines for Tab to complete to. */
  readonly completions: readonly string[];
  /** Null until the game has begun. */
  readonly standing: Standing | null;
}

const ANYTIME = [
  "look",
  "inventory",
  "info",
  "score",
  "goals",
  "exits",
  "map",
  "menu",
  "help",
  "quit",
  ...META_COMMANDS,
];

export function promptOf({ game }: Session): Prompt {
  const menu = menuOf(game);
  const open = game.playing && !game.state.partySetup && !game.riddle;
  const actions = open ? actionsOf(game).filter(({ standing }) => standing !== "secret") : [];
  const lines = [...actions, ...menu].map(({ line }) => line);
  return {
    menu,
    completions: [...new Set(open ? [...lines, ...ANYTIME] : lines)],
    standing: game.state.partySetup ? null : standingOf(game),
  };
}
