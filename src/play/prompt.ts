import { actionsOf } from "../engine/actions/actions.js";
import type { Game } from "../engine/game.js";
import { type MenuEntry, menuOf } from "../parser/menu/menu.js";
import { ASK, PAIR_VERBS, type PairVerb } from "../parser/menu/pairs.js";
import { isSpoiler } from "../parser/menu/spoilers.js";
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

/** Where a whole line would solve a puzzle, only its start is given. Tab then finishes any name in sight. */
function openingsOf(game: Game): string[] {
  const shown = actionsOf(game).filter((action) => action.standing !== "secret" && !isSpoiler(game, action));
  const starts = game.mode === "explore" ? PAIR_VERBS.flatMap((pair) => pairOpenings(game, pair)) : [];
  return [...shown.map(({ line }) => line), ...starts];
}

function pairOpenings(game: Game, pair: PairVerb): string[] {
  return pair.firsts(game).flatMap((first) => {
    if (pair === ASK) return pair.seconds(game, first).map(({ line }) => line);
    return `${pair.verb} ${first.name}`;
  });
}

export function promptOf({ game }: Session): Prompt {
  const menu = menuOf(game);
  const open = game.playing && !game.state.partySetup && !game.riddle;
  const lines = [
    ...(open ? openingsOf(game) : []),
    ...menu.flatMap(({ line }) => (line.endsWith("...") ? [] : line)),
  ];
  return {
    menu,
    completions: [...new Set(open ? [...lines, ...ANYTIME] : lines)],
    standing: game.state.partySetup ? null : standingOf(game),
  };
}
