import type { Snapshot } from "../../engine/state.js";
import type { Style } from "./bot.js";

/**
 * What a party brings to a battle. `none`: nothing. `shopped`: one trip to the nearest market.
 * `grown`: the levels and gear of many battles. `best`: the finest arms in the world that it may use.
 */
export type Gear = "none" | "shopped" | "grown" | "best";

/** Which parties a row is about. Null means all, mixed. */
export interface Group {
  readonly size: number | null;
  /** The highest level in the party at the start of the game. */
  readonly level: number | null;
}

export interface Tally {
  readonly battles: number;
  readonly won: number;
  /** Neither side had won when `fight` gave up. */
  readonly unfinished: number;
  readonly winRate: number;
  readonly medianRounds: number;
  readonly mostRounds: number;
  /** The mean HP that the party lost to blows. */
  readonly meanDamage: number;
}

export interface BattleRow extends Group, Tally {
  /** An enemy's id, or null for the packs that roam the map. */
  readonly enemy: string | null;
  readonly boss: boolean;
  readonly gear: Gear;
}

/** The same parties, with and without their spells and potions. */
export interface AidRow extends Tally {
  readonly against: "first battle" | "boss";
  readonly spells: boolean;
  readonly potions: boolean;
}

export interface Games {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  /** The bot was alive when it stopped: the world has no end, or the bot did not reach it. */
  readonly unfinished: number;
  /** Of the games won, or of all if none was. */
  readonly medianBattles: number;
  readonly medianMoves: number;
}

/** Whole games by a bot of one style. */
export interface StyleRow extends Games {
  readonly style: Style;
  /** Battles that began with a kind of enemy not met before. */
  readonly medianNovel: number;
  /** Gained by the first hero. */
  readonly medianLevels: number;
}

/** The battles of one hunt that were won each way. */
export interface HuntRow {
  readonly enemy: string;
  readonly battles: number;
  readonly fight: number;
  readonly careful: number;
}

export interface Flag {
  readonly enemy: string;
  readonly fault: "unbeatable" | "harmless";
  readonly message: string;
}

export interface BalanceReport {
  readonly seed: number;
  readonly battles: readonly BattleRow[];
  readonly aids: readonly AidRow[];
  readonly games: readonly (Group & Games)[];
  /** These two are empty in a world without abilities or hunts. */
  readonly styles: readonly StyleRow[];
  readonly hunts: readonly HuntRow[];
  readonly flags: readonly Flag[];
}

export type Outcome = "won" | "lost" | "unfinished";

export function outcomeOf({ status }: Snapshot): Outcome {
  return status === "won" || status === "lost" ? status : "unfinished";
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
