import type { Game } from "../game.js";
import type { EnemyKind } from "./enemy-kind.js";
import { fightCarefully, fightHeedlessly, TRIALS, type Trial, trials } from "./odds.js";

export type Risk = "low" | "fair" | "high" | "deadly";

/** A battle's risk for a party that heeds intents, and for one that leaves it to `fight`. */
export interface Risks {
  readonly careful: Risk;
  readonly heedless: Risk;
}

/** What each trial counts for. Once a hero is down, one more slip loses the battle. */
export const WORTH: Readonly<Record<Trial, number>> = { won: 1, costly: 0.5, lost: 0 };

export function riskAt(wins: number): Risk {
  const share = wins / TRIALS;
  return share >= 0.95 ? "low" : share >= 0.75 ? "fair" : share >= 0.4 ? "high" : "deadly";
}

export function risksOf(game: Game, kind: EnemyKind): Risks {
  const heedless = winsThatSettle(trials(game, kind, fightHeedlessly), 0);
  // A careful player can always do as `fight` does, so care is never the worse bet.
  const careful = winsThatSettle(trials(game, kind, fightCarefully), heedless);
  return { careful: riskAt(careful), heedless: riskAt(heedless) };
}

/** The wins, or `least` if that is more. The player is waiting, so it stops once no trial could change the risk. */
function winsThatSettle(results: Iterator<Trial, void>, least: number): number {
  const risk = (wins: number): Risk => riskAt(Math.max(wins, least));
  let wins = 0;
  for (let left = TRIALS; risk(wins) !== risk(wins + left); left--) {
    const { done, value } = results.next();
    if (done) break;
    wins += WORTH[value];
  }
  return Math.max(wins, least);
}
