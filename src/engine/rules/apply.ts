import type { EnemyKind } from "../battle/enemy-kind.js";
import type { Game } from "../game.js";
import type { Effect } from "./effect.js";
import type { Rule } from "./rule.js";

/** How deep effects may set each other off, and how many lists of them may be applied between two moves. */
const DEEPEST = 200;
const MOST_APPLIED = 20_000;

/** What a list of effects belongs to. */
export type Cause = Rule | EnemyKind;

/** Effects that feed themselves without end. The command that began it is taken back. */
export class RuleLoop extends Error {
  readonly causes: readonly Cause[];

  constructor({ turn: { causes } }: Game) {
    super("Rules keep triggering each other.");
    // The first half may only have led up to the loop.
    this.causes = [...new Set(causes.slice(causes.length >> 1))];
  }
}

/** Applies effects in order, until one ends the game. Every effect is applied through here, which bounds them. */
export function apply(game: Game, effects: readonly Effect[], cause: Cause): void {
  if (effects.length === 0) return;
  const { turn } = game;
  if (turn.causes.push(cause) > DEEPEST || ++turn.applied > MOST_APPLIED) throw new RuleLoop(game);
  for (const effect of effects) if (game.playing) effect.apply(game);
  turn.causes.pop();
}
